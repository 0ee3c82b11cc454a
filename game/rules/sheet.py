"""The itemised score of one round. Every tuple of numbers has one entry for each side."""

from dataclasses import dataclass
from enum import Enum

from game.rules.moves import Card


@dataclass(frozen=True)
class ScoreLine:
    item: Enum
    """The item is a member of the game's own enum of score lines."""
    points: tuple[int, ...]


@dataclass(frozen=True)
class Sheet:
    lines: tuple[ScoreLine, ...]
    before: tuple[int, ...]
    mystery: tuple[Card, ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(line.points for line in self.lines), strict=True)))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.before, self.points, strict=True)))
