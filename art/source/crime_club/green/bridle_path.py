"""From the bough of an old oak, a barn owl watches the crooks take the bridle path through the spruces.

Carlotta rides a grey horse, and Mr. Colbeck walks ahead with the picture on his back.
"""

from dataclasses import replace
from random import Random

import numpy as np

from ...paths import disc, mirrored, slab, union
from ...poster.brush import at, curve, edge, glow, shape, taper, together
from ...poster.camera import Camera
from ...poster.cutouts import Stance, person
from ...poster.land import Road, fern
from ...poster.mounts import WALKING, rider, steed
from ...poster.trees import foliage
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import (
    AMBER,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOON,
    MOSS,
    PINE,
    RUST,
    forest,
    moonlight,
    night,
    spruce,
    wisps,
)
from .racer import CARLOTTA, COLBECK
from .spoils import old_master

CAMERA = Camera(440, 3.2, 700)
LIGHT = moonlight((0.55, 0.6, -0.45))
_TRUDGING = Stance((0, -106), 20, ((-46, -17, 35), (40, -11, -10)), ((40, -150), (78, -140)), 6)


def _owl(sheet: Sheet) -> None:
    """With its feet at the origin."""
    chance = Random(1)
    body = shape("-6,-150 -40,-130 -48,-90 -40,-44 -18,-12 16,-8 44,34! 52,20 54,-40 48,-100 34,-138")
    sheet.line(body, "#7c4c1c", 2.4)
    sheet.fill(body, fade((-40, 0), (40, 0), "#fffbe0", "#f0e4b0", "#98a878"))
    for _ in range(26):
        sheet.fill(disc(chance.uniform(-34, 8), chance.uniform(-100, -34), 1, 1.7), "#8c6030")
    for row in range(6, -1, -1):
        for column in range(3, -1, -1):
            x, y = (
                14 + column * 10 + row * 1.4 - 8 * np.sin(row / 2.2) * (1 - column / 3),
                -126 + row * 15 + column * 3,
            )
            feather = taper([(x, y), (x + 3 + row * 1.5, y + 28 + row * 6)], 9, 14, 13, 2)
            sheet.fill(feather, "#e0a040" if (row + column) % 3 else "#9c9468")
            edge(sheet, feather, "#5c3818", 2, 2.4)
            sheet.fill(disc(x + 1, y + 19, 1.5), MOON)
    for x in (-16, 6):
        sheet.fill(taper([(x + 2, -24), (x, -2)], 14, 7), "#f0e4b0")
        for toe in (-6, 0, 6):
            sheet.fill(taper(f"{x},-5 {x + toe},1 {x + toe},11", 4.4, 4, 0.5), "#c89860")
    with at(sheet, -8, -142, 1, -12):
        crown = shape("0,-44 34,-32 45,2 32,32 0,44 -32,32 -44,2 -34,-32")
        sheet.fill(crown, fade((-40, 0), (44, 0), AMBER, "#d8983c", "#8c6030"))
        heart = mirrored(shape("0,-20! 14,-32 32,-22 35,4 22,28 0,42!"))
        sheet.line(heart, "#7c4c1c", 4.6)
        sheet.fill(heart, "#fffdec")
        for side in (-1, 1):
            sheet.fill(taper([(side * 21, -9), (side * 4, 14)], 17, 12, 2), "#c8a060", 0.7, 3)
            sheet.fill(shape(f"{side * 8},2! {side * 12},-8 {side * 24},-8! {side * 20},2"), DARK)
            sheet.fill(disc(side * 16 - 2, -5, 1.5), MOON)
        sheet.fill(taper([(0, 8), (0, 28)], 3, 7, 0), "#c8885c")


def _oak(sheet: Sheet) -> None:
    wood = union(
        taper("640,700 600,520 604,340 590,180 620,10", 130, 84, 90, 70, 60),
        taper("610,370 530,318 450,306 370,304 300,276 226,280", 56, 34, 26, 22, 12, 2),
        taper("310,282 276,240 240,222", 9, 5, 1),
        taper("600,170 520,90 420,60 300,54 200,20", 44, 28, 18, 8),
    )
    sheet.fill(wood, DARK)
    edge(sheet, wood, MOSS, -9, -7, 5)
    edge(sheet, wood, LIME, -1.6, -1.8)
    with sheet.inside(wood):
        for i in range(9):
            x, y = 572 + i * 19 % 44, 150 + i * 48
            sheet.fill(taper(f"{x},{y} {x + 7},{y + 40} {x},{y + 96}", 3), MOSS)
    for i, (x, y) in enumerate(((190, 50), (262, 36), (340, 30), (470, 34), (600, 170))):
        foliage(sheet, x, y, 58, 34, (DARK, PINE, MOSS), -1, i)


def _porter(sheet: Sheet) -> None:
    sheet.fill(disc(0, 0, 70, 7), PINE, 0.6)
    glow(sheet, 90, -108, 90, AMBER, 0.9)
    with at(sheet, -24, -168, 0.27, 20):
        old_master(sheet)
    sheet.line(curve("84,-126 89,-142 96,-126"), DARK, 1.6)
    sheet.keyed(shape("82,-120! 98,-120! 96,-98! 84,-98!"), "#fff0a0")
    sheet.fill(together([shape("78,-119! 90,-131! 102,-119!"), slab(81, -99, 99, -94)]), DARK)
    person(sheet, replace(COLBECK, hem=0.8), _TRUDGING, LIGHT)
    sheet.line(curve("-4,-176 18,-170 28,-156 18,-138 -14,-128"), "#c88c48", 3.4)


def _paint(sheet: Sheet) -> None:
    night(sheet, 470, 376, 204, 116)
    forest(sheet, 20, 650, 470, 120, GREEN, LIME)
    sheet.fill(slab(0, 480, 650, 800), fade((0, 480), (0, 720), LIME, GREEN, MOSS, PINE))
    path = Road(CAMERA, "1100,740 420,730 130,712 130,610 270,548 330,512 290,492", 2.3)
    path.draw(sheet, LEAF, MOON, GREEN)
    for x, y, tall, ink in (
        (400, 520, 150, MOSS),
        (200, 516, 160, MOSS),
        (470, 548, 210, MOSS),
        (126, 548, 250, PINE),
        (530, 590, 260, PINE),
        (50, 620, 380, PINE),
    ):
        spruce(sheet, x, y, tall, ink, LEAF, 1 if x < 376 else -1)
    for x, tall in ((300, 50), (340, 64), (420, 56), (480, 70)):
        for lean in (-0.8, -0.2, 0.6):
            fern(sheet, x, 630, tall, lean, PINE)
    wisps(sheet, MOON, (430, 530, 300), (120, 552, 260))
    _oak(sheet)
    with at(sheet, 370, 730, 0.8, flip=True):
        sheet.fill(disc(-10, 0, 150, 9), PINE, 0.6)
        steed(sheet, "#f4f0dc", "#587064", WALKING, LIGHT)
        rider(
            sheet,
            replace(CARLOTTA, hem=0.7, trousers=DARK, hat_colour=RUST, scarf=MOON),
            PINE,
            WALKING,
            LIGHT,
        )
    with at(sheet, 128, 712, 0.76, flip=True):
        _porter(sheet)
    with at(sheet, 388, 294, 1.02):
        _owl(sheet)
    for x, tall, lean, ink in (
        (60, 110, 0.8, PINE),
        (40, 150, 0.3, DARK),
        (100, 90, 0.9, DARK),
        (200, 60, -0.6, DARK),
        (230, 56, 0.8, DARK),
    ):
        fern(sheet, x, 782, tall * 0.7, lean, ink)


PICTURES = poster("G4", _paint)
