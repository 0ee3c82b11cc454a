"""Old Mr. Evans sits in a striped deckchair in front of the beach huts.

He looks up from a newspaper that tells of the stolen pearls.
"""

from random import Random

import numpy as np

from ...letters import BLACK, ITALIC, words
from ...paths import disc, moved, polar, polyline, slab
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, edge, rounded, shape, taper, together, wash
from ...poster.cutouts import model
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import cumulus
from ...poster.solids import Stuff, rod
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, DARK, DEEP, GOLD, SAND, SEA, UMBER, blaze, noon, pearl
from .shore import dune, gull

LIGHT = noon((0.62, 0.36, -0.7))
ALPACA, SKIN = "#4c5460", "#ffd0b4"
SITTER = Person(
    age=76,
    build=-0.3,
    skin=SKIN,
    blush=0.9,
    skull=Skull(length=-0.6, jaw=-1, chin=-0.5, forehead=1, ears=1, pear=-0.8),
    nose=Nose(size=0.5, bulb=0.9),
    eyes=Eyes("#5c8cac", size=0.2, opening=0.3),
    mouth=Mouth(width=-0.6, smile=0.8),
    brows=Brows(weight=0.9, lift=0.9, frown=-0.2, quirk=0.5, colour="#ffffff"),
    hair=Hair("bald", "#ffffff", moustache="clipped"),
    spectacles="horn",
)


def _hut(sheet: Sheet, x: float, y: float, size: float, colour: str) -> None:
    with at(sheet, x, y, size):
        front = polyline([(-40, 0), (-40, -84), (0, -116), (40, -84), (40, 0)])
        sheet.fill(slab(-46, -2, 44, 9), UMBER, 0.6)
        sheet.fill(front, CHALK)
        with sheet.inside(front):
            sheet.fill(together(slab(u, -120, u + 9, 0) for u in range(-40, 40, 18)), colour)
        edge(sheet, front, DARK, 0, -16, alpha=0.3)
        sheet.fill(slab(-17, -70, 17, 0), CHALK)
        sheet.fill(slab(-14, -67, 14, 0), colour)
        sheet.fill(disc(0, -50, 6), DARK)
        sheet.line(polyline([(-47, -79), (0, -117), (47, -79)], closed=False), DEEP, 6)
        sheet.fill(taper("0,-116 0,-134", 5, 0), DEEP)


def _deckchair(sheet: Sheet) -> None:
    corners = np.array([(196, 196), (474, 172), (478, 800), (90, 800)], float)
    canvas = shape(corners)
    sheet.fill(canvas, CHALK)
    for i, ink in enumerate((SEA, CORAL, SEA, CORAL, SEA)):
        a, b = i / 4.6, i / 4.6 + 0.125
        top, foot = (corners[[0, 3]] + (corners[[1, 2]] - corners[[0, 3]]) * share for share in (a, b))
        sheet.fill(shape(np.vstack([top, foot[::-1]])), ink)
    wash(sheet, canvas, DEEP, (0, 620), (0, 200), 0.7)
    sheet.fill(shape("250,300 230,380 180,470 330,470 340,300"), DARK, 0.35)
    wood = Stuff("#c88440")
    rails = [rod([(186, 168, 0), (76, 800, 0)], 11, wood), rod([(482, 144, 0), (484, 800, 0)], 11, wood)]
    render(sheet, [*rails, rod([(180, 192, -4), (484, 166, -4)], 10, wood)], LIGHT)


def _newspaper(sheet: Sheet) -> None:
    chance = Random(2)
    sheet.fill(slab(-166, 8, 158, 300), DARK, 0.35)
    sheet.fill(polyline([(-156, -7), (0, 4), (164, -9), (164, 300), (-156, 300)]), SAND)
    page = polyline([(-160, 0), (0, 8), (160, 0), (160, 300), (-160, 300)])
    sheet.fill(page, CHALK)
    wash(sheet, page, SAND, (-160, 200), (60, 60))
    sheet.fill(words("The Seaside Echo", ITALIC, 0, 36, 25), DARK)
    sheet.fill(slab(-140, 44, 140, 46.5), DARK)
    sheet.fill(words("PEARLS", BLACK, 0, 94, 56, 2, width=220), DARK)
    sheet.fill(words("STOLEN", BLACK, 0, 130, 36, 6, width=220), CORAL)
    for left in (-140, 56):
        sheet.fill(
            together(
                slab(left, v, left + 84 - 30 * chance.random() ** 5, v + 2.4) for v in range(144, 300, 7)
            ),
            DARK,
            0.55,
        )
    sheet.fill(slab(-46, 142, 46, 230), DEEP)
    for turn in range(0, 360, 20):
        pearl(sheet, *polar(0, 184, 30, turn), 5.6 - np.cos(np.radians(turn)))


def _forearm(sheet: Sheet, side: int) -> None:
    """Rising from the elbow to a hand whose fingers lap the paper's edge, at the origin."""
    light, crease = noon((0.62 * side, 0.36, -0.7)), "#b87060"
    cloth(
        sheet,
        "-58,56! -12,68! -14,130 -22,220! -110,220! -84,120",
        ALPACA,
        light,
        (),
        ["-70,130 -50,150 -24,150"],
        10,
    )
    back = shape("-50,56! -46,26 -36,-8 -20,-28 -6,-26 -6,30 -14,44 -20,64!")
    sheet.line(back, crease, 1.6)
    model(sheet, back, SKIN, light, 7)
    for y, reach, wide in ((24, 14, 12), (10, 24, 13.5), (-5, 28, 14), (-20, 22, 13.5)):
        finger = rounded(f"-20,{y + 4} 0,{y - 5} {reach},{y - 4}", wide + 2, wide, wide - 3)
        with sheet.inside(slab(-12, -60, 60, 60)):
            sheet.fill(moved(finger, 1, 3), UMBER, 0.3)
            sheet.line(finger, crease, 1.6)
            sheet.fill(finger, SKIN)
            edge(sheet, finger, light.shaded(SKIN), 0, 3, 1.5, 0.7)
        sheet.fill(disc(reach - 1, y - 4.4, 4, 3), "#fff0e4")
    cloth(sheet, "-55,46! -14,57! -15,70! -58,59!", CHALK, light, turn=4, lift=2)


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 440)
    cumulus(sheet, 560, 400, 380, CHALK, GOLD, seed=4)
    gull(sheet, 330, 86, 0.9, -8)
    gull(sheet, 556, 150, 0.6, 14)
    dune(sheet, "0,430 200,420 480,400 660,380", 300, GOLD)
    for x, y, size, colour in (
        (60, 470, 0.95, SEA),
        (146, 470, 0.95, CORAL),
        (524, 470, 1.05, CORAL),
        (618, 470, 1.05, SEA),
    ):
        _hut(sheet, x, y, size, colour)
    _deckchair(sheet)
    cloth(
        sheet,
        "296,420 220,452 172,490 120,620 70,790! 560,790! 530,630 476,494 426,456 370,424",
        ALPACA,
        LIGHT,
        ["120,460 200,490 210,600 160,800 40,800"],
        turn=18,
        lift=0,
    )
    with sheet.inside(shape("0,0! 650,0! 650,430! 392,430! 380,470! 280,470! 264,420! 0,420!")):
        render(sheet, head(SITTER, Pose(18, 6, 8), 334, 318, 168, LIGHT), LIGHT)
    cloth(sheet, "276,410! 304,440 340,448! 372,430! 372,470 336,560! 286,480", CHALK, LIGHT, turn=7, lift=3)
    cloth(sheet, "276,410! 250,436 246,490! 268,494! 262,514! 326,600! 292,490", ALPACA, LIGHT, turn=7)
    cloth(sheet, "374,426! 398,446 408,494! 388,498! 396,516! 336,600! 368,490", ALPACA, LIGHT, turn=7)
    for wing in (
        "334,470! 300,450! 296,468 300,488!",
        "334,470! 366,454! 370,472 364,490!",
        "327,462 341,462 341,479 327,479",
    ):
        cloth(sheet, wing, GOLD, LIGHT, turn=6, lift=3)
    with at(sheet, 312, 540, 0.84, -4):
        _newspaper(sheet)
        for side in (1, -1):
            with at(sheet, -side * 160, 96, 1.2, flip=side < 0):
                _forearm(sheet, side)


PICTURES = poster("Y7", _paint)
