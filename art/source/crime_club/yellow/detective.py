"""Lemmy Caution, in shirt sleeves and braces, grins and shows his American badge.

The liner that brought him lies off the shore.
"""

from dataclasses import replace

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, mirrored, moved, slab, star
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, curve, edge, shape, together
from ...poster.hands import Gesture, hand, sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import billow, flare, sun
from ...poster.solids import Stuff, aimed
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, DEEP, GOLD, OCHRE, SEA, UMBER, blaze, noon
from .shore import gull, sea

LIGHT = noon((-0.55, 0.3, -0.78))
SHIRT, SKIN, FELT = "#fffaf0", "#f0ac7c", "#28506c"
SITTER = Person(
    age=38,
    build=0.45,
    skin=SKIN,
    blush=0.4,
    wrinkles=0.45,
    skull=Skull(width=0.7, jaw=1, chin=1, cleft=1, pear=0.1, cheekbones=0.6),
    nose=Nose(size=-0.2, length=-0.5, width=0.9),
    eyes=Eyes("#5a3820", opening=0.2, squint=0.5),
    brows=Brows(weight=0.7, quirk=-0.8, colour="#241c20"),
    mouth=Mouth(width=1, smile=1.3, parted=1, smirk=0.5, gape=0.2),
    hair=Hair("parted", "#302830"),
    hat=Hat("trilby", FELT, CREAM, cock=12, back=16),
)
STRIPED = Stuff(SHIRT, marks=((SEA, lambda p: (np.cos(np.arctan2(p[:, 2], p[:, 0]) * 20) > 0.8) * 0.45),))
CUPPED = Gesture(
    ((6, 62, 56), (8, 68, 58), (6, 64, 56), (2, 44, 50)), ((42, 44, 16), (52, 70, 28), (44, 96, 42)), 3
)


def _liner(sheet: Sheet) -> None:
    with at(sheet, 566, 414, 0.8):
        for x in (-34, 14, 62):
            billow(sheet, (x + 4, -112), (x + 110, -190), 20, CHALK, GOLD, x)
            sheet.fill(shape(f"{x - 14},-66! {x - 8},-114! {x + 14},-114! {x + 10},-66!"), CORAL)
            sheet.fill(shape(f"{x - 9.5},-103! {x - 8},-114! {x + 14},-114! {x + 13},-103!"), DARK)
        for left, y in ((-62, -70), (-72, -59), (-84, -48)):
            sheet.fill(slab(left, y, 120, y + 12, 3), CHALK)
            sheet.fill(together(slab(u, y + 4, u + 4, y + 8) for u in range(left + 5, 120, 7)), DEEP)
        sheet.fill(shape("-130,-48! -60,-38 120,-36! 120,0! -112,0!"), DARK)
        sheet.fill(together(disc(u, -26, 1.3) for u in range(-100, 120, 8)), CREAM)
        sheet.fill(slab(-112, -4, 120, 0), CORAL)


def _shirt(sheet: Sheet) -> None:
    shirt = cloth(
        sheet,
        "280,370 190,412 130,446 96,540 90,660 130,790! 640,790! 626,620 590,490 530,436 420,376",
        SHIRT,
        LIGHT,
        [
            "660,470 590,510 556,520 540,580 546,660 500,790 660,790",
            "170,500! 200,600 214,790! 120,790! 150,600",
        ],
        ["290,640 300,700 290,770", "430,560 420,640 440,720", "520,436 540,480 544,560"],
        22,
        0,
    )
    with sheet.inside(shirt):
        for x in range(-260, 300, 15):
            sheet.line(curve(f"{350 + x * 0.8},380 {350 + x},540 {350 + x * 0.96},790"), SEA, 2.2, 0.45)
    for strap in (
        "206,404! 238,390! 262,560 264,790! 230,790! 228,560",
        "456,392! 488,410! 484,580 464,790! 430,790! 450,580",
    ):
        cloth(sheet, strap, FELT, LIGHT, turn=5, lift=4)
    for x in (228, 440):
        sheet.fill(slab(x, 676, x + 38, 692, 3), GOLD)
        sheet.fill(slab(x + 5, 682, x + 33, 686), UMBER)


def _tie(sheet: Sheet) -> None:
    silk = cloth(
        sheet, "336,460! 362,460! 396,580 408,700! 372,750! 332,704! 328,580", CORAL, LIGHT, turn=9, lift=6
    )
    with sheet.inside(silk):
        for y in range(500, 780, 62):
            sheet.fill(together(disc(x, y + x % 3 * 14, 12) for x in (340, 386)), CREAM)
            sheet.fill(together(disc(x, y + x % 3 * 14, 6) for x in (340, 386)), DEEP)
    cloth(sheet, "326,424! 368,424! 360,466! 338,466!", CORAL, LIGHT, turn=7, lift=4)
    cloth(sheet, "274,356! 304,398 344,422! 296,480! 260,400", SHIRT, LIGHT, turn=6, lift=5)
    cloth(sheet, "424,358! 392,400 350,422! 404,482! 440,402", SHIRT, LIGHT, turn=6, lift=5)


def _badge(sheet: Sheet) -> None:
    place = ((128, 640, 0), (-0.08, -1, 0.05), (0.1, 0, 1), 1.15)
    palm, *arm = aimed([*hand(CUPPED, SKIN, 1.12), *sleeve(STRIPED, SHIRT)], *place, mirror=True)
    render(sheet, [palm, *arm], LIGHT)
    with at(sheet, 122, 548, 1.06, -6):
        shield = mirrored(shape("0,-48! 18,-40 38,-46! 44,-32! 38,-10 40,16 24,40 0,54!"))
        sheet.fill(moved(shield, 4, 5), DARK, 0.6)
        sheet.line(shield, UMBER, 3)
        sheet.fill(shield, GOLD)
        edge(sheet, shield, OCHRE, 16, 12, 8)
        sheet.line(moved(shield, scale=0.86), CREAM, 1.6)
        sheet.fill(words("U.S.", BLACK, 0, -14, 24), DARK)
        sheet.fill(star(0, 14, 5, 21, 8.5), DARK)
        sheet.fill(star(0, 14, 5, 14, 5.5), CREAM)
    # The finger tips close over the rim.
    render(sheet, [replace(palm, keep=palm.chart[:, 2] - 36)], LIGHT)
    flare(sheet, 84, 566, 22, "#ffffff")


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 410)
    sun(sheet, 200, 84, 34, CHALK, CREAM, 20)
    sea(sheet, 408, 800, 60)
    _liner(sheet)
    gull(sheet, 540, 100, 0.9, -12)
    gull(sheet, 86, 352, 0.6, 10)
    _shirt(sheet)
    with sheet.inside(shape("0,0! 650,0! 650,370! 432,370! 420,440! 276,440! 266,370! 0,370!")):
        render(sheet, head(SITTER, Pose(-12, -5, -5), 350, 246, 184, LIGHT), LIGHT)
    _tie(sheet)
    _badge(sheet)


PICTURES = poster("Y8", _paint)
