"""Carlotta, in a coral gown and white fox, looks down her lashes at us from the spotlight.

Beside her ring microphone she dangles a gold key.
"""

from itertools import pairwise
from random import Random

import numpy as np

from ...paths import disc, polar, union, without
from ...poster.brush import at, rounded, taper
from ...poster.drapery import pleats
from ...poster.grips import pinch
from ...poster.lamp import Inks, Lamp, stencils
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .fen import AMBER, CORAL, DARK, GREEN, LEAF, LIME, MOON, MOSS, PINE

SKIN = Inks("#061410", "#4c7c58", "#f4c490", "#fff4d4")
SATIN = Inks("#040c0a", "#0c1c18", GREEN, LIME)
GOWN = Inks(DARK, "#7c2420", CORAL, "#ff9868")
FOX = Inks(MOSS, "#78a880", "#e0ecc0", "#ffffee")
GOLD = Inks(DARK, "#a06820", AMBER, "#fff4c0")


def _stage(lamp: Lamp) -> None:
    sheet = lamp.sheet
    curtain = ["0,0 10,400 0,800", "650,0 640,400 650,800"]
    pleats(sheet, curtain, 12, (DARK, PINE, MOSS), (26, 0))
    with sheet.inside(disc(376, 310, 250)):
        pleats(sheet, curtain, 12, (LEAF, "#a8d484", LIME), (14, 0))
        lamp.ink("220,130 130,200 90,340! 60,520! 300,600! 300,200", MOSS, 0.7)


def _head(lamp: Lamp) -> None:
    lamp.dim(
        """-40,86! -76,78 -90,50 -100,20 -92,-14 -92,-56 -60,-96 -6,-112 44,-96 70,-60 78,-24 72,6 78,34
        62,64! 0,40""",
        SATIN,
    )
    lamp.cut(
        "-54,-50 0,-78 50,-60 60,-16 57,2 63,22 55,54 43,84 30,104 12,104 -18,88 -46,58 -58,10",
        SKIN,
        """-90,-90! 10,-90! -22,-40 -32,-10 -28,18 -8,34! -24,44 -20,70 4,98 30,102! 0,130! -90,130!;
        -26,-6! -6,-18 18,-12! 24,8 28,28! 36,37 47,35! 35,45 18,42! 17,34 21,22 12,2!; 36,8 42,22 48,32/2;
        37,0! 46,-14 62,-14! 58,0!; 16,82 28,84 37,80/4""",
        "18,-17 0,-30 -26,-22/2 3.4 1; 37,-18 48,-31 60,-28/2 3 1; 23,39 28,37 34,40/2.8",
    )
    lamp.eye("-23,-1! -6,-3 13,3! -5,6", -6, 0, SKIN, 6)
    lamp.eye("37,3! 47,-2 59,-2! 50,5", 45, 0, SKIN, 5)
    lamp.ink("12,2 -8,-4 -31,-6/1 5.4 1; 37,2 48,-4 67,-7/1 4.4 1", SKIN.dark)
    lamp.ink("2,58! 16,57 25,53! 30,56! 36,53! 47,59! 39,72 27,76 13,71", "#d8242c")
    lamp.ink("1,57 26,64 47,59/1 4 1", SKIN.dark)
    lamp.ink("24,70 30,71 36,68/2.4", SKIN.light)
    lamp.sheet.fill(disc(-6, 46, 1.9), SKIN.dark)
    lamp.dim(
        "36,-84! 22,-58 -8,-50 -22,-30 -40,-16 -40,10 -46,28 -30,42! -52,52 -76,30 -80,-50 -30,-98",
        SATIN,
        """24,-88 4,-68 -26,-62 -42,-42/8; 0,-100 -40,-84 -60,-58/6; -38,-30 -54,-12 -52,14/7;
        -70,-34 -76,-6 -68,22/5""",
        turn=1.5,
    )
    lamp.dim("32,-88! 60,-72 72,-36 62,-14! 56,-42 38,-58", SATIN, "44,-78 60,-60 65,-34/6", turn=1.5)
    lamp.cut("-48,54! -40,76 -48,96! -56,76", Inks(DARK, GREEN, LEAF, MOON), turn=5)


def _fox(lamp: Lamp, line: str, width: float) -> None:
    """A stole along a line, with its edge broken into tufts."""
    chance, spine = Random(3), resample(spline(line, closed=False), 46)
    tufts = [rounded(line, width * 1.2, width * 1.7, width * 1.6)]
    for here, there in pairwise(spine):
        way = (there - here) / np.linalg.norm(there - here)
        for side in (-1, 1):
            out = way[::-1] * (side, -side) * width * chance.uniform(0.9, 1.1)
            tufts.append(taper([here, here + out * 0.7 + way * 8, here + out + way * 28], 22, 16, 0))
    with lamp.sheet.inside(lamp.cut(union(*tufts), FOX, turn=width * 0.6)):
        for x, y in spine[::2] + np.array([(chance.uniform(-20, 20), 0) for _ in spine[::2]]):
            lamp.ink(f"{x},{y} {x - 2},{y + 12} {x + 4},{y + 26}/3", FOX.shade)


def _microphone(lamp: Lamp) -> None:
    lamp.cut("0,50 0,460/10 10; 0,50 0,76/20 12", GOLD, turn=4)
    for turn in range(22, 360, 45):
        lamp.sheet.fill(taper([(0, 0), polar(0, 0, 48, turn)], 2.4, 2.4), AMBER)
    lamp.cut(without(disc(0, 0, 54), disc(0, 0, 45)), GOLD, turn=3)
    lamp.cut(disc(0, 0, 25), GOLD, turn=5)
    for radius in (5, 11, 17):
        lamp.sheet.line(disc(0, 0, radius), DARK, 2.6)


def _key(lamp: Lamp) -> None:
    with at(lamp.sheet, -4, -6):
        bow = without(disc(0, 20, 20), disc(0, 20, 11))
        key = union(
            bow, *stencils("0,38 0,140/10 10; -10,48 10,48/7 7; 0,112 -24,112/9 9; 0,131 -24,131/10 10")
        )
        lamp.sheet.line(key, DARK, 4)
        lamp.cut(key, GOLD, turn=2.4)


def _paint(sheet: Sheet) -> None:
    lamp = Lamp(sheet, 760, 40)
    _stage(lamp)
    lamp.cut("180,470 230,410 310,396 396,420 450,470 310,500", FOX, "170,400! 330,380! 400,470! 170,520!")
    lamp.cut(
        "264,320! 354,350! 352,410 380,446 452,474 470,560 420,660! 200,660! 160,520 190,466 254,432 270,390",
        SKIN,
        """240,300! 370,340! 352,396! 312,412 296,450! 240,480 230,560 250,680! 140,680! 140,440!;
        330,468 366,462 410,468/5; 306,470 280,468 250,476/5""",
    )
    lamp.cut(
        "210,580! 270,560 338,604! 392,556 440,570! 436,640 404,720 416,790! 220,790! 232,710",
        GOWN,
        """190,540! 262,560 266,640 300,700 280,790! 190,790!; 338,604 340,680 330,790/9;
        426,630 380,660 350,720/9""",
    )
    for row in range(2):
        for x, y in resample(
            spline(f"266,{416 + row * 8} 312,{452 + row * 52} 356,{420 + row * 8}", closed=False),
            12 + row * 8,
        ):
            sheet.fill(disc(x - 1, y + 1.4, 5.6), MOSS)
            sheet.fill(disc(x, y, 4.4), "#ffffff")
    with at(sheet, 312, 244, 1.46, -9):
        _head(lamp)
    _fox(lamp, "420,456 456,520 456,640 470,790", 40)
    _fox(lamp, "214,446 164,510 170,640 210,790", 50)
    with at(sheet, 96, 400):
        _microphone(lamp)
    with at(sheet, 486, 300, 0.86):
        glove = Inks(LEAF, "#040c0a", "#0c1c18", MOSS)
        lamp.cut("77,100 80,160 84,260 72,420/46 44 62 74 70", glove, turn=26)
        pinch(lamp, lambda: _key(lamp), glove, None)
        lamp.cut("52,112 77,117 102,110/9 9; 53,123 78,128 103,121/9 9", GOLD, turn=3)


PICTURES = poster("G7", _paint)
