"""The police saloon races past the viaduct with its lamps still lit, scattering the leaves."""

import numpy as np

from ...paths import slab
from ...poster.brush import tilted, wash
from ...poster.buildings import UP, Site, Wall, viaduct
from ...poster.camera import Camera, heading
from ...poster.cars import motor
from ...poster.figures import motorist
from ...poster.land import Road, hill
from ...poster.render import ground_shadow, render
from ...poster.sky import billow, cumulus, flare, mist, sky
from ...poster.solids import aimed, stood
from ...poster.trees import hedge, leaves
from ...sheet import Sheet
from ..posters import poster
from .weald import (
    APRICOT,
    CONSTABLE,
    CREAM,
    CRIMSON,
    DARK,
    DETECTIVE,
    GOLD,
    HAZY,
    ORANGE,
    RED,
    SALOON,
    WINE,
    dawn,
)  # fmt: skip

LIGHT = dawn((0.7, 0.36, -0.6))
CAMERA = Camera(520, 0.75, 640)


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, -7):
        sky(sheet, 0, 500, RED, ORANGE, APRICOT, CREAM)
        cumulus(sheet, 590, 250, 300, CREAM, ORANGE, seed=2)
        hill(sheet, "-60,470 120,450 330,490 520,456 720,480", HAZY[1], APRICOT)
        sheet.fill(slab(-100, 520, 750, 900), CRIMSON)
        line = Wall(Site(sheet, CAMERA, LIGHT), np.array([-17.5, 0, 17]), heading(42), UP)
        viaduct(line, 14, 9, 21, "#dc4a30", 3)
        mist(sheet, 512, 36, APRICOT, 0.6)
        hedge(sheet, CAMERA, np.array([(-2, 0, 30.0), (16, 0, 22)]), 2.4, GOLD, 1)
        road = Road(CAMERA, "900,900 380,680 130,570 60,542 20,532", 6.4)
        road.draw(sheet, "#f49a54", CREAM, WINE)
        for offset in (-2.3, -1.5, -0.4, 0.5, 1.3, 2.4):
            wash(sheet, road.strip(offset, offset + 0.07), RED, (0, 800), (0, 540), 0.7)
        billow(sheet, (150, 596), (10, 500), 56, CREAM, ORANGE, 1)
        car = [*motor(SALOON)]
        for costume, seat in zip((CONSTABLE, DETECTIVE), SALOON.seats, strict=True):
            car += aimed(motorist(costume), seat - (0, 0.02, 0), size=0.8)
        place, turn = np.array([-0.42, 0, 4.9]), 143
        car = stood(car, place, turn)
        ground_shadow(sheet, car, dawn((0.25, 1, 0.12)), CAMERA, DARK, 0.88)
        render(sheet, car, LIGHT, CAMERA)
        for x, y, z in SALOON.headlamps:
            flare(
                sheet,
                *CAMERA.spot(place + heading(turn + 90) * x + UP * y + heading(turn) * z),
                62,
                "#fffbe0",
            )
        leaves(sheet, (20, 560, 200, 740), 9, 26, RED, CRIMSON, WINE, CREAM)
        leaves(sheet, (150, 700, 520, 790), 11, 20, RED, CRIMSON, WINE, seed=3)


PICTURES = poster("R6", _paint)
