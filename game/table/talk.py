"""Chooses the opponents' remarks. It is given events and results, which everyone sees, and never a hand."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.rules.characters import Character
from game.rules.events import Called, Event, RoundBegun, TrickTaken
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.table.narrator import narration_of
from game.table.occasions import Occasion
from game.words import voices
from game.words.language import _
from game.words.voices import Lines

_SHOWN = 3.2
_QUIET = 14
"""This many events must pass between two remarks."""
_DEALS = Occasion(lines=voices.DEALS, small_talk=True)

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
    def __init__(self, setup: Setup, speakers: Mapping[Seat, Character], seed: int) -> None:
        self._setup, self._speakers, self._events = setup, speakers, seed
        self._last = seed - _QUIET // 2
        self._left = 0.0
        self._heard: set[str] = set()
        self.remark: Remark | None = None

    def hear(self, event: Event) -> Remark | None:
        self._events += 1
        if self._events - self._last < _QUIET or not isinstance(event, RoundBegun | Called | TrickTaken):
            return None
        if isinstance(event, RoundBegun):
            remark = self.on(event.dealer, _DEALS)
        else:
            occasion = narration_of(self._setup.game).occasion(self._setup, event)
            remark = self.on(event.seat, occasion) if occasion else None
        if remark:
            self._last, self._left, self.remark = self._events, _SHOWN, remark
        return remark

    def on(self, actor: Seat, occasion: Occasion) -> Remark | None:
        """Choose a remark by the seat that acted, or now and then by a rival."""
        if occasion.small_talk and self._events % 2:
            return None
        side = self._setup.side
        rivals = [seat for seat in self._setup.seats if side(seat) != side(actor)]
        own, theirs = self._unheard([actor], occasion.lines), self._unheard(rivals, occasion.rivals_lines)
        return self._say(own or theirs if self._events % 3 else theirs or own)

    def last_words(self, winners: Sequence[Seat], losers: Sequence[Seat]) -> list[Remark]:
        """Choose a remark by one of the winners, and another by one of the losers."""
        offers = (self._unheard(winners, voices.WINS), self._unheard(losers, voices.LOSES))
        return [remark for remark in map(self._say, offers) if remark]

    def update(self, seconds: float) -> bool:
        """Count down, and return whether a remark has just disappeared."""
        self._left -= seconds
        if gone := self.remark is not None and self._left <= 0:
            self.remark = None
        return gone

    def _unheard(self, seats: Iterable[Seat], lines: Lines) -> list[Remark]:
        """List what these seats might say. They would rather be silent than say a thing twice in a game."""
        spoken = ((seat, lines.get(self._speakers[seat], ())) for seat in seats if seat in self._speakers)
        return [Remark(seat, line) for seat, own in spoken for line in own if line not in self._heard]

    def _say(self, remarks: list[Remark]) -> Remark | None:
        if not remarks:
            return None
        # The count is divided, since its remainders have already chosen whether and who to speak.
        remark = min(remarks[self._events // 6 % len(remarks) :] + remarks, key=lambda each: _said[each.line])
        _said[remark.line] += 1
        self._heard.add(remark.line)
        return remark
