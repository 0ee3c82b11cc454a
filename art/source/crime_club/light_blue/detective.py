"""Inspector Macdonald, in bonnet and plaid, studies a red mitten that he has hooked up with his crook.

He smokes his pipe on the shore of a loch, under snowy peaks.
"""

from ...paths import disc, slab, star
from ...poster.brush import at
from ...poster.grips import grip
from ...poster.lamp import Inks, Lamp
from ...poster.sky import sky
from ...sheet import Sheet
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    DARK,
    FROST,
    ICE,
    MAROON,
    NAVY,
    PEACH,
    SCARLET,
    SNOW,
    mitten,
    tartan,
)
from .winter import bens, drift, forest, loch

SKIN = Inks("#0c2038", "#5c6c9c", "#f4b890", "#fff0d8")
WOOL = Inks("#0a1a30", NAVY, BLUE, ICE)
PLAID = Inks("#0a1a30", "#14484c", "#2f8470", "#68bc9c")
HORN = Inks(DARK, "#8c5840", "#e8b878", "#fff0d8")


def _shore(sheet: Sheet) -> None:
    sky(sheet, 20, 470, BLUE, AZURE, ICE, FROST, PEACH)
    bens(sheet, "-60,470 110,340 230,430 300,390 380,420 570,200 760,420", 530, -1, seed=2)
    forest(sheet, "0,526 130,528 300,526", 24, 60, NAVY)


def _head(lamp: Lamp) -> None:
    """He faces right."""
    lamp.cut(
        """-72,-60! 54,-60! 66,-18 60,-4! 74,14 92,44 86,52 68,54! 69,70 63,77! 68,84 62,93! 72,112 64,130
        36,130 12,120! 6,170! -76,150! -66,70 -82,10""",
        SKIN,
        """-100,-70! 80,-70! 70,-40! 20,-34 2,-14! 0,10 22,28! 2,42 0,70 12,104 40,124 68,124! 40,180!
        -100,180!; 18,-16! 64,-14! 56,-2 57,12! 38,14 24,6; 58,40! 68,46 90,48! 70,58! 56,52;
        58,34 44,52 40,84/1 7 1; 48,91 57,95 66,95/6; 20,40 22,66 28,90/7""",
        "64,77 54,76 44,80/3 3.6 1; 64,49 71,46 79,50/4; -22,64 -8,100 14,121/5",
    )
    lamp.eye("30,-1! 42,-4 54,0! 52,7! 41,6", 49, 3, SKIN, 4.6)
    hair = Inks(NAVY, "#7c94b8", ICE, SNOW)
    lamp.cut(
        "-90,-40! 0,-44! -2,-4 4,40! -12,42! -18,-4 -42,-2 -50,40 -72,60! -86,20",
        hair,
        "-100,-50! -30,-50! -36,70! -100,70!",
        "-50,-24 -66,-2 -72,30/2.4; -10,-26 -10,4 -5,34/2",
    )
    lamp.cut(
        "-18,4 -31,-4 -42,10 -37,36 -22,48 -15,32",
        SKIN,
        "-60,-20! -18,-20! -22,60! -60,60!",
        "-23,11 -33,11 -28,32/5",
    )
    lamp.ink("74,-6! 56,-8 36,-11 18,-10! 32,-20 50,-22! 52,-26! 62,-20! 74,-21! 70,-15!", SKIN.dark)
    lamp.dim(
        "-84,-44! -118,-50 -112,-88 -50,-118 30,-122 92,-100 98,-78 60,-62!",
        WOOL,
        "0,-118! 50,-114 92,-98 92,-80! 56,-96",
        "-90,-52 -10,-72 70,-68/9",
    )
    with lamp.sheet.inside(lamp.cut("-86,-46! -10,-66 58,-64! 62,-42! -10,-42 -84,-22!", hair)):
        for i, x in enumerate(range(-88, 64, 11)):
            top = -68 + i % 2 * 12 + max(0, -x) ** 2 / 370
            lamp.sheet.fill(slab(x, top, x + 11, top + 13), SCARLET)
    lamp.cut(disc(-16, -130, 16), Inks(DARK, MAROON, SCARLET, "#ff8060"), turn=9)
    lamp.dim("58,77 82,86 98,108 120,112/5 7 10 14; 108,76! 140,76! 140,106 126,122 110,110", WOOL, turn=2)
    lamp.ink("110,77 124,74 138,77/6", SCARLET)
    lamp.ink("124,70 132,44 120,14 138,-20 128,-60 150,-100/2 8 5 13 7 0", SNOW, 0.85)


def _plaid(lamp: Lamp) -> None:
    for knots, shade, turn in (
        (
            "470,420! 560,440 620,510! 500,650 400,790! 240,790! 330,610",
            "600,440! 470,580 330,790! 660,790!; 490,470 390,600 300,770/16",
            36,
        ),
        (
            "340,446! 400,424 460,396 506,346! 540,380 552,450! 480,510 380,548 322,534!",
            "520,330! 470,440 400,490 330,506! 380,560! 580,500!",
            -24,
        ),
    ):
        wool = lamp.cut(knots, PLAID)
        tartan(lamp.sheet, wool, 400, 500, turn, 56)
        with lamp.sheet.inside(wool):
            lamp.ink(shade, PLAID.dark, 0.62)
    lamp.cut(star(470, 540, 12, 32, 24), Inks(DARK, BLUE, ICE, SNOW), turn=6)
    lamp.cut(star(470, 540, 4, 17, 12), Inks(DARK, "#a06820", "#f0a428", PEACH), turn=7)


def _crook(lamp: Lamp) -> None:
    lamp.dim("0,-150 0,200/18 20", WOOL, turn=3)
    lamp.cut("0,-150 -2,-214 -34,-250 -76,-228 -82,-186 -104,-170 -118,-190/21 23 22 17 12 4", HORN, turn=6)
    lamp.cut(slab(-12, -160, 12, -142), Inks(DARK, BLUE, ICE, SNOW), turn=8)


def _paint(sheet: Sheet) -> None:
    _shore(sheet)
    loch(sheet, 530, _shore)
    drift(sheet, "0,690 100,700 260,740 660,760")
    lamp = Lamp(sheet, -200, 240)
    lamp.dim(
        "380,460 290,510 246,610 226,790! 680,790! 660,520 560,420",
        WOOL,
        "340,490! 290,514 248,610 230,790! 270,790! 290,620",
    )
    with at(sheet, 410, 262, 1.36, -6, True):
        _head(lamp)
    _plaid(lamp)
    with at(sheet, 190, 650, 0.96, 2):
        grip(lamp, lambda: _crook(lamp), SKIN, WOOL, bend=-16)
    lamp.ink("94,510 94,476 104,476 106,510/3 3", SCARLET)
    mitten(sheet, 100, 504, 142, 4)


PICTURES = poster("L8", _paint)
