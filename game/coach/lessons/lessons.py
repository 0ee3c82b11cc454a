"""What a guided round asks of a game: its notes, and a script for each deal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic

from game.bots import heuristics
from game.bots.opponents import V
from game.coach.lessons.script import Script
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
    rounds: Sequence[Script]
    """Each deal is chosen so that its script brings up the unusual rules, and ends in success."""
    dealer: Seat
    players: int = 4
    unscripted: Callable[[V], Move] = heuristics.casual
    """Gives an opponent's move once the pupil has left the script."""

    def scripted(self, view: V) -> Move | None:
        return self.rounds[view.round - 1].move(view)

    def opponent(self, view: V) -> Move:
        return self.scripted(view) or self.unscripted(view)

    def is_last_round(self, view: V) -> bool:
        return view.round == len(self.rounds)


def lessons_of(game: Game) -> Lessons[Any]:
    return load_part(game, "lessons", Lessons)
