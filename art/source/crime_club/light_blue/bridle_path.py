"""Inspector Macdonald rides along a snowy path, following a line of boot prints.

A stag stands on a crag above him, against the morning sun.
"""

import numpy as np

from ...paths import disc, moved, slab
from ...poster.brush import at, edge, shape, taper, wash
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import Road
from ...poster.mounts import WALKING, outline, saddle_cloth, steed
from ...poster.silhouettes import RIDING, long_shadow, person
from ...poster.sky import sky, sun
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, PEACH, RUST, SCARLET, SHADE, SNOW, UNIFORM
from .winter import bens, bootprint, crag, fir, forest

CAMERA = Camera(330, 3.6, 800)


def _stag(sheet: Sheet) -> None:
    """He stands on the origin, facing left, and is 200 high to the tips of his antlers."""
    for leg in ("-22,-60 -20,-30 -16,0", "36,-64 36,-40 44,-28 40,0"):
        sheet.fill(taper(leg, 14, 6, 4, 4), DARK)
    for flip, shift in ((False, -47), (True, -52)):
        tines = [
            "0,0 12,-14 28,-34 30,-56 22,-72",
            "5,-6 2,-16 -2,-21",
            "14,-17 10,-30 5,-36",
            "27,-34 18,-44 16,-52",
            "30,-48 38,-58 38,-68",
        ]
        for i, tine in enumerate(tines):
            sheet.fill(moved(taper(tine, 3 if i else 4.6, 2.6, 0.6), shift, -133, flip=flip), DARK)
    body = shape(
        "-50,-136 -40,-131! -26,-139! -31,-128 -37,-124! -28,-108 -12,-97 14,-90 40,-93 55,-86 "
        "61,-74! 57,-74! 53,-56 62,-36! 59,-28 59,-6 60,0! 53,0! 55,-8 54,-30! 42,-46 30,-64! 8,-56 -20,-54! "
        "-26,-34 -26,-27 -28,-7 -27,0! -34,0! -32,-8 -32,-28 -36,-54! -50,-72 -58,-92 -57,-112! -70,-113 "
        "-79,-118! -73,-124 -60,-132"
    )
    sheet.fill(body, "#5c3428")
    edge(sheet, body, DARK, -6, 8, 4)
    edge(sheet, body, RUST, 4, -6, 3)
    edge(sheet, body, PEACH, 1.2, -1.2)
    for i in range(9):
        x, y = -55 + i * 2.2 + i % 2 * 4, -110 + i * 5
        sheet.fill(taper(f"{x},{y} {x - 3},{y + 9} {x + 1},{y + 20}", 5), DARK, 0.85)
    for muscle in ("-16,-90 -12,-72 -20,-56", "32,-86 28,-72 36,-56"):
        sheet.fill(taper(muscle, 2), DARK, 0.6)
    sheet.fill(taper("52,-86 56,-76 52,-62", 5), PEACH)
    sheet.fill(disc(-57, -126, 1.6), DARK)
    sheet.fill(disc(-77, -119, 2.4), DARK)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 320, BLUE, AZURE, FROST, PEACH)
    sun(sheet, 480, 216, 122, SNOW, PEACH)
    bens(sheet, "-40,320 130,240 200,270 280,196 460,330", 360, 1, 0.35, 4)
    sheet.fill(slab(0, 358, 650, 900), SNOW)
    forest(sheet, "0,362 150,358 330,362", 40, 50, AZURE)
    wash(sheet, slab(0, 358, 650, 900), ICE, (0, 860), (0, 460))
    forest(sheet, "330,384 500,386 720,384", 52, 70, AZURE, 2)
    path = Road(CAMERA, "-200,760 150,722 340,664 340,560 250,484 290,432 250,396 200,376", 1.7)
    path.draw(sheet, ICE, FROST)
    for offset in (-0.9, 0.85):
        sheet.fill(path.strip(offset, offset + 0.09), SHADE)
    for i, foot in enumerate(path.every(0.5, 0, 90)):
        x, y = CAMERA.spot(foot + np.array([0.25 + 0.12 * (-1) ** i, 0, 0]))
        bootprint(sheet, x, y, CAMERA.metre(y) * 0.36, -100, 0.5)
    for i, (x, y, tall) in enumerate(
        ((150, 400, 90), (356, 400, 80), (96, 430, 130), (400, 440, 130), (50, 500, 190))
    ):
        shadow = np.array([(0, 0), (-0.2, -0.03), (-1.5, 0.2), (-0.2, 0.09)]) * tall + (x, y)
        sheet.fill(shape(shadow), BLUE, 0.35)
        fir(sheet, x, y, tall, 1, seed=i)
    crag(
        sheet,
        "660,380 520,384 396,394 420,440 446,480 420,560 428,610 380,690 340,800 660,800",
        70,
        1,
        seed=5,
    )
    with at(sheet, 500, 390, 1.42):
        _stag(sheet)
    ledge = shape("388,400! 420,382 540,380 660,372! 660,410! 590,402 550,416 500,402 450,412")
    sheet.fill(ledge, SNOW)
    edge(sheet, ledge, SHADE, 0, 9, 3)
    lamp = Lamp(sheet, 480, 216)
    with at(sheet, 200, 700, 0.96, -4):
        long_shadow(lamp, outline(WALKING), BLUE, -0.7, 0.4)
        steed(lamp, WALKING, Inks(DARK, "#3c2830", RUST, PEACH), (56, -238))
        saddle_cloth(lamp, SCARLET)
        lamp.ink("10,-290 -20,-288 -44,-272 -70,-274/10 11 14 4", "#2f8470")
        person(lamp, RIDING, "cap", UNIFORM, PEACH)
        sheet.fill(disc(7, -328, 4), SCARLET)


PICTURES = poster("L4", _paint)
