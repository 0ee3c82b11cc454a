"""The open police tourer races over a humped stone bridge hung with icicles.

A constable drives, with the inspector beside him and the reporter behind.
"""

from random import Random

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, polar, polyline, slab, without
from ...poster.brush import edge, shape, taper, tilted, wash
from ...poster.camera import Camera
from ...poster.land import water
from ...poster.render import render
from ...poster.sky import billow, sky, streak
from ...poster.solids import stood
from ...press.curves import resample, spline
from ...sheet import Sheet, mix
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, NAVY, PEACH, SHADE, SNOW, manned_tourer, morning
from .winter import bens, boulder, drift, fir, forest

LIGHT = morning((-0.5, 0.5, -0.7))
CAMERA = Camera(340, 1.15, 1500)
DECK = "-60,540 90,484 220,466 420,466 560,484 720,540"
STONE = "#b09a8c"


def _bridge(sheet: Sheet) -> None:
    chance, x, y, span = Random(3), 300, 730, 196
    outline = shape(np.vstack([spline(DECK, closed=False), (720, 800), (-60, 800)]))
    sheet.fill(without(outline, disc(x + 26, y + 16, span - 10)), NAVY)
    face = without(outline, disc(x, y, span))
    sheet.fill(face, "#4c546c")
    with sheet.inside(face):
        for level in range(460, 800, 19):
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
    hem = " ".join(f"{x},{y + 11 + 5 * np.sin(i * 2.3)}" for i, (x, y) in enumerate(line[::-1]))
    snow = shape(np.vstack([line - (0, 9), spline(hem, closed=False)]))
    sheet.fill(moved(snow, 3, 5), DARK, 0.45)
    sheet.fill(snow, SNOW)
    edge(sheet, snow, SHADE, 0, 6, 3)


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, 6):
        sky(sheet, 0, 400, BLUE, AZURE, ICE, FROST)
        streak(sheet, 520, 60, 260, FROST, PEACH, 3)
        bens(sheet, "-90,380 90,250 190,290 370,96 500,230 590,180 760,360", 470, -1, 0.1, 7)
        sheet.fill(slab(-100, 468, 760, 900), FROST)
        forest(sheet, "60,652 300,650 560,652", 50, 50, BLUE)
        water(sheet, slab(-100, 650, 760, 820), ICE, BLUE, SNOW, 300)
        drift(sheet, "60,640 200,654 270,680 200,720 120,800", 40)
        fir(sheet, 206, 664, 76, -1)
        billow(sheet, (510, 470), (670, 400), 56, "#ffffff", AZURE, 2)
        render(sheet, stood(manned_tourer(), (0.24, -0.2, 15.2), 261), LIGHT, CAMERA)
        sheet.fill(words("POLICE", BLACK, 362, 410, 19, 2), SNOW)
        _bridge(sheet)
        _coping(sheet)
        drift(sheet, "-40,640 70,664 150,730 220,800")
        for x, y, size in ((400, 742, 40), (340, 764, 26), (110, 736, 44)):
            boulder(sheet, x, y, size, -1)


PICTURES = poster("L6", _paint)
