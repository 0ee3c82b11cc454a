"""The thief holds up his cuffed hands, one in a red mitten and one bare.

The inspector dangles the mitten that makes the pair.
"""

from ...paths import slab
from ...poster.brush import at, together
from ...poster.grips import chain, handcuff, pinch, spread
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
        with at(sheet, 0, 0, 0.9, flip=True):
            spread(lamp, SKIN)
    with sheet.inside(lamp.cut("=0,44! 44,50! 54,160 70,420! 0,420!", CHECK, turn=30)):
        sheet.fill(together(slab(x, 40, x + 13, 420) for x in range(-72, 72, 26)), NAVY, 0.35)
        sheet.fill(together(slab(-80, y, 80, y + 13) for y in range(60, 420, 26)), NAVY, 0.35)
    handcuff(lamp, STEEL)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 720, NAVY, BLUE, AZURE, FROST)
    sun(sheet, 286, 690, 60, SNOW, FROST, 22)
    bens(sheet, "-60,640 60,560 260,690 360,640 420,680 560,520 760,640", 760, 1, 0.1, 3)
    forest(sheet, "0,756 330,750 560,756", 46, 60, NAVY)
    lamp = Lamp(sheet, 700, 100)
    chain(lamp, "216,584 284,610 354,580", 7, STEEL)
    with at(sheet, 172, 562, 1.16, 4):
        _arm(lamp, True)
    with at(sheet, 398, 562, 1.16, -2, True):
        _arm(lamp, False)
    flare(sheet, 214, 566, 30, "#ffffff")
    with at(sheet, 336, 150, 1, -84):
        with at(sheet, 0, 0, turn=84):
            mitten(sheet, 0, -8, 180, 22)
        pinch(lamp, lambda: None, SKIN, COAT, CHECK)


PICTURES = poster("L1", _paint)
