"""Mr. Woodspring, plump, bald and dry under his umbrella, smokes by the gleam of a bar of gold.

Behind him the lit cottages of the harbour climb the hill in the rain.
"""

from itertools import pairwise

from ...letters import BLACK, words
from ...paths import disc, slab
from ...poster.brush import at, glow, shape, wash
from ...poster.grips import finger, grip
from ...poster.lamp import Inks, Lamp
from ...poster.land import hill
from ...poster.sky import flare, rain, sky
from ...sheet import Sheet
from ..posters import poster
from .coast import AMBER, COBALT, DARK, FLAME, FOAM, GOLD, NAVY, SURF, ULTRA, glitter
from .landmarks import terrace

SKIN = Inks("#070c22", "#34448c", "#f4a478", "#ffe8cc")
COAT = Inks("#050818", "#0e1840", "#b87820", GOLD)
LINEN = Inks(DARK, COBALT, FOAM, "#ffffff")
SILK = Inks("#050818", "#0c1434", ULTRA, SURF)
BULLION = Inks("#5c3408", "#c88418", GOLD, "#fff8d0")


def _harbour(sheet: Sheet) -> None:
    sky(sheet, 30, 420, NAVY, ULTRA, COBALT, SURF)
    hill(sheet, "0,380 200,400 450,380 660,300", NAVY, ULTRA)
    for y, size, haze in ((430, 26, 0.55), (486, 32, 0.3), (548, 40, 0.05)):
        terrace(sheet, 20, 660, y, 0.1 if y < 500 else 0.02, size, haze)
    sheet.fill(slab(0, 548, 650, 800), ULTRA)
    sheet.fill(slab(0, 544, 650, 566), DARK)
    for x in (50, 96, 560, 600):
        glitter(sheet, x, 570, 680, 16, GOLD)
    rain(sheet, FOAM, 0.3, 300)


def _umbrella(lamp: Lamp) -> None:
    """Seen from beneath, with the top of the shaft at the origin."""
    tips = ((-290, 130), (-230, 206), (-90, 246), (90, 246), (230, 206), (290, 130))
    lamp.dim("=0,-40! 140,-14 250,60 290,130! 0,130!", SILK)
    for (a, b), (c, d) in pairwise(tips):
        gore = shape(
            f"""0,0! {a * 0.66},{b * 0.36} {a},{b}! {(a + c) * 0.47},{(b + d) * 0.45} {c},{d}!
            {c * 0.66},{d * 0.36}"""
        )
        lamp.sheet.fill(gore, SILK.dark)
        wash(lamp.sheet, gore, ULTRA, (c, d), ((a + c) * 0.25, (b + d) * 0.2))
    for x, y in tips:
        lamp.ink(f"0,0 {x * 0.66},{y * 0.36} {x},{y}/2 2.4; {x},{y + 4} {x - 5},{y + 28}/0 5", SURF)


def _head(lamp: Lamp) -> None:
    sheet = lamp.sheet
    lamp.dim("=66,0 78,-12 88,0 84,24 72,38", SKIN, "=76,32 84,18 85,0/5")
    lamp.cut(
        "=0,-102! 42,-92 66,-56 71,-10 82,34 86,74 68,112 36,134 0,140!",
        SKIN,
        """=0,-130! 100,-130! 100,20! 68,12! 60,-26 42,-36! 22,-28 7,-14! 7,12 17,30! 0,24!;
        =14,12! 34,15 56,10 80,8! 84,40! 62,28 42,28 24,38!;
        54,-40! 62,30 72,66 58,104 30,140! 100,140! 100,-40!; =20,42 40,48 52,66/2 8 2;
        =0,86! 10,85 20,87! 10,93 0,94!; =0,114! 28,108 52,88! 34,116 0,122!;
        =8,0! 20,-16 44,-20 58,-6! 52,10 30,14""",
        """-6,-7 -28,-17 -56,-16/9 10 2; 7,-9 26,-26 44,-31 58,-20/7 9 7 1; =5,42 10,39 16,42/4;
        =0,50 12,48 22,42 20,32/2 2.4 2.4 0; =58,-52! 72,-50! 76,-8! 66,-10!;
        -36,70 -10,73 20,70 44,56/2 6 6 2; 40,51 47,55 49,63/3""",
        rim=True,
    )
    lamp.dim("18,72 78,92/12 15", Inks(DARK, "#5c3020", AMBER, GOLD), turn=1.6)
    lamp.ink("44,80 50,82/14 14", GOLD)
    glow(sheet, 80, 93, 20, "#ff6030")
    sheet.fill(disc(79, 92, 4.4, 7), "#ff8040")
    lamp.ink("84,84 100,56 94,24 112,-10 106,-44/2 7 4 10 0", FOAM, 0.7)
    lamp.eye("-46,1! -32,-1 -17,1! -23,8 -38,8", -34, 2, SKIN, 5.4)
    lamp.eye("46,1! 33,-3 17,0! 23,8 38,8", 28, 1, SKIN, 5.4)
    for x in (-31, 31):
        sheet.line(disc(x, 2, 22, 19), GOLD, 2)
    lamp.ink("-9,0 0,-6 9,0/2 2; -53,6 -72,60 -66,130 -44,170/1.4 1.4", GOLD)
    lamp.ink("10,-94 40,-82 58,-56/7", SURF)


def _bar(lamp: Lamp) -> None:
    glow(lamp.sheet, 0, -20, 150, GOLD, 0.8)
    for knots in ("-10,84 40,70 70,40", "-20,80 16,60 40,30"):
        finger(lamp, knots, 24, SKIN)
    lamp.cut("-64,30! 10,30! 20,70 10,104! -50,104! -66,70", SKIN, turn=8)
    lamp.cut("-56,96! 18,96! 20,124! -60,124!", LINEN, turn=10)
    lamp.dim("-68,114! 30,114! 40,260! -90,260!", COAT)
    lamp.cut(
        "-92,-48! 92,-48! 108,-30! 108,46! -108,46! -108,-30!",
        BULLION,
        "-120,-60! 120,-60! 92,-30! -92,-30!; 92,-30! 120,-50! 120,60! 92,30!",
    )
    lamp.sheet.fill(slab(-92, -30, 92, 30), BULLION.light)
    lamp.sheet.line(slab(-84, -23, 84, 23, 4), BULLION.shade, 1.6)
    lamp.sheet.fill(words("FINE GOLD", BLACK, 0, 7, 26, 1, width=156), BULLION.dark)
    lamp.cut("-54,98! -62,66 -50,40 -30,20 -14,18 -12,32 -24,52 -14,76 -12,98!", SKIN, turn=4)
    flare(lamp.sheet, -90, -32, 64, "#ffffff")


def _paint(sheet: Sheet) -> None:
    _harbour(sheet)
    lamp = Lamp(sheet, 200, 640, SURF)
    with at(sheet, 452, 76, 1.08, -3):
        _umbrella(lamp)
    lamp.dim("240,380 140,430 80,530 40,790! 660,790! 630,540 560,430 420,380", COAT, turn=2)
    lamp.cut(
        "240,420! 400,420! 430,600 420,790! 200,790! 200,600",
        LINEN,
        "190,400! 440,400! 440,800! 350,800! 370,600 340,510 260,500 190,520!",
    )
    lamp.ink("290,470! 340,470! 334,530 312,600! 294,530; 200,490! 310,650! 430,490! 440,790! 190,790!", NAVY)
    sheet.fill(disc(313, 520, 7), FLAME)
    lamp.dim(
        "232,400! 180,450 176,520! 200,524! 172,550! 190,790! 224,560",
        COAT,
        "212,480! 224,560 196,740! 186,560!",
    )
    lamp.dim(
        "410,400! 462,450 466,520! 440,524! 468,550! 430,790! 408,560",
        COAT,
        turn=1.5,
    )
    with at(sheet, 316, 294, 1.44, -5):
        _head(lamp)
    with at(sheet, 480, 620, 0.98, -3):
        grip(
            lamp,
            lambda: lamp.cut("0,-556 0,-60/8 10; 0,-64 0,70 -20,104 -48,92 -52,66/19 19", BULLION, turn=3),
            SKIN,
            COAT,
            LINEN,
        )
    with at(sheet, 186, 622, 1.06, 10):
        _bar(lamp)


PICTURES = poster("D8", _paint)
