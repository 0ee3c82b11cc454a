"""The Masked Man, in top hat, domino and crimson-lined opera cloak, turns his torch on the rooftops.

Behind him is the lit dial of a great clock, and the beam finds a cathedral dome and a cat.
"""

from ...letters import BLACK, words
from ...paths import disc, mirrored, moved, polyline, slab, star
from ...poster.brush import at, glow, shape, spray, taper, together
from ...poster.drapery import pleats
from ...poster.grips import aim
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
        sheet.fill(moved(part, 166, 673, 1.1), JET)
    sheet.fill(together(slab(x, 716, x + 8, 732) for x in (50, 66, 134, 150)), "#f8c868")


def _head(lamp: Lamp) -> None:
    """He faces right."""
    lamp.cut(
        "-70,-60! 60,-60! 66,-18 62,0 69,22 58,58 52,92 46,120! 24,126! -22,98 -54,66! -74,10",
        SKIN,
        """-100,-70! 80,-70! 80,-20! -20,-20! -22,20 -4,34! -26,46 -20,76 2,104 22,126! 10,140! -100,140!;
        20,10! 31,16 36,38! 44,48 56,46! 42,56 18,50! 16,40; 12,42 0,48 -8,60/1 5 1;
        16,93! 32,94 46,88! 40,100 26,101; 36,108 37,116 35,124/3; 42,12 49,28 57,44/3""",
        """-90,-60! -42,-60! -42,-20 -38,40! -54,28! -66,-6! -90,30!; 25,48 32,46 39,50/3.6;
        -6,61! 22,72 53,68! 46,81 28,86 8,78; -10,57 -7,62 -9,69/2.4;
        36,58 18,62 2,57 -5,46/6 6 3 0; 38,58 52,61 64,56 68,46/6 5 3 0""",
    )
    lamp.cut(
        "-54,4 -64,-4 -74,4 -72,24 -62,42 -54,34",
        SKIN,
        "-90,-20! -40,-20! -40,60! -90,60!",
        "-59,10 -68,9 -64,28/4",
        rim=True,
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
    """The wind lifts it behind him, to show the lining."""
    wing = [
        "440,420 530,390 590,310 640,190",
        "440,460 540,480 600,460 670,400",
        "420,520 500,640 580,700 670,720",
    ]
    pleats(lamp.sheet, wing, 8, (WINE, CRIMSON, SCARLET), (-6, 16), 2)
    lamp.dim("420,430 530,390 590,310 640,186/56 30 16 6", SILK, turn=1.4)
    lamp.cut(
        "300,480! 230,390 186,286! 270,320 360,320 450,290 540,226! 510,350 450,470!",
        LINING,
        "260,290! 262,380 310,480! 470,480! 480,340 470,270!",
    )
    lamp.dim(
        """300,452! 222,474 180,520 160,640 150,790! 600,790! 590,580 566,480 520,440 450,416;
        300,478 226,390 184,282/30 14 3; 450,464 512,350 542,222/34 16 3""",
        SILK,
        turn=1.6,
    )


def _evening_dress(lamp: Lamp) -> None:
    sheet = lamp.sheet
    shirt = lamp.cut(
        "312,436! 440,392! 436,500 410,620 380,790! 320,790! 298,620 296,520",
        LINEN,
        """404,380! 460,380! 460,600 400,790! 366,790! 394,620 408,520; 300,420! 420,400! 404,446 372,470
        330,468 308,452!""",
    )
    with sheet.inside(shirt):
        lamp.cut("446,486 366,570 290,620/32 32", LINING, turn=7)
        lamp.dim("290,570! 320,606 352,614 390,590 440,520! 440,800! 290,800!", SILK, turn=1)
    for y in (526, 548):
        sheet.fill(disc(349, y, 4.4), JET)
    lamp.dim(
        "310,446! 268,484 256,530! 276,528! 248,560! 290,680 330,790! 304,620 300,520",
        SILK,
        "296,470! 270,492 262,524! 286,520! 258,562! 294,660! 292,540",
        turn=1.4,
    )
    lamp.dim(
        "440,410! 480,460 484,516! 462,514! 488,550! 430,670 372,790! 406,620 430,500",
        SILK,
        "442,450! 452,516! 468,550! 412,660! 432,540",
        turn=1.4,
    )
    for reach, ink in ((23, WINE), (20, CRIMSON), (14, SCARLET), (9, CRIMSON), (5, SCARLET)):
        sheet.fill(moved(star(0, 0, 11, reach, reach * 0.75), 474, 486, turn=reach * 9), ink)


def _tie(lamp: Lamp) -> None:
    for part in (
        "348,488! 304,468! 308,490 304,512!; 348,488! 396,464! 392,486 396,510!",
        "339,477 358,477 358,499 339,499",
    ):
        with at(lamp.sheet, 1.5, 3):
            lamp.ink(part, LINEN.shade)
        lamp.sheet.line(lamp.cut(part, LINEN, "316,486 338,488/3; 360,488 384,484/3", turn=3), JET, 1.4)


def _torch(lamp: Lamp) -> None:
    lamp.cut(slab(-90, -16, 40, 16, 6), BRASS, dark="-80,8 30,8/7 7; -66,-16 -66,16/3 3", turn=4)
    lamp.cut(
        "-78,-19! -96,-22 -122,-40! -138,-42! -138,42! -122,40! -96,22 -78,19!",
        BRASS,
        "-70,-2! -100,4 -140,10! -140,50! -70,50!",
        "-122,-44 -122,44/3 3; -82,12 -100,16 -120,28/5 11",
    )
    lamp.sheet.fill(disc(-139, 0, 9, 40), "#ffffff")


def _paint(sheet: Sheet) -> None:
    _dial(sheet)
    lamp = Lamp(sheet, 60, 520, SLATE)
    _cloak(lamp)
    _evening_dress(lamp)
    with at(sheet, 366, 280, 1.42, -7, True):
        _head(lamp)
    _tie(lamp)
    with at(sheet, 366, 626, 1.06, -4):
        for spread, alpha in ((210, 0.45), (140, 0.6), (80, 0.95)):
            ray = polyline([(-139, -40), (-440, -spread), (-440, spread), (-139, 40)])
            sheet.fill(ray, halo(-139, 0, 320, "#fffbe0", LAMP, "#f8c868a0"), alpha)
    with at(sheet, -2, 62, 0.9):
        _roofs(sheet)
    with at(sheet, 366, 626, 1.06, -4):
        aim(lamp, lambda: _torch(lamp), LINEN)
        lamp.cut(
            "76,-28! 104,-32! 106,34! 78,30!", LINEN, "70,14! 110,14! 110,40! 70,40!", "76,-28 78,30/2 2"
        )
        sheet.fill(disc(88, 2, 4.4), CRIMSON)
        lamp.dim(
            "98,-38! 170,-56 240,-60! 240,50! 160,48 100,40!", SILK, "102,-34! 170,-50! 104,-18!", turn=1.6
        )
    fall = ["510,440 510,520 494,600 494,700 450,790", "540,450 596,530 624,640 640,790"]
    pleats(sheet, fall, 3, (JET, SOOT, SLATE), (14, 0), 1.6)
    lamp.cut("512,436 510,520 494,600 494,700 450,790/2 12 22 28 34", LINING, turn=7)
    flare(sheet, 216, 636, 60, "#ffffff")


PICTURES = poster("MASK", _paint)
