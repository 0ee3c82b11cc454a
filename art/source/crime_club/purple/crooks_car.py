"""The doctor's long two-tone limousine, seen from above, sweeps down the drive between clipped yews.

A storm is gathering, and the lit windows of the house throw their light across the lawn.
"""

import numpy as np

from ...paths import polyline
from ...poster.brush import wash
from ...poster.buildings import UP
from ...poster.camera import Camera, heading
from ...poster.land import Road, hill
from ...poster.render import ground_shadow, render
from ...poster.sky import beam, flare, sky, wrack
from ...poster.solids import stood
from ...poster.trees import foliage
from ...sheet import Sheet
from ..posters import poster
from .manor import CAR, limousine, manor, yew
from .moor import BLUSH, DARK, MINT, ORCHID, PLUM, ROSE, VIOLET, ground, moonlight

LIGHT = moonlight((0.15, 0.4, -0.9))
CAMERA = Camera(270, 3.7, 900)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 260, PLUM, ORCHID, ROSE, BLUSH)
    wrack(sheet, "0,190 200,110 420,84 680,130", 36, VIOLET, ROSE, 4)
    wrack(sheet, "0,110 200,56 420,30 680,70", 42, DARK, ORCHID, 5)
    hill(sheet, "0,290 150,270 400,290 660,260", ORCHID, VIOLET)
    for i, x in enumerate((40, 110, 170, 590)):
        foliage(sheet, x, 314, 50, 40, (DARK, PLUM, VIOLET), -1, i)
    ground(sheet, 334, PLUM, DARK)
    for x in range(-24, 24, 2):
        sheet.fill(CAMERA.polygon([(x, 0, 6), (x + 1, 0, 6), (x + 1, 0, 52), (x, 0, 52)]), VIOLET, 0.2)
    for x, half in ((253, 22), (312, 13), (343, 9), (443, 9), (472, 13), (527, 22)):
        spread = [
            (x - half, 338),
            (x + half, 338),
            (390 + (x + half - 390) * 3.6, 540),
            (390 + (x - half - 390) * 3.6, 540),
        ]
        wash(sheet, polyline(spread), "#78e8c0", (0, 330), (0, 560))
    drive = Road(CAMERA, "-200,900 210,660 450,520 500,430 430,370 390,336", 4.2)
    drive.draw(sheet, ROSE, BLUSH, PLUM)
    for offset in (-1.3, -0.7, 0.6, 1.2):
        wash(sheet, drive.strip(offset, offset + 0.06), ORCHID, (0, 800), (0, 300))
    manor(sheet, 390, 336, 0.98, "#341248")
    for x, y in ((300, 358), (500, 358), (300, 390), (596, 392), (256, 440), (150, 484), (52, 540)):
        tall = CAMERA.metre(y) * 2.3
        foot = CAMERA.ground(x, y)
        sheet.fill(
            CAMERA.polygon(foot + np.array([(-0.5, 0, 0), (0.5, 0, 0), (0.9, 0, -foot[2] * 0.14)])),
            DARK,
            0.5,
        )
        yew(sheet, x, y, tall)
    place, turn = CAMERA.ground(352, 596), 226
    car = stood(limousine(), place, turn)
    ground_shadow(sheet, car, moonlight((-0.2, 1, 0.3)), CAMERA, PLUM, 0.9)
    render(sheet, car, LIGHT, CAMERA)
    for u, v, w in CAR.headlamps:
        lamp = CAMERA.spot(place + heading(turn + 90) * u + UP * v + heading(turn) * w)
        beam(sheet, lamp, (lamp[0] - 240, lamp[1] + 190), 150, MINT, 1.2)
        flare(sheet, *lamp, 42, "#f4fff8")


PICTURES = poster("P6", _paint)
