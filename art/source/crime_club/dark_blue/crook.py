"""Mr. Woodspring, plump, bald and dry under his umbrella, gloats over a bar of gold that lights his face.

Behind him the lit cottages of the harbour climb the hill in the rain.
"""

from itertools import pairwise
from random import Random

from ...letters import BLACK, words
from ...paths import disc, moved, polar, slab
from ...poster.brush import at, glow, shape, taper, wash
from ...poster.grips import grip
from ...poster.lamp import Inks, Lamp
from ...poster.land import hill
from ...poster.sky import flare, rain, sky
from ...sheet import Sheet
from ..posters import poster
from .coast import AMBER, COBALT, DARK, FLAME, FOAM, GOLD, NAVY, SURF, ULTRA, glitter
from .landmarks import terrace

SKIN = Inks("#070c22", "#1c2c6c", "#f0a040", "#ffeab0")
HANDS = Inks("#38180c", "#a85c28", "#f0a040", "#ffeab0")
COAT = Inks("#050818", "#0c1638", "#b87820", GOLD)
LINEN = Inks(DARK, COBALT, FOAM, "#ffffff")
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
    """Seen from beneath, with its hub at the origin."""
    sheet, tips = lamp.sheet, [polar(0, 0, 250, turn) for turn in range(0, 361, 36)]
    for (a, b), (c, d) in pairwise(tips):
        gore = shape(f"0,0! {a},{b}! {(a + c) * 0.47},{(b + d) * 0.47} {c},{d}!")
        sheet.line(gore, DARK, 7)
        sheet.fill(gore, SURF)
        wash(sheet, gore, ULTRA, (c * 0.7, d * 0.7), (a * 0.7, b * 0.7))
        wash(sheet, gore, NAVY, ((a + c) * 0.52, (b + d) * 0.52), ((a + c) * 0.3, (b + d) * 0.3), 0.8)
    for x, y in tips:
        lamp.ink(f"0,0 {x * 1.03},{y * 1.03}/5 3", DARK)
        sheet.fill(disc(x * 1.04, y * 1.04, 4), GOLD)


def _head(lamp: Lamp) -> None:
    """He faces right."""
    sheet = lamp.sheet
    lamp.cut(
        """-80,-26 -62,-80 -12,-104 36,-90 59,-52 68,-18 63,-4! 66,14 78,24 87,32 83,43 71,48! 77,62 72,72!
        77,82 70,92! 81,106 76,123 60,130! 56,152 24,172 -30,170 -84,130 -102,94 -88,72! -95,54 -81,36!""",
        SKIN,
        """-120,-130! -10,-130! 8,-84 16,-48 6,-18 14,10! -4,34 -6,66 12,100! 4,122 16,150 6,180! -120,180!;
        10,-20! 40,-22 66,-12! 59,-2! 60,10 42,17 18,12; 62,32 46,39 32,52 26,74/2 7 6 1;
        62,130 38,126 12,100/3 9 2; 46,160 18,150 0,124/1 7 2; 50,90 60,95 72,93/6;
        24,-52 40,-52 56,-44/3; 22,-63 36,-64 50,-58/2.4""",
        """70,-8 52,-18 34,-34 12,-26/6 8 7 1; 68,42 74,38 81,40/4.4; 74,68! 54,68 36,58! 48,80 73,83!;
        32,54 35,59 33,68/3; -82,36 -62,46 -44,46/5; -90,72 -62,84 -34,82/6;
        -4,-18! -8,22! -16,-4 -40,-6 -50,24 -82,30! -88,-26! -50,-32""",
    )
    lamp.ink("71,71! 54,71.5 43,66! 51,77 71,79!", "#fffdf0")
    lamp.ink("54,70 54,79/1.2 1.2; 62,70 62,80/1.2 1.2", SKIN.dark)
    lamp.dim(
        "-16,4 -30,-6 -43,6 -38,32 -24,46 -14,32", SKIN, "-17,6 -16,22 -22,42/5", "-24,10 -34,8 -30,28/4", 0.8
    )
    lamp.eye("28,-2! 42,-3 56,0! 52,7! 40,6", 50, 1, SKIN, 4.6)
    sheet.line(disc(48, 1, 17, 18), GOLD, 2.4)
    lamp.ink("31,-3 -22,-6/2.2 2.2", GOLD)
    lamp.ink("-64,-62 -42,-88 -8,-97/6", SURF)
    lamp.dim("64,76 134,66/11 15", Inks(DARK, "#5c3020", AMBER, GOLD), turn=1.6)
    lamp.ink("88,72.6 96,71.4/14 14", GOLD)
    glow(sheet, 136, 66, 18, "#ff6030")
    sheet.fill(disc(135, 66, 4.4, 7), "#ff8040")
    lamp.ink("138,58 150,30 138,0 152,-34 142,-70/2 7 4 10 0", FOAM, 0.85)


def _collar(lamp: Lamp, knots: str) -> None:
    """Astrakhan, whose curls catch the gold."""
    chance, fur = Random(2), lamp.dim(knots, COAT, turn=2)
    box = fur.getBounds()
    with lamp.sheet.inside(fur):
        for x in range(int(box.left()), int(box.right()), 13):
            for y in range(int(box.top()), int(box.bottom()), 13):
                curl = moved(taper("-5,2 0,-4 5,2", 2.8), x, y + x % 2 * 6, turn=chance.uniform(0, 360))
                lamp.sheet.fill(curl, AMBER if x < chance.gauss(330, 40) else ULTRA)


def _bar(lamp: Lamp) -> None:
    lamp.cut(
        "-92,-48! 92,-48! 108,-30! 108,46! -108,46! -108,-30!",
        BULLION,
        "-120,50! -92,30! 92,30! 120,50!; 92,-30! 120,-50! 120,60! 92,30!",
    )
    lamp.sheet.fill(slab(-92, -32, 92, 30), BULLION.light)
    lamp.sheet.line(slab(-84, -25, 84, 23, 4), BULLION.shade, 1.6)
    lamp.sheet.fill(words("FINE GOLD", BLACK, 0, 6, 26, 1, width=156), BULLION.dark)


def _paint(sheet: Sheet) -> None:
    _harbour(sheet)
    lamp = Lamp(sheet, 60, 480, SURF)
    with at(sheet, 392, 268, 0.94, 8):
        _umbrella(lamp)
    lamp.dim("300,440 220,500 160,620 130,790! 680,790! 660,560 590,450 480,400", COAT, turn=2)
    lamp.cut(
        "280,470! 420,440! 380,600 290,790! 220,790! 236,600",
        LINEN,
        "330,440! 440,440! 380,700! 290,700! 326,560",
    )
    lamp.ink("230,590! 290,660! 380,580! 340,790! 200,790!", NAVY)
    lamp.cut(
        "290,490! 314,490! 316,590 290,660! 268,590", Inks(DARK, "#8c2418", "#d85820", "#f88838"), turn=10
    )
    sheet.fill(disc(291, 566, 6), FLAME)
    _collar(lamp, "290,450! 230,490 196,570 186,680 200,790! 236,790! 240,640 258,540")
    _collar(lamp, "470,350 530,390 548,470 490,570 390,680 300,790! 270,790! 320,640 370,520 420,440")
    lamp.cut(
        "500,380! 410,480 340,490! 348,546! 440,534 502,470", LINEN, "520,360! 436,480! 446,550! 520,550!"
    )
    lamp.cut("453,620 408,330/10 9", BULLION, turn=3)
    with at(sheet, 366, 270, 1.5, -9, True):
        _head(lamp)
    with at(sheet, 456, 642, 0.9, -9):
        grip(
            lamp,
            lambda: lamp.cut("0,-60 0,66 -20,100 -48,88 -52,62/19 19", BULLION, turn=4),
            HANDS,
            COAT,
            LINEN,
        )
    glow(sheet, 140, 540, 170, GOLD, 0.85)
    with at(sheet, 150, 548, 0.98, -14):
        lamp.cut("-30,96 -58,66 -66,30/34 26 20", HANDS, turn=6)
        _bar(lamp)
        lamp.cut(
            """-26,60! 58,56! 52,78 26,106 16,130! -44,130! -46,96 -32,76; -15,72 -15,44 -18,24/24 21 17;
            7,70 8,42 5,19/24 22 17; 29,70 30,43 27,22/23 21 16; 47,68 50,48 48,31/20 18 14;
            -26,26 -18,15 -10,24; -4,21 5,10 14,19; 19,24 27,13 35,22; 41,33 48,24 55,31""",
            HANDS,
            "-12,78 -14,94 -18,112/3; 8,76 2,94 -4,112/3; 28,76 18,94 10,110/3",
            "-5,26 -4,46 -4,64/2 2.4 0; 17,24 19,44 18,64/2 2.4 0; 39,32 40,48 38,66/2 2.4 0",
            turn=4,
        )
        lamp.cut("-50,116! 20,116! 22,144! -54,144!", LINEN, turn=10)
        lamp.dim("-62,136! 32,136! 50,300! -90,300!", COAT)
        flare(sheet, -88, -34, 70, "#ffffff")


PICTURES = poster("D8", _paint)
