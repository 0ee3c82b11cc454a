"""A trick, finished or in progress."""

from dataclasses import dataclass

from game.rules.moves import Card, Seat


@dataclass(frozen=True)
class Trick:
    seats: tuple[Seat, ...] = ()
    cards: tuple[Card, ...] = ()
    winner: Seat | None = None
    """The seat whose card is best so far."""

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=True))
