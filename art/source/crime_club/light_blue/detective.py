"""Inspector Macdonald, in bonnet and plaid, studies a red mitten that he has hooked up with his crook.

He smokes his pipe on the shore of a loch, under snowy peaks.
"""

import numpy as np

from ...paths import disc, slab
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import edge, taper, together
from ...poster.hands import GRIP, GRIPPED, hand, sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import sky
from ...poster.solids import Stuff, aimed, ball, rod
from ...sheet import Sheet
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    DARK,
    FLESH_SHADE,
    FROST,
    ICE,
    MAROON,
    NAVY,
    PEACH,
    SCARLET,
    SNOW,
    TWEED,
    mitten,
    morning,
    tartan,
    tweed,
)
from .winter import bens, drift, fir, forest, loch

LIGHT = morning((-0.72, 0.22, -0.66), FLESH_SHADE)
PLAID, SKIN = "#2f8470", "#f8c4a0"
SITTER = Person(
    age=54,
    build=-1,
    skin=SKIN,
    blush=0.8,
    skull=Skull(width=-0.8, length=1, chin=0.9, cheekbones=1, ears=0.6),
    nose=Nose(size=1, length=0.8, hook=0.7, width=-0.4),
    eyes=Eyes("#5a8cb0", opening=-0.2, lid=0.5),
    brows=Brows(weight=1, frown=0.6, colour="#8a6a58"),
    mouth=Mouth(smile=-0.1, fullness=-0.7),
    hair=Hair("receding", "#c4b8b0"),
    hat=Hat("beret", "#264878", SCARLET, cock=9),
    pipe=True,
)


def _shore(sheet: Sheet) -> None:
    sky(sheet, 20, 470, BLUE, AZURE, ICE, FROST, PEACH)
    bens(sheet, "-60,470 110,340 230,430 300,390 380,420 570,200 760,420", 530, -1, seed=2)
    forest(sheet, "0,526 130,528 300,526", 24, 60, NAVY)


def _coat(sheet: Sheet) -> None:
    coat = cloth(
        sheet,
        "350,404 282,446 244,480 226,600 216,790! 640,790! 616,600 580,484 520,440 446,390",
        TWEED,
        LIGHT,
        ["660,420 560,470 540,560 548,660 500,790 660,790"],
        ["282,540 284,620 270,720"],
        24,
        0,
    )
    with sheet.inside(coat):
        sheet.fill(together(slab(x, 380, x + 1.2, 790) for x in range(210, 640, 22)), MAROON, 0.3)
        sheet.fill(together(slab(200, y, 640, y + 1.2) for y in range(390, 790, 26)), MAROON, 0.3)
    cloth(sheet, "344,410! 316,430 290,490! 322,500! 300,530! 350,640! 380,520", TWEED, LIGHT, turn=7, lift=6)


def _plaid(sheet: Sheet) -> None:
    for knots, folds, turn in (
        (
            "450,410! 530,432 566,470! 470,600 380,700 330,790! 216,790! 300,640 380,520",
            ["500,450 400,580 280,760", "536,470 440,600 330,740"],
            36,
        ),
        (
            "340,402! 376,404 416,384 454,346! 476,356 488,410! 446,456 380,484 334,476! 326,436",
            ["330,428 376,434 430,402 474,366", "330,446 390,452 476,396"],
            -24,
        ),
    ):
        wool = cloth(sheet, knots, PLAID, LIGHT, (), folds, 14, 8)
        tartan(sheet, wool, 400, 500, turn, 46)
        edge(sheet, wool, DARK, 12, 10, 9, 0.6)
    sheet.fill(disc(492, 490, 29), DARK, 0.5)
    hoop = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    silver = Stuff("#f0f8ff", chrome=True)
    studs = [ball((488 + 21 * np.cos(turn), 486 + 21 * np.sin(turn), 3), 5.5, silver) for turn in hoop]
    render(
        sheet,
        [ball((488, 486, 0), (24, 24, 4), silver), ball((488, 486, 4), 13, Stuff("#f0a428", 1)), *studs],
        LIGHT,
    )


def _crook(sheet: Sheet) -> None:
    place = ((282, 664, 0), (-1, -0.05, 0.12), (0, 0, -1))
    held = aimed([*hand(GRIP, SKIN, 0.98), ball(GRIPPED, 1, Stuff(DARK))], *place)
    x, y, z = held[-1].points.mean(axis=0)
    held += aimed(sleeve(tweed(), length=340), place[0], (-1, -0.22, 0.2), place[2])
    held.append(rod([(x + 3, y + 130, z), (x - 4, 420, z)], 10, Stuff("#7a4428", 0.4)))
    horn = [
        (x - 4, 424, z),
        (x - 6, 372, z),
        (x - 36, 336, z),
        (x - 72, 360, z),
        (x - 74, 402, z),
        (x - 98, 416, z),
        (x - 108, 398, z),
    ]
    held.append(rod(horn, (11, 11.5, 10, 7.5, 3.5), Stuff("#e8b878", 0.5)))
    held.append(rod([(x - 4, 416, z), (x - 4, 434, z)], 12, Stuff(SNOW, chrome=True)))
    render(sheet, held, LIGHT)
    sheet.fill(taper(f"{x - 98},444 {x - 94},408 {x - 88},408 {x - 84},444", 3, 3), SCARLET)
    mitten(sheet, x - 91, 438, 142, 4)


def _paint(sheet: Sheet) -> None:
    _shore(sheet)
    loch(sheet, 530, _shore)
    drift(sheet, "0,690 100,700 260,740 660,760")
    fir(sheet, 606, 600, 200, -1)
    _coat(sheet)
    toorie = ball((418, 104, 0), 19, Stuff(SCARLET))
    with sheet.inside(slab(0, 0, 650, 410)):
        render(sheet, [*head(SITTER, Pose(-46, 5, 2, gaze=(-8, 14)), 396, 240, 178, LIGHT), toorie], LIGHT)
    _plaid(sheet)
    _crook(sheet)


PICTURES = poster("L8", _paint)
