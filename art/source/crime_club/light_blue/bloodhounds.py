"""A bloodhound lowers its great wrinkled head to take the scent from the red mitten.

A second hound follows the boot prints across the snow.
"""

from ...paths import disc
from ...poster.brush import at
from ...poster.hounds import TRACKING, hound, outline
from ...poster.lamp import Inks, Lamp
from ...poster.silhouettes import long_shadow
from ...poster.sky import sky, sun
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, PEACH, SCARLET, SHADE, SNOW, mitten
from .winter import bens, bootprint, drift, forest

HIDE = Inks("#10162c", "#7c342c", "#c8682c", "#fcb460")
EARS = Inks("#10162c", "#48242c", "#b05c30", "#f0a860")


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 400, BLUE, AZURE, FROST, PEACH)
    sun(sheet, 270, 170, 84, SNOW, FROST, 18)
    bens(sheet, "-60,420 90,300 160,330 290,170 380,250 470,90 700,300", 460, -1, 0.2, 6)
    forest(sheet, "0,432 100,426 300,430", 40, 34, BLUE)
    drift(sheet, "0,440 120,432 330,460 660,450", 300, ICE)
    lamp = Lamp(sheet, -200, -100)
    with at(sheet, 114, 440, 0.22, flip=True):
        long_shadow(lamp, outline(TRACKING), BLUE, -0.6, 0.2)
        hound(lamp, TRACKING, HIDE, EARS, SCARLET)
    for x, y, length, turn in (
        (56, 480, 26, -80),
        (82, 500, 32, -90),
        (54, 536, 42, -100),
        (66, 610, 56, -110),
    ):
        bootprint(sheet, x, y, length, turn, 0.55)
    lamp.ink("170,716! 300,690 660,650! 660,760! 330,750", SHADE)
    sheet.fill(disc(136, 716, 76, 20), DARK, 0.25)
    mitten(sheet, 180, 708, 136, 96)
    with at(sheet, 716, 712, 1.9, flip=True):
        hound(lamp, TRACKING, HIDE, EARS, SCARLET)


PICTURES = poster("L3", _paint)
