"""The coast road switchbacks over one chalk headland after another, high above a striped lighthouse.

The wireless car comes over the nearest rise.
"""

import numpy as np

from ...paths import disc, slab
from ...poster.brush import at, edge, shape, together, wash
from ...poster.camera import Camera
from ...poster.render import ground_shadow, render
from ...poster.sky import sun
from ...poster.solids import stood
from ...poster.trees import foliage
from ...press.curves import Floats, resample, spline
from ...sheet import Sheet, mix
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, DEEP, GOLD, LEMON, blaze, noon
from .shore import cliff, gull, sea, surf, yacht
from .wireless_car import wireless_car

LIGHT = noon((0.3, 0.9, -0.3), "#a8b4b0")
# From far to near: the skyline, the brink, the drop, and the middle of the road with its width at each end.
HEADLANDS = (
    (
        "0,220 200,200 330,176 470,160",
        "310,220 360,196 390,190! 420,172 470,160",
        72,
        "250,224 262,204 280,186",
        (10, 5),
    ),
    (
        "0,280 160,262 300,226 450,206",
        "280,300 320,262 360,250! 390,222 450,206",
        108,
        "206,310 222,266 254,238",
        (26, 11),
    ),
    (
        "0,380 120,352 280,300 440,280",
        "270,450 290,384 336,356! 362,310 440,280",
        190,
        "140,460 166,380 206,322",
        (76, 28),
    ),
    (
        "0,500 130,452 260,436 430,470",
        "380,800 384,690 358,620! 384,560 386,520! 430,470",
        330,
        "190,800 190,600 170,448",
        (350, 84),
    ),
)


def _road(sheet: Sheet, middle: str, widths: tuple[float, float]) -> None:
    line = resample(spline(middle, closed=False), 60)
    line[-1, 1] -= 30
    half = np.c_[np.linspace(*widths, 60) / 2, np.zeros(60)]

    def strip(left: float, right: float, part: slice = slice(None)) -> Floats:
        return np.vstack([(line + half * left)[part], (line + half * right)[part][::-1]])

    sheet.fill(shape(strip(-1.14, 1.14)), CREAM)
    sheet.fill(shape(strip(-1, 1)), "#4c4450")
    wash(sheet, shape(strip(-1, 1)), "#b88c64", (0, line[-2, 1]), (0, line[0, 1]))
    for start, end in ((4, 17), (24, 34), (40, 47), (51, 56)):
        sheet.fill(shape(strip(-0.035, 0.035, slice(start, end))), CHALK)


def _poles(sheet: Sheet) -> None:
    for x, y, tall in ((246, 204, 20), (196, 268, 36), (172, 326, 54), (122, 390, 72), (84, 500, 130)):
        with at(sheet, x, y, tall / 100):
            sheet.fill(
                together([slab(-1.6, -100, 1.6, 0), slab(-13, -94, 13, -92), slab(-13, -84, 13, -82)]), DARK
            )
            sheet.fill(together(disc(u, v, 1.3, 2) for u in (-11, -6, 6, 11) for v in (-96, -86)), CHALK)


def _lighthouse(sheet: Sheet, x: float, y: float) -> None:
    surf(sheet, f"{x - 44},{y} {x},{y + 6} {x + 44},{y}", 9)
    with at(sheet, x, y, 1.5):
        sheet.fill(shape("-22,2! -15,-9! 16,-8! 22,2! 0,5"), DARK)
        tower = shape("-14,-6! -9,-40 -7,-82! 7,-82! 9,-40 14,-6! 0,-4")
        sheet.fill(tower, CHALK)
        with sheet.inside(tower):
            sheet.fill(together([slab(-20, -38, 20, -22), slab(-20, -70, 20, -54)]), CORAL)
        edge(sheet, tower, DEEP, -6, 0, 2, 0.5)
        sheet.fill(slab(-5, -94, 5, -84), LEMON)
        sheet.fill(together([slab(-10, -85, 10, -81), slab(-0.5, -94, 0.5, -84)]), DARK)
        sheet.fill(shape("-7,-94! -4,-99 0,-104! 4,-99 7,-94!"), CORAL)


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 210)
    sun(sheet, 530, 86, 36, CHALK, CREAM, 18)
    sea(sheet, 206, 800, 540)
    yacht(sheet, 560, 262, 40)
    for i, (skyline, brink, drop, road, widths) in enumerate(HEADLANDS):
        haze = 0.45 - i * 0.15
        cliff(sheet, brink, drop, haze, i)
        rim = spline(brink, closed=False)[::-1]
        turf = shape(np.vstack([spline(skyline, closed=False), rim, (rim[-1, 0], 900), (0, 900)]))
        sheet.fill(turf, mix("#6c8428", CREAM, haze))
        edge(sheet, turf, mix(GOLD, CREAM, haze * 0.6), 0, -18 - i * i * 14, 9 + i * i * 6)
        with sheet.inside(turf):
            _road(sheet, road, widths)
    _poles(sheet)
    for i, (x, y, size) in enumerate(
        ((300, 306, 9), (262, 340, 12), (60, 410, 15), (300, 470, 17), (326, 480, 11), (52, 560, 22))
    ):
        foliage(sheet, x, y, size * 1.3, size * 0.7, (DEEP, "#4c7c34", LEMON), 1, i)
    _lighthouse(sheet, 556, 500)
    camera = Camera(430, 3.5, 800)
    car = stood(wireless_car(), camera.ground(228, 650), 180)
    ground_shadow(sheet, car, noon((0.1, 1, -0.3)), camera, DARK)
    render(sheet, car, LIGHT, camera)
    gull(sheet, 510, 566, 0.6, -20)
    gull(sheet, 580, 310, 0.45, 10)


PICTURES = poster("Y5", _paint)
