"""Chooses the opponents' remarks. It is given events, which everyone sees, and never a hand."""

from collections import Counter
from dataclasses import dataclass

from game.rules.events import Called, Event, RoundBegun, TrickTaken
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.table.narrator import Occasion, narration_of
from game.words.language import N_, _

_SHOWN = 3.2
_QUIET = 14
"""This many events must pass between two remarks."""
_DEALS = Occasion(
    N_("A fresh case, everyone."),
    N_("Nothing up my sleeve."),
    N_("Is there any more of that tea?"),
    N_("Somebody put coal on the fire."),
    N_("What a night it is outside."),
    small_talk=True,
)

_said = Counter[str]()
"""Counts each line's uses for as long as the program runs, so that a rematch brings other jokes."""


@dataclass(frozen=True)
class Remark:
    seat: Seat
    line: str

    @property
    def text(self) -> str:
        return _(self.line)


class Talk:
    def __init__(self, setup: Setup, person: Seat, seed: int) -> None:
        self._setup, self._person, self._events = setup, person, seed
        self._last = seed - _QUIET // 2
        self._left = 0.0
        self.remark: Remark | None = None

    def hear(self, event: Event) -> Remark | None:
        self._events += 1
        seat, occasion = self._occasion(event)
        if not occasion or seat == self._person or self._events - self._last < _QUIET:
            return None
        # Small talk is made only half the time, and nothing is said twice while something else is left.
        if occasion.small_talk and self._events % 2:
            return None
        lines = occasion.lines
        turned = lines[self._events % len(lines) :] + lines
        line = min(turned, key=_said.__getitem__)
        _said[line] += 1
        self._last, self._left, self.remark = self._events, _SHOWN, Remark(seat, line)
        return self.remark

    def update(self, seconds: float) -> bool:
        """Count down, and return whether a remark has just disappeared."""
        self._left -= seconds
        if gone := self.remark is not None and self._left <= 0:
            self.remark = None
        return gone

    def _occasion(self, event: Event) -> tuple[Seat, Occasion | None]:
        if isinstance(event, RoundBegun):
            return event.dealer, _DEALS
        occasion = narration_of(self._setup.game).occasion(self._setup, event, self._person)
        if not occasion or not isinstance(event, Called | TrickTaken):
            return self._person, None
        return self._rival_of(event.seat) if occasion.by_a_rival else event.seat, occasion

    def _rival_of(self, seat: Seat) -> Seat:
        side = self._setup.side
        rivals = [each for each in self._setup.seats if side(each) != side(seat) and each != self._person]
        return rivals[self._events % len(rivals)] if rivals else self._person
