"""The inks of the dark blue story, and its weather, sea and rock."""

from random import Random

import numpy as np
import skia

from ...paths import disc, polyline
from ...poster.brush import edge, glow, shape, spray, taper, together, wash
from ...poster.light import Light, Triple
from ...poster.trees import clump
from ...press.curves import resample, spline, through
from ...sheet import Sheet, mix

DARK, NAVY, ULTRA, COBALT = "#060b22", "#0c1c50", "#163c9c", "#2a68cc"
SURF, FOAM = "#7cbcf0", "#e6f6ff"
AMBER, GOLD, FLAME = "#e08a1c", "#ffc838", "#fff4bc"
Inks = tuple[str, str, str]  # shade, body, light
NEAR_ROCK, FAR_ROCK = (DARK, NAVY, COBALT), (NAVY, ULTRA, SURF)


def lamplight(towards: Triple) -> Light:
    return Light(towards, FLAME, "#7460b0", DARK, SURF, (-0.62 if towards[0] > 0 else 0.62, 0.25, 0.75))


def stormlight(towards: Triple) -> Light:
    return Light(towards, FOAM, "#4c5cbc", DARK, SURF, (-0.62 if towards[0] > 0 else 0.62, 0.25, 0.75))


def swell(sheet: Sheet, y: float, height: float, crest: str, trough: str, seed: int = 0) -> None:
    """One rank of steep seas running to our right, with foam combed down their backs."""
    chance = Random(seed)
    x, knots, peaks = -60 - chance.uniform(0, height * 4), [], []
    while x < 720:
        long, tall = height * chance.uniform(3.4, 5.6), height * chance.uniform(0.65, 1.25)
        steps = ((0, 0), (0.34, 0.3), (0.6, 0.86), (0.8, 0.98), (0.77, 0.6), (0.84, 0.2))
        wave = [(x + u * long, y - v * tall) for u, v in steps]
        knots += wave
        peaks.append((np.array(wave), tall))
        x += long
    top = through(knots, corners=range(3, len(knots), 6))
    sea = shape(np.vstack([top, (x, y + height * 5), (top[0, 0], y + height * 5)]))
    sheet.fill(sea, trough)
    wash(sheet, sea, crest, (0, y - height), (0, y + height * 0.7))
    for back, tall in peaks:
        with sheet.inside(sea):
            for i in (1, 2, 3):
                comb = through(back[:4] + np.array([0.05, 0.24]) * tall * i)
                sheet.fill(taper(comb, tall * 0.05), SURF, 0.8 - 0.18 * i)
        sheet.fill(taper(through(back[:4]), 0, tall * 0.04, tall * 0.1, tall * 0.2, tall * 0.06), FOAM)
        for _ in range(int(tall * 0.7)):
            u, v = back[3] + np.array([chance.gauss(0.05, 0.22), chance.gauss(-0.04, 0.11)]) * tall
            sheet.fill(disc(u, v, 0.4 + tall * 0.04 * chance.random() ** 2), FOAM)


def sea(sheet: Sheet, horizon: float, bottom: float, tallest: float, ranks: int, seed: int = 0) -> None:
    """Ranks of waves that grow larger and darker as they near us."""
    sheet.fill(polyline([(-99, horizon), (750, horizon), (750, 900), (-99, 900)]), COBALT)
    for rank in range(ranks):
        near = ((rank + 1) / ranks) ** 1.8
        crest, trough = mix("#4a8ce0", COBALT, near), mix(ULTRA, "#08143c", near)
        swell(sheet, horizon + 3 + (bottom - horizon) * near, 3 + tallest * near, crest, trough, seed + rank)


def spume(sheet: Sheet, line: str, size: float, seed: int = 0) -> None:
    """Broken water along a line, heaviest in the middle."""
    chance, course = Random(seed), spline(line, closed=False)
    count = int(np.linalg.norm(np.diff(course, axis=0), axis=1).sum() / size * 2.4) + 3
    spray(sheet, taper(course, size * 3), SURF, 0.7, size * 0.6)
    for ink, drop, share in ((SURF, 0.3, 1.0), (FOAM, -0.1, 0.85)):
        for i, (x, y) in enumerate(resample(course, count)):
            reach = size * share * (0.25 + 0.75 * np.sin(np.pi * (i + 0.5) / count)) * chance.uniform(0.5, 1)
            u, v = x + chance.gauss(0, reach * 0.3), y + reach * (drop + chance.gauss(0, 0.3))
            sheet.fill(clump(u, v, reach, reach * 0.8, chance, 9), ink)
            for _ in range(5):
                u, v = x + chance.gauss(0, reach * 1.2), y + chance.gauss(-0.4, 1) * reach
                sheet.fill(disc(u, v, 0.5 + size * 0.09 * chance.random() ** 3), FOAM)


def crag(sheet: Sheet, knots: str, inks: Inks, side: int, size: float = 40, seed: int = 0) -> skia.Path:
    """A cliff of jointed granite within straight-sided knots, lit from our left if `side` is -1."""
    chance = Random(seed)
    corners = np.array([word.split(",") for word in knots.split()], float)
    rough = resample(np.vstack([corners, corners[:1]]), len(corners) * 5)
    rock = shape(rough + np.random.default_rng(seed).normal(0, size * 0.05, rough.shape))
    box = rock.getBounds()
    sheet.fill(rock, inks[0])
    edge(sheet, rock, inks[1], side * size, -size * 0.6, size * 0.6)
    with sheet.inside(rock):
        for y in np.linspace(box.top() - size, box.bottom(), int(box.width() * box.height() / size**2 * 0.9)):
            x = chance.uniform(box.left(), box.right())
            wide, tall = size * chance.uniform(0.35, 0.95) * side, size * chance.uniform(1.6, 3.6)
            lean, step = tall * 0.1 * side, abs(wide) * chance.uniform(0.3, 0.9)
            face = polyline([(x, y), (x + wide, y + step), (x + wide + lean, y + tall), (x + lean, y + tall)])
            flank = polyline(
                [(x, y), (x - wide * 0.7, y + step), (x - wide * 0.5, y + tall), (x + lean, y + tall)]
            )
            wash(sheet, flank, inks[0], (x, y), (x, y + tall))
            wash(sheet, face, mix(inks[1], inks[2], chance.random() ** 2 * 0.7), (x, y), (x, y + tall))
    edge(sheet, rock, inks[2], side * 2.5, -2.5)
    return rock


def glitter(sheet: Sheet, x: float, top: float, bottom: float, width: float, colour: str) -> None:
    """The broken reflection of a lamp on water or wet stone."""
    chance, strokes = Random(int(x)), []
    for y in np.arange(top, bottom, 4.5):
        share = (y - top) / (bottom - top)
        u, half = x + chance.gauss(0, width * 0.25), width * chance.uniform(0.25, 0.8) * (1 - share * 0.5)
        strokes.append(taper([(u - half, y), (u + half, y)], 3.2 - 2 * share))
    sheet.fill(together(strokes), colour, 0.9)


def lit_pane(sheet: Sheet, pane: skia.Path, reach: float) -> None:
    box = pane.getBounds()
    glow(sheet, box.centerX(), box.centerY(), reach, GOLD, 0.55)
    sheet.fill(pane, GOLD)
