"""One round of a record, opened up to be looked into."""

from dataclasses import dataclass
from functools import cached_property

from game.match.record import Record
from game.rules.moves import Discard, Entry, Seat, Turn
from game.rules.position import Position


@dataclass(frozen=True)
class Moment:
    """A turn, and the table on either side of it."""

    index: int
    """Of the turn among the record's entries."""
    turn: Turn
    before: Position
    after: Position

    @cached_property
    def had_choice(self) -> bool:
        return len(self.before.legal_moves(self.turn.seat)) > 1


@dataclass(frozen=True)
class Case:
    first: int
    """The index of the shuffle that began it."""
    opening: Position
    """Before that shuffle."""
    entries: tuple[Entry, ...]
    closing: Position

    @property
    def number(self) -> int:
        return self.closing.round

    @property
    def finished(self) -> bool:
        return self.closing.between_rounds

    @cached_property
    def moments(self) -> list[Moment]:
        found, before = [], self.opening
        for index, entry in enumerate(self.entries, self.first):
            after, _events = before.apply(entry)
            if isinstance(entry, Turn):
                found.append(Moment(index, entry, before, after))
            before = after
        return found

    def turns_of(self, seat: Seat) -> list[Moment]:
        return [moment for moment in self.moments if moment.turn.seat == seat]

    def decisions(self, seat: Seat) -> list[Moment]:
        return [moment for moment in self.turns_of(seat) if moment.had_choice]

    def steps(self, seat: Seat) -> list[Moment]:
        """Every call and card, but one step for an exchange, since everyone discards at once."""
        return [
            each for each in self.moments if each.turn.seat == seat or not isinstance(each.turn.move, Discard)
        ]

    def exchange(self, moment: Moment) -> list[Moment]:
        """Every seat's discard in the same exchange. The exchanges are a round's first turns."""
        players = self.opening.setup.players
        start = self.moments.index(moment) // players * players
        return self.moments[start : start + players]

    def margin(self, seat: Seat) -> float:
        """How much better than the mean of the other sides this seat's side did in a finished round."""
        setup, points = self.closing.setup, self.closing.sheets[-1].points
        own = points[setup.side(seat) - 1]
        lead = own - (sum(points) - own) / (len(points) - 1)
        return -lead if setup.lowest_wins else lead


def cases_of(record: Record) -> list[Case]:
    """Every round that has been dealt. The last may be unfinished."""
    cases: list[Case] = []
    first, opening = 0, record.start
    position = opening
    for end, entry in enumerate(record.entries, 1):
        position, _events = position.apply(entry)
        if position.between_rounds or end == len(record.entries):
            cases.append(Case(first, opening, record.entries[first:end], position))
            first, opening = end, position
    return cases
