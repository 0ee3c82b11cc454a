"""The session of a guided round. It is never saved, so it is not counted or offered by Continue."""

from dataclasses import replace

from game.coach.lessons.lessons import lessons_of
from game.games import Game
from game.match.match import Match
from game.rules.levels import Level
from game.session import opening
from game.session.live import Session
from game.session.thinker import MoveRequest, Thinker


class _ScriptedThinker(Thinker):
    """These opponents answer at once, with the lesson's own moves."""

    def ask(self, request: MoveRequest) -> None:
        request.answer = lessons_of(request.view.setup.game).opponent(request.view)


def guided_session(game: Game, name: str) -> Session:
    lessons = lessons_of(game)
    record = opening.new_match(game, lessons.players, {}, seed=lessons.seed).record
    record = replace(record, dealer=lessons.dealer, details=replace(record.details, origin="guided"))
    return Session(opening.seated(Match.of(record), name, Level.CASUAL), _ScriptedThinker())
