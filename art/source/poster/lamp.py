"""People cut as flat stencils, in a few inks, under one lamp.

Stencil text is spline text, with ";" between shapes. A shape that ends in "/" and some widths is a brush
stroke, and one that starts with "=" is repeated left for right about x 0.
"""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

import skia

from ..paths import Point, disc, mirrored, moved, union
from ..sheet import SCALE, Sheet
from .brush import edge, shape, spray, taper, wash


class Inks(NamedTuple):
    dark: str
    shade: str
    body: str
    light: str


def stencils(text: str) -> list[skia.Path]:
    paths = []
    for part in filter(None, map(str.strip, text.split(";"))):
        knots, _, widths = part.lstrip("=").partition("/")
        path = taper(knots, *map(float, widths.split())) if widths else shape(knots)
        paths.append(mirrored(path) if part.startswith("=") else path)
    return paths


@dataclass(frozen=True)
class Lamp:
    """The light of a figure. It stays at x, y on the card, however `at` turns or flips the drawing."""

    sheet: Sheet
    x: float
    y: float
    rim: str | None = None  # a second light, which catches the edges that face away

    def _way(self, path: skia.Path) -> Point:
        inverse, box = skia.Matrix(), path.getBounds()
        self.sheet.canvas.getTotalMatrix().invert(inverse)
        source = inverse.mapXY(self.x * SCALE, self.y * SCALE)
        dx, dy = source.x() - box.centerX(), source.y() - box.centerY()
        span = hypot(dx, dy) or 1
        return dx / span, dy / span

    def _ends(self, path: skia.Path) -> tuple[Point, Point, Point]:
        """The side of a shape nearest the lamp, its middle, and its far side."""
        (dx, dy), box = self._way(path), path.getBounds()
        reach, x, y = (abs(dx) * box.width() + abs(dy) * box.height()) / 2, box.centerX(), box.centerY()
        return (x + dx * reach, y + dy * reach), (x, y), (x - dx * reach, y - dy * reach)

    def ink(self, text: str, colour: str, alpha: float = 1) -> None:
        for path in stencils(text):
            self.sheet.fill(path, colour, alpha)

    def cut(
        self,
        outline: str | skia.Path,
        inks: Inks,
        shade: str = "",
        dark: str = "",
        lit: str = "",
        turn: float = 0,
        rim: bool = False,
    ) -> skia.Path:
        """A form in the light, with planes of `shade` on it. `turn` shades that much of its far edge."""
        sheet, path = self.sheet, union(*stencils(outline)) if isinstance(outline, str) else outline
        (dx, dy), (near, middle, far) = self._way(path), self._ends(path)
        sheet.fill(path, inks.light)
        with sheet.inside(path):
            wash(sheet, path, inks.body, middle if turn else far, near)
            if turn:
                edge(sheet, path, inks.shade, -dx * turn * 1.3, -dy * turn * 1.3, turn * 0.4, 0.6)
                edge(sheet, path, inks.shade, -dx * turn, -dy * turn)
            for plane in stencils(shade):
                spray(sheet, plane, inks.body, 1, 6)
            self.ink(shade, inks.shade)
            for plane in stencils(shade):
                wash(sheet, plane, inks.dark, far, middle, 0.55)
            self.ink(lit, inks.light)
            self.ink(dark, inks.dark)
        if rim and self.rim:
            edge(sheet, path, self.rim, -dx * 3, -dy * 3)
        return path

    def dim(
        self, outline: str | skia.Path, inks: Inks, lit: str = "", dark: str = "", turn: float = 3
    ) -> skia.Path:
        """A form in shadow, of which the lamp finds the `lit` planes and `turn` of the near edge."""
        sheet, path = self.sheet, union(*stencils(outline)) if isinstance(outline, str) else outline
        (dx, dy), (near, _, far) = self._way(path), self._ends(path)
        sheet.fill(path, inks.shade)
        with sheet.inside(path):
            wash(sheet, path, inks.dark, far, near)
            edge(sheet, path, inks.body, dx * turn * 3, dy * turn * 3, turn * 2, 0.8)
            for plane in stencils(lit):
                sheet.fill(plane, inks.body)
                wash(sheet, plane, inks.light, *self._ends(plane)[::2], 0.8)
            self.ink(dark, inks.dark)
        edge(sheet, path, inks.light, dx * turn, dy * turn)
        if self.rim:
            edge(sheet, path, self.rim, -dx * 2, -dy * 2, alpha=0.8)
        return path

    def eye(self, opening: str, x: float, y: float, inks: Inks, iris: float = 6) -> None:
        """The iris is at x, y, and the upper lid is drawn heavy."""
        sheet, path = self.sheet, shape(opening)
        sheet.fill(moved(path, 0, -2.8), inks.dark)
        sheet.line(path, inks.dark, 1.3)
        sheet.fill(path, inks.light)
        with sheet.inside(path):
            sheet.fill(disc(x, y, iris), inks.dark)
            sheet.fill(disc(x + self._way(path)[0] * iris * 0.4, y, iris * 0.22), inks.light)
