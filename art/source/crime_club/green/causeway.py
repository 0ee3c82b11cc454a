"""The main road runs dead straight across the fen, past telegraph poles, a milestone and a drainage mill.

The racer comes along it with lamps ablaze, and a hare bounds clear through their light.
"""

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, slab
from ...poster.brush import at, edge, glow, shape, taper, together
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import telegraph
from ...poster.render import render
from ...poster.sky import birds, flare
from ...poster.solids import stood
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import (
    AMBER,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOON,
    MOSS,
    PINE,
    RUST,
    forest,
    moonlight,
    night,
    reeds,
    wisps,
)
from .racer import HEADLAMPS, racer

CAMERA = Camera(430, 2.0, 620, 200)
_LEFT, _RIGHT = -1.2, 2.3  # the edges of the road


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


def _hare(sheet: Sheet) -> None:
    """At full stretch, going right."""
    lamp, fur = Lamp(sheet, 330, 540), Inks(DARK, "#3c2414", "#a8642c", AMBER)
    lamp.dim("34,4 52,22 74,34/16 7 6; -44,4 -72,26 -104,30/16 7 6", fur, turn=0.5)
    sheet.fill(disc(-68, -22, 11, 8), "#ffffff")
    lamp.dim(
        """94,-12 84,-28 66,-33 50,-22 24,-24 -12,-32 -46,-28 -66,-12 -72,4 -90,4! -120,8 -126,16 -92,16!
        -62,26 -40,20 -28,8! 4,14 36,14 62,14 92,24 102,20 92,14 66,2! 64,-4! 80,-4;
        66,-26 44,-50 22,-64/6 13 12 2; 62,-24 36,-40 8,-44/6 13 12 2""",
        fur,
        "-62,-12! -44,-26 -26,-22! -34,0 -52,12!; -16,-28! 24,-20 50,-16! 20,-8",
        turn=1.6,
    )
    sheet.keyed(disc(76, -21, 3), AMBER, 0.8)
    sheet.fill(together([disc(76.6, -21, 1.8), disc(93, -13, 2.2)]), DARK)


def _paint(sheet: Sheet) -> None:
    night(sheet, 420, 420, 250, 160)
    birds(sheet, PINE, *((186 + i * 20, 110 + abs(i - 2) * 13 - i * 9, 0.55) for i in range(6)))
    forest(sheet, 20, 330, 428, 96, MOSS, LEAF)
    forest(sheet, 330, 650, 430, 30, GREEN, LEAF)
    sheet.fill(slab(0, 430, 650, 800), fade((0, 430), (0, 600), GREEN, MOSS, PINE))
    for left, right in ((-7, -2.5), (3.0, 8)):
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
    with at(sheet, 436, 452, 1.22):
        _mill(sheet)
    wisps(sheet, MOON, (520, 452, 330), (110, 440, 280))
    sheet.fill(CAMERA.polygon(_band(_LEFT, _RIGHT)), fade((0, 430), (0, 700), GREEN, MOSS, MOSS))
    place = np.array([0.95, 0, 7.3])
    sheet.fill(
        CAMERA.polygon([place - (0.6, 0, 1.9), place - (-0.6, 0, 1.9), (2.4, 0, 3), (-1.2, 0, 3)]),
        fade((0, 656), (0, 780), "#ffe89800", "#fff4c0", AMBER),
    )
    for left in (_LEFT, _RIGHT - 0.08):
        sheet.fill(CAMERA.polygon(_band(left, left + 0.08)), LIME)
    for z in np.arange(4.2, 120, 2.6):
        sheet.fill(CAMERA.polygon(_band(0.04, 0.12, z, z + 1.3)), MOON)
    telegraph(sheet, CAMERA, np.array([(-1.9, 0, z) for z in (110, 80, 58, 42, 30, 21, 14.5)]), DARK, 6.4)
    car = stood(racer(), place, 180)
    sheet.fill(CAMERA.polygon(_band(0.16, 1.84, 5.5, 9)), DARK, 0.9, 3)
    render(sheet, car, moonlight((0.6, 0.7, -0.3)), CAMERA)
    for lamp in HEADLAMPS:
        u, v = CAMERA.spot(place + lamp * (1, 1, -1))
        glow(sheet, u, v, 62, AMBER, 0.8)
        flare(sheet, u, v, 80, "#fffbe0")
    sheet.fill(taper("324,746 394,747 464,744", 9), RUST, 0.5)
    with at(sheet, 404, 716, 0.62, -8):
        _hare(sheet)
    reeds(sheet, 20, 50, 606, 120, 16, DARK)
    with at(sheet, 72, 612, 0.76):
        _milestone(sheet)
    reeds(sheet, 30, 104, 617, 16, 30, MOSS)
    reeds(sheet, 560, 630, 620, 110, 20, DARK)


PICTURES = poster("G5", _paint)
