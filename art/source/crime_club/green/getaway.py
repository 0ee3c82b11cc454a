"""The supercharged racer tears downhill through the spruces, across the face of the moon.

Carlotta's scarf streams behind, and the old master rides on the tail.
"""

import numpy as np

from ...paths import slab
from ...poster.brush import edge, taper, tilted
from ...poster.camera import Camera, heading
from ...poster.render import ground_shadow, render
from ...poster.sky import billow, flare
from ...poster.solids import stood
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import (
    AMBER,
    CORAL,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOSS,
    PINE,
    RUST,
    forest,
    moonlight,
    night,
    spruce,
    wisps,
)
from .racer import HEADLAMPS, SEATS, racer

LIGHT = moonlight((-0.3, 0.7, -0.62))
CAMERA = Camera(468, 1.25, 800)
_PLACE, _TURN = np.array([0.3, 0, 6.6]), 228


def _seen(point: np.ndarray) -> tuple[float, float]:
    return CAMERA.spot(_PLACE + heading(_TURN + 90) * point[0] + (0, point[1], 0) + heading(_TURN) * point[2])


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, -13):
        night(sheet, 500, 452, 342, 158)
        forest(sheet, -80, 740, 500, 110, GREEN, LEAF)
        for foot, tall, ink in (
            (250, 250, MOSS),
            (190, 340, PINE),
            (610, 300, MOSS),
            (690, 420, PINE),
            (90, 440, PINE),
            (0, 400, DARK),
        ):
            spruce(sheet, foot, 540, tall, ink, LEAF, 1 if foot < 400 else -1)
        wisps(sheet, LIME, (150, 500, 420), (560, 506, 380))
        sheet.fill(slab(-200, 530, 850, 950), fade((0, 530), (0, 800), GREEN, MOSS, PINE))
        for i in range(26):
            y = 536 + i**1.7 * 1.5
            x = 560.0 - (i * 173) % 520
            sheet.fill(
                taper([(x - 260, y + (y - 500) * 0.42), (x + 260, y - (y - 530) * 0.42)], 1 + i * 0.2),
                LEAF if i % 2 else PINE,
                0.7,
            )
        billow(sheet, (520, 570), (720, 490), 56, LIME, GREEN, 2)
        car = stood(racer(), _PLACE, _TURN)
        ground_shadow(sheet, car, moonlight((0.1, 1, 0.2)), CAMERA, DARK, 0.9)
        for lamp in HEADLAMPS:
            x, y = _seen(lamp)
            sheet.fill(
                taper([(x, y), (x - 320, y + 40)], 30, 170),
                fade((x, y), (x - 320, y + 40), "#fff8c8", AMBER + "80"),
                0.8,
            )
        render(sheet, car, LIGHT, CAMERA)
        x, y = _seen(SEATS[1] + (0, 0.94, -0.08))
        for line in (
            f"{x},{y} {x + 40},{y - 34} {x + 84},{y - 66} {x + 130},{y - 62} {x + 190},{y - 92}",
            f"{x},{y} {x + 30},{y - 44} {x + 60},{y - 92} {x + 104},{y - 104} {x + 140},{y - 130}",
        ):
            silk = taper(line, 6, 15, 8, 18, 0)
            sheet.fill(silk, CORAL)
            edge(sheet, silk, RUST, 2, 4)
        flare(sheet, *_seen(HEADLAMPS[0]), 34, "#fffbe0")


PICTURES = poster("G6", _paint)
