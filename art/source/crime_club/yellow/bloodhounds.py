"""Two bloodhounds bound along the beach by the pier, ears flying, with Mr. Evans in tow.

They have found some of the pearls in the sand.
"""

from ...paths import disc, moved, slab
from ...poster.brush import at, shape, spray, taper
from ...poster.hide import EAR, head, mass, wrinkles
from ...poster.hounds import Coat
from ...poster.lamp import Inks, Lamp
from ...poster.silhouettes import HAULED, person
from ...poster.sky import sun
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, GOLD, SEA, UMBER, blaze, pearl
from .shore import dune, pier, sea, surf

BLAZER = Inks("#141824", "#242c40", "#44506c", "#8894b0")
FLANNELS = Inks("#8c7c78", "#e0d4c4", CHALK, "#ffffff")
STRAW = Inks(UMBER, "#c88018", GOLD, CREAM)


def _bounding(sheet: Sheet, coat: Coat, nod: float) -> None:
    """A hound at full stretch, going right, with its collar at 130, -70."""
    for far in (
        "-150,-40 -90,-10 -110,44 -160,74! -200,78 -232,108 -256,112 -250,92 -212,56! -170,40",
        "60,20 130,10 150,70! 140,116 112,146 92,142 98,126 116,108! 108,76",
    ):
        mass(sheet, far, coat, 8, 0.95)
    mass(sheet, "-140,-66 -196,-88 -232,-128 -240,-176! -250,-124 -212,-70 -160,-38", coat, 6, 0.3)
    body = mass(
        sheet,
        "170,-104 110,-90 40,-80 -30,-68 -100,-78 -150,-66 -184,-34 -214,-4 -256,-2! -296,22 -322,32 "
        "-324,50 -296,48 -250,26! -200,38 -146,26 -108,-2! -50,22 10,56 76,64! 140,86 206,100 234,122 "
        "258,120 252,98 218,78! 164,56 146,34! 180,0 200,-50",
        coat,
        17,
    )
    with sheet.inside(body):
        spray(
            sheet,
            shape("96,-110 66,-50 26,-10 -30,-4 -90,-26 -134,-34 -180,-40 -190,-110"),
            coat.saddle,
            1,
            5,
        )
        sheet.fill(taper("70,-76 20,-70 -30,-61 -100,-70 -150,-58", 7), coat.light, 0.75)
        wrinkles(
            sheet, coat, 3.5, "70,-10 64,30 82,62", "-104,-30 -104,-6 -124,16", "236,104 244,112 246,122"
        )
        sheet.fill(taper("116,-96 128,-30 160,26", 17, 17), coat.collar)
    with at(sheet, 176, -84, 0.44, nod - 30, flip=True), at(sheet, -EAR[0], -EAR[1]):
        head(sheet, coat, 56 - nod)


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 230)
    sun(sheet, 250, 90, 40, CHALK, CREAM, 16)
    sea(sheet, 226, 480, 250)
    pier(sheet, 430, 244, 1.2, flip=True)
    dune(sheet, "0,400 200,360 420,326 660,310", 330, GOLD)
    surf(sheet, "0,396 200,356 420,322 660,306", 10)
    lamp = Lamp(sheet, 100, -200)
    with at(sheet, 506, 500, 0.9, flip=True):
        spray(sheet, disc(14, 0, 76, 7), UMBER, 0.7, 2)
        person(lamp, HAULED, "trilby", BLAZER, "#f4b088")
        # His flannels and his straw hat are printed over the same outline.
        with sheet.inside(
            shape("-60,-82! -14,-84! 16,-98! 90,-90! 60,-26! 50,-8! -20,-4! -36,-26! -70,-30!")
        ):
            person(lamp, HAULED, "trilby", FLANNELS)
        with sheet.inside(moved(slab(-30, -30, 30, -4), *HAULED.head[:2], turn=HAULED.head[2])):
            person(lamp, HAULED, "trilby", STRAW)
    for x, y, size, nod, coat in (
        (262, 436, 0.52, 2, Coat("#f4a860", "#b85824", "#541c14", DARK, "#6c2818", SEA)),
        (268, 620, 0.68, 12, Coat("#ffc070", "#d88030", "#642414", DARK, DARK, CORAL)),
    ):
        spray(sheet, disc(x, y + 156 * size, 250 * size, 18 * size), UMBER, 0.7, 3)
        with at(sheet, x, y, size, -5, flip=True):
            _bounding(sheet, coat, nod)
        lamp.ink(f"458,361 {x - 120 * size},{y - 76 * size}/2.4 3.4", DARK)
    for x, y in (*resample(spline("40,690 70,700 84,726 120,738", closed=False), 9), (150, 742), (186, 748)):
        pearl(sheet, x, y, 6.5)


PICTURES = poster("Y3", _paint)
