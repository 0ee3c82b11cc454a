"""Seen from high above, the road climbs a snowy pass in hairpin bends, with the police tourer on the lowest."""

from random import Random

import numpy as np

from ...paths import disc, moved, slab
from ...poster.brush import shape, spray, taper, together, wash
from ...poster.camera import Camera
from ...poster.land import Road
from ...poster.render import stage
from ...poster.sky import birds, sky
from ...poster.solids import stood
from ...press.curves import resample, ribbon, spline
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, NAVY, PEACH, SCARLET, SHADE, SNOW, manned_tourer, morning
from .winter import bens, boulder, drift, fir, forest, glitter, rugged

LIGHT = morning((0.75, 0.5, -0.3))
BENDS = (
    "-30,742 150,706 340,650 480,596 532,548 480,516 340,506 190,492 122,460 170,428 300,410 430,388 478,362 "
    "440,342 330,334 258,320 256,300 330,288 392,276 388,260 346,252 340,240 362,232"
)


def _road(sheet: Sheet) -> None:
    """The ribbon is laid out on a stretched sheet and squashed back, so that its bends are foreshortened."""
    middle = resample(spline(BENDS, closed=False) * (1, 1.8), 700)
    wide = (middle[:, 1] / 1.8 - 196) * 0.27

    def band(share: float, part: slice = slice(None)) -> np.ndarray:
        return np.asarray(ribbon(middle[part], wide[part] * share) / (1, 1.8))

    spray(sheet, moved(shape(band(1.35)), -10, 20), SHADE, 0.9, 8)
    for share in np.linspace(0.2, 0, 8):
        sheet.fill(shape(band(1.16) + np.c_[0 * wide, wide * share][np.r_[0:700, 699:-1:-1]]), "#54709c")
    sheet.fill(shape(band(1.2)), SNOW)
    sheet.fill(shape(band(0.95)), "#30608c")
    wash(sheet, shape(band(0.95)), AZURE, (0, 220), (0, 760))
    for share in (0.62, 0.2):
        sheet.line(shape(band(share)), FROST, 1.2, 0.55)
    for (x, y), size in zip(band(1.12)[:700:13], wide[::13], strict=True):
        sheet.fill(taper([(x, y), (x - size * 0.2, y + size * 0.04)], size * 0.03, size * 0.02), BLUE, 0.6)
        sheet.fill(slab(x - size * 0.014, y - size * 0.24, x + size * 0.014, y), DARK)
        sheet.fill(slab(x - size * 0.018, y - size * 0.25, x + size * 0.018, y - size * 0.15), SCARLET)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 230, BLUE, AZURE, FROST, PEACH)
    bens(sheet, "240,230 350,170 400,200 440,180 520,240", 250, 1, 0.5, 1)
    bens(sheet, "-60,260 200,84 350,236", 420, 1, seed=3)
    bens(sheet, "366,236 560,70 760,240", 420, 1, seed=8)
    drift(sheet, "0,400 140,340 270,262 356,230 450,270 560,350 660,390", 200, FROST)
    for crest in ("0,420 70,400 130,410 260,470 660,440", "0,560 120,540 300,580 660,470"):
        drift(sheet, crest, 110, ICE)
    for along, tall in (("490,320 560,370 630,400", 26), ("30,400 110,376 200,350", 24), ("440,460 540,440 630,450", 34)):
        forest(sheet, along, tall, 26, NAVY, tall)
    _road(sheet)
    for x, y, size in ((330, 376, 14), (300, 380, 9), (260, 462, 16), (340, 572, 20), (306, 580, 12)):
        boulder(sheet, x, y, size, 1)
    for i, (x, y, tall) in enumerate(((60, 560, 96), (150, 600, 84), (104, 620, 120), (52, 650, 130), (592, 540, 110))):
        spray(sheet, disc(x - tall * 0.3, y + 2, tall * 0.42, tall * 0.06), BLUE, 0.6, 2)
        fir(sheet, x, y, tall, 1, seed=i)
    camera = Camera(-200, 19, 2000)
    stage(sheet, stood(manned_tourer(), camera.ground(286, 668), 56), LIGHT, camera)
    for i, (x, y, tall) in enumerate(((470, 800, 150), (416, 810, 104))):
        fir(sheet, x, y, tall, 1, seed=i)
    birds(sheet, DARK, (372, 100, 1.1))
    glitter(sheet, 420, 750)


PICTURES = poster("L5", _paint)
