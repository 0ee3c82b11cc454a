"""The Masked Man, in top hat, domino and crimson-lined opera cloak, turns his torch on the rooftops.

Behind him is the lit dial of a great clock, and the beam finds a cathedral dome and a cat.
"""

from ...letters import BLACK, words
from ...paths import disc, mirrored, moved, polyline, slab, star
from ...poster.brush import at, glow, shape, spray, taper, together
from ...poster.drapery import pleats
from ...poster.grips import grip
from ...poster.lamp import Inks, Lamp
from ...poster.sky import flare, sky, stars
from ...sheet import Sheet, halo
from ..posters import poster

JET, SOOT, SLATE, SILVER, PEARL = "#09080e", "#1e1d2a", "#4c4e66", "#a8b0c4", "#eef0f0"
WINE, CRIMSON, SCARLET, LAMP = "#3c0814", "#b0162c", "#f0503c", "#fff0b8"
SKIN = Inks(JET, "#6c3444", "#f0b078", "#fff4cc")
SILK = Inks(JET, "#14131e", SLATE, SILVER)
LINING = Inks("#1c040a", "#6c0c20", CRIMSON, SCARLET)
LINEN = Inks(JET, "#5c5c78", PEARL, "#fffbe8")
BRASS = Inks("#2c1408", "#8c5018", "#e8a838", "#ffe898")
_HOURS = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")


def _dial(sheet: Sheet) -> None:
    sky(sheet, 30, 700, SOOT, SOOT, SLATE)
    stars(sheet, 300, SILVER)
    with at(sheet, 330, 312):
        glow(sheet, 0, 0, 400, SILVER, 0.7)
        sheet.fill(disc(0, 0, 268), JET)
        sheet.line(disc(0, 0, 261), SILVER, 2)
        sheet.fill(disc(0, 0, 254), SILVER)
        spray(sheet, disc(0, 0, 254), halo(0, 0, 300, "#fffbe8", "#fffbe8", PEARL, PEARL + "00"))
        for radius, width in ((236, 2.4), (184, 4), (176, 1.2)):
            sheet.line(disc(0, 0, radius), SOOT, width)
        for minute in range(60):
            half = 1 if minute % 5 else 3.5
            sheet.fill(moved(slab(-half, -254, half, -236), turn=minute * 6), SOOT)
        for hour, text in enumerate(_HOURS):
            sheet.fill(moved(words(text, BLACK, 0, -193, 48), turn=hour * 30), SOOT)
            sheet.line(moved(shape("0,-60! 36,-132 0,-176! -36,-132"), turn=hour * 30), SLATE, 1.4)


def _roofs(sheet: Sheet) -> None:
    """A cathedral's dome and a cat on the tiles, black against the beam."""
    dome = shape("0,-112! 1,-112! 2,-90! 6,-84! 6,-72! 24,-62 33,-36! 37,-36! 37,-8! 46,-6! 46,200! 0,200!")
    sheet.fill(moved(mirrored(dome), 84, 664), SOOT)
    sheet.fill(together([slab(79, 557, 89, 559), slab(83, 548, 85, 560)]), SOOT)
    sheet.fill(together(slab(x, 634, x + 3, 652, 1.5) for x in range(54, 116, 8)), LAMP, 0.7)
    sheet.fill(
        shape(
            "20,700! 56,676! 100,700! 130,690! 140,690! 140,672! 186,672! 186,690! 210,690! 260,780! 20,780!"
        ),
        JET,
    )
    cat = shape(
        "-13,0! -16,-12 -9,-27 -2,-33! -4,-40 -3,-51! 2,-46! 7,-46! 12,-51! 13,-40 10,-33! 11,-20 9,0!"
    )
    for part in (cat, taper("-12,-2 -24,-6 -26,-20 -21,-28", 4.4, 4, 3)):
        sheet.fill(moved(part, 168, 673, 0.9), JET)
    sheet.fill(together(slab(x, 716, x + 8, 732) for x in (50, 66, 134, 150)), "#f8c868")


def _head(lamp: Lamp) -> None:
    """He faces right."""
    lamp.cut(
        "-70,-60! 60,-60! 66,-18 62,0 69,22 58,58 52,92 46,120! 24,126! -22,98 -54,66! -74,10",
        SKIN,
        """-100,-70! 80,-70! 80,-20! -20,-20! -22,20 -4,34! -26,46 -20,76 2,104 22,126! 10,140! -100,140!;
        20,10! 31,16 36,38! 44,48 56,46! 42,56 18,50! 16,40; 12,42 0,48 -8,60/1 5 1;
        16,93! 32,94 46,88! 40,100 26,101; 36,108 37,116 35,124/3; 42,12 49,28 57,44/3""",
        """-90,-60! -46,-60! -48,-20 -48,34! -60,20! -66,-6! -90,30!; 25,48 32,46 39,50/3.6;
        -6,61! 22,72 53,68! 46,81 28,86 8,78; -10,57 -7,62 -9,69/2.4;
        35,60 16,61 -2,52/5 4 0; 39,60 50,60 60,54/4 3 0""",
    )
    lamp.ink("0,66! 22,74.5 49,71! 44,78 28,81 11,76", "#fffbe8")
    lamp.dim(
        """-76,-22! -44,-34! -4,-24 30,-10! 52,-22 76,-34! 72,4 60,22 44,16 34,10! 16,20 -10,24 -36,12
        -50,-6! -76,-8!""",
        SILK,
        turn=1.2,
    )
    glare = SKIN._replace(light="#ffffff")
    lamp.eye("-26,-10! -4,-6 16,4! -8,7", -6, -2, glare, 5.4)
    lamp.eye("42,4! 52,-4 66,-10! 58,5", 51, -1, glare, 4.4)
    lamp.dim(
        "-72,-46! -72,-100 -82,-156! -6,-166 72,-156! 62,-100 64,-46!",
        SILK,
        "30,-160! 54,-157! 46,-100 48,-60! 30,-60! 28,-100; 14,-160 12,-110 14,-60/5 3 4",
    )
    lamp.cut("-72,-78! 0,-72 63,-78! 64,-44! -73,-44!", LINING, "-90,-90! 0,-90! 4,-30! -90,-30!")
    lamp.dim("-114,-62! -80,-54 0,-48 70,-54 108,-66! 98,-42 60,-28 0,-28 -70,-32 -102,-44", SILK, turn=2)


def _cloak(lamp: Lamp) -> None:
    wing = [
        "440,400 520,370 580,300 640,190",
        "440,450 530,480 600,470 670,430",
        "420,520 500,640 580,720 660,760",
    ]
    pleats(lamp.sheet, wing, 8, (WINE, CRIMSON, SCARLET), (-6, 16), 2)
    lamp.dim("420,410 520,372 580,300 640,186/60 34 18 6", SILK)
    lamp.cut(
        "300,470! 230,390 186,286! 270,320 360,320 450,290 540,226! 510,350 450,460!",
        LINING,
        "260,290! 262,380 310,470! 470,470! 480,340 470,270!",
    )
    lamp.dim(
        """300,450! 220,480 190,560 200,790! 640,790! 580,560 540,450 460,410;
        300,474 226,390 184,282/30 14 3; 450,464 512,350 542,222/34 16 3""",
        SILK,
        "250,480! 214,500 200,570! 236,530",
    )
    lamp.cut(
        "306,430! 440,400! 420,520 356,680! 312,540",
        LINEN,
        "300,400! 460,380! 430,560 356,700! 380,570 370,526 300,516!; 300,566! 400,556! 356,720!",
    )
    lamp.ink("300,520! 322,552 352,566! 390,548 424,510! 420,700! 300,700!", SILK.shade)
    for y in (530, 550):
        lamp.sheet.fill(disc(350, y, 4), JET)


def _torch(lamp: Lamp) -> None:
    """It shines up the y axis."""
    lamp.cut(
        slab(-16, -90, 16, 76, 6), BRASS, dark="8,-80 8,76/7 7; -16,60 16,60/3 3; -16,-66 16,-66/3 3", turn=4
    )
    lamp.cut(
        "=0,-78! 19,-78! 22,-96 40,-122! 42,-138! 0,-138!",
        BRASS,
        "-2,-70! 4,-100 10,-140! 50,-140! 50,-70!",
        "-44,-122 44,-122/3 3; 12,-82 16,-100 28,-120/5 11",
    )
    lamp.sheet.fill(disc(0, -139, 40, 9), "#ffffff")


def _paint(sheet: Sheet) -> None:
    _dial(sheet)
    lamp = Lamp(sheet, 60, 520, SLATE)
    _cloak(lamp)
    with at(sheet, 366, 280, 1.42, -7, True):
        _head(lamp)
    lamp.cut(
        "346,484! 300,464! 302,508!; 346,484! 396,458! 394,506!; 337,474 356,474 356,496 337,496",
        LINEN,
        dark="336,474 335,485 337,496/2.4; 357,473 359,485 357,496/2.4",
        turn=3,
    )
    lamp.dim(
        "436,424! 474,470 440,500! 462,516! 400,620! 424,520", SILK, "440,436! 468,470 432,500!", turn=1.4
    )
    for reach, ink in ((21, WINE), (18, CRIMSON), (13, SCARLET), (8, CRIMSON), (4.5, SCARLET)):
        sheet.fill(moved(star(0, 0, 11, reach, reach * 0.75), 470, 500, turn=reach * 9), ink)
    sweep = ["660,380 500,560 380,670 190,730", "720,560 620,700 480,790 200,830"]
    pleats(sheet, sweep, 4, (JET, SOOT, SLATE), (4, 18), 1.6)
    lamp.cut("650,380 490,556 376,664 190,728/10 24 30 8", LINING, turn=9)
    with at(sheet, 372, 610, 1.08, -94):
        for spread, alpha in ((220, 0.5), (140, 0.6), (70, 0.9)):
            ray = polyline([(-40, -139), (-spread, -440), (spread, -440), (40, -139)])
            sheet.fill(ray, halo(0, -139, 320, "#fffbe0", LAMP, "#f8c868a0"), alpha)
    _roofs(sheet)
    with at(sheet, 372, 610, 1.08, -94, True):
        grip(lamp, lambda: _torch(lamp), LINEN, SILK, LINEN)
    flare(sheet, 216, 620, 70, "#ffffff")


PICTURES = poster("MASK", _paint)
