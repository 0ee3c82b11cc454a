"""One sentence of a guided round, and what it points at."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card, Move, Seat


class Topic(Enum):
    # Either game.
    ADVICE = auto()
    GOAL = auto()
    FOLLOW = auto()
    THROW_OFF = auto()
    UNDO = auto()
    MEMORY = auto()
    SHEET = auto()

    # The Lost Heir.
    BOYS = auto()
    PRICE = auto()
    CONTRACT = auto()
    FIRST_LEAD = auto()
    TRUMPS = auto()
    TRUMP_FREELY = auto()
    MUST_TRUMP = auto()
    LOOSE = auto()
    NEXT_DEAL = auto()
    DEALING = auto()
    ANSWER = auto()
    OWN_LEAD = auto()

    # Crime Club.
    CROOKS = auto()
    EXCHANGE = auto()
    LOW_CARDS = auto()
    SHORT_COLOURS = auto()
    MYSTERY = auto()
    SECOND_HAND = auto()
    MASK = auto()
    JUSTICE = auto()
    JOKERS = auto()
    DUCK = auto()


class Fixture(Enum):
    """What can be pointed at, apart from cards, seats and moves."""

    LEDGER = auto()
    NOTICE = auto()
    MYSTERY = auto()
    CENTRE = auto()
    UNDO = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Note:
    topic: Topic
    text: str
    cards: tuple[Card, ...] = ()
    """In the person's hand, or in the trick."""
    seat: Seat | None = None
    fixture: Fixture | None = None
    item: Enum | None = None
    """A line of the score sheet."""
    move: Move | None = None
    """The one that it suggests."""
