"""A rider in a top hat and cape gallops over a clapper bridge, black against a huge rose moon.

The stream below carries the moonlight down between banks of heather.
"""

from ...paths import slab
from ...poster.brush import edge, shape, taper
from ...poster.horses import GALLOP, horse
from ...poster.land import hill, water
from ...poster.light import Light
from ...poster.render import render
from ...poster.sky import sky, stars, streak
from ...poster.solids import aimed
from ...sheet import Sheet
from ..posters import poster
from .manor import HARLOW
from .moor import BLUSH, DARK, ORCHID, PLUM, ROSE, VIOLET, boulder, heath, moon, moonlight, sprigs, tor

LIGHT = moonlight((-0.3, 0.85, 0.1))
BACKLIGHT = Light((-0.3, 0.6, 0.75), BLUSH, VIOLET, DARK)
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


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 500, PLUM, VIOLET, ORCHID)
    stars(sheet, 300, BLUSH, 50, 2)
    moon(sheet, 348, 316, 212)
    streak(sheet, 560, 380, 200, VIOLET, ROSE, 3)
    streak(sheet, 90, 420, 220, VIOLET, ROSE, 5)
    render(sheet, tor(578, 484, 64, 6, VIOLET), LIGHT)
    hill(sheet, "0,440 130,480 330,524 480,490 580,456 660,460", VIOLET, ORCHID)
    water(sheet, slab(0, 536, 650, 790), ROSE, VIOLET, BLUSH, 340)
    for x in (110, 290, 470):
        for row in range(11):
            half, y = 38 - row * 1.5, 584 + row * 7
            sheet.fill(
                taper([(x - half + row * 7 % 9, y), (x + half + row * 5 % 7, y)], 8 - row * 0.55), PLUM
            )
    _bridge(sheet)
    cape = shape(
        "330,226! 362,226 404,214 452,222 486,204! 472,240 446,248! 440,268 412,272! 398,292 366,290! 340,280"
    )
    sheet.fill(cape, DARK)
    edge(sheet, cape, "#d8489c", 5, 9)
    render(
        sheet,
        aimed(horse("#3a1848", DARK, GALLOP, HARLOW), (350, 470, 0), (0, -1, 0), (-1, 0, 0.12), 112),
        BACKLIGHT,
    )
    heath(sheet, "-30,520 50,560 110,630 200,700 250,800", VIOLET, DARK, ROSE, 17, 170)
    heath(sheet, "400,800 450,680 530,590 590,520 680,490", VIOLET, DARK, ROSE, 17, 120)
    sprigs(sheet, "30,770 120,780 220,790", 120, 34, ROSE, ORCHID, BLUSH)


PICTURES = poster("P4", _paint)
