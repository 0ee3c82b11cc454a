"""The state that the review's two pages share: the selected round and step, and the findings."""

from game.coach.background import BackgroundReview
from game.coach.findings import Findings
from game.coach.rounds import PlayedRound, PlayedTurn, rounds_of
from game.match.match import Match
from game.rules.moves import Seat
from game.scenes.navigation import Navigation
from game.scenes.scene import Stack
from game.session import opening, retry
from game.storage.preferences import Settings
from game.table.narrator import narrator_for
from game.words.language import _
from game.words.players import portraits_of


class ReviewState:
    def __init__(
        self, stack: Stack, navigation: Navigation, settings: Settings, match: Match, number: int | None
    ) -> None:
        self.stack, self._navigation = stack, navigation
        self.match = opening.seated(match, settings.name.strip())
        details = self.match.record.details
        self.setup, self.seat = match.position.setup, details.seat
        self.narrator = narrator_for(self.setup, self.seat, details.names)
        self.names = self.narrator.names
        self.portraits = portraits_of(self.names, self.seat, settings.portrait)
        # A round still being played is left out here, so that no page can show its cards.
        self.rounds = [played for played in rounds_of(match.record) if played.finished]
        if not 1 <= (number or 1) <= len(self.rounds):
            raise ValueError(f"round {number or 1} is not a finished round")
        self.stepping = False
        """Whether the cards are shown, rather than the findings."""
        self.whole_game = number is None and len(self.rounds) > 1
        """Whether the findings are those of every round together."""
        self.analyst: BackgroundReview | None = None
        self._found: dict[int, Findings] = {}
        self._enter(self.rounds[(number or 1) - 1])
        self._analyse()

    @property
    def scope(self) -> list[PlayedRound]:
        return self.rounds if self.whole_game else [self.round]

    @property
    def findings(self) -> Findings:
        return Findings.joined([self.findings_in(played) for played in self.scope])

    @property
    def failed(self) -> bool:
        return bool(self.analyst and self.analyst.failed)

    @property
    def played_turn(self) -> PlayedTurn:
        return self.steps[self.step]

    def findings_in(self, played: PlayedRound) -> Findings:
        return self._found.get(played.number) or Findings(len(played.decisions(self.seat)))

    def find(self, index: int) -> tuple[PlayedRound, PlayedTurn]:
        """Returns the round and the turn at this index among the record's entries."""
        played = next(played for played in reversed(self.rounds) if played.first <= index)
        return played, next(played_turn for played_turn in played.turns if played_turn.index == index)

    def poll(self) -> bool:
        """Collects new findings, and returns whether anything changed."""
        if not self.analyst or not self.analyst.working:
            return False
        news = self.analyst.poll()
        self._found |= news
        return bool(news) or self.failed

    def turn_to(self, number: int) -> None:
        """Selects a round. While stepping through the cards, the whole game's findings are kept."""
        if 1 <= number <= len(self.rounds):
            narrowed = self.whole_game and not self.stepping
            if narrowed or number != self.round.number:
                self.whole_game &= self.stepping
                self._enter(self.rounds[number - 1])
                if not self.whole_game:
                    self._analyse()

    def show_whole_game(self) -> None:
        self.stepping = False
        if not self.whole_game:
            self.whole_game = True
            self._analyse()

    def step_through(self, index: int | None = None) -> None:
        """Shows the cards from the entry at `index`, or else from the beginning."""
        self.stepping = True
        self._enter(self.scope[0] if index is None else self.find(index)[0])
        if index is not None:
            self.go_to(self.step_of(index))

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.steps) - 1)

    def step_of(self, index: int) -> int:
        return next(step for step, played_turn in enumerate(self.steps) if played_turn.index == index)

    def try_again(self, index: int) -> None:
        self._play(retry.from_decision(self.match, index))

    def take_seat(self, seat: Seat) -> None:
        self._play(retry.from_seat(self.match, self.scope[0], seat))

    def close(self) -> None:
        if self.analyst:
            self.analyst.close()

    def _enter(self, played: PlayedRound) -> None:
        self.round, self.steps, self.step = played, played.steps(self.seat), 0

    def _analyse(self) -> None:
        self.close()
        unanalysed = [played.number for played in self.scope if not self.findings_in(played).complete]
        self.analyst = BackgroundReview(self.match.record, self.seat, unanalysed) if unanalysed else None

    def _play(self, match: Match) -> None:
        self.close()
        self._navigation.open_table(match)
        self.stack.toast.show(_("This try does not count. The original game is in the casebook."))
