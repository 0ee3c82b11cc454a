"""Old Mr. Evans sits in a striped deckchair in front of the beach huts.

From the shade of his boater he peers over a newspaper that tells of the stolen pearls.
"""

from random import Random

import numpy as np

from ...letters import BLACK, ITALIC, words
from ...paths import disc, polar, polyline, slab
from ...poster.brush import at, edge, taper, together, wash
from ...poster.grips import fingers
from ...poster.lamp import Inks, Lamp
from ...poster.sky import cumulus
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, DEEP, GOLD, SAND, SEA, UMBER, blaze, pearl
from .shore import dune, gull

SKIN = Inks("#24140c", "#a85428", "#f8b468", "#ffecb8")
BLAZER = Inks("#0c1c24", "#123440", SEA, "#a0e0c8")
STRAW = Inks(DARK, "#b07424", "#f8d070", CHALK)
WHITE = Inks(UMBER, "#d0a868", CREAM, "#ffffff")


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


def _deckchair(lamp: Lamp) -> None:
    canvas = lamp.cut("170,226! 520,190! 520,800! 60,800!", Inks(DARK, DEEP, DEEP, SEA))
    with lamp.sheet.inside(canvas):
        for i in range(5):
            lamp.ink(f"{190 + i * 78},180 {84 + i * 104},800/40 54", DEEP)
            lamp.ink(f"{190 + i * 78},180 {84 + i * 104},800/12 16", CORAL if i % 2 else CHALK)
        lamp.ink("230,200! 196,300 190,420 60,620! 300,620! 340,200!", DARK, 0.45)
    lamp.cut(
        "166,200 54,800/20 22; 524,160 524,800/20 22; 160,224 530,186/18 18",
        Inks(DARK, DARK, UMBER, "#c88440"),
        turn=6,
    )


def _head(lamp: Lamp) -> None:
    lamp.cut(
        "=58,4 72,-8 84,2 80,28 66,46 56,40",
        SKIN,
        "-100,-20! 0,0! -50,60! -100,60!; 40,-20! 100,-20! 100,8! 60,16!",
        "=66,10 76,6 70,30/4",
    )
    lamp.cut(
        "=0,-70! 62,-60! 66,0 64,34 50,74 30,106 0,116!",
        SKIN,
        """-90,-80! 90,-80! 90,-26! 30,-20 6,-12! -4,10 -4,32 -10,46! 0,54 16,48! 6,60! -22,56! -30,40!
        -40,30 -36,70 -16,104 10,112! 0,130! -90,130!; -60,-20! 0,-20! -6,30! -30,22 -60,26!;
        22,40 36,52 42,70/5; -10,97 2,99 14,96/5; 10,14 15,32 19,42 14,50/3""",
        "-15,86 2,90 18,84/3.4",
    )
    lamp.ink("=0,60! 34,66 50,86! 26,85 0,75!", SKIN.shade)
    lamp.eye("-46,2! -34,-6 -22,-6 -14,3! -30,6", -25, 0, SKIN, 6.4)
    lamp.eye("46,1! 34,-8 22,-7 14,3! 30,6", 35, -1, SKIN, 6.4)
    lamp.cut(
        """=0,56! 16,54 34,64 50,82! 28,80 12,76 0,70!; -8,-18! -30,-30 -58,-18! -34,-21;
        10,-22! 30,-36 58,-24! 32,-26; =56,-40! 72,-40! 80,-14! 70,-16! 66,10! 58,-10""",
        WHITE,
        "-90,-50! -50,-50! -50,20! -90,20!",
    )
    for x in (-30, 30):
        lamp.sheet.fill(disc(x, 3, 23, 20), CHALK, 0.18)
        lamp.sheet.line(disc(x, 3, 24, 21), SKIN.dark, 3)
    lamp.ink("-6,2 0,-2 6,2/3 3; =53,0 66,-2/3 3", SKIN.dark)
    lamp.ink("33,19 43,14 47,6/2.4", "#ffffff")
    lamp.cut("=0,-76! 80,-72 118,-56 84,-38 0,-32!", STRAW, "=0,-52! 80,-54 122,-58! 90,-20! 0,-20!")
    crown = lamp.cut("=0,-122! 66,-114! 70,-62! 0,-56!", STRAW, "-90,-130! -24,-130! -28,-40! -90,-40!")
    with lamp.sheet.inside(crown):
        lamp.ink("-74,-76 0,-69 74,-76/28 28", BLAZER.shade)
        lamp.ink("-74,-76 0,-69 74,-76/9 9", CORAL)


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 440)
    cumulus(sheet, 560, 400, 380, CHALK, GOLD, seed=4)
    gull(sheet, 556, 90, 0.8, 14)
    dune(sheet, "0,430 200,420 480,400 660,380", 300, GOLD)
    _hut(sheet, 70, 470, 0.95, SEA)
    _hut(sheet, 584, 470, 1.05, CORAL)
    lamp = Lamp(sheet, 800, 40)
    _deckchair(lamp)
    lamp.dim(
        "290,420 190,466 130,560 70,790! 590,790! 550,560 490,466 390,420",
        BLAZER,
        "410,430! 490,468 550,560! 470,520",
    )
    lamp.cut(
        "284,410! 396,410! 380,480 336,560! 290,480",
        WHITE,
        "270,400! 400,400! 380,456! 320,470 320,560! 270,560!",
    )
    with at(sheet, 342, 292, 1.38, 6):
        _head(lamp)
    lamp.cut(
        "330,476! 290,456! 290,498!; 330,476! 372,460! 368,502!; 321,466 340,466 340,488 321,488",
        Inks(DARK, "#a02c20", CORAL, "#ff9060"),
        turn=6,
    )
    with at(sheet, 300, 514, 1.04, -5):
        _newspaper(sheet)
        for side in (1, -1):
            with at(sheet, side * 164, 92, 0.86, flip=side < 0):
                lamp.cut("0,-30! 22,-22 34,14 34,70! 0,80!", SKIN, turn=12)
                lamp.dim("0,62! 44,54! 80,240! 0,240!", BLAZER)
                fingers(lamp, SKIN)


PICTURES = poster("Y7", _paint)
