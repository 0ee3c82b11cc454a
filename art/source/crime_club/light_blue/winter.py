"""Mountains, drifts, laden firs and still water."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np
import skia

from ...paths import disc, slab, star
from ...poster.brush import at, edge, shape, taper, together, wash
from ...poster.land import hill
from ...press.curves import Floats, resample, spline
from ...sheet import Sheet, fade, mix
from .highlands import AZURE, BLUE, DARK, FROST, ICE, NAVY, PEACH, SHADE, SNOW


def rugged(corners: Floats, chance: Random, depth: int = 3) -> Floats:
    """A line broken again and again, as rock is."""
    for _ in range(depth):
        broken = [corners[0]]
        for a, b in pairwise(corners):
            broken += [
                a
                + (b - a) * chance.uniform(0.35, 0.65)
                + (b - a)[::-1] * (1, -1) * chance.uniform(-0.11, 0.11),
                b,
            ]
        corners = np.array(broken)
    return corners


def bens(sheet: Sheet, skyline: str, foot: float, side: int, haze: float = 0, seed: int = 0) -> None:
    """Snowy peaks down to level `foot`. The skyline runs col, summit, col; the sun is on our `side`."""
    chance = Random(seed)
    knots = np.array([word.split(",") for word in skyline.split()], float)[::-side]
    lit, shade, rock = (mix(ink, FROST, haze) for ink in (SNOW, "#5c98d0", NAVY))
    whole = shape(np.vstack([rugged(knots, chance), (knots[-1, 0], foot), (knots[0, 0], foot)]))
    sheet.fill(whole, lit)
    wash(sheet, whole, PEACH, (0, knots[:, 1].min()), (0, foot), 0.9)
    with sheet.inside(whole):
        for top, col in zip(knots[1::2], knots[2::2], strict=False):
            fall = foot - top[1]
            swings = ((0, 0), (0.07, 0.16), (-0.03, 0.3), (0.17, 0.52), (0.08, 0.68), (0.34, 1))
            ridge = rugged(top + np.array(swings) * (side * chance.uniform(0.7, 1.2), 1) * fall, chance, 2)
            valley = rugged(np.array([(col[0] + side * (foot - col[1]) * 0.7, foot), col]), chance, 4)
            face = shape(np.vstack([ridge, valley, (col[0], top[1] - 30), top - (0, 30)]))
            sheet.fill(face, shade)
            wash(sheet, face, mix(BLUE, FROST, haze), (0, top[1]), (0, foot), 0.8)
            for root in ridge[1:-2]:
                for way, ink in ((-side, rock), (side, shade), (-side, mix(shade, lit, 0.45))):
                    start = (
                        root + np.array([way * chance.uniform(0, 0.16), chance.uniform(0.02, 0.12)]) * fall
                    )
                    run = np.array([way * chance.uniform(0.4, 0.8), 1]) * fall * chance.uniform(0.05, 0.2)
                    wedge = np.array([start, start + run, start + run * (0.05, 0.45), start])
                    sheet.fill(shape(rugged(wedge, chance, 2)), ink)
    wash(sheet, whole, FROST, (0, foot), (0, foot - (foot - knots[:, 1].min()) * 0.55), 0.85)


def drift(sheet: Sheet, crest: str, depth: float = 60, hollow: str = SHADE) -> skia.Path:
    """A bank of snow, bright along its crest."""
    return hill(sheet, crest, SNOW, hollow, depth)


def fir(sheet: Sheet, x: float, y: float, height: float, side: int, haze: float = 0, seed: int = 0) -> None:
    """A spruce whose boughs droop under snow."""
    chance, needles = Random(seed), mix("#10344a", ICE, haze)
    tiers = int(np.clip(height / 16, 5, 12))
    with at(sheet, x, y, height / 100):
        sheet.fill(taper("0,1 0,-99", 3.4, 0.3), needles)
        for i in range(tiers):
            level, half = -9 - 84 * i / tiers, 21 * (1 - i / (tiers + 0.6)) * chance.uniform(0.88, 1.12)
            rise = min(170 / tiers, 100 + level)
            across = np.linspace(1, -1, 13)
            hem = np.c_[
                across * half,
                level + 3 * (1 - across**2) + [chance.uniform(0.5, 3.5) * (k % 2 - 1) for k in range(13)],
            ]
            hem[[0, -1], 1] = level + 1
            waist = level - rise * 0.45
            bough = shape(np.vstack([(0, level - rise), (half * 0.45, waist), hem, (-half * 0.45, waist)]))
            sheet.fill(bough, needles)
            lobes = " ".join(
                f"{u * half},{level - chance.uniform(0.4, 1.6) - 34 / tiers * (k % 2)}"
                for k, u in enumerate(np.linspace(0.92, -0.92, 7))
            )
            load = shape(f"0,{level - rise}! {half * 0.5},{waist} {lobes} {-half * 0.5},{waist}")
            sheet.fill(load, mix(SHADE, FROST, haze))
            edge(sheet, load, SNOW, side * half * 0.6, -0.6)


def forest(sheet: Sheet, along: str, height: float, count: int, ink: str, seed: int = 0) -> None:
    """Far firs, too small to show their snow."""
    chance, line = Random(seed), resample(spline(along, closed=False), count)
    spire = shape("0,-10! 1.2,-6! 0.7,-6! 2,-3! 1.3,-3! 2.8,0! -2.8,0! -1.3,-3! -2,-3! -0.7,-6! -1.2,-6!")
    for i, (x, y) in enumerate(line):
        size = height / 10 * chance.uniform(0.6, 1.1) * (0.5 + 0.5 * np.sin(np.pi * i / count))
        with at(sheet, x, y + chance.uniform(0, height * 0.25), size):
            sheet.fill(spire, ink)


def loch(sheet: Sheet, level: float, scenery: Callable[[Sheet], None], deep: float = 760) -> None:
    """Water below `level`, which mirrors the scenery above it."""
    water, chance = slab(0, level, 650, 900), Random(4)
    with sheet.inside(water), at(sheet, 0, 2 * level, 1, 180, flip=True):
        scenery(sheet)
    sheet.fill(water, BLUE, 0.15)
    sheet.fill(water, fade((0, level), (0, deep), AZURE + "30", BLUE + "a0"))
    for _ in range(70):
        x, down = chance.uniform(20, 630), chance.random() ** 1.4
        y, half = level + down * (deep - level), chance.uniform(12, 60) * (0.5 + down)
        sheet.fill(
            taper([(x - half, y), (x + half, y)], 0.8 + 2.4 * down), chance.choice((ICE, FROST, BLUE)), 0.8
        )


def crag(sheet: Sheet, outline: str, facet: float, side: int, haze: float = 0, seed: int = 0) -> None:
    """Bare rock, split into faces about `facet` across, with snow lodged on its ledges."""
    chance = Random(seed)
    corners = np.array([word.split(",") for word in outline.split()], float)
    rock = shape(rugged(np.vstack([corners, corners[:1]]), chance, 2))
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    sheet.fill(rock, NAVY)
    with sheet.inside(rock):
        for y in np.arange(top - facet * 0.3, bottom, facet * 0.8):
            for x in np.arange(left, right + facet, facet * 0.8):
                peak = np.array([x, y]) + [chance.uniform(-0.4, 0.4) * facet for _ in range(2)]
                size = np.array([side, 1]) * facet * (chance.uniform(0.6, 1.3), chance.uniform(0.9, 1.8))
                for face, ink in (
                    (((0, 0), (-0.55, 0.3), (-0.7, 1.5), (-0.15, 1.9)), chance.choice((DARK, "#143054"))),
                    (
                        ((0, 0), (0.5, 0.2), (0.45, 1.3), (-0.15, 1.9)),
                        chance.choice((NAVY, "#2c5888", "#48709c")),
                    ),
                    (
                        ((0.5, -0.2), (0.46, -0.08), (-0.1, 0.16), (-0.7, 0.34)),
                        chance.choice((SNOW, SHADE, NAVY, DARK)),
                    ),
                ):
                    sheet.fill(shape(rugged(peak + np.array([*face, face[0]]) * size, chance, 2)), ink)
    edge(sheet, rock, SNOW, 0, -facet * 0.25)
    wash(sheet, rock, ICE, (0, bottom), (0, top), haze)


def boulder(sheet: Sheet, x: float, y: float, size: float, side: int) -> None:
    """A dark rock under a cap of snow."""
    with at(sheet, x, y, size / 50, flip=side < 0):
        sheet.fill(shape("-58,0! -40,-24! -8,-52! 22,-40! 34,-22! 46,-20! 60,0! 0,4!"), DARK)
        sheet.fill(shape("-8,-52! 22,-40! 34,-22! 46,-20! 60,0! 14,3! 16,-14! 2,-26!"), "#48709c")
        cap = shape("-46,-18! -30,-40 -8,-57 24,-44 36,-21! 18,-31! 8,-25! -6,-35! -20,-24! -27,-28!")
        sheet.fill(cap, SHADE)
        edge(sheet, cap, SNOW, 16, -10, 2)


def bootprint(sheet: Sheet, x: float, y: float, length: float, turn: float, squash: float = 0.5) -> None:
    """A print in the snow, pointing right unless it is turned."""
    with at(sheet, x, y, length / 100):
        sheet.canvas.scale(1, squash)
        sheet.canvas.rotate(turn)
        dent = together(
            [
                shape("-12,-14! 20,-21 46,-12 50,4 26,19 -12,14!"),
                shape("-22,-14! -22,14! -42,14 -50,0 -42,-14"),
            ]
        )
        sheet.fill(dent, SHADE)
        edge(sheet, dent, BLUE, -3, -9)
        sheet.fill(together(disc(u, v, 2.2) for u in range(0, 40, 9) for v in (-7, 1, 9)), NAVY, 0.6)


def glitter(sheet: Sheet, top: float, bottom: float, count: int = 40) -> None:
    """Frost that catches the sun."""
    chance = Random(count)
    for _ in range(count):
        size = 1.6 + 6 * chance.random() ** 3
        sheet.fill(star(chance.uniform(34, 616), chance.uniform(top, bottom), 4, size, size / 4.5), "#ffffff")
