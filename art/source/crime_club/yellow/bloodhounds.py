"""Two bloodhounds bound along the beach by the pier, ears flying, with Mr. Evans in tow.

They have found some of the pearls in the sand.
"""

from dataclasses import replace

import numpy as np

from ...paths import disc
from ...poster.brush import at, shape, spray, taper
from ...poster.cutouts import Stance, person
from ...poster.hide import EAR, head, mass, wrinkles
from ...poster.hounds import Coat
from ...poster.sky import sun
from ...press.curves import resample, spline, through
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, GOLD, OCHRE, PENSIONER, SEA, UMBER, blaze, noon, pearl
from .shore import dune, pier, sea, surf

LIGHT = noon((0.4, 0.8, -0.4))

TOWED = Stance((0, -98), -16, ((62, -13, -30), (-34, -20, 50)), ((50, -146), (-58, -108)), 24)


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
    with at(sheet, 540, 520, 0.92, flip=True):
        spray(sheet, disc(14, 0, 76, 7), UMBER, 0.7, 2)
        person(sheet, replace(PENSIONER, trousers=CHALK, hat_colour=OCHRE), TOWED, LIGHT)
    u, v = 486, 387
    for x, y, size, nod, coat in (
        (262, 424, 0.52, 2, Coat("#f4a860", "#b85824", "#541c14", DARK, "#6c2818", SEA)),
        (268, 620, 0.68, 12, Coat("#ffc070", "#d88030", "#642414", DARK, DARK, CORAL)),
    ):
        spray(sheet, disc(x, y + 156 * size, 250 * size, 18 * size), UMBER, 0.7, 3)
        collar = np.array([x - 128 * size, y - 74 * size])
        sheet.fill(
            taper(through([np.array([u, v]), (collar + np.array([u, v])) / 2 + (4, 10), collar]), 1.6, 3),
            DARK,
        )
        with at(sheet, x, y, size, -5, flip=True):
            _bounding(sheet, coat, nod)
    for x, y in (*resample(spline("40,690 70,700 84,726 120,738", closed=False), 9), (150, 742), (186, 748)):
        pearl(sheet, x, y, 6.5)


PICTURES = poster("Y3", _paint)
