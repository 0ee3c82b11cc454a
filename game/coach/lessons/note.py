"""A note is one sentence of a guided round, with whatever it points at."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card, Move, Seat


class Topic(Enum):
    """The topics that any game may teach. A game adds its own in another enum."""

    ADVICE = auto()
    GOAL = auto()
    FOLLOW = auto()
    THROW_OFF = auto()
    UNDO = auto()
    MEMORY = auto()
    SHEET = auto()


class TableArea(Enum):
    """The parts of the table that a note can point at, besides cards, seats and moves."""

    LEDGER = auto()
    NOTICE = auto()
    MYSTERY = auto()
    CENTRE = auto()
    UNDO = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Note:
    topic: Enum
    text: str
    cards: tuple[Card, ...] = ()
    """The cards to point at, in the person's hand or in the trick."""
    seat: Seat | None = None
    area: TableArea | None = None
    item: Enum | None = None
    """The line of the score sheet to point at."""
    move: Move | None = None
    """The move that the note suggests."""
