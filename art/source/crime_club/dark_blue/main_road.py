"""The coast road, seen from high above, winds along a ledge of the cliffs with the van's lamps upon it.

Far below, the lighthouse stands on its rock in the surf.
"""

import numpy as np

from ...paths import disc
from ...poster.brush import glow, shape, taper, wash
from ...poster.camera import Camera
from ...poster.land import Road
from ...poster.render import stage
from ...poster.sky import birds, flare, rain, sky
from ...poster.solids import stood
from ...sheet import Sheet, mix
from ..posters import poster
from .coast import COBALT, DARK, FAR_ROCK, FLAME, FOAM, GOLD, NAVY, NEAR_ROCK, SURF, ULTRA, crag, sea, spume, stormlight, wrack
from .gear import van
from .landmarks import lighthouse

LIGHT = stormlight((0.5, 0.7, -0.5))
CAMERA = Camera(130, 15, 700)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 190, NAVY, COBALT, SURF)
    wrack(sheet, "0,120 250,70 480,100 680,120", 36, NAVY, SURF, 3)
    sea(sheet, 190, 780, 20, 17, 3)
    road = Road(CAMERA, "60,860 290,650 300,540 170,440 250,362 372,312 300,262 200,236 300,206", 5)
    brink = CAMERA.project(road.line(3.6))
    turf = shape(np.vstack([brink, (200, 190), (0, 170), (0, 900)]))
    for knots, surf, size, inks in (
        ("0,200 318,204 330,246 270,270 0,300", "250,272 310,256 346,240", 12, FAR_ROCK),
        ("0,290 330,266 402,296 416,316 424,400 440,440 380,470 250,500 0,500", "280,504 390,474 460,436", 22, (NAVY, ULTRA, "#5498e4")),
        ("0,500 300,486 392,540 420,610 416,680 440,800 0,800", "420,560 446,660 456,790", 38, NEAR_ROCK),
    ):
        spume(sheet, surf, size * 0.6 + 4, size)
        crag(sheet, knots, inks, 1, size, 2)
    sheet.fill(turf, DARK)
    wash(sheet, turf, ULTRA, (330, 150), (60, 620))
    for offset in (-4.5, -6, -8):
        sheet.fill(road.strip(offset, offset + 0.25), COBALT, 0.35)
    road.draw(sheet, mix(COBALT, SURF, 0.55), FOAM, DARK, FOAM)
    for foot in road.every(2.2, 3.1):
        x, y = CAMERA.spot(foot)
        size = CAMERA.metre(y)
        sheet.fill(taper([(x, y), (x, y - size * 0.8)], size * 0.3, size * 0.24), FOAM)
    place, turn = road.place(590, -0.6)
    ahead = road.place(470, -0.6)[0]
    with sheet.inside(road.strip(-2.6, 2.6)):
        glow(sheet, *CAMERA.spot((place + ahead) / 2), 130, GOLD)
        glow(sheet, *CAMERA.spot((place + ahead) / 2), 70, FLAME)
    stage(sheet, stood(van(), place, turn, 1.45), LIGHT, CAMERA)
    spume(sheet, "480,520 540,534 610,512", 17, 8)
    lighthouse(sheet, 540, 484, 250, (130, 130, 150), (760, 330, 90))
    crag(sheet, "498,520 510,486 540,478 574,488 590,520 540,530", NEAR_ROCK, 1, 13)
    spume(sheet, "486,524 540,538 604,520", 10, 9)
    birds(sheet, FOAM, (470, 380, 0.7), (448, 350, 0.5))
    rain(sheet, SURF, 0.35, 130, 5)


PICTURES = poster("D5", _paint)
