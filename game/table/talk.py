"""Table talk. It is given events, which everyone sees, and never a hand."""

from collections import Counter
from dataclasses import dataclass

from game.rules.crime_club.setup import MASK
from game.rules.events import Called, Event, RoundBegun, TrickTaken
from game.rules.lost_heir.setup import BOY, HEIR
from game.rules.moves import Accept, Bid, Refuse, Seat
from game.rules.setup import Setup
from game.words.language import _
from game.words.remarks import REMARKS, Occasion

_SHOWN = 3.2
_QUIET = 14
"""Events that must pass between two remarks."""
_HIGH_BID = 8
_GANG = 8

_said = Counter[str]()
"""For as long as the program runs, so that a rematch does not bring the same jokes."""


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
        if occasion in (Occasion.DEALS, Occasion.ACCEPTS) and self._events % 2:
            return None
        lines = REMARKS[occasion]
        turned = lines[self._events % len(lines) :] + lines
        line = min(turned, key=_said.__getitem__)
        _said[line] += 1
        self._last, self._left, self.remark = self._events, _SHOWN, Remark(seat, line)
        return self.remark

    def update(self, seconds: float) -> bool:
        """Returns whether a remark has just gone."""
        self._left -= seconds
        if gone := self.remark is not None and self._left <= 0:
            self.remark = None
        return gone

    def _occasion(self, event: Event) -> tuple[Seat, Occasion | None]:
        match event:
            case TrickTaken(seat, cards) if HEIR in cards or MASK in cards:
                if seat == self._person:
                    return self._rival_of(
                        seat
                    ), Occasion.SEES_A_RIVAL_FIND_HIM if HEIR in cards else Occasion.SEES_HIM_TAKEN
                return seat, Occasion.FINDS_THE_HEIR if HEIR in cards else Occasion.TAKES_THE_MASKED_MAN
            case TrickTaken(seat, cards) if BOY in cards:
                return seat, Occasion.TAKES_THE_WRONG_BOY
            case TrickTaken(seat, cards) if sum(map(self._setup.worth, cards)) >= _GANG:
                return seat, Occasion.TAKES_A_GANG
            case Called(seat, Bid(figure)) if figure >= _HIGH_BID:
                return self._rival_of(seat), Occasion.HEARS_A_HIGH_BID
            case Called(seat, Accept() | Refuse() as answer):
                return seat, Occasion.ACCEPTS if isinstance(answer, Accept) else Occasion.REFUSES
            case RoundBegun(dealer):
                return dealer, Occasion.DEALS
        return self._person, None

    def _rival_of(self, seat: Seat) -> Seat:
        setup = self._setup
        rivals = [
            each for each in setup.seats if setup.side(each) != setup.side(seat) and each != self._person
        ]
        return rivals[self._events % len(rivals)] if rivals else self._person
