"""The inks of the green story, and its moon, spruces, reeds, mist and water."""

from collections.abc import Iterator
from random import Random

import numpy as np
import skia

from ...paths import disc, slab
from ...poster.brush import edge, glow, shape, spray, taper, together
from ...poster.light import Light, Triple
from ...poster.sky import sky, stars
from ...press.curves import through
from ...sheet import Sheet, fade, halo

DARK, PINE, MOSS, GREEN = "#05150f", "#0b3226", "#16563c", "#2b8452"
LEAF, LIME, MOON = "#6cb66c", "#c0e490", "#f0fac4"
AMBER, CORAL, RUST = "#ffc658", "#f0583c", "#8c2420"


def moonlight(towards: Triple) -> Light:
    return Light(towards, "#fbfbd4", "#4c8870", DARK, LIME, (-0.75 if towards[0] > 0 else 0.75, 0.3, 0.65))


def night(sheet: Sheet, horizon: float, x: float, y: float, radius: float) -> None:
    """The sky, with a ringed moon at x, y."""
    sky(sheet, 10, horizon, PINE, MOSS, GREEN, LEAF)
    stars(sheet, horizon * 0.7, LIME, 50, round(x))
    for ring in range(4, 0, -1):
        sheet.fill(disc(x, y, radius + ring**1.3 * (12 + radius * 0.1)), LEAF, 0.17)
    glow(sheet, x, y, radius * 1.5 + 40, LIME, 0.9)
    sheet.fill(disc(x, y, radius), halo(x - radius / 3, y - radius / 3, radius * 1.5, MOON, MOON, LIME))
    for u, v, wide, tall in (
        (-0.36, -0.34, 0.26, 0.2),
        (0.2, -0.44, 0.18, 0.14),
        (0.44, -0.06, 0.22, 0.26),
        (-0.5, 0.16, 0.14, 0.24),
    ):
        spray(
            sheet,
            disc(x + u * radius, y + v * radius, wide * radius, tall * radius),
            LIME,
            0.6,
            radius * 0.05,
        )


def spruce(
    sheet: Sheet, x: float, y: float, height: float, ink: str, rim: str | None = None, side: int = 1
) -> None:
    """Drooping, ragged boughs. `rim` catches those on the `side` of the moon."""
    chance, tiers = Random(round(x + height)), int(np.clip(height / 13, 8, 24))
    sheet.fill(taper([(x, y), (x, y - height)], height * 0.035, 0.4), ink)
    for tier in range(tiers, 0, -1):
        share = tier / tiers
        for way in (-1, 1):
            reach = height * (0.012 + 0.18 * share) * chance.uniform(0.75, 1.15)
            top, drop = y - height * (1 - 0.8 * share**1.15), height / tiers
            upper = through([(0, -drop * 0.7), (reach * 0.5, reach * 0.3), (reach, reach * 0.4)], steps=5)
            fringe = [
                (reach * (1 - i / 9), reach * 0.42 + drop * (i / 9) ** 0.5 * (0.9 if i % 2 else 0.3))
                for i in range(1, 10)
            ]
            bough = shape(np.vstack([upper, fringe]) * (way, 1) + (x - way * 0.4, top))
            sheet.fill(bough, ink)
            if rim and way == side:
                sheet.fill(taper(upper[2:] * (way, 1) + (x, top + 1), 1 + height / 190), rim)


def forest(sheet: Sheet, left: float, right: float, y: float, height: float, ink: str, haze: str) -> None:
    """A rank of spruces whose feet are lost in mist."""
    chance = Random(round(y))
    for x in np.arange(left, right, height * 0.17):
        spruce(sheet, x + chance.uniform(-4, 4), y + height * 0.1, height * chance.uniform(0.7, 1.15), ink)
    sheet.fill(
        slab(-300, y - height * 0.55, 950, y + height * 0.3),
        fade((0, y - height * 0.55), (0, y), haze + "00", haze),
    )


def wisps(sheet: Sheet, colour: str, *banks: tuple[float, float, float]) -> None:
    """Ribbons of mist, each an x, y and length."""
    for x, y, length in banks:
        spray(sheet, disc(x, y, length / 2, length / 26), colour, 0.3, length / 34)
        for shift, drop, share in ((-0.16, -0.03, 0.3), (0.1, 0, 0.42), (-0.06, 0.032, 0.26)):
            middle, level, half = x + shift * length, y + drop * length, share * length
            sheet.fill(
                taper([(middle - half, level), (middle + half, level)], length / 60), colour, 0.45, 1.6
            )


def reeds(
    sheet: Sheet, left: float, right: float, y: float, height: float, count: int, ink: str, rim: str = LEAF
) -> None:
    """Bulrushes."""
    chance = Random(round(left + height))
    for i in range(count):
        x, tall, lean = chance.uniform(left, right), height * chance.uniform(0.5, 1), chance.gauss(0, 0.2)
        if i % 3:
            blade = through(
                [(x, y), (x + lean * tall * 0.4, y - tall * 0.55), (x + lean * tall * 1.6, y - tall * 0.9)]
            )
            sheet.fill(taper(blade, height * 0.02, height * 0.03, 0), ink)
        else:
            stem = through(
                [(x, y), (x + lean * tall * 0.2, y - tall * 0.6), (x + lean * tall * 0.5, y - tall * 1.1)]
            )
            head = taper(stem[17:25], *(height * w for w in (0.02, 0.042, 0.044, 0.044, 0.042, 0.02)))
            sheet.fill(taper(stem, height * 0.012, height * 0.005), ink)
            sheet.fill(head, ink)
            edge(sheet, head, rim, height * 0.008, -1)


def reflected(sheet: Sheet, level: float, water: str) -> Iterator[None]:
    """Loop twice: for the image in rippled water below `level`, then for the thing itself."""
    below, chance = slab(-300, level, 950, 1200), Random(4)
    with sheet.inside(below):
        with skia.AutoCanvasRestore(sheet.canvas):
            sheet.canvas.translate(0, 2 * level)
            sheet.canvas.scale(1, -1)
            yield
        sheet.fill(below, fade((0, level), (0, 760), water + "40", water + "90"))
        for ink in (water, LEAF, PINE):
            ripples = []
            for _ in range(46):
                down, x = chance.random() ** 1.4, chance.uniform(0, 650)
                y, half = level + down * (770 - level), (14 + 50 * down) * chance.uniform(0.5, 1.3)
                ripples.append(taper([(x - half, y), (x + half, y)], 1 + 2.6 * down))
            sheet.fill(together(ripples), ink, 0.75)
    with sheet.inside(slab(-300, -300, 950, level + 0.5)):
        yield
