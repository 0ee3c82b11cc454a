"""The small labels that grade each choice. Each has a word or a figure, so none relies on its colour."""

from typing import NamedTuple

from game.coach.advice import Grade
from game.table.geometry import Box, Point
from game.ui.render.painter import Painter
from game.ui.render.theme import BOTTLE_GREEN, CRIMSON, GLEAM, INK, IVORY, STRONG

_COLOURS = {Grade.BEST: (BOTTLE_GREEN, IVORY), Grade.CLOSE: (GLEAM, INK), Grade.COSTLY: (CRIMSON, IVORY)}


class Mark(NamedTuple):
    grade: Grade
    text: str
    spoken: str


def paint_mark(painter: Painter, mark: Mark, centre: Point, width: float) -> None:
    ground, ink = _COLOURS[mark.grade]
    box = Box.around(centre, width, 15)
    painter.fill(box.inset(-1), ink, 4)
    painter.fill(box, ground, 3)
    painter.text(mark.text, STRONG.sized(12.5).inked(ink), box.inset(1))
