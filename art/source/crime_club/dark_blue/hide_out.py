"""A whitewashed cottage hides in a cove, seen from the sea through an arch of rock.

Woodspring stands in the lit doorway above the slip, and a boat rides in the swell below.
"""

import numpy as np

from ...paths import polyline, slab
from ...poster.brush import at, edge, glow, shape, taper, wash
from ...poster.buildings import Block, Site
from ...poster.camera import Camera
from ...poster.sky import billow, birds, mist, rain, sky, wrack
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    AMBER,
    COBALT,
    DARK,
    FAR_ROCK,
    FLAME,
    FOAM,
    GOLD,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    glitter,
    sea,
    spume,
    stormlight,
    swell,
)

LIGHT = stormlight((0.4, 0.4, -0.8))
CAMERA = Camera(500, 0.4, 640)
_WALLS = ((0, 0, 4.75), (8, 0, 4.75), (8, 0, 0), (0, 5, 0), (0, 4.6, 5.1), (0, 2.5, 7.2))


def _cottage(sheet: Sheet) -> None:
    site = Site(sheet, CAMERA, LIGHT)
    house = Block(site, np.array([-1.7, 0, 21]), 68, 8, 5, 5.1)
    house.build("#ffffff", 2.5)
    front, end = house.walls[0], house.walls[3]
    for wall, u, v in (
        (front, 1.5, 0.9),
        (front, 6.5, 0.9),
        (front, 1.5, 2.8),
        (front, 6.5, 2.8),
        (end, 2.5, 3.2),
    ):
        pane = wall.window(u, v, 1.15, 1.1, GOLD, NAVY).getBounds()
        glow(sheet, pane.centerX(), pane.centerY(), 44, GOLD, 0.4)
    front.window(4, 2.8, 0.9, 1.1, None, NAVY)
    front.fill(slab(3.3, 0, 4.7, 2.25), NAVY)
    sheet.fill(front.path(slab(3.45, 0, 4.55, 2.1)), GOLD)
    doorway = front.path(slab(3.45, 0, 4.55, 2.1)).getBounds()
    with at(sheet, doorway.centerX(), doorway.bottom(), doorway.height() / 110):
        dealer = (
            "-12,0! -10,-26! -17,-30 -21,-54 -16,-74 -6,-80! -9,-90 0,-98 "
            "9,-90 6,-80! 16,-74 21,-54 17,-30 10,-26! 12,0! 3,0! 0,-24! -3,0!"
        )
        sheet.fill(shape(dealer), DARK)
    # Seen from below the eaves, the outline of the far slope would cross the walls.
    with sheet.inside(CAMERA.polygon([house.point(*corner) for corner in _WALLS]), outside=True):
        house.roof("#1c3478", 2.5, 0, 0.25)
    house.chimney(7.4, 2.5, 7.3, 8.7, "#c8dcf8")
    smoke = house.chimney(0.6, 2.5, 7.3, 8.7, "#c8dcf8")
    billow(sheet, CAMERA.spot(smoke), (430, 190), 18, FOAM, COBALT, 2)


def _boat(sheet: Sheet) -> None:
    with at(sheet, 228, 628, 0.95, 5):
        sheet.fill(shape("-70,-34! -10,-36 62,-34! 0,-16"), DARK)
        sheet.fill(taper("-20,-24 56,-62", 3, 3, 3, 8), GOLD)
        hull = shape("-72,-38! -10,-24 62,-32! 58,-8 44,2! -44,2 -64,-12")
        sheet.fill(hull, AMBER)
        edge(sheet, hull, NAVY, -6, 12, 6)
        with sheet.inside(hull):
            for drop in (8, 15, 22):
                sheet.fill(taper(f"-74,{drop - 38} -10,{drop - 24} 64,{drop - 32}", 1.3, 1.3), DARK)
        sheet.fill(taper("-73,-38 -10,-24 63,-32", 3.5, 3.5), FOAM)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 100, 380, ULTRA, COBALT, SURF)
    wrack(sheet, "0,220 250,170 480,180 680,230", 34, ULTRA, SURF, 6)
    crag(sheet, "60,280 190,300 250,350 400,330 480,270 640,240 640,560 60,560", FAR_ROCK, 1, 28, 4)
    mist(sheet, 450, 130, SURF, 0.55)
    _cottage(sheet)
    sea(sheet, 566, 730, 26, 6, 11)
    crag(sheet, "90,512 300,511 600,512 600,578 300,582 90,576", NEAR_ROCK, 1, 14)
    slip = polyline([(368, 511), (414, 511), (420, 596), (290, 596)])
    sheet.fill(slip, AMBER)
    wash(sheet, slip, FLAME, (0, 505), (0, 590))
    with sheet.inside(slip):
        for y in (518, 526, 536, 548, 562, 578):
            sheet.fill(slab(200, y, 500, y + (y - 500) / 20), NAVY, 0.75)
    spume(sheet, "120,588 300,598 560,586", 8, 3)
    _boat(sheet)
    spume(sheet, "170,622 230,630 290,632", 6, 4)
    glitter(sheet, 352, 608, 720, 46, GOLD)
    arch = (
        "-20,-20 680,-20 680,720 556,700 570,520 566,360 530,230 "
        "450,150 350,122 250,150 170,240 130,380 122,540 96,720 -20,740"
    )
    crag(sheet, arch, (DARK, "#0a1844", COBALT), 1, 46, 7)
    spume(sheet, "20,640 90,690 200,716", 30, 5)
    swell(sheet, 776, 52, COBALT, DARK, 2)
    birds(sheet, FOAM, (226, 250, 0.9), (196, 296, 0.6))
    rain(sheet, SURF, 0.3, 110, 9)


PICTURES = poster("D3", _paint)
