"""A character's habits tilt its level's choice, by no more than a fixed leeway, so none excuses a howler."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.rules.characters import Character
from game.rules.moves import Card, Move, Play
from game.rules.view import View

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Habit(Generic[V]):
    """Each part is higher for a move that is more in character. Its scale does not matter."""

    opening: Callable[[V, Move], float]
    """Rates a call or a discard."""
    card: Callable[[V, Card], float]
    opening_share: float = 1
    card_share: float = 1
    """These are the shares of the leeway that are used. A habit that often has a say needs less."""

    def leaning(self, view: V, moves: Collection[Move]) -> dict[Move, float]:
        """Rate the moves from 0 for the least in character to 1 for the most."""
        rated = {
            move: self.card(view, move.card) if isinstance(move, Play) else self.opening(view, move)
            for move in moves
        }
        least = min(rated.values())
        span = max(rated.values()) - least or 1
        return {move: (rating - least) / span for move, rating in rated.items()}


@dataclass(frozen=True)
class Leeway:
    """The most that a habit may give away on one move."""

    opening: float
    card: float


@dataclass(frozen=True, kw_only=True)
class Habits(Generic[V]):
    of: Mapping[Character, Habit[V]]
    unsearched: Leeway
    """This leeway is in the units in which the casual level rates moves."""
    searched: Leeway
    """This leeway is in points of the round's margin."""
    suspended: Callable[[V], bool]
    """Whether so much hangs on this move that everybody plays it plainly."""
