"""A bloodhound lowers its great wrinkled head to take the scent from the red mitten.

A second hound follows the boot prints across the snow.
"""

from ...paths import disc, moved
from ...poster.brush import at, shape, spray, taper
from ...poster.hide import head, mass, wrinkles
from ...poster.hounds import Coat, tracking
from ...poster.sky import sky
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, FROST, ICE, PEACH, SCARLET, SHADE, mitten
from .winter import bens, bootprint, breath, drift, forest

GOLD, TAN, LIVER, BLACK = "#ffcc88", "#d4843c", "#7c3c28", "#1c1622"
HIDE = Coat(GOLD, TAN, LIVER, BLACK, BLACK, SCARLET)


def _shoulders(sheet: Sheet) -> None:
    mass(sheet, "440,380! 680,360! 660,520 630,630 640,720! 560,720! 534,620 490,540", HIDE, 14, 0.7)
    body = mass(sheet, "340,250 440,170 540,122 680,96! 680,560! 590,550 510,520 440,480", HIDE, 34, 0.15)
    with sheet.inside(body):
        spray(sheet, shape("470,130 500,220 570,290 700,320 700,60"), BLACK, 1, 12)
        sheet.fill(taper("500,150 570,122 650,110", 10), SHADE, 0.8)
        sheet.fill(moved(taper("436,150 506,260 530,380 508,530", 30, 34), 6, 0), BLACK, 0.5)
        sheet.fill(taper("436,150 506,260 530,380 508,530", 28, 32), "#2c7c6c")
        for x, y in ((464, 188), (488, 224), (506, 264), (519, 306), (527, 350), (528, 396), (524, 440)):
            sheet.fill(disc(x, y, 5), GOLD)
    wrinkles(sheet, HIDE, 6, "404,204 452,250 482,330", "580,350 566,420 584,484")


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 380, BLUE, AZURE, FROST, PEACH)
    bens(sheet, "-60,420 70,330 130,350 230,130 360,220 440,80 700,300", 460, -1, 0.25, 6)
    forest(sheet, "0,412 100,406 260,410", 30, 34, BLUE)
    drift(sheet, "0,420 120,412 330,450 660,440", 300, ICE)
    spray(sheet, shape("180,690 330,660 660,620 660,760 400,740"), SHADE, 0.9, 10)
    spray(sheet, disc(108, 442, 66, 5), SHADE, 1, 2)
    with at(sheet, 106, 440, 0.26):
        tracking(sheet, HIDE)
    for x, y, length, turn in (
        (116, 470, 28, -80),
        (78, 504, 36, -90),
        (84, 556, 46, -100),
        (56, 616, 60, -110),
        (320, 734, 104, 186),
    ):
        bootprint(sheet, x, y, length, turn, 0.55)
    spray(sheet, disc(144, 714, 70, 28), BLUE, 0.6, 5)
    mitten(sheet, 196, 728, 126, 112)
    _shoulders(sheet)
    head(sheet, HIDE)
    breath(sheet, "128,596 90,600 66,570 70,530", 30)


PICTURES = poster("L3", _paint)
