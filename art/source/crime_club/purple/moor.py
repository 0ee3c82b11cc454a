"""The inks of the dark purple story, and its moon, fog, granite and heather."""

from random import Random

import numpy as np

from ...paths import Point, disc, slab
from ...poster.brush import glow, shape, spray, taper, together, wash
from ...poster.land import hill
from ...poster.light import Light, Triple
from ...poster.sky import mist
from ...poster.solids import Solid, Stuff, aimed, ball
from ...poster.trees import clump
from ...press.curves import Floats, resample, spline, through
from ...sheet import Sheet, mix

DARK, PLUM, VIOLET, ORCHID = "#1a0826", "#42165c", "#74309a", "#b060c4"
ROSE, BLUSH, MINT, JADE = "#f49cc4", "#ffe2e4", "#c4ffe0", "#2cb494"


def moonlight(towards: Triple) -> Light:
    return Light(towards, BLUSH, "#9658b8", DARK, ROSE, (-0.62 if towards[0] > 0 else 0.62, 0.25, 0.75))


def moon(sheet: Sheet, x: float, y: float, radius: float) -> None:
    face = disc(x, y, radius)
    glow(sheet, x, y, radius * 1.6 + 60, ROSE)
    for ring in (1.1, 1.26):
        sheet.fill(disc(x, y, radius * ring), ROSE, 0.2)
    sheet.fill(face, BLUSH)
    wash(sheet, face, "#fba4c0", (x, y + radius * 1.1), (x, y - radius * 0.6))
    seas = (
        (-0.44, -0.2, 0.26),
        (-0.24, -0.44, 0.2),
        (0.2, -0.4, 0.15),
        (0.4, -0.16, 0.17),
        (-0.34, 0.2, 0.16),
    )
    with sheet.inside(face):
        chance = Random(3)
        marks = together(
            clump(x + u * radius, y + v * radius, size * radius * 1.3, size * radius, chance, 6)
            for u, v, size in seas
        )
        spray(sheet, marks, ROSE, 0.4, radius * 0.04)


def _speckle(p: Floats) -> Floats:
    x, y, z = p.T
    return np.asarray(
        (np.sin(x * 9 + 2 * np.sin(y * 7)) * np.sin(y * 11 + 2 * np.sin(z * 8 + x * 13)) - 0.6) * 1.4
    )


def boulder(
    x: float, y: float, rx: float, ry: float, colour: str, lean: float = 0, taper_by: float = 0
) -> Solid:
    """A weathered block for the studio, narrowing upwards by `taper_by`."""
    stone = ball((0, 0, 0), 1, Stuff(colour, marks=((mix(colour, PLUM, 0.5), _speckle),)), 3.6)
    points, dice = stone.points.copy(), np.random.default_rng(int(abs(x * 7 + y)))
    for pitch in (1.6, 2.4, 3.5, 5, 8):
        points += (
            np.sin(stone.points @ dice.normal(0, pitch * 0.7, (3, 3)) + dice.uniform(0, 6, 3)) * 0.11 / pitch
        )
    points[:, 0] *= 1 + points[:, 1] * taper_by
    depth = min(rx * 0.7, ry * 2)
    shaped = Solid(points * (rx, ry, depth), stone.faces, stone.stuff, points * (rx, ry, depth) / 44)
    return aimed([shaped], (x, y, 0), (-lean, 1, 0))[0]


def menhir(x: float, foot: float, height: float, colour: str, lean: float = 0) -> Solid:
    return boulder(
        x + lean * height * 0.4, foot - height * 0.42, height * 0.17, height * 0.58, colour, lean, 0.24
    )


def tor(x: float, foot: float, width: float, layers: int, colour: str) -> list[Solid]:
    """A pile of granite slabs."""
    chance, slabs = Random(int(x)), []
    for layer in range(layers):
        half, thick = (
            width / 2 * (1 - 0.4 * layer / layers) * chance.uniform(0.78, 1.1),
            width * chance.uniform(0.08, 0.135),
        )
        slabs.append(
            boulder(
                x + chance.uniform(-0.09, 0.09) * width,
                foot - thick * 0.8,
                half,
                thick,
                colour,
                chance.uniform(-0.06, 0.06),
            )
        )
        foot -= thick * 1.62
    return slabs


def heath(
    sheet: Sheet, skyline: str, crest: str, foot: str, bloom: str, size: float, depth: float = 110
) -> None:
    """A ridge of moor, in cushions of heather that grow larger as they come nearer."""
    hill(sheet, skyline, crest, foot, depth * 0.6)
    chance, line = Random(skyline), resample(spline(skyline, closed=False), 200)
    for down in np.linspace(0, 1, int(depth * 34 / size**1.5)) ** 1.3:
        x, y = line[chance.randrange(200)] + (0, down * depth + size * 0.3)
        reach = size * (0.7 + down) * chance.uniform(0.7, 1.3)
        cushion = shape(
            f"{x - reach * 1.6},{y}! {x - reach * 0.8},{y - reach * 0.5} "
            f"{x + reach * 0.5},{y - reach * 0.55} {x + reach * 1.6},{y}!"
        )
        wash(sheet, cushion, mix(crest, bloom, 0.4), (x, y - reach * 0.6), (x, y), 0.9)
        flowers = []
        for _ in range(int(reach * 2.4)):
            u = chance.uniform(-1, 1)
            v = (1 - u * u) * 0.6 * (1.1 - chance.random() ** 2)
            flowers.append(disc(x + u * reach * 1.5, y - v * reach, 0.4 + reach * 0.02, 0.5 + reach * 0.05))
        sheet.fill(together(flowers), bloom, 0.85)


def sprigs(sheet: Sheet, along: str, height: float, count: int, *blooms: str) -> None:
    """Heather close at hand, rooted along a curve."""
    chance, line = Random(along), resample(spline(along, closed=False), 200)
    for _ in range(count):
        tall, lean = height * chance.uniform(0.5, 1), chance.gauss(0, 0.22)
        stem = (
            resample(through(np.array([(0, 0), (lean * 0.3, -0.5), (lean, -1)])), 22) * tall
            + line[chance.randrange(200)]
        )
        sheet.fill(taper(stem, tall * 0.03, 0.6), DARK)
        ink = chance.choice(blooms)
        for i, (x, y) in enumerate(stem[3:]):
            out = tall * 0.045 * (1.1 - i / 20) * (-1) ** i
            if i < 7:
                sheet.fill(taper([(x, y), (x + out * 2.6, y - tall * 0.12)], tall * 0.035), DARK)
            else:
                sheet.fill(disc(x + out * 1.2, y, tall * 0.024 * (1.5 - i / 22), tall * 0.028), ink)


def lightning(sheet: Sheet, start: Point, end: Point, width: float, seed: int = 0, forks: int = 4) -> None:
    chance = Random(seed)
    course = np.linspace(start, end, 13)
    step = float(np.linalg.norm(course[1] - course[0]))
    course[1:-1] += [
        (chance.uniform(0.1, 0.7) * step * (-1) ** i, chance.uniform(-0.3, 0.3) * step) for i in range(11)
    ]
    for i in range(forks):
        x, y = course[2 + i * 2]
        reach = step * chance.uniform(3, 5)
        lightning(sheet, (x, y), (x + reach * (-1) ** i, y + reach * 0.8), width * 0.42, seed + i + 1, 0)
    half = np.c_[np.linspace(width / 2, width * 0.08, 13), np.zeros(13)]
    bolt = shape(np.vstack([course - half, (course + half)[::-1]]))
    spray(sheet, taper(course, width * 4, width * 2), BLUSH, 0.6, width * 2)
    sheet.fill(bolt, "#ffffff")
    sheet.line(bolt, "#ffffff", 0.8)


def ground(sheet: Sheet, level: float, far: str, near: str) -> None:
    sheet.fill(slab(-100, level, 750, 900), near)
    wash(sheet, slab(-100, level, 750, 900), far, (0, level), (0, 760))


def fog(sheet: Sheet, y: float, colour: str, seed: int = 0) -> None:
    """A bank of it, with long ribbons that trail from either side."""
    chance = Random(seed)
    mist(sheet, y, 54, colour, 0.6)
    for i in range(4):
        x, level, half = 80 + i * 170, y + chance.uniform(-34, 16), chance.uniform(120, 190)
        ribbon = taper(
            f"{x - half},{level + 4} {x - half / 3},{level - 5} "
            f"{x + half / 3},{level + 4} {x + half},{level}",
            15,
        )
        sheet.fill(ribbon, colour, 0.55)
