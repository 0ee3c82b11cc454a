"""What a guided round asks of a game: its notes, its deal and how its opponents play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic

from game.bots import heuristics
from game.bots.opponents import V
from game.coach.lessons.note import Note
from game.games import Game, load_part
from game.rules.moves import Move, Seat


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
