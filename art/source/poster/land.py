"""Hills, fields, water, roads and what stands beside them."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
import skia

from ..letters import BLACK, words
from ..paths import disc, moved, polyline, slab
from ..press.curves import Floats, resample, spline, through
from ..sheet import Sheet, mix
from .brush import at, curve, edge, shape, taper, together, wash
from .camera import Camera
from .light import Light, unit


def hill(sheet: Sheet, skyline: str, crest: str, foot: str, depth: float = 70) -> skia.Path:
    """Land below a skyline drawn from left to right, passing from `crest` to `foot` over `depth`."""
    line = spline(skyline, closed=False)
    path = shape(np.vstack([line, (line[-1, 0], 1100), (line[0, 0], 1100)]))
    sheet.fill(path, foot)
    edge(sheet, path, crest, 0, -depth * 0.55, depth * 0.3)
    return path


def field(
    sheet: Sheet, outline: str, colour: str, furrow: str, first: str, last: str, rows: int = 12
) -> None:
    """A field whose furrows pass by degrees from the curve `first` to `last`, and so model the slope."""
    start, end = (resample(spline(line, closed=False), 40) for line in (first, last))
    with sheet.inside(shape(outline)):
        sheet.fill(shape(outline), colour)
        for a, b in ((i / rows, (i + 0.42) / rows) for i in range(rows)):
            sheet.fill(
                shape(np.vstack([start + (end - start) * a, (start + (end - start) * b)[::-1]])), furrow
            )


def water(
    sheet: Sheet, area: skia.Path, far: str, near: str, glint: str, under: float, seed: int = 0
) -> None:
    """Still water, with a track of glitter below x = `under`."""
    box, chance = area.getBounds(), Random(seed)
    sheet.fill(area, near)
    wash(sheet, area, far, (0, box.top()), (0, box.bottom()))
    with sheet.inside(area):
        for i in range(190):
            down = chance.random() ** 1.7
            y, half = box.top() + down * box.height(), (5 + 34 * down) * chance.uniform(0.4, 1.3)
            x = chance.gauss(under, 12 + 44 * down) if i % 2 else chance.uniform(box.left(), box.right())
            ripple = taper([(x - half, y), (x + half, y)], 0.9 + 3.4 * down)
            sheet.fill(ripple, glint if i % 2 else mix(near, far, chance.random()))


class Road:
    """A way over level ground. Its middle is drawn on the sheet, from near to far; its width is in metres."""

    def __init__(self, camera: Camera, middle: str, width: float) -> None:
        self.camera, self.width = camera, width
        knots = np.array([word.split(",") for word in middle.split()], float)
        self.middle = through(camera.ground(*knots.T), steps=40)
        self._right = np.cross((0, 1, 0), unit(np.gradient(self.middle, axis=0)))

    def line(self, offset: float) -> Floats:
        """Points on the ground, `offset` metres to the right of the middle."""
        return np.asarray(self.middle + self._right * offset)

    def strip(self, left: float, right: float) -> skia.Path:
        return self.camera.polygon(np.vstack([self.line(left), self.line(right)[::-1]]))

    def every(self, metres: float, offset: float, count: int = 400) -> Floats:
        """Evenly spaced points beside the road, the farthest first, for posts and trees."""
        line = self.line(offset)
        length = float(np.linalg.norm(np.diff(line, axis=0), axis=1).sum())
        return resample(line, int(length / metres) + 2)[:count][::-1]

    def place(self, y: float, offset: float = 0) -> tuple[Floats, float]:
        """The point of the road seen at level y, and the heading there, for `stood`."""
        index = int(np.abs(self.camera.project(self.line(offset))[:, 1] - y).argmin())
        x, _, z = self._right[index]
        return self.line(offset)[index], float(np.degrees(np.arctan2(-z, x)))

    def draw(
        self, sheet: Sheet, near: str, far: str, verge: str | None = None, dashes: str | None = None
    ) -> None:
        half = self.width / 2
        if verge:
            sheet.fill(self.strip(-half * 1.22, half * 1.22), verge)
        sheet.fill(self.strip(-half, half), near)
        wash(sheet, self.strip(-half, half), far, (0, self.camera.horizon + 40), (0, 800))
        if dashes:
            left, right = self.every(2, -0.1), self.every(2, 0.1)
            for i in range(1, min(len(left), len(right)) - 1, 2):
                sheet.fill(self.camera.polygon([left[-i], left[-i - 1], right[-i - 1], right[-i]]), dashes)


def telegraph(sheet: Sheet, camera: Camera, feet: Floats, colour: str, height: float = 7) -> None:
    for foot in feet:
        with at(sheet, *camera.spot(foot), camera.focal / foot[2]):
            sheet.fill(taper([(0, 0), (0, -height)], 0.24, 0.15), colour)
            for y in (0.5 - height, 1.05 - height):
                sheet.fill(slab(-0.8, y, 0.8, y + 0.1), colour)
                sheet.fill(together(disc(x, y - 0.08, 0.05, 0.1) for x in (-0.7, -0.35, 0.35, 0.7)), colour)
    for a, b in pairwise(feet):
        for arm in ((-0.7, height - 0.35, 0), (0.7, height - 0.35, 0), (0.7, height - 0.9, 0)):
            sag = through([a + arm, (a + b) / 2 + arm - (0, 0.5, 0), b + arm])
            sheet.line(curve(camera.project(sag)), colour, 0.6, 0.8)


def fingerpost(
    sheet: Sheet, x: float, y: float, height: float, arms: Sequence[tuple[str, int]], light: Light
) -> None:
    """A white signpost. Each arm has its words, and -1 or 1 to point left or right."""
    with at(sheet, x, y, height / 100):
        post = together([slab(-2, -94, 2, 0), disc(0, -97, 3.4), slab(-3, -14, 3, 0)])
        sheet.fill(post, light.shaded("#ffffff"))
        edge(sheet, post, light.lit("#ffffff"), light.side * 2.2, 0)
        for level in (-14, -36, -58):
            sheet.fill(slab(-2.05, level - 10, 2.05, level), light.dark)
        for i, (text, side) in enumerate(arms):
            board = moved(
                polyline([(2, -5), (41, -5), (47, 0), (41, 5), (2, 5)]), 0, i * 12 - 87, flip=side < 0
            )
            sheet.line(board, light.dark, 1.3)
            sheet.fill(board, light.lit("#ffffff"))
            sheet.fill(
                moved(words(text, BLACK, 0, 0, 70, 3, width=350), side * 22.5, i * 12 - 84.6, 0.1), light.dark
            )


def grass(sheet: Sheet, along: str, height: float, count: int, *inks: str, seed: int = 0) -> None:
    """Tufts rooted along a curve."""
    chance, line = Random(seed), resample(spline(along, closed=False), 200)
    for _ in range(count):
        (x, y), ink = line[chance.randrange(200)] + (0, chance.uniform(0, height * 0.4)), chance.choice(inks)
        for _ in range(4):
            tall, lean = height * chance.uniform(0.4, 1), chance.gauss(0.15, 0.35)
            blade = through([(x, y), (x + lean * tall * 0.3, y - tall * 0.55), (x + lean * tall, y - tall)])
            sheet.fill(taper(blade, height * 0.075, height * 0.05, 0), ink)


def fern(sheet: Sheet, x: float, y: float, height: float, lean: float, colour: str) -> None:
    """A frond of bracken. `lean` runs from -1 to 1."""
    stem = resample(
        through([(0, 0), (lean * 0.16, -0.5), (lean * 0.5, -0.88), (lean * 0.9, -1 + 0.12 * abs(lean))]), 22
    )
    stem = stem * height + (x, y)
    sheet.fill(taper(stem, height * 0.018, 0.3), colour)
    for i in range(4, 21):
        way, reach = unit(stem[i + 1] - stem[i]), height * 0.25 * (1 - i / 22) ** 0.8
        for side in (-1, 1):
            out = way[::-1] * (side, -side) * reach
            pinna = through(
                [stem[i], stem[i] + out * 0.55 + way * reach * 0.1, stem[i] + out + way * reach * 0.42]
            )
            sheet.fill(taper(pinna, height * 0.03, height * 0.036, height * 0.022, 0), colour)
