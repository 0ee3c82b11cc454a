"""The road climbs a snowy pass in hairpin bends, marked by red snow poles.

The police tourer is starting up the lowest stretch.
"""

import numpy as np

from ...paths import disc, moved, slab
from ...poster.brush import edge, shape, spray, taper, wash
from ...poster.camera import Camera
from ...poster.render import stage
from ...poster.sky import birds, sky
from ...poster.solids import stood
from ...press.curves import Floats, resample, ribbon, spline
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, NAVY, PEACH, SCARLET, SHADE, SNOW, manned_tourer, morning
from .winter import bens, boulder, crag, drift, fir, forest, glitter

LIGHT = morning((0.75, 0.5, -0.3))
BENDS = (
    "-30,742 150,706 340,650 480,596 532,548 480,516 340,506 190,492 122,460 170,428 300,410 430,388 478,362 "
    "440,342 330,334 258,320 256,300 330,288 392,276 388,260 346,252 340,240 362,232"
)


def _road(sheet: Sheet) -> None:
    """The ribbon is laid out on a stretched sheet and squashed back, so that its bends are foreshortened."""
    middle = resample(spline(BENDS, closed=False) * (1, 1.8), 700)
    wide = (middle[:, 1] / 1.8 - 196) * 0.27

    def band(share: float, part: slice = slice(None)) -> Floats:
        return np.asarray(ribbon(middle[part], wide[part] * share) / (1, 1.8))

    spray(sheet, moved(shape(band(1.35)), -10, 20), SHADE, 0.9, 8)
    for share in np.linspace(0.2, 0, 8):
        sheet.fill(shape(band(1.16) + np.c_[0 * wide, wide * share][np.r_[0:700, 699:-1:-1]]), "#54709c")
    sheet.fill(shape(band(1.2)), SNOW)
    sheet.fill(shape(band(0.95)), "#3c4864")
    wash(sheet, shape(band(0.95)), "#8c9cb8", (0, 220), (0, 700))
    edge(sheet, shape(band(0.95)), FROST, 0, -3, 3, 0.8)
    for start in range(2, 690, 13):
        sheet.fill(shape(band(0.05, slice(start, start + 7))), SNOW)
    for (x, y), size in zip(band(1.12)[:700:13], wide[::13], strict=True):
        sheet.fill(taper([(x, y), (x - size * 0.2, y + size * 0.04)], size * 0.03, size * 0.02), BLUE, 0.6)
        sheet.fill(slab(x - size * 0.014, y - size * 0.24, x + size * 0.014, y), DARK)
        sheet.fill(slab(x - size * 0.018, y - size * 0.25, x + size * 0.018, y - size * 0.15), SCARLET)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 230, BLUE, AZURE, FROST, PEACH)
    bens(sheet, "240,230 350,170 400,200 440,180 520,240", 250, 1, 0.5, 1)
    bens(sheet, "-60,260 200,84 350,236", 420, 1, seed=3)
    bens(sheet, "366,236 560,70 760,240", 420, 1, seed=8)
    drift(sheet, "0,330 150,316 270,256 356,230 450,256 560,300 660,310", 200, FROST)
    crag(sheet, "20,520 100,514 200,530 330,542 400,552 300,580 180,600 20,640", 40, 1, 0.9, 4)
    crag(sheet, "300,448 400,426 500,402 560,372 630,380 630,480 540,470 420,468", 38, 1, 0.9, 3)
    for crest in ("0,330 100,330 210,356", "470,300 560,316 660,306"):
        spray(sheet, taper(crest, 30), SHADE, 0.8, 8)
    for along, tall in (
        ("500,330 560,346 630,356", 26),
        ("30,426 90,404 190,368", 26),
        ("480,474 560,480 630,492", 34),
    ):
        forest(sheet, along, tall, 26, NAVY, tall)
    _road(sheet)
    for x, y, size in ((330, 372, 12), (306, 376, 8), (240, 462, 13)):
        boulder(sheet, x, y, size, 1)
    for i, (x, y, tall) in enumerate(((166, 624, 74), (114, 640, 110), (56, 660, 136))):
        spray(sheet, disc(x - tall * 0.3, y + 2, tall * 0.42, tall * 0.06), BLUE, 0.6, 2)
        fir(sheet, x, y, tall, 1, seed=i)
    camera = Camera(-200, 19, 2000)
    stage(sheet, stood(manned_tourer(), camera.ground(286, 668), 56), LIGHT, camera)
    for i, (x, y, tall) in enumerate(((470, 800, 150), (416, 810, 104))):
        fir(sheet, x, y, tall, 1, seed=i)
    birds(sheet, DARK, (372, 100, 1.1))
    glitter(sheet, 420, 750)


PICTURES = poster("L5", _paint)
