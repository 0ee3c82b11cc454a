"""Bars of gold are stacked in a sea cave beside a storm lantern and an iron-bound chest that holds more.

The lighthouse shows through the mouth of the cave.
"""

from random import Random

import numpy as np

from ...paths import disc
from ...poster.brush import edge, glow, shape
from ...poster.camera import Camera
from ...poster.render import render, stage
from ...poster.sky import flare, rain, sky, wrack
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, stood
from ...press.curves import Floats
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    AMBER,
    COBALT,
    DARK,
    FOAM,
    GOLD,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    lamplight,
    sea,
    spume,
)
from .gear import ingot, lantern
from .landmarks import lighthouse

LIGHT = lamplight((-0.55, 0.7, -0.5))
CAMERA = Camera(250, 0.82, 760)


def _planks(p: Floats) -> Floats:
    return np.asarray((np.cos((p[:, 1] + p[:, 2]) * 90) - 0.96) * 40)


def _figure(p: Floats) -> Floats:
    return np.asarray(np.sin(p[:, 1] * 520 + 3 * np.sin(p[:, 0] * 17 + p[:, 1] * 60)) * 0.5)


def _quilting(p: Floats) -> Floats:
    return np.asarray(abs(np.sin((p[:, 0] + p[:, 1]) * 42) * np.sin((p[:, 0] - p[:, 1]) * 42)) ** 0.6)


def _bands(p: Floats) -> Floats:
    return np.asarray((0.016 - abs(abs(p[:, 0]) - 0.16)) * 900)


def _chest() -> list[Solid]:
    """Open, with its front towards z."""
    oak = Stuff("#6a3820", marks=(("#a86830", _figure), ("#24120c", _planks), (NAVY, _bands)))
    quilt = Stuff(NAVY, marks=((COBALT, _quilting),))
    lid = [
        ball((0, 0.14, 0), (0.25, 0.14, 0.035), oak, 8),
        ball((0, 0.14, 0.03), (0.22, 0.112, 0.01), quilt, 12),
    ]
    parts = [ball((0, 0.13, 0), (0.25, 0.13, 0.15), oak, 18), *aimed(lid, (0, 0.26, -0.15), (0, 1, -0.25))]
    parts += [
        ball((0, 0.19, 0.15), (0.03, 0.038, 0.008), Stuff(GOLD, 0.6), 4),
        ball((0, 0.19, 0.157), (0.006, 0.014, 0.003), Stuff(DARK)),
    ]
    for x in (-0.16, 0.16):
        parts += [ball((x, y, 0.15), 0.007, Stuff(GOLD, 0.6)) for y in np.linspace(0.03, 0.22, 6)]
    for i in range(5):
        parts += stood([ingot()], (i * 0.09 - 0.18, 0.235, 0), 90, 0.001)
    return [*parts, *stood([ingot()], (-0.04, 0.285, 0), 200, 0.001)]


def _stack() -> list[Solid]:
    bars = []
    for level, count in enumerate((4, 3, 2, 1)):
        for i in range(count):
            bars += stood([ingot()], ((i - (count - 1) / 2) * 0.106, level * 0.059, 0), 90, 0.0012)
    return bars


def _paint(sheet: Sheet) -> None:
    sky(sheet, 60, 290, ULTRA, COBALT, FOAM)
    wrack(sheet, "0,150 250,120 480,130 680,150", 26, ULTRA, SURF, 2)
    sea(sheet, 290, 460, 18, 7, 5)
    lighthouse(sheet, 290, 292, 116, (520, 160, 50), (150, 210, 30))
    crag(sheet, "258,304 272,288 308,288 328,304", NEAR_ROCK, 1, 8)
    rain(sheet, FOAM, 0.35, 200)
    mouth = (
        "-20,-20 680,-20 680,520 500,470 474,330 440,220 420,150 404,190 380,104 "
        "352,150 330,76 270,110 256,160 236,130 196,240 170,360 120,470 -20,520"
    )
    crag(sheet, mouth, (DARK, NAVY, COBALT), -1, 42, 3)
    spume(sheet, "110,456 300,448 520,456", 14, 1)
    floor = shape("0,470! 150,462 330,474 500,460 660,470! 660,800! 0,800!")
    sheet.fill(floor, NAVY)
    edge(sheet, floor, COBALT, 0, -14, 10)
    with sheet.inside(floor):
        glow(sheet, 220, 630, 330, AMBER, 0.9)
    glow(sheet, 110, 490, 170, GOLD, 0.7)
    hoard = [
        *stood(_chest(), CAMERA.ground(450, 590), 204, 1.05),
        *stood(_stack(), CAMERA.ground(292, 690), 152),
    ]
    hoard += stood([ingot()], CAMERA.ground(124, 722), 14, 0.0011)
    chance = Random(3)
    coin = lathe("0,0.003 0.016,0.003! 0.017,0.005! 0.021,0.005! 0.021,0! 0,0", Stuff(GOLD, 0.5))
    for _ in range(13):
        place = CAMERA.ground(chance.uniform(190, 490), chance.uniform(724, 752))
        hoard += aimed([coin], place + np.array([0, 0.008, 0]), (chance.uniform(-0.3, 0.3), 1, -0.12))
    stage(sheet, hoard, LIGHT, CAMERA)
    sheet.fill(disc(108, 604, 58, 13), DARK, 0.7)
    render(sheet, aimed(lantern(), (104, 372, 0), (0, 1, -0.15), size=0.8), LIGHT)
    for x, y, size in ((292, 556, 46), (390, 650, 30), (470, 424, 34)):
        flare(sheet, x, y, size, "#fffdf0")


PICTURES = poster("D1", _paint)
