"""The thief holds up his cuffed hands, one in a red mitten and one bare.

The inspector dangles the mitten that makes the pair.
"""

from ...paths import disc, slab
from ...poster.brush import at, together
from ...poster.grips import pinch
from ...poster.lamp import Inks, Lamp
from ...poster.sky import flare, sky, sun
from ...sheet import Sheet
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    DARK,
    FROST,
    ICE,
    NAVY,
    SNOW,
    mitten,
)
from .winter import bens, forest

SKIN = Inks("#0c2038", "#8c7c9c", "#f4b890", "#fff0d8")
COAT = Inks("#0a1a30", NAVY, BLUE, ICE)
CHECK = Inks(DARK, "#7c5c4c", "#d8b078", "#f8e4b8")
STEEL = Inks("#060e1c", "#1c2c48", "#6c84a8", SNOW)


def _arm(lamp: Lamp, mittened: bool) -> None:
    """The wrist is at the origin, and the lock of its cuff is to the right."""
    sheet = lamp.sheet
    lamp.cut("=0,-30! 28,-30! 27,10 33,70! 0,70!", SKIN, turn=16)
    if mittened:
        with at(sheet, 0, 0, flip=True):
            mitten(sheet, 0, -4, 190, 180)
    else:
        lamp.cut(
            """-27,6! -36,-36 -42,-78! -54,-108 -60,-136 -52,-143 -44,-134 -36,-110 -26,-94! -30,-134 -30,-166
            -21,-174 -13,-164 -9,-132 -5,-102! -3,-142 2,-178 12,-185 20,-175 18,-138 16,-100! 26,-132 37,-162
            47,-166 52,-155 44,-124 37,-88 39,-62! 54,-72 70,-90 83,-91 82,-79 66,-54 46,-26 27,6!""",
            SKIN,
            """-24,-84 -18,-56 -12,-24/4; -4,-90 -2,-60 0,-26/4; 18,-88 16,-60 12,-28/4;
            39,-62 34,-46 34,-30/4""",
            turn=6,
        )
    with sheet.inside(lamp.cut("=0,44! 44,50! 54,160 70,420! 0,420!", CHECK, turn=30)):
        sheet.fill(together(slab(x, 40, x + 13, 420) for x in range(-72, 72, 26)), NAVY, 0.35)
        sheet.fill(together(slab(-80, y, 80, y + 13) for y in range(60, 420, 26)), NAVY, 0.35)
    lamp.dim("-32,4! 0,10 32,4! 38,14 32,24! 0,30 -32,24! -38,14", STEEL, "-28,10 0,16 28,10/7", turn=1.6)
    lamp.dim(slab(26, -6, 46, 36, 7), STEEL, "36,-2 36,14 36,32/7", turn=1.6)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 720, NAVY, BLUE, AZURE, FROST)
    sun(sheet, 286, 690, 60, SNOW, FROST, 22)
    bens(sheet, "-60,640 60,560 260,690 360,640 420,680 560,520 760,640", 760, 1, 0.1, 3)
    forest(sheet, "0,756 330,750 560,756", 46, 60, NAVY)
    lamp = Lamp(sheet, 700, 100)
    for i in range(5):
        x, y = 232 + i * 26, 592 + 16 * (1 - (i - 2) ** 2 / 4)
        link = disc(x, y, 18, 4 if i % 2 else 11)
        sheet.line(link, STEEL.shade, 8)
        sheet.line(link, ICE, 2)
    with at(sheet, 172, 562, 1.16, 4):
        _arm(lamp, True)
    with at(sheet, 398, 562, 1.16, -2, True):
        _arm(lamp, False)
    flare(sheet, 214, 566, 30, "#ffffff")
    with at(sheet, 350, 132, 1, -84):
        with at(sheet, 0, 0, turn=84):
            mitten(sheet, 0, -8, 200, 14)
        pinch(lamp, lambda: None, SKIN, COAT, CHECK)


PICTURES = poster("L1", _paint)
