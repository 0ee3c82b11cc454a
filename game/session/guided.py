"""The session of a guided round. It is never saved, so it is not counted or offered by Continue."""

from dataclasses import replace

from game.coach.lessons.lessons import lessons_of
from game.games import Game
from game.match import chance
from game.match.match import Match
from game.rules.levels import Level
from game.rules.moves import Shuffle
from game.session import opening
from game.session.live import Session
from game.session.thinker import MoveRequest, Thinker


class _ScriptedThinker(Thinker):
    """These opponents answer at once, with the lesson's own moves. Only hints go to the real thinker."""

    def __init__(self, coach: Thinker) -> None:
        self._coach = coach

    def ask(self, request: MoveRequest) -> None:
        request.answer = lessons_of(request.view.setup.game).opponent(request.view)

    def ask_when_idle(self, request: MoveRequest) -> None:
        if not lessons_of(request.view.setup.game).scripted(request.view):
            self._coach.ask_when_idle(request)

    def poll(self) -> None:
        self._coach.poll()


class GuidedSession(Session):
    def __init__(self, game: Game, name: str, coach: Thinker) -> None:
        self._lessons = lessons = lessons_of(game)
        record = opening.new_match(game, lessons.players, {}, seed=lessons.rounds[0].seed).record
        record = replace(record, dealer=lessons.dealer, details=replace(record.details, origin="guided"))
        super().__init__(opening.seated(Match.of(record), name, Level.CASUAL), _ScriptedThinker(coach))

    def _shuffle(self) -> Shuffle:
        position = self._match.position
        return chance.next_shuffle(position, self._lessons.rounds[len(position.sheets)].seed)
