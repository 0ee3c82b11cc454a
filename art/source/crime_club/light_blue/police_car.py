"""The open police tourer races over a humped stone bridge hung with icicles.

A constable drives, with the inspector beside him and the reporter behind.
"""

from random import Random

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, polar, polyline, slab, without
from ...poster.brush import at, edge, shape, taper, tilted, wash
from ...poster.camera import Camera
from ...poster.cars import motor
from ...poster.lamp import Lamp
from ...poster.land import water
from ...poster.render import render
from ...poster.silhouettes import SEATED, person
from ...poster.sky import billow, sky, streak
from ...poster.solids import stood
from ...press.curves import resample, spline
from ...sheet import Sheet, mix
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    DARK,
    FROST,
    ICE,
    NAVY,
    PEACH,
    PLAID,
    SCARLET,
    SHADE,
    SNOW,
    TOURER,
    UNIFORM,
    morning,
)
from .winter import bens, boulder, drift, forest

LIGHT = morning((-0.5, 0.5, -0.7))
CAMERA = Camera(210, 3.1, 1500)
DECK = "-60,560 90,520 220,506 420,506 560,520 720,560"
STONE = "#b09a8c"


def _bridge(sheet: Sheet) -> None:
    chance, x, y, span = Random(3), 300, 790, 196
    outline = shape(np.vstack([spline(DECK, closed=False), (720, 800), (-60, 800)]))
    sheet.fill(without(outline, disc(x + 26, y + 16, span - 10)), NAVY)
    face = without(outline, disc(x, y, span))
    sheet.fill(face, "#4c546c")
    with sheet.inside(face):
        for level in range(480, 800, 19):
            left = chance.uniform(-90, -60)
            while left < 700:
                right = left + chance.uniform(24, 56)
                ink = mix(STONE, chance.choice((PEACH, "#687898")), chance.uniform(0, 0.6))
                sheet.fill(slab(left, level + chance.uniform(0, 2), right - 2, level + 17.5, 5), ink)
                left = right
        sheet.fill(disc(x, y, span + 42), "#4c546c")
        for turn in range(-99, 99, 6):
            corners = ((0, 0.3), (40 + turn % 4 * 3, 0.3), (40 + turn % 4 * 3, 5.7), (0, 5.7))
            voussoir = polyline(polar(x, y, span + out, turn + by) for out, by in corners)
            sheet.fill(voussoir, mix(PEACH, STONE, chance.uniform(0.1, 0.8)))
    wash(sheet, face, NAVY, (620, 780), (330, 480), 0.8)
    edge(sheet, face, SHADE, 0, -3)
    for turn in np.arange(-52, 52, 2.6):
        u, v = polar(x, y, span + 1, turn)
        sheet.fill(
            taper([(u, v), (u, v + 8 + 48 * chance.random() ** 2.5)], 7, 0), chance.choice((SNOW, FROST))
        )


def _coping(sheet: Sheet) -> None:
    line = resample(spline(DECK, closed=False), 40)
    hem = " ".join(f"{x},{y + 9 + 4 * np.sin(i * 2.3)}" for i, (x, y) in enumerate(line[::-1]))
    snow = shape(np.vstack([line - (0, 6), spline(hem, closed=False)]))
    sheet.fill(moved(snow, 3, 5), DARK, 0.45)
    sheet.fill(snow, SNOW)
    edge(sheet, snow, SHADE, 0, 6, 3)


def _roadway(sheet: Sheet) -> None:
    """The far parapet, and the rutted road between it and the near one."""
    deck = spline(DECK, closed=False)
    with at(sheet, 0, -108):
        wall = shape(np.vstack([deck, np.add(deck[::-1], (0, 50))]))
        sheet.fill(wall, "#4c546c")
        for course in range(3):
            for i, (x, y) in enumerate(resample(deck, 26)):
                left, top = x + course % 2 * 15, y + 4 + course * 12
                sheet.fill(
                    slab(left, top, left + 29, top + 10.5, 3),
                    mix(STONE, NAVY, 0.15 + (i * 3 + course) % 4 * 0.1),
                )
        _coping(sheet)
    road = shape(np.vstack([deck - (0, 70), deck[::-1]]))
    sheet.fill(road, "#54648c")
    edge(sheet, road, FROST, 0, -7, 2)
    for rise in (44, 20):
        sheet.fill(taper(deck - (0, rise), 3, 3), SHADE)
    sheet.fill(taper("90,506 300,488 540,500", 26, 44, 44, 26), DARK, 0.8, 3)


def _party(lamp: Lamp) -> None:
    """Each shows from the waist up, over the side of the car."""
    with at(lamp.sheet, 346, 402, 0.72, flip=True):
        person(lamp, SEATED, "peaked", UNIFORM, PEACH)
    with at(lamp.sheet, 382, 416, 0.78, flip=True):
        person(lamp, SEATED, "cap", PLAID, PEACH)
        lamp.ink("24,-76 32,-72 38,-72/2 2; 39,-70 39,-81/7 8", DARK)
        lamp.sheet.fill(disc(9, -107, 4), SCARLET)
    with at(lamp.sheet, 446, 412, 0.74, flip=True):
        person(lamp, SEATED, "cap", UNIFORM, PEACH)
        lamp.ink("18,-66 -6,-70 -40,-84 -76,-78 -116,-94/9 12 14 13 4", "#ffc840")
    screen = shape("290,404! 300,362! 312,358! 304,398!")
    lamp.sheet.fill(screen, FROST, 0.7)
    lamp.sheet.line(screen, DARK, 2.4)


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, 7):
        sky(sheet, 0, 380, BLUE, AZURE, ICE, FROST)
        streak(sheet, 520, 60, 260, FROST, PEACH, 3)
        bens(sheet, "-90,340 90,210 190,250 370,66 500,190 590,140 760,320", 440, -1, 0.05, 7)
        sheet.fill(slab(-100, 438, 760, 900), FROST)
        forest(sheet, "-60,440 80,410 300,400 560,410 720,440", 56, 80, BLUE)
        forest(sheet, "60,692 300,690 560,692", 50, 50, BLUE)
        water(sheet, slab(-100, 690, 760, 820), ICE, BLUE, SNOW, 300)
        _roadway(sheet)
        billow(sheet, (520, 490), (680, 440), 50, "#ffffff", AZURE, 2)
        render(sheet, stood(motor(TOURER), (0.1, -0.15, 16.2), 262), LIGHT, CAMERA)
        with sheet.inside(slab(0, 0, 650, 415)), at(sheet, 4, 16):
            _party(Lamp(sheet, -100, 100))
        sheet.fill(words("POLICE", BLACK, 354, 458, 19, 2), SNOW)
        _bridge(sheet)
        _coping(sheet)
        drift(sheet, "-40,700 70,716 150,760 220,820")
        for x, y, size in ((400, 752, 34), (120, 776, 40)):
            boulder(sheet, x, y, size, -1)


PICTURES = poster("L6", _paint)
