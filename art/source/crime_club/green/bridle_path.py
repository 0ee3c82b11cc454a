"""From the bough of an old oak, a barn owl watches the crooks take the bridle path through the spruces.

Carlotta rides through the fog, and Mr. Colbeck walks ahead with the picture on his back.
"""

from random import Random

import numpy as np

from ...paths import disc, mirrored, slab, union
from ...poster.brush import at, edge, glow, shape, taper
from ...poster.lamp import Inks, Lamp
from ...poster.land import fern
from ...poster.mounts import WALKING, outline, steed
from ...poster.silhouettes import RIDING, TRUDGING, long_shadow, person
from ...poster.sky import mist, sky
from ...poster.trees import foliage
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import (
    AMBER,
    CORAL,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOON,
    MOSS,
    PINE,
    RUST,
    spruce,
)
from .spoils import old_master

NIGHT = Inks("#040c0a", DARK, MOSS, LEAF)
GOWN = Inks("#48141c", RUST, CORAL, AMBER)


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


def _porter(lamp: Lamp) -> None:
    sheet = lamp.sheet
    glow(sheet, 90, -130, 110, AMBER)
    long_shadow(lamp, TRUDGING, DARK, 0.3, 0.6)
    with at(sheet, -28, -166, 0.27, 24):
        old_master(sheet)
    person(lamp, TRUDGING, "top", NIGHT._replace(body="#a08834", light=AMBER))
    sheet.keyed(shape("82,-142! 98,-142! 96,-118! 84,-118!"), "#fff0a0")
    lamp.ink("78,-141! 90,-156! 102,-141!; 81,-116 99,-116/5 5", DARK)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 10, 520, MOSS, LEAF, LIME, MOON)
    for foot, tall, ink, places in ((560, 230, LEAF, range(60, 640, 110)), (600, 400, GREEN, (50, 190, 540))):
        for x in places:
            spruce(sheet, x, foot, tall + x % 70, ink, ink, 1)
        mist(sheet, foot - 50, 170, MOON, 0.85)
    sheet.fill(slab(0, 610, 650, 800), fade((0, 610), (0, 790), MOON, LEAF, MOSS))
    _oak(sheet)
    lamp = Lamp(sheet, 60, 500)
    with at(sheet, 414, 668, 0.88, flip=True):
        long_shadow(lamp, outline(WALKING), DARK, -0.3, 0.6)
        steed(lamp, WALKING, NIGHT, (56, -238))
        person(lamp, RIDING, "cloche", GOWN, MOON)
        skirt = "-14,-238! 16,-234! 52,-190 50,-140! 10,-124 -40,-134 -84,-160! -50,-200"
        lamp.dim(
            skirt, GOWN, "8,-228! 44,-188 42,-142! 26,-136! 26,-186; -2,-222 -8,-170 -20,-134/9", turn=1.4
        )
        lamp.ink("-3,-310! 8,-310! 7,-297 12,-293! -6,-291", DARK)
        fox = lamp.cut(
            "22,-284 0,-286 -24,-272 -48,-250 -76,-252/12 20 16 20 2",
            Inks(DARK, LEAF, MOON, "#ffffff"),
            turn=4,
        )
        sheet.line(fox, MOSS, 1)
    with at(sheet, 150, 672, 0.94, flip=True):
        _porter(lamp)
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
