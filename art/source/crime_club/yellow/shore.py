"""The sea, the chalk, the dunes and the pier."""

from random import Random

import numpy as np

from ...paths import disc, mirrored, moved, polyline, slab
from ...poster.brush import at, curve, edge, shape, spray, taper, together, wash
from ...poster.land import water
from ...press.curves import resample, spline
from ...sheet import Sheet, mix
from .seaside import AQUA, CHALK, CORAL, CREAM, DARK, DEEP, OCHRE, SAND, SEA


def sea(sheet: Sheet, horizon: float, bottom: float, under: float) -> None:
    water(sheet, slab(-120, horizon, 780, bottom), DEEP, "#22b0ac", CREAM, under)


def surf(sheet: Sheet, line: str, width: float, seed: int = 0) -> None:
    """A lace of foam along a curve."""
    chance = Random(seed)
    course = resample(spline(line, closed=False), 400)
    length = float(np.linalg.norm(np.diff(course, axis=0), axis=1).sum())
    spray(sheet, taper(line, width * 3, width * 3), AQUA, 0.8, width * 0.6)
    froth = resample(course, int(length / width * 2.2))
    sheet.fill(
        together(
            disc(x, y, width * chance.uniform(0.3, 0.75), width * chance.uniform(0.25, 0.5)) for x, y in froth
        ),
        CHALK,
    )
    sheet.fill(
        together(
            disc(x + chance.gauss(0, width), y + chance.gauss(0, width * 0.6), width * 0.08)
            for x, y in course
        ),
        CHALK,
    )


def cliff(sheet: Sheet, brink: str, drop: float, haze: float = 0, seed: int = 0) -> None:
    """A fluted face of chalk that falls from a brink drawn from left to right."""
    chance, top = Random(seed), resample(spline(brink, closed=False), 60)
    foot = np.c_[
        top[:, 0] + drop * 0.12, np.linspace(top[0, 1] * 0.6 + top[-1, 1] * 0.4, top[-1, 1], 60) + drop
    ]
    prow = np.linspace(top[-1], foot[-1], 9) + [(chance.uniform(-0.025, 0.025) * drop, 0) for _ in range(9)]
    face = shape(np.vstack([top, prow, foot[::-1]]))
    surf(sheet, f"{foot[0, 0]},{foot[0, 1]} {foot[-1, 0] + drop * 0.1},{foot[-1, 1]}", drop * 0.05, seed)
    sheet.fill(face, CHALK)
    with sheet.inside(face):
        for i in range(1, 58, 4):
            a, b = top[i + chance.randrange(2)], foot[i]
            wide, bend = drop * chance.uniform(0.03, 0.11), chance.uniform(0.3, 0.6)
            knee = a + (b - a) * bend
            gully = polyline(
                [
                    a - (wide, 9),
                    a - (0, 9),
                    knee - (-wide * 0.2, 0),
                    knee - (wide * 0.2, -wide),
                    b,
                    knee - (wide, 0),
                ]
            )
            sheet.fill(gully, mix(chance.choice(("#7cacb4", "#c8c4a4", "#a4c4c4")), CREAM, haze))
        for share in (0.3, 0.46, 0.7):
            sheet.line(curve(top + (foot - top) * share), OCHRE, drop / 260, 0.3)
    wash(sheet, face, AQUA, (0, foot[:, 1].max()), (0, top[:, 1].min()), 0.25)


def dune(sheet: Sheet, crest: str, depth: float, hollow: str = OCHRE) -> None:
    """A bank of sand, combed into ripples by the wind."""
    line, chance = resample(spline(crest, closed=False), 100), Random(len(crest))
    bank = shape(np.vstack([line, (line[-1, 0], 1000), (line[0, 0], 1000)]))
    sheet.fill(bank, hollow)
    edge(sheet, bank, SAND, 0, -depth * 0.7, depth * 0.35)
    edge(sheet, bank, CREAM, 0, -depth * 0.15, depth * 0.1)
    for _ in range(36):
        start, down = chance.randrange(84), chance.uniform(0.2, 1.2) * depth
        ripple = line[start : start + 16] + np.c_[np.zeros(16), down + np.sin(np.arange(16) * 0.7) * 1.6]
        sheet.fill(taper(ripple, 2), OCHRE, 0.45)


def _pavilion(sheet: Sheet, x: float, size: float) -> None:
    with at(sheet, x, -30, size):
        sheet.fill(slab(-30, -20, 30, 0), CHALK)
        sheet.fill(together(slab(u, -15, u + 4.5, -2, 2.2) for u in range(-26, 26, 8)), DEEP)
        sheet.fill(shape("-35,-19! 35,-19! 20,-27! -20,-27!"), CORAL)
        sheet.fill(slab(-13, -33, 13, -27), CHALK)
        dome = mirrored(shape("0,-33! 14,-33! 18,-42 11,-52 3,-58 0,-68!"))
        sheet.fill(dome, SEA)
        edge(sheet, dome, AQUA, 8, -3)
        sheet.fill(slab(-0.4, -82, 0.4, -64), DARK)
        sheet.fill(polyline([(0, -82), (14, -79), (0, -75)]), CORAL)


def pier(sheet: Sheet, x: float, y: float, size: float, flip: bool = False) -> None:
    """A pier whose head stands in the water at x, y. It runs in to the shore on our left."""
    with at(sheet, x, y, size, flip=flip):
        for u in range(-500, 50, 20):
            sheet.fill(slab(u - 1, -28, u + 1, 0), DARK)
            sheet.fill(taper([(u, 1), (u, 14)], 2.4, 0), DEEP, 0.7)
            sheet.line(polyline([(u, -26), (u - 20, -6), (u - 20, -26), (u, -6)], closed=False), DARK, 0.5)
        sheet.fill(slab(-500, -30, 46, -26), DARK)
        for u, scale in ((0, 1), (-110, 0.5), (-210, 0.5), (-310, 0.5)):
            _pavilion(sheet, u, scale)
        sheet.fill(
            together([slab(-500, -35, 46, -34.2), *(slab(u, -35, u + 0.7, -30) for u in range(-500, 47, 3))]),
            CHALK,
        )
        for u in (-60, -160, -260):
            sheet.fill(together([slab(u - 0.4, -48, u + 0.4, -30), disc(u, -49, 1.8)]), DARK)


def yacht(sheet: Sheet, x: float, y: float, height: float, sail: str = CHALK) -> None:
    with at(sheet, x, y, height / 100, 5):
        sheet.fill(shape("0,-100! 0,-12! -44,-14! -26,-60"), sail)
        sheet.fill(shape("4,-88! 26,-50 36,-12! 4,-14!"), CREAM)
        sheet.fill(shape("-46,-9! 42,-9! 28,0! -38,0!"), DARK)


def gull(sheet: Sheet, x: float, y: float, size: float, turn: float = 0) -> None:
    with at(sheet, x, y, size, turn):
        for flip in (False, True):
            wing = moved(
                shape("0,-3! 16,-16 28,-17! 56,-8! 28,-9 16,-5 2,5!"), turn=8 if flip else -8, flip=flip
            )
            sheet.fill(wing, CHALK)
            edge(sheet, wing, "#8cacb4", 0, 2.5)
            with sheet.inside(wing):
                sheet.fill(disc(-56 if flip else 56, -14, 14), DARK)
        sheet.fill(shape("-16,9! -4,-1 8,-2 14,0 12,5 2,8 -12,13!"), CHALK)
        sheet.fill(polyline([(13, 0), (21, 3), (12, 4)]), CORAL)
