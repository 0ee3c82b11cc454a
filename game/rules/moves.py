"""Everything that can happen to a game from outside: a seat's move, or a shuffle."""

from dataclasses import dataclass
from typing import TypeAlias

Card: TypeAlias = str
"""A card's code: its suit's letter and its rank, or a word for a card that has no rank."""

Suit: TypeAlias = str
"""A suit's code, which is one letter."""

Seat: TypeAlias = int
"""A seat's number, counted clockwise from 1."""

Side: TypeAlias = int
"""A partnership or a lone player, numbered from 1."""


@dataclass(frozen=True)
class Bid:
    figure: int


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Accept:
    pass


@dataclass(frozen=True)
class Refuse:
    pass


@dataclass(frozen=True)
class Discard:
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        # The order of the two cards means nothing, so equal discards must compare equal.
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


@dataclass(frozen=True)
class Play:
    card: Card


Call: TypeAlias = Bid | Pass | Accept | Refuse
Move: TypeAlias = Call | Discard | Play


@dataclass(frozen=True)
class Turn:
    seat: Seat
    move: Move


@dataclass(frozen=True)
class Shuffle:
    cards: tuple[Card, ...]
    """The cards are listed from the top down."""


Entry: TypeAlias = Turn | Shuffle
