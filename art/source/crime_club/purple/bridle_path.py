"""Dr. Harlow, in top hat and flying scarf, gallops a black horse over a clapper bridge by moonlight.

His bag is strapped behind the saddle, and the stream runs down between banks of heather.
"""

from ...paths import slab
from ...poster.brush import at, curve, shape, taper, together
from ...poster.cutouts import model
from ...poster.land import hill, water
from ...poster.light import Light
from ...poster.mounts import GALLOPING, rider, steed
from ...poster.render import render
from ...poster.sky import sky, stars, streak
from ...sheet import Sheet
from ..posters import poster
from .manor import HARLOW
from .moor import BLUSH, DARK, JADE, ORCHID, PLUM, ROSE, VIOLET, boulder, heath, moon, moonlight, sprigs, tor

LIGHT = moonlight((-0.3, 0.85, 0.1))
BACKLIGHT = Light((0.3, 0.6, 0.75), ROSE, VIOLET, DARK, BLUSH)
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
    steed(sheet, "#34123f", DARK, GALLOPING, BACKLIGHT)
    sheet.line(curve("-78,-230 -68,-243 -56,-230"), DARK, 3)
    bag = model(sheet, shape("-94,-196! -92,-220 -84,-232! -50,-230! -43,-216 -42,-192!"), JADE, BACKLIGHT, 5)
    with sheet.inside(bag):
        sheet.fill(together(slab(x, -240, x + 4, -190) for x in (-84, -56)), DARK)
    rider(sheet, HARLOW, "#d8489c", GALLOPING, BACKLIGHT)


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
