"""Lemmy Caution, his hat pulled low against the sun, thrusts out his American badge.

The liner that brought him lies off the shore.
"""

from ...letters import BLACK, words
from ...paths import disc, mirrored, moved, slab, star
from ...poster.brush import at, shape, together
from ...poster.grips import finger
from ...poster.lamp import Inks, Lamp
from ...poster.sky import billow, flare
from ...sheet import Sheet
from ..posters import poster
from .seaside import CHALK, CORAL, CREAM, DARK, DEEP, GOLD, OCHRE, SEA, UMBER, blaze
from .shore import sea

SKIN = Inks("#24140c", "#8c4820", "#f0a850", "#ffe8a8")
SUIT = Inks("#0c1c24", "#123440", SEA, "#a0e0c8")
SHIRT = Inks(DARK, "#c89048", CREAM, CHALK)
TIE = Inks(DARK, "#a02c20", CORAL, "#ff9060")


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


def _head(lamp: Lamp) -> None:
    """He faces right."""
    lamp.cut(
        "-66,50! 30,90! 26,160! -30,170! -76,130!", SKIN, "-90,40! 40,40! 30,136! -10,140 -20,180! -90,180!"
    )
    lamp.cut(
        "-72,-60! 62,-60! 68,-18 63,0 70,22 64,56 62,86 58,112! 44,122 30,119! 12,122 -30,100 -60,76! -76,10",
        SKIN,
        """-100,-70! 80,-70! 80,8! 50,12 36,4! 30,12 33,30! 40,42 56,41! 42,54 14,50! 12,38 19,24 12,14!
        -12,18! -6,32! -26,48 -24,76 -6,106 20,116! 10,140! -100,140!; 8,42 -4,54 -8,72/1 6 1;
        14,88! 32,87 50,84! 44,94 24,96; 33,102 34,110 32,120/4; 41,8 48,24 57,38/3""",
        """-90,-60! -46,-60! -48,-20 -50,24! -60,22! -66,-6! -90,30!; 25,-6 4,-15 -24,-17/9 10 3;
        38,-6 52,-14 68,-16/7 8 3; 22,45 30,43 38,47/4; 0,63! 22,70 52,70! 46,78 26,80 8,75;
        -3,58 -1,64 -4,70/2.4""",
    )
    lamp.ink("4,66.5! 22,72 48,72! 44,75.5 26,77 11,73.5", CHALK)
    lamp.eye("-19,-1! -4,-4 15,2! -2,5", -4, -1, SKIN, 5.4)
    lamp.eye("42,2! 52,-3 63,-2! 54,5", 49, 0, SKIN, 4.8)
    lamp.cut(
        "-60,8 -72,-3 -82,8 -78,32 -66,46 -58,38",
        SKIN,
        "-90,-20! -50,-20! -50,50! -90,50!",
        "-64,12 -73,8 -72,24 -65,32/4",
    )
    lamp.dim(
        "-80,-46! -72,-100 -52,-128! -6,-120 34,-130! 58,-104 70,-42!",
        SUIT,
        "30,-128! 58,-104 68,-60! 40,-60! 44,-90 20,-106!; -46,-124 -6,-118 24,-124/5",
        "-4,-104 20,-96 28,-70/9",
    )
    lamp.cut("-78,-68! 0,-62 66,-66! 70,-40! -81,-40!", TIE, "-90,-80! 14,-80! 18,-30! -90,-30!")
    lamp.dim(
        "-126,-62! -80,-50 0,-46 70,-46 122,-22! 90,-14 30,-22 -50,-24 -104,-38",
        SUIT,
        "20,-45! 70,-45 118,-23! 76,-30",
    )


def _badge(lamp: Lamp) -> None:
    sheet = lamp.sheet
    lamp.cut("=0,-40! 44,-30 50,30 34,74 32,110! 0,110!", SKIN, "-60,30! 60,30! 40,70! 0,84 -40,70!", turn=10)
    lamp.cut("-40,-36 -62,-28 -71,10 -66,50 -46,78 -30,98! 32,98! 44,50! 0,0!", SKIN, turn=5)
    lamp.cut("=0,92! 36,96! 38,130! 0,130!", SHIRT, turn=20)
    lamp.dim("=0,108! 46,114! 64,220! 0,220!", SUIT)
    lamp.dim(slab(-50, -62, 50, 62, 8), Inks(DARK, DARK, UMBER, OCHRE), turn=1.5)
    shield = mirrored(shape("0,-54! 18,-45 36,-50! 43,-36! 37,-14 39,14 24,40 0,56!"))
    lamp.cut(shield, Inks(UMBER, OCHRE, GOLD, CREAM), turn=4)
    sheet.line(moved(shield, scale=0.86), UMBER, 1.4)
    sheet.fill(words("U.S.", BLACK, 0, -16, 25), DARK)
    sheet.fill(star(0, 13, 5, 23, 9), DARK)
    for knots in (
        "-60,39 -50,37 -38,39",
        "-63,20 -52,17 -35,19",
        "-64,0 -52,-3 -36,-1",
        "-61,-20 -52,-23 -39,-22",
    ):
        finger(lamp, knots, 20, SKIN)
    lamp.cut("22,94! 24,62 40,40 42,16 33,0 40,-11 54,-2 66,20 66,48 50,78 33,96!", SKIN, turn=7)
    flare(sheet, -30, -50, 36, "#ffffff")


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 440)
    sheet.fill(star(360, 270, 16, 900, 200), CREAM, 0.4)
    sheet.fill(disc(360, 270, 206), CHALK)
    sea(sheet, 436, 800, 60)
    with at(sheet, 690, 28, flip=True):
        _liner(sheet)
    lamp = Lamp(sheet, -200, 60)
    lamp.dim(
        "330,430 210,470 160,500! 110,640 100,790! 690,790! 680,480! 600,440 480,390",
        SUIT,
        "300,444! 210,472 162,502! 140,570! 220,510",
        "590,500 570,620 584,760/14",
    )
    lamp.cut(
        "320,430! 480,400! 430,600 370,740! 320,600", SHIRT, "500,380! 410,470 400,560 370,760! 500,700!"
    )
    with at(sheet, 380, 272, 1.4, -9, True):
        _head(lamp)
    with sheet.inside(
        lamp.cut(
            "358,506! 384,506! 398,620 372,740! 340,620; 350,480! 392,478! 384,514! 358,514!", TIE, turn=12
        )
    ):
        lamp.ink("330,570 410,530/9 9; 330,620 410,580/9 9; 330,670 410,630/9 9", CREAM, 0.9)
    lamp.cut(
        "334,446! 364,480! 322,524!; 484,400! 440,450 380,480! 426,530! 476,460",
        SHIRT,
        "430,380! 500,380! 500,540! 436,540!",
    )
    lamp.dim(
        "330,440! 290,460 262,530! 290,540! 250,548! 310,680 372,790! 326,620 316,520",
        SUIT,
        "326,444! 290,462 266,526! 300,534! 256,552! 300,650! 312,540",
    )
    lamp.dim("490,390! 524,430 528,520! 490,532! 536,548! 450,690 372,790! 420,620 470,490", SUIT, turn=2)
    with at(sheet, 164, 582, 1.34, -8):
        _badge(lamp)


PICTURES = poster("Y8", _paint)
