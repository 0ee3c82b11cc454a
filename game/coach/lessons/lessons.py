"""What a guided round asks of a game: its notes, its deal and how its opponents play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic

from game.bots import heuristics
from game.bots.opponents import V
from game.games import Game, load_part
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
    """One sentence of a guided round, with whatever it points at."""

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


@dataclass(frozen=True, kw_only=True)
class Lessons(Generic[V]):
    notes: Callable[[V], Iterable[Note]]
    """Gives the notes that apply to a view, the most important first."""
    seed: str
    """The seed is chosen so that the suggested moves bring up each unusual rule, and do well."""
    dealer: Seat
    players: int = 4
    opponent: Callable[[V], Move] = heuristics.casual
    is_last_round: Callable[[V], bool] = lambda _view: True
    ends_early: Callable[[V], bool] = lambda _view: False
    """Tells whether the lesson is over although its last round is not."""


def lessons_of(game: Game) -> Lessons[Any]:
    return load_part(game, "lessons", Lessons)
