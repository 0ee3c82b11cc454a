"""Everything that can happen to a game from outside: a seat's move, or a shuffle."""

from dataclasses import dataclass
from typing import TypeAlias

Card: TypeAlias = str
"""A card's code, such as `T7` or `MASK`."""

Suit: TypeAlias = str
"""The letter of a city or a colour."""

Seat: TypeAlias = int
"""Numbered from 1, clockwise."""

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
    """From the top down."""


Entry: TypeAlias = Turn | Shuffle
