"""Skies and weather."""

from itertools import pairwise
from random import Random

import numpy as np
import skia

from ..paths import Point, disc, moved, outline, polar, polyline, slab, star
from ..press.curves import resample, spline
from ..sheet import Sheet, halo, mix
from .brush import edge, glow, shape, spray, taper, together, wash

EVERYTHING = slab(-300, -300, 950, 1200)
_BIRD = outline("M-20,-7 Q-8,-10 0,0 Q8,-14 21,-12 Q8,-7 1,5 Q-8,-5 -20,-7 Z")


def sky(sheet: Sheet, top: float, bottom: float, *colours: str) -> None:
    """Bands of ink sprayed into one another from top to bottom."""
    sheet.fill(EVERYTHING, colours[0])
    levels = (top + (bottom - top) * i / (len(colours) - 1) for i in range(len(colours)))
    for colour, (start, end) in zip(colours[1:], pairwise(levels), strict=True):
        sheet.fill(slab(-300, end - 1, 950, 1200), colour)
        wash(sheet, slab(-300, start, 950, end), colour, (0, end), (0, start))


def sun(sheet: Sheet, x: float, y: float, radius: float, colour: str, aura: str, rays: int = 0) -> None:
    """The sun or the full moon."""
    if rays:
        step = 360 / rays
        fan = together(
            polyline([(x, y), polar(x, y, 900, step * (i + 0.3)), polar(x, y, 900, step * (i + 0.75))])
            for i in range(rays)
        )
        spray(sheet, fan, halo(x, y, 640, aura, aura + "70", aura + "10"), 0.55)
    glow(sheet, x, y, radius * 2.2 + 50, aura)
    sheet.fill(disc(x, y, radius * 1.18 + 4), colour, 0.25)
    sheet.fill(disc(x, y, radius), colour)


def cumulus(
    sheet: Sheet, x: float, y: float, width: float, lit: str, shade: str, way: Point = (1, -1), seed: int = 0
) -> None:
    """A heaped cloud on a level base at y, lit on the side that faces `way`."""
    chance = Random(seed)
    with sheet.inside(slab(-300, -300, 950, y)):
        for spread, rise, count in ((0.2, 0.26, 4), (0.36, 0.13, 7), (0.5, 0.02, 10)):
            puffs = []
            for i in range(count):
                along = (i + chance.uniform(0.2, 0.8)) / count * 2 - 1
                radius = width * chance.uniform(0.06, 0.12) * (1.15 - 0.75 * along**2)
                level = y - width * rise * (1 - 0.55 * along**2) * chance.uniform(0.8, 1.1)
                puffs += [
                    disc(x + along * spread * width, level + drop * radius, radius) for drop in range(5)
                ]
            bank = together(puffs)
            sheet.fill(bank, shade)
            edge(sheet, bank, lit, way[0] * width * 0.05, way[1] * width * 0.06, width * 0.03)
            edge(sheet, bank, lit, way[0] * width * 0.012, way[1] * width * 0.016)


def streak(sheet: Sheet, x: float, y: float, width: float, colour: str, lining: str, seed: int = 0) -> None:
    """A long cloud of dawn or dusk, lit from below."""
    chance = Random(seed)
    for shift, rise, size in (
        (chance.uniform(-0.2, 0.2), 0.04, 0.55),
        (0, 0, 1),
        (chance.uniform(-0.3, 0.3), -0.035, 0.6),
    ):
        hump = chance.uniform(-20, 20)
        bar = shape(f"-50,0! -34,-1.6 {hump - 9},-3.2 {hump},-5 {hump + 9},-3.4 36,-1.4 50,0! 10,1.6 -20,1.2")
        bar = moved(bar, x + shift * width, y - rise * width, size * width / 100)
        sheet.fill(bar, colour)
        edge(sheet, bar, lining, 0, width * 0.016 * size, width * 0.007)


def billow(
    sheet: Sheet, start: Point, end: Point, radius: float, lit: str, shade: str, seed: int = 0
) -> None:
    """Steam, smoke or dust that rises from `start` and has swollen to `radius` at `end`."""
    chance = Random(seed)
    for i in range(16, 0, -1):
        share = (i / 16) ** 1.6
        size = radius * (0.1 + 0.9 * share)
        x, y = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share**0.6
        puff = together(
            disc(
                x + chance.gauss(0, size * 0.35),
                y + chance.gauss(0, size * 0.3),
                size * chance.uniform(0.5, 0.85),
            )
            for _ in range(4)
        )
        sheet.fill(puff, mix(lit, shade, 0.25 * share))
        edge(sheet, puff, shade, -size * 0.2, size * 0.42, size * 0.22, 0.9)


def birds(sheet: Sheet, colour: str, *places: tuple[float, float, float]) -> None:
    """Each place is x, y and a size near 1."""
    for x, y, size in places:
        sheet.fill(moved(_BIRD, x, y, size, (x * 7 + y * 3) % 44 - 22), colour)


def stars(sheet: Sheet, bottom: float, colour: str, count: int = 60, seed: int = 0) -> None:
    chance = Random(seed)
    for _ in range(count):
        size = 1.4 + 5 * chance.random() ** 4
        sheet.fill(
            star(chance.uniform(34, 616), chance.triangular(20, bottom, 20), 4, size, size / 3.5), colour
        )


def rain(sheet: Sheet, colour: str, slant: float = 0.3, count: int = 260, seed: int = 0) -> None:
    chance = Random(seed)
    for _ in range(count):
        x, y, length = chance.uniform(0, 680), chance.uniform(-40, 760), chance.uniform(24, 90)
        sheet.fill(
            taper([(x, y), (x - slant * length, y + length)], length / 55), colour, chance.uniform(0.2, 0.6)
        )


def mist(sheet: Sheet, y: float, depth: float, colour: str, alpha: float = 0.7) -> None:
    """A level bank, thickest at y. Lay one between each distance and the next."""
    spray(sheet, slab(-300, y - depth / 2, 950, y + depth / 2), colour, alpha, depth / 2.5)


def beam(sheet: Sheet, start: Point, end: Point, width: float, colour: str, alpha: float = 0.8) -> skia.Path:
    """A shaft of light that has spread to `width` where it dies at `end`. Returns its outline."""
    for share in (0.55, 1):
        cone = taper([start, end], width * 0.06 * share, width * share)
        wash(sheet, cone, colour, start, end, alpha * 0.65)
    return cone


def flare(sheet: Sheet, x: float, y: float, radius: float, colour: str) -> None:
    """The dazzle of a lamp or a jewel."""
    glow(sheet, x, y, radius * 0.8, colour, 0.75)
    sheet.fill(star(x, y, 4, radius, radius * 0.06, radius * 0.36, radius * 0.06), colour)


def wrack(sheet: Sheet, line: str, size: float, body: str, lining: str, seed: int = 0) -> None:
    """Storm cloud that hangs from the top of the picture down to a line, lit along its lower edge."""
    chance, hem = Random(seed), spline(line, closed=False)
    bank = shape(np.vstack([hem, (hem[-1, 0], -300), (hem[0, 0], -300)]))
    for x, y in resample(hem, int(800 / size)):
        radius = size * chance.uniform(0.6, 1.3)
        bank = skia.Op(bank, disc(x, y - radius * 0.2, radius * 1.3, radius * 0.72), skia.kUnion_PathOp)
    sheet.fill(bank, body)
    edge(sheet, bank, lining, 0, size * 0.4, size * 0.32, 0.75)
    edge(sheet, bank, lining, 0, 2)
