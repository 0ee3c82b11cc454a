"""Lemmy Caution waves his hat as his bay leaps a white gate on a path through the dunes.

Mr. Evans follows on a beach donkey.
"""

from random import Random

import numpy as np

from ...paths import disc, polyline, slab
from ...poster.brush import at, curve, spray, taper
from ...poster.buildings import UP, Site, Wall
from ...poster.camera import Camera
from ...poster.horses import WALK, horse
from ...poster.land import Road, grass
from ...poster.light import unit
from ...poster.render import ground_shadow, render
from ...poster.sky import cumulus, sun
from ...poster.solids import Solid, Stuff, rod, stood
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .gallop import galloper
from .seaside import (
    CHALK,
    CORAL,
    CREAM,
    DARK,
    DEEP,
    GOLD,
    OCHRE,
    PENSIONER,
    SEA,
    UMBER,
    blaze,
    noon,
)
from .shore import dune, gull, sea

LIGHT = noon((-0.4, 0.75, -0.5))
CAMERA = Camera(490, 2, 900)


def _donkey() -> list[Solid]:
    hide = "#9c9090"
    ears = [
        rod([(side * 0.06, 1.94, 1.06), (side * 0.2, 2.4, 1)], (0.04, 0.07, 0.06, 0.01), Stuff(hide))
        for side in (-1, 1)
    ]
    return [*horse(hide, DARK, WALK, PENSIONER), *ears]


def _paling(sheet: Sheet, along: str, near: float, far: float, count: int) -> None:
    """Split chestnut stakes, wired together."""
    chance, feet = Random(count), resample(spline(along, closed=False), count * 8)
    shares = 1 - (1 - np.linspace(0, 0.99, count)) ** 1.5
    feet, heights = feet[(shares * count * 8).astype(int)], near + (far - near) * shares
    for (x, y), tall in zip(feet, heights, strict=True):
        sheet.fill(taper([(x, y), (x + tall * 0.34, y + tall * 0.12)], tall * 0.06, tall * 0.04), UMBER, 0.4)
        top = (x + chance.gauss(0, tall * 0.04), y - tall * chance.uniform(0.9, 1.1))
        sheet.fill(taper([(x, y), top], tall * 0.07, tall * 0.07, tall * 0.04), chance.choice((UMBER, DARK)))
    for level in (0.3, 0.75):
        sheet.line(curve(feet - np.c_[0 * heights, heights * level]), DARK, 0.9)


def _poppies(sheet: Sheet, *places: tuple[float, float]) -> None:
    for x, y in places:
        sheet.fill(taper(f"{x},{y} {x + 5},{y + 30} {x + 2},{y + 70}", 1.6, 2), DEEP)
        with at(sheet, x, y, 1, x % 50 - 25):
            for u, v, ink in ((-5, -3, "#c0301c"), (5, -3, "#c0301c"), (-5, 2, CORAL), (5, 2, CORAL)):
                sheet.fill(disc(u, v, 7, 6), ink)
            sheet.fill(disc(0, -1, 3, 2.4), DARK)


def _gate(sheet: Sheet) -> None:
    hinge, latch = CAMERA.ground(400, 644), CAMERA.ground(276, 708)
    gate = Wall(Site(sheet, CAMERA, LIGHT), latch, unit(hinge - latch), UP)
    wide = float(np.linalg.norm(hinge - latch))
    bars = [slab(0, v, wide, v + 0.09) for v in (0.12, 0.32, 0.53, 0.76, 1.02)]
    bars += [slab(u - 0.14, 0, u + 0.14, 1.25) for u in (0, wide)]
    bars.append(polyline([(0, 0.12), (wide, 1), (wide, 1.1), (0, 0.22)]))
    for bar in bars:
        sheet.line(gate.path(bar), DEEP, 3)
    for bar in bars:
        sheet.fill(gate.path(bar), CHALK)


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 490)
    sun(sheet, 540, 90, 34, CHALK, CREAM, 20)
    cumulus(sheet, 150, 486, 340, CHALK, GOLD, seed=3)
    sea(sheet, 486, 620, 520)
    dune(sheet, "0,510 90,500 230,540 380,560 520,590 660,570", 150)
    grass(sheet, "30,512 90,508 170,528", 20, 26, DEEP, SEA, UMBER)
    path = Road(CAMERA, "900,800 520,716 330,670 130,650 50,606 130,566 200,552", 2.2)
    path.draw(sheet, CREAM, CHALK)
    for i, foot in enumerate(path.every(0.7, 0, 40)):
        x, y = CAMERA.spot(foot + np.array([0.2 * (-1) ** i, 0, 0]))
        sheet.fill(disc(x, y, CAMERA.metre(y) * 0.08, CAMERA.metre(y) * 0.022), OCHRE)
    _paling(sheet, "412,642 500,614 630,592", 76, 46, 18)
    donkey = stood(_donkey(), CAMERA.ground(88, 648), 112, 0.5)
    ground_shadow(sheet, donkey, noon((-0.1, 1, 0)), CAMERA, UMBER, 0.7)
    render(sheet, donkey, LIGHT, CAMERA)
    spray(sheet, taper("180,640 340,672 520,708", 30), UMBER, 0.6, 3)
    _gate(sheet)
    _paling(sheet, "120,790 200,744 262,714", 130, 104, 9)
    with at(sheet, 338, 520, 0.96, -3):
        galloper(sheet, noon((0.4, 0.75, -0.5), "#a8b4c0"))
    grass(sheet, "20,730 90,750 200,774", 80, 26, DEEP, SEA, UMBER, seed=2)
    _poppies(sheet, (52, 700), (90, 716), (122, 700), (60, 734), (160, 730))
    gull(sheet, 210, 90, 0.7, -10)


PICTURES = poster("Y4", _paint)
