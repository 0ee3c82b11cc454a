"""Dr. Harlow, in top hat and flying scarf, gallops a black horse over a clapper bridge by moonlight.

His bag is strapped behind the saddle, and the stream runs down between banks of heather.
"""

from ...paths import slab
from ...poster.brush import at, taper
from ...poster.lamp import Inks, Lamp
from ...poster.land import hill, water
from ...poster.mounts import (
    GALLOPING,
    saddle_cloth,
    steed,
)
from ...poster.render import render
from ...poster.silhouettes import RACING, person
from ...poster.sky import sky, stars, streak
from ...sheet import Sheet
from ..posters import poster
from .moor import BLUSH, DARK, JADE, ORCHID, PLUM, ROSE, VIOLET, boulder, heath, moon, moonlight, sprigs, tor

LIGHT = moonlight((-0.3, 0.85, 0.1))
GRANITE = "#54286c"


def _bridge(sheet: Sheet) -> None:
    stones = []
    for x in (110, 290, 470):
        stones += [
            boulder(x + shift, 510 + row * 21, 30 + row * 2, 13, GRANITE)
            for row, shift in enumerate((0, 4, -3, 2))
        ]
    stones += [boulder(x, 485, 96, 17, GRANITE) for x in (18, 200, 382, 564)]
    render(sheet, stones, LIGHT)


def _doctor(sheet: Sheet) -> None:
    lamp = Lamp(sheet, 400, 0)
    steed(lamp, GALLOPING, Inks("#0e0818", DARK, PLUM, VIOLET), (102, -244))
    saddle_cloth(lamp, "#b02878")
    lamp.cut(
        "-104,-186! -102,-210 -94,-222! -60,-222! -53,-208 -52,-190!",
        Inks(DARK, "#14585c", JADE, JADE),
        dark="-92,-224 -92,-186/4 4; -64,-224 -64,-186/4 4",
        turn=6,
    )
    lamp.ink("60,-278 30,-296 -6,-292 -54,-306/6 8 13 2; 56,-280 20,-284 -10,-274 -46,-280/6 8 10 2", JADE)
    person(lamp, RACING, "top", Inks("#0e0818", DARK, VIOLET, ORCHID), ROSE)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 500, PLUM, VIOLET, ORCHID)
    stars(sheet, 300, BLUSH, 50, 2)
    moon(sheet, 350, 330, 232)
    streak(sheet, 560, 380, 200, VIOLET, ROSE, 3)
    streak(sheet, 90, 420, 220, VIOLET, ROSE, 5)
    with at(sheet, 0, 76):
        render(sheet, tor(578, 484, 64, 6, VIOLET), LIGHT)
        hill(sheet, "0,440 130,480 330,496 480,490 580,456 660,460", VIOLET, ORCHID)
        water(sheet, slab(0, 536, 650, 790), ROSE, VIOLET, BLUSH, 340)
        for x in (110, 290, 470):
            for row in range(11):
                half, y = 38 - row * 1.5, 584 + row * 7
                sheet.fill(
                    taper([(x - half + row * 7 % 9, y), (x + half + row * 5 % 7, y)], 8 - row * 0.55), PLUM
                )
        _bridge(sheet)
    with at(sheet, 300, 560, 1.1, 4):
        _doctor(sheet)
    heath(sheet, "-30,590 50,630 110,690 190,740 230,800", VIOLET, DARK, ROSE, 17, 170)
    heath(sheet, "400,800 450,730 530,650 590,590 680,560", VIOLET, DARK, ROSE, 17, 120)
    sprigs(sheet, "30,770 120,780 220,790", 90, 34, ROSE, ORCHID, BLUSH)


PICTURES = poster("P4", _paint)
