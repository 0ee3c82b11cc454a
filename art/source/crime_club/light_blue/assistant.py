"""Peter Vernon, a young reporter, leans in with his bellows camera and fires the flash above his head.

His striped muffler flies out against the snowy peaks.
"""

from ...letters import BLACK, words
from ...paths import disc, slab, star
from ...poster.brush import at, glow, tilted
from ...poster.grips import fist, grip
from ...poster.lamp import Inks, Lamp
from ...poster.sky import flare, sky
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, MAROON, NAVY, SNOW
from .winter import bens, drift

SKIN = Inks("#0c2038", "#5c6c9c", "#f4b890", "#fff0d8")
COAT = Inks("#0a1a30", NAVY, BLUE, FROST)
CAP = Inks("#0a1a30", DARK, NAVY, BLUE)
GINGER = Inks(DARK, "#8c3428", "#e07434", "#ffb060")
MUFFLER = Inks(DARK, "#b06c28", "#ffbc40", "#ffe48c")
STEEL = Inks(DARK, BLUE, ICE, SNOW)
BODY = Inks("#060e1c", "#0c2038", NAVY, ICE)


def _head(lamp: Lamp) -> None:
    lamp.cut(
        "-66,-60! 58,-60! 63,-20 59,0 66,22 58,60 46,92 36,112 16,114 -18,96 -50,66 -70,20",
        SKIN,
        """-100,-70! 70,-70! 30,-44! -16,-30 -30,-8! -26,16 -12,30! -24,50 -18,80 6,104 38,108! 30,140!
        -100,140!; -24,-10! -2,-18 20,-10! 24,8 29,26! 36,37 50,36! 36,47 16,44! 14,34 19,20 12,6! -8,10;
        35,4 43,20 51,32/3; 14,77 25,80 35,76/5""",
        "16,-23 -2,-25 -22,-16/5 6 1; 36,-23 48,-25 61,-19/4 5 2; 22,40 28,38 34,41/3.6",
    )
    lamp.eye("-19,3! -7,-4.5 6,-4 13,3! -3,3.5", 1, -1, SKIN, 7)
    lamp.eye("38,2! 45,-4 54,-4 58,2! 49,3.5", 48, -1, SKIN, 6)
    lamp.ink("10,68! 26,69 40,65! 34,73 22,75", "#e0907c")
    lamp.ink("0,60 12,66 28,67 44,62/2 3.6 3.4 1.5; -4,63 -1,59 3,57/2.4", SKIN.dark)
    for x, y in ((-4, 20), (4, 25), (-3, 29), (9, 18), (50, 16), (56, 22), (33, 15)):
        lamp.sheet.fill(disc(x, y, 1.3), GINGER.body)
    lamp.cut(
        """-84,-40! -40,-80 40,-84 76,-62 84,-40! 68,-48! 62,-30! 50,-48! 26,-34! 28,-48! -4,-34! -2,-46!
        -34,-30 -44,14! -54,10! -62,40! -80,20""",
        GINGER,
        "-100,-90! 60,-90! 40,-62! -20,-50 -30,60! -100,60!",
    )
    lamp.cut(
        "-54,8 -68,-4 -80,8 -74,32 -60,44 -52,34",
        SKIN,
        "-90,-20! -40,-20! -40,50! -90,50!",
        "-59,12 -70,8 -66,28/4",
    )
    lamp.dim(
        "-84,-18! -104,-52 -78,-100 -10,-124 54,-118 76,-98 56,-80! -20,-62",
        CAP,
        "-30,-116! 30,-122 72,-102 56,-84! 20,-100",
        "-84,-36 -30,-74 50,-90/7",
    )
    lamp.dim("-20,-62! 30,-88 80,-96 104,-84! 70,-70 30,-64", CAP)
    with at(lamp.sheet, -52, -78, turn=-24):
        lamp.cut(slab(-27, -15, 27, 11), STEEL._replace(body=SNOW))
        lamp.sheet.fill(words("PRESS", BLACK, 0, 4, 16, width=48), DARK)


def _muffler(lamp: Lamp) -> None:
    for knots, shade, stripes in (
        (
            "240,420! 170,380 100,392 20,350! 10,410! 96,452 170,440 236,476!",
            "0,390! 100,432 170,416 250,450! 240,500! 0,480!",
            "62,350 46,450/18 18; 104,370 96,470/18 18; 176,360 168,460/18 18",
        ),
        (
            "206,376! 250,400 320,416 362,420! 376,470 340,506 260,498 204,456 192,410",
            "180,370! 240,420 250,470! 380,476! 340,530! 170,480!",
            "232,390 216,430 222,490/18 18; 290,420 278,460 282,510/18 18; 346,430 346,470 334,510/16 16",
        ),
    ):
        with lamp.sheet.inside(lamp.cut(knots, MUFFLER, shade)):
            lamp.ink(stripes, NAVY)


def _camera(lamp: Lamp) -> None:
    sheet = lamp.sheet
    sheet.line(slab(-24, -108, 26, -70, 3), BLUE, 4)
    lamp.dim(slab(-92, -78, 84, 82, 10), BODY)
    sheet.line(slab(-76, -66, 74, 70, 6), ICE, 3)
    for i in range(5):
        fold = slab(-66 + i * 15, -58 + i * 5, 70 + i * 4, 64 - i * 2, 4)
        lamp.cut(fold, Inks(DARK, "#4c1424", MAROON, "#e85040"), turn=6)
    lamp.dim("-70,72! 84,70! 124,90! 124,98! -20,102!", BODY)
    lamp.dim(slab(4, -40, 102, 60, 6), BODY, turn=2)
    lamp.cut(disc(58, 10, 42), STEEL, turn=6)
    sheet.fill(disc(62, 10, 33), BODY.dark)
    lamp.dim(disc(64, 10, 25), COAT, "62,-8 76,-2 82,12/8", turn=1)


def _flash(lamp: Lamp) -> None:
    sheet = lamp.sheet
    lamp.dim(slab(-13, -130, 13, 66, 5), BODY, turn=1.5)
    lamp.dim("-26,-122! 26,-122! 14,-92! -14,-92!", BODY, turn=1.5)
    dish = disc(0, -180, 66, 70)
    sheet.line(dish, DARK, 13)
    sheet.fill(dish, MUFFLER.body)
    with sheet.inside(dish):
        sheet.fill(star(0, -180, 12, 66, 30), MUFFLER.light)
        glow(sheet, 0, -180, 64, SNOW)
    sheet.line(dish, SNOW, 4)
    sheet.fill(disc(0, -180, 22), "#ffffff")
    flare(sheet, 0, -180, 104, "#ffffff")


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 560, BLUE, AZURE, ICE)
    sheet.fill(star(524, 160, 11, 620, 110, 330, 110), SNOW, 0.4)
    glow(sheet, 524, 160, 190, SNOW)
    with tilted(sheet, -8):
        bens(sheet, "-80,600 80,480 300,560 470,470 560,520 640,450 760,560", 680, 1, 0.2, 5)
        drift(sheet, "-60,640 300,650 700,610")
    lamp = Lamp(sheet, 560, 170)
    lamp.dim("350,460! 440,476 540,520! 580,790! 400,790!", COAT, "370,464! 440,478 500,502! 440,504")
    lamp.dim(
        "220,430 130,490 70,600 20,790! 440,790! 440,600 410,490 350,450",
        COAT,
        "360,470! 410,492 440,600! 390,560",
        "150,540 130,640 140,760/12",
    )
    lamp.cut(
        "250,470! 350,470! 350,600! 270,600!", STEEL, "240,460! 360,460! 360,520! 290,530 290,610! 240,610!"
    )
    lamp.dim(
        "226,440! 190,500! 222,508! 204,530! 280,620! 256,500; 356,456! 398,496! 374,508! 392,528! 340,610!",
        COAT,
        turn=2,
    )
    _muffler(lamp)
    with at(sheet, 290, 286, 1.42, 7):
        _head(lamp)
    with at(sheet, 508, 340, 1, 6):
        grip(lamp, lambda: _flash(lamp), SKIN, COAT, STEEL, 30)
    with at(sheet, 296, 634, 1.1, -7):
        _camera(lamp)
        with at(sheet, -84, 6, 0.9, flip=True):
            fist(lamp, lambda: None, SKIN, COAT, STEEL)


PICTURES = poster("L7", _paint)
