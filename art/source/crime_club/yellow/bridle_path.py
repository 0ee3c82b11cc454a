"""Lemmy Caution waves his hat as he gallops down a sandy path through the dunes, and Mr. Evans follows on a beach donkey."""

from random import Random

import numpy as np

from ...paths import disc
from ...poster.brush import at, curve, spray, taper
from ...poster.camera import Camera
from ...poster.horses import WALK, horse
from ...poster.land import Road, grass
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
    LEMON,
    OCHRE,
    PENSIONER,
    SAND,
    SEA,
    UMBER,
    blaze,
    noon,
)
from .shore import dune, gull, sea

LIGHT = noon((-0.4, 0.75, -0.5))
CAMERA = Camera(430, 1.7, 900)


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


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 400)
    sun(sheet, 330, 250, 130, CREAM, LEMON, 24)
    cumulus(sheet, 540, 370, 300, CHALK, GOLD, (-1, -1), 3)
    sea(sheet, 370, 500, 120)
    dune(sheet, "0,470 160,450 330,440 470,380 570,330 660,340", 110)
    grass(sheet, "480,380 560,334 640,336", 34, 40, DEEP, SEA, UMBER)
    dune(sheet, "0,440 80,450 220,520 400,560 660,480", 200)
    grass(sheet, "20,440 80,450 150,484", 50, 30, DEEP, SEA, UMBER)
    path = Road(CAMERA, "60,900 200,720 380,590 500,530 520,500 480,484", 2)
    path.draw(sheet, CREAM, CHALK, SAND)
    for i, foot in enumerate(path.every(0.5, 0, 50)):
        x, y = CAMERA.spot(foot + np.array([0.2 * (-1) ** i, 0, 0]))
        sheet.fill(disc(x, y, CAMERA.metre(y) * 0.08, CAMERA.metre(y) * 0.022), OCHRE)
    _paling(sheet, "20,610 150,566 300,526 420,490", 76, 24, 34)
    donkey = stood(_donkey(), CAMERA.ground(540, 520), 236, 0.86)
    ground_shadow(sheet, donkey, noon((-0.1, 1, 0)), CAMERA, UMBER, 0.7)
    render(sheet, donkey, LIGHT, CAMERA)
    spray(sheet, taper("90,712 270,690 460,650", 30), UMBER, 0.7, 3)
    with at(sheet, 288, 668, 0.86, -7, flip=True):
        galloper(sheet, noon((0.4, 0.75, -0.5), "#a8b4c0"))
    grass(sheet, "380,770 450,740 510,700", 90, 22, DEEP, SEA, UMBER, seed=2)
    _poppies(sheet, (410, 716), (446, 690), (478, 716), (484, 660), (372, 738))
    gull(sheet, 500, 100, 1, 12)
    gull(sheet, 230, 90, 0.6, -10)


PICTURES = poster("Y4", _paint)
