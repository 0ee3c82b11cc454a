"""What happens at the table after an entry.

No event names a hidden card, so every seat may be shown all of them. A seat learns what it was dealt from
its view, whose hand is kept in the order received.
"""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.moves import Call, Card, Seat


@dataclass(frozen=True)
class RoundBegun:
    dealer: Seat


@dataclass(frozen=True)
class MysterySetAside:
    count: int


@dataclass(frozen=True)
class Dealt:
    seat: Seat
    count: int


@dataclass(frozen=True)
class Called:
    seat: Seat
    call: Call


@dataclass(frozen=True)
class Discarded:
    seat: Seat


@dataclass(frozen=True)
class Reshuffled:
    """The centre pile has become the stock."""


@dataclass(frozen=True)
class Played:
    seat: Seat
    card: Card
    winning: Seat


@dataclass(frozen=True)
class TrickTaken:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class RoundScored:
    """The round's sheet is the last of the view's."""


Event: TypeAlias = (
    RoundBegun | MysterySetAside | Dealt | Called | Discarded | Reshuffled | Played | TrickTaken | RoundScored
)
