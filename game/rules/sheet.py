"""The itemised score of one round. Every tuple of numbers has one entry for each side."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card


class Item(Enum):
    TRICKS = auto()
    HEIR = auto()
    WRONG_BOY = auto()
    PRICE = auto()
    OVER_THE_FIGURE = auto()
    FAILED_CONTRACT = auto()
    CROOKS = auto()
    MASKED_MAN = auto()
    REVOKES = auto()


@dataclass(frozen=True)
class Line:
    item: Item
    points: tuple[int, ...]


@dataclass(frozen=True)
class Sheet:
    lines: tuple[Line, ...]
    before: tuple[int, ...]
    mystery: tuple[Card, ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(line.points for line in self.lines), strict=True)))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.before, self.points, strict=True)))
