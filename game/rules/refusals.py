"""Why an entry is not allowed, as data that `game.words` can put into a sentence."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card, Seat, Suit


class RefusalKind(Enum):
    """The refusals that any game may give. A game lists its own in its setup module."""

    GAME_OVER = auto()
    SHUFFLE_OWED = auto()
    NO_SHUFFLE_OWED = auto()
    SHUFFLE_LACKS = auto()
    SHUFFLE_HAS_EXTRA = auto()
    NO_SUCH_SEAT = auto()
    OUT_OF_TURN = auto()
    NOT_HELD = auto()
    MUST_PLAY = auto()
    ALREADY_DISCARDED = auto()
    MUST_FOLLOW = auto()


@dataclass(frozen=True)
class Refusal:
    reason: Enum
    cards: tuple[Card, ...] = ()
    seat: Seat = 0
    number: int = 0
    led: Suit = ""
    trumps: Suit = ""


class IllegalMoveError(Exception):
    """A well-formed entry that the rules do not allow at this point."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
