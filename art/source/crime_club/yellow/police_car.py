"""The streamlined wireless car sweeps along the promenade, past the pier.

Signals ring out from the loop aerial on its roof.
"""

import numpy as np

from ...paths import disc
from ...poster.brush import at, taper, tilted, wash
from ...poster.buildings import UP
from ...poster.camera import Camera, heading
from ...poster.render import ground_shadow, render
from ...poster.solids import stood
from ...press.curves import Floats
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, GOLD, OCHRE, UMBER, blaze, noon
from .shore import gull, pier, sea, yacht
from .wireless_car import AERIAL, wireless_car

LIGHT = noon((0.25, 0.85, -0.5), "#a8b4b0")
CAMERA = Camera(280, 2.7, 860)
PLACE, TURN = np.array([0.18, 0, 7.4]), 228


def _lane(offset: float, height: float = 0, start: float = -40, end: float = 6) -> Floats:
    """The two ends of a line along the promenade, `offset` metres to seaward of the car."""
    return np.array(
        [PLACE + heading(TURN) * run + heading(TURN + 90) * offset + UP * height for run in (start, end)]
    )


def _promenade(sheet: Sheet) -> None:
    for far, near, ink in ((3.2, -4, CREAM), (1.9, -4, UMBER), (1.8, -4, GOLD)):
        sheet.fill(CAMERA.polygon(np.vstack([_lane(far), _lane(near)[::-1]])), ink)
    wash(sheet, CAMERA.polygon(np.vstack([_lane(1.8), _lane(-4)[::-1]])), OCHRE, (300, 800), (400, 440))
    for offset, start, end in (
        (-1.3, -9, 1),
        (-1.7, -6, 3),
        (-2.2, -5, 2),
        (-0.6, -14, -2),
        (0.5, -16, -2),
        (1.3, -9, 5),
    ):
        sheet.fill(taper(CAMERA.project(_lane(offset, 0, start, end)), 6), CREAM)
    for height in (0.35, 0.68, 1):
        sheet.fill(taper(CAMERA.project(_lane(3.1, height)), 1, 4), CHALK)
    for run in np.arange(-24, 6, 1.2):
        with at(sheet, *CAMERA.spot(foot := _lane(3.1, 0, run)[0]), CAMERA.focal / foot[2]):
            sheet.fill(taper("0,0 0,-1.06", 0.12, 0.06, 0.06), CHALK)
            sheet.fill(disc(0, -1.1, 0.06), CHALK)


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, -8):
        blaze(sheet, 280)
        sea(sheet, 280, 800, 200)
        pier(sheet, 470, 298, 1.7, flip=True)
        yacht(sheet, 90, 386, 76, CORAL)
        _promenade(sheet)
        x, y = CAMERA.spot(PLACE + UP * AERIAL[1] + heading(TURN) * AERIAL[2])
        for i in range(5):
            sheet.line(disc(x, y, 56 + i * 24), CHALK, 6 - i, 0.95 - i * 0.14)
        car = stood(wireless_car(), PLACE, TURN)
        ground_shadow(sheet, car, noon((0.1, 1, 0.2)), CAMERA, DARK, 0.85)
        render(sheet, car, LIGHT, CAMERA)
    gull(sheet, 250, 90, 0.9, -16)


PICTURES = poster("Y6", _paint)
