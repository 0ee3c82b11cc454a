"""Why an entry is not allowed, as data that `game.words` can put into a sentence."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card, Seat, Suit


class Reason(Enum):
    GAME_OVER = auto()
    SHUFFLE_OWED = auto()
    NO_SHUFFLE_OWED = auto()
    SHUFFLE_LACKS = auto()
    SHUFFLE_HAS_EXTRA = auto()
    NO_SUCH_SEAT = auto()
    OUT_OF_TURN = auto()
    NOT_HELD = auto()
    MUST_BID_OR_PASS = auto()
    MUST_ACCEPT_OR_REFUSE = auto()
    MUST_DISCARD = auto()
    MUST_PLAY = auto()
    BID_TOO_LOW = auto()
    BID_TOO_HIGH = auto()
    ALREADY_DISCARDED = auto()
    FIRST_LEAD_NAMES_TRUMPS = auto()
    MUST_FOLLOW = auto()
    MUST_FOLLOW_OR_TRUMP = auto()
    MUST_TRUMP = auto()
    MUST_FOLLOW_JOKER = auto()


@dataclass(frozen=True)
class Refusal:
    reason: Reason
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
