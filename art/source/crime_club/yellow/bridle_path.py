"""Lemmy Caution's horse leaps a white gate on the dunes, dark against the sun.

Mr. Evans follows on a beach donkey.
"""

from random import Random

import numpy as np

from ...paths import disc, star, union
from ...poster.brush import at, curve, taper
from ...poster.lamp import Inks, Lamp, stencils
from ...poster.land import grass
from ...poster.mounts import (
    LEAPING,
    PLODDING,
    outline,
    saddle_cloth,
    steed,
)
from ...poster.silhouettes import RACING, RIDING, long_shadow, person
from ...poster.sky import sky
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .seaside import (
    CHALK,
    CORAL,
    CREAM,
    DARK,
    DEEP,
    GOLD,
    OCHRE,
    SEA,
    UMBER,
)
from .shore import dune, gull, sea

BAY = Inks("#1c100c", "#3c1c14", "#b85c20", GOLD)
SUIT = Inks("#0c1c24", "#123440", SEA, "#a0e0c8")
DONKEY = Inks(DARK, UMBER, OCHRE, CREAM)
GATE = "0,0 0,-132/16 16; 170,0 170,-132/16 16; 0,-16 170,-112/9 9;" + "".join(
    f"0,{y} 170,{y}/9 9;" for y in range(-16, -120, -24)
)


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
    sky(sheet, 0, 540, "#e88414", "#f0a418", GOLD, CREAM)
    sheet.fill(star(390, 330, 18, 900, 215), CREAM, 0.35)
    sheet.fill(disc(390, 330, 216), CHALK)
    lamp = Lamp(sheet, 520, -100)
    sea(sheet, 520, 640, 390)
    dune(sheet, "0,560 110,552 260,590 420,606 660,590", 200, GOLD)
    with at(sheet, 92, 646, 0.3):
        long_shadow(lamp, outline(PLODDING), UMBER, -0.5, 0.5)
        lamp.dim("164,-216 150,-300/16 24 2; 170,-216 184,-298/16 24 2", DONKEY, turn=1)
        steed(lamp, PLODDING, DONKEY, (58, -240))
        with at(sheet, 0, 62, 1.3):
            person(lamp, RIDING, "trilby", SUIT)
    _paling(sheet, "440,668 530,640 630,624", 96, 60, 14)
    _paling(sheet, "236,678 206,672 176,668", 96, 82, 4)
    with at(sheet, 250, 676):
        long_shadow(lamp, union(*stencils(GATE)), UMBER, -0.7, 0.62)
        sheet.line(union(*stencils(GATE)), DEEP, 4)
        lamp.ink(GATE, CHALK)
    with at(sheet, 384, 520, 1.14, -15):
        steed(lamp, LEAPING, BAY, (102, -227))
        saddle_cloth(lamp, CORAL)
        with at(sheet, 0, 17):
            lamp.ink("60,-278 30,-296 -6,-292 -44,-306/6 8 13 2", CORAL)
            person(lamp, RACING, "trilby", SUIT, "#f0a850")
    grass(sheet, "20,730 90,750 200,774", 80, 26, DEEP, SEA, UMBER, seed=2)
    _poppies(sheet, (52, 700), (90, 716), (122, 700), (60, 734), (160, 730))
    gull(sheet, 210, 80, 0.7, -10)


PICTURES = poster("Y4", _paint)
