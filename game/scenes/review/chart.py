"""The chart of each side's total, round by round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Surface

from game.table.geometry import Box, Point
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render import shapes
from game.ui.render.painter import Painter
from game.ui.render.shapes import Size
from game.ui.render.theme import CRIMSON, OLD_BRASS, SEPIA, STRONG, Colour
from game.ui.widgets.widget import Highlight, Widget, focus_ring
from game.words.language import _, number

_COLOURS = ("#2c5c9e", "#1f5c3a", "#5f4d36", "#6a3d8f", "#a85410")
_LABEL = STRONG.sized(13).inked(SEPIA)
_NAMES_WIDTH = 122
_OVERSAMPLING = 3
"""Lines are drawn this many times too large, and smoothed down."""


@dataclass(frozen=True)
class ScoreSeries:
    name: str
    totals: tuple[int, ...]
    """The side's total before the first round and after each round."""
    own: bool


@dataclass(kw_only=True)
class Chart(Widget):
    """A line chart of the totals. Clicking a round opens that round in the review."""

    all_series: Sequence[ScoreSeries]
    target: int
    current: int
    """The selected round's number, or 0 for the whole game."""
    turn_to: Callable[[int], None]

    @property
    def spoken(self) -> tuple[str, ...]:
        return (self.label, *map(self._standing, self.all_series))

    def click(self, point: Point) -> None:
        rounds = range(1, self._rounds + 1)
        self.turn_to(min(rounds, key=lambda each: abs(self._point(each - 0.5, 0)[0] - point[0])))

    def take(self, intent: Intent) -> bool:
        if used := intent in (Key.LEFT, Key.RIGHT):
            self.turn_to(self.current + (1 if intent is Key.RIGHT else -1))
        return used

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        plot = self._plot
        painter.fill(plot, "#96763a14")
        if self.current:
            left, right = (self._point(each, 0)[0] for each in (self.current - 1, self.current))
            painter.fill(Box(left, plot.y, max(right - left, 2), plot.height), "#d9b45f58")
        for level in (0, self.target):
            y = self._point(0, level)[1]
            painter.fill(Box(plot.x, y, plot.width, 1), OLD_BRASS)
            painter.text(number(level), _LABEL, Box(self.box.x, y - 8, 24, 16), "right")
        every = -(-self._rounds // 8)
        for each in range(self.current % every or every, self._rounds + 1, every):
            painter.text(
                str(each), _LABEL, Box.around((self._point(each - 0.5, 0)[0], plot.bottom + 10), 26, 16)
            )
        area, lines = plot.inset(-6), []
        for series, ink in sorted(self._coloured(), key=lambda each: each[0].own):
            points = (self._point(*each) for each in enumerate(series.totals))
            shares = tuple(((x - area.x) / area.width, (y - area.y) / area.height) for x, y in points)
            lines.append((shares, ink, (3 if series.own else 1.4) * painter.scale))
        painter.drawing(_lines, area, tuple(lines))
        self._paint_names(painter)
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)

    @property
    def _rounds(self) -> int:
        return len(self.all_series[0].totals) - 1

    @property
    def _plot(self) -> Box:
        return Box(self.box.x + 30, self.box.y + 8, self.box.width - 30 - _NAMES_WIDTH, self.box.height - 28)

    def _point(self, rounds: float, total: int) -> Point:
        totals = [
            0,
            self.target,
            *(extreme(series.totals) for series in self.all_series for extreme in (min, max)),
        ]
        return self._plot.point(rounds / self._rounds, (max(totals) - total) / (max(totals) - min(totals)))

    def _coloured(self) -> list[tuple[ScoreSeries, Colour]]:
        return [
            (series, CRIMSON if series.own else _COLOURS[place % len(_COLOURS)])
            for place, series in enumerate(self.all_series)
        ]

    def _standing(self, series: ScoreSeries) -> str:
        return _("{name}: {total}").format(name=series.name, total=number(series.totals[self.current or -1]))

    def _paint_names(self, painter: Painter) -> None:
        """Paints each name at the end of its line, moved just enough not to overlap another."""
        ranked = sorted(self._coloured(), key=lambda each: -each[0].totals[-1])
        pitch = min(34 if len(ranked) == 2 else 17, self.box.height / len(ranked))
        heights = [
            max(self._point(0, series.totals[-1])[1], self.box.y + pitch / 2) for series, _ink in ranked
        ]
        for place in range(1, len(heights)):
            heights[place] = max(heights[place], heights[place - 1] + pitch)
        for place, (series, ink) in enumerate(ranked):
            y = min(heights[place], self.box.bottom - (len(ranked) - place - 0.5) * pitch)
            line = Box(self._plot.right + 6, y - pitch / 2, 26, pitch)
            painter.text(number(series.totals[-1]), _LABEL.inked(ink), line, "right")
            name = Box(line.right + 5, line.y, _NAMES_WIDTH - 37, pitch)
            painter.paragraph(series.name, _LABEL.inked(ink), name, "left")


def _lines(size: Size, lines: tuple[tuple[tuple[Point, ...], Colour, float], ...]) -> Surface:
    large = shapes.clear((size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), SEPIA)
    for shares, ink, thickness in lines:
        points = [pygame.Vector2(x * large.width, y * large.height) for x, y in shares]
        for start, end in pairwise(points):
            side = (end - start).normalize().rotate(90) * thickness * _OVERSAMPLING / 2
            pygame.draw.polygon(large, ink, [start + side, end + side, end - side, start - side])
        for point in points:
            pygame.draw.circle(
                large, ink, point, thickness * _OVERSAMPLING * (1.4 if len(points) < 20 else 0.5)
            )
    return pygame.transform.smoothscale(large, size)
