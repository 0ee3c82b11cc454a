"""A record split into rounds and turns, with the position before and after each."""

from dataclasses import dataclass
from functools import cached_property

from game.match.record import Record
from game.rules.moves import Discard, Entry, Seat, Turn
from game.rules.position import Position


@dataclass(frozen=True)
class PlayedTurn:
    """A turn, with the positions before and after it."""

    index: int
    """The turn's index among the record's entries."""
    turn: Turn
    before: Position
    after: Position

    @cached_property
    def had_choice(self) -> bool:
        return len(self.before.legal_moves(self.turn.seat)) > 1


@dataclass(frozen=True)
class PlayedRound:
    first: int
    """The index of the shuffle that began the round."""
    opening: Position
    """The position before the round's first shuffle."""
    entries: tuple[Entry, ...]
    closing: Position

    @property
    def number(self) -> int:
        return self.closing.round

    @property
    def finished(self) -> bool:
        return self.closing.between_rounds

    @cached_property
    def turns(self) -> list[PlayedTurn]:
        found, before = [], self.opening
        for index, entry in enumerate(self.entries, self.first):
            after, _events = before.apply(entry)
            if isinstance(entry, Turn):
                found.append(PlayedTurn(index, entry, before, after))
            before = after
        return found

    def turns_of(self, seat: Seat) -> list[PlayedTurn]:
        return [played for played in self.turns if played.turn.seat == seat]

    def decisions(self, seat: Seat) -> list[PlayedTurn]:
        return [played for played in self.turns_of(seat) if played.had_choice]

    def steps(self, seat: Seat) -> list[PlayedTurn]:
        """The turns that the review steps through. An exchange is one step, since all discard at once."""
        return [
            each for each in self.turns if each.turn.seat == seat or not isinstance(each.turn.move, Discard)
        ]

    def exchange(self, played: PlayedTurn) -> list[PlayedTurn]:
        """Every seat's discard in the same exchange. The exchanges are a round's first turns."""
        players = self.opening.setup.players
        start = self.turns.index(played) // players * players
        return self.turns[start : start + players]

    def margin(self, seat: Seat) -> float:
        """How much better than the mean of the other sides this seat's side did in a finished round."""
        setup, points = self.closing.setup, self.closing.sheets[-1].points
        own = points[setup.side(seat) - 1]
        lead = own - (sum(points) - own) / (len(points) - 1)
        return -lead if setup.lowest_wins else lead


def rounds_of(record: Record) -> list[PlayedRound]:
    """Every round that has been dealt. The last may be unfinished."""
    played_rounds: list[PlayedRound] = []
    first, opening = 0, record.start
    position = opening
    for end, entry in enumerate(record.entries, 1):
        position, _events = position.apply(entry)
        if position.between_rounds or end == len(record.entries):
            played_rounds.append(PlayedRound(first, opening, record.entries[first:end], position))
            first, opening = end, position
    return played_rounds
