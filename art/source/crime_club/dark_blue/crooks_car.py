"""Woodspring's yellow van races along the harbour wall, under a great sea that is about to break over it."""

import numpy as np

from ...paths import slab
from ...poster.brush import edge, shape, taper, tilted, wash
from ...poster.buildings import UP, Site, Wall
from ...poster.camera import Camera, heading
from ...poster.render import ground_shadow, render
from ...poster.sky import beam, flare, rain, sky, wrack
from ...poster.solids import stood
from ...press.curves import resample, spline
from ...sheet import Sheet, mix
from ..posters import poster
from .coast import (
    AMBER,
    COBALT,
    DARK,
    FLAME,
    FOAM,
    GOLD,
    NAVY,
    SURF,
    ULTRA,
    glitter,
    sea,
    spume,
    stormlight,
)
from .gear import VAN, van
from .landmarks import lighthouse

LIGHT = stormlight((-0.35, 0.4, -0.85))
CAMERA = Camera(530, 1.0, 900)


def _breaker(sheet: Sheet) -> None:
    outer = "760,520 720,260 580,110 400,84 262,140 206,236"
    inner = "330,580 470,490 492,350 410,250 300,222 222,258"
    back, hollow = (resample(spline(line, closed=False), 80) for line in (outer, inner))
    wave = shape(np.vstack([back, hollow[::-1], (760, 600)]))
    sheet.fill(wave, NAVY)
    for i in range(9):
        near, far = (hollow + (back - hollow) * share for share in (i / 9, (i + 1) / 9))
        band = shape(np.vstack([near, far[::-1]]))
        sheet.fill(band, mix(NAVY, COBALT, i / 8))
        wash(sheet, band, mix(COBALT, SURF, 0.2 + i / 10), (300, 120), (600, 470))
        sheet.fill(taper(near[8 + i * 13 % 17 :], 2.5 + i % 3 * 2), FOAM, 0.85)
    edge(sheet, wave, FOAM, 0, -16, 12)
    spume(sheet, "640,160 540,92 400,80 280,124 214,210 200,290", 34, 4)
    spume(sheet, "400,190 310,190 250,230 236,310", 24, 2)
    spume(sheet, "250,150 206,240 214,340", 20, 7)


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, -6):
        sky(sheet, 40, 520, DARK, NAVY, ULTRA, COBALT)
        wrack(sheet, "-40,350 200,310 400,340 700,300", 44, NAVY, ULTRA, 1)
        wrack(sheet, "-40,200 200,180 400,240 700,200", 54, DARK, NAVY, 2)
        sea(sheet, 500, 560, 16, 4)
        lighthouse(sheet, 84, 530, 176, (420, 350, 90))
        _breaker(sheet)
        spume(sheet, "380,540 520,500 700,470", 40, 1)
        parapet = Wall(Site(sheet, CAMERA, LIGHT), np.array([-7, 0, 10.4]), heading(88), UP)
        parapet.face(slab(0, 0, 14, 1.05), "#1c3478", 0.21, 0.5)
        parapet.fill(slab(0, 1, 14, 1.12), "#5c94dc")
        sheet.fill(slab(-100, 610, 750, 900), DARK)
        wash(sheet, slab(-100, 610, 750, 900), COBALT, (0, 610), (0, 790))
        for left in range(230, 540, 44):
            glitter(sheet, left, 668, 770, 26, AMBER if left % 3 else GOLD)
        place, turn = np.array([-0.02, 0, 8.5]), 236
        lorry = stood(van(), place, turn)
        ground_shadow(sheet, lorry, stormlight((0, 1, 0.2)), CAMERA, DARK, 0.9)
        lamps = [
            CAMERA.spot(place + heading(turn + 90) * x + UP * y + heading(turn) * z)
            for x, y, z in VAN.headlamps
        ]
        render(sheet, lorry, LIGHT, CAMERA)
        for x, y in lamps:
            beam(sheet, (x, y), (x - 260, y + 70), 130, FLAME, 1.2)
            flare(sheet, x, y, 44, "#fffdf0")
            glitter(sheet, x - 30, 680, 760, 24, FLAME)
        spume(sheet, "500,660 560,640 640,590", 13, 6)
    rain(sheet, SURF, 0.4, 120, 1)


PICTURES = poster("D6", _paint)
