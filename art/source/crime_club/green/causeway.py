"""The main road leaves the forest and runs dead straight across the fen, between two dykes.

The racer comes along it with lamps ablaze, past telegraph poles, a milestone and a drainage mill.
"""

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, slab
from ...poster.brush import at, edge, shape, taper, together
from ...poster.camera import Camera
from ...poster.land import telegraph
from ...poster.render import ground_shadow, render
from ...poster.sky import birds, flare
from ...poster.solids import stood
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import AMBER, DARK, GREEN, LEAF, LIME, MOON, MOSS, PINE, forest, moonlight, night, reeds, wisps
from .racer import HEADLAMPS, racer

CAMERA = Camera(430, 2.4, 620, 236)
_LEFT, _RIGHT = -1.2, 2.7  # the edges of the road


def _band(left: float, right: float, near: float = 3, far: float = 900) -> np.ndarray:
    return np.array([(left, 0, near), (right, 0, near), (right, 0, far), (left, 0, far)])


def _mill(sheet: Sheet) -> None:
    tower = shape("-40,0! -22,-130! 22,-130! 40,0!")
    cap = shape("-28,-128! -22,-150 0,-162 24,-150 30,-128!")
    for part in (tower, cap):
        sheet.fill(part, PINE)
        edge(sheet, part, GREEN, -9, 0, 5)
    sheet.fill(together([slab(-7, -26, 7, 0, 5), slab(-4, -84, 4, -68, 3)]), AMBER)
    sheet.fill(
        together(
            [
                slab(-50, -44, 50, -41),
                slab(-50, -54, 50, -53),
                *(slab(x, -54, x + 1, -42) for x in range(-50, 51, 9)),
            ]
        ),
        DARK,
    )
    bars = [slab(0, -y - 1.4, 25, -y) for y in range(28, 128, 8)] + [
        slab(x, -125, x + 1.3, -28) for x in (12, 24)
    ]
    for turn in (24, 114, 204, 294):
        sheet.fill(
            moved(together([slab(-2, -130, 2, 0), slab(-8, -125, -3, -28), *bars]), -4, -142, turn=turn), DARK
        )
    sheet.fill(disc(-4, -142, 6), DARK)


def _milestone(sheet: Sheet) -> None:
    stone = shape("-42,0! -36,-72! 0,-86! 36,-72! 42,0!")
    sheet.fill(moved(stone, -10, -2), MOSS)
    sheet.fill(stone, fade((0, -100), (0, 10), MOON, "#ffe8a0", LEAF))
    sheet.fill(words("ELY", BLACK, 0, -48, 26, 1), DARK)
    sheet.fill(words("9 MILES", BLACK, 0, -26, 15, 0.5), DARK)


def _paint(sheet: Sheet) -> None:
    night(sheet, 420, 440, 264, 106)
    birds(sheet, PINE, *((226 + i * 22, 150 + abs(i - 2) * 13 - i * 9, 0.55) for i in range(6)))
    forest(sheet, 20, 330, 428, 96, MOSS, LEAF)
    forest(sheet, 330, 650, 430, 30, GREEN, LEAF)
    sheet.fill(slab(0, 430, 650, 800), fade((0, 430), (0, 600), GREEN, MOSS, PINE))
    for left, right in ((-7, -2.5), (3.7, 8)):
        dyke = CAMERA.polygon(_band(left, right))
        sheet.fill(dyke, fade((0, 430), (0, 680), MOON, LEAF, GREEN, MOSS))
        with sheet.inside(dyke):
            for i in range(130):
                x, y, half = 30 + i * 211 % 600, 440 + (i / 130) ** 1.6 * 220, 8 + i / 4
                sheet.fill(
                    taper([(x - half, y), (x + half, y)], 1 + i / 60), MOON if abs(x - 440) < 70 else MOSS
                )
        for z in (60, 44, 33, 25, 19, 15):
            u, v = CAMERA.spot((left if left < 0 else right, 0, z))
            reeds(sheet, u - 300 / z, u + 300 / z, v + 1, 620 / z, 14, PINE)
    with at(sheet, 506, 452, 1.08):
        _mill(sheet)
    wisps(sheet, MOON, (520, 452, 330), (110, 440, 280))
    sheet.fill(CAMERA.polygon(_band(_LEFT, _RIGHT)), fade((0, 430), (0, 700), GREEN, PINE, DARK))
    place = np.array([1.42, 0, 8.8])
    sheet.fill(
        CAMERA.polygon([place - (0.6, 0, 2), place - (-0.6, 0, 2), (2.6, 0, 3), (-1.1, 0, 3)]),
        fade((0, 640), (0, 830), "#ffe89810", "#ffe898", AMBER),
    )
    for left in (_LEFT, _RIGHT - 0.08):
        sheet.fill(CAMERA.polygon(_band(left, left + 0.08)), LIME)
    for z in np.arange(4.2, 120, 2.6):
        sheet.fill(CAMERA.polygon(_band(0.24, 0.36, z, z + 1.3)), MOON)
    telegraph(sheet, CAMERA, np.array([(-1.9, 0, z) for z in (110, 80, 58, 42, 30, 21, 14.5)]), DARK, 6.4)
    car = stood(racer(), place, 180)
    ground_shadow(sheet, car, moonlight((0.2, 1, 0.3)), CAMERA, DARK)
    render(sheet, car, moonlight((0.6, 0.7, -0.3)), CAMERA)
    for lamp in HEADLAMPS:
        flare(sheet, *CAMERA.spot(place + lamp * (1, 1, -1)), 50, "#fff4c0")
    reeds(sheet, 20, 60, 650, 150, 16, DARK)
    with at(sheet, 78, 668, 0.82):
        _milestone(sheet)
    reeds(sheet, 30, 110, 674, 16, 30, MOSS)
    reeds(sheet, 560, 630, 620, 110, 20, DARK)


PICTURES = poster("G5", _paint)
