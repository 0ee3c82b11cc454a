"""Justice, an ivory figure with a blindfold, a rayed crown and streaming hair, stands before a gilt sunburst.

She lifts a pair of scales over a domed court house, and handcuffs hang from her other hand.
"""

import numpy as np

from ...paths import disc, polar, polyline, star
from ...poster.brush import at, curve, edge, glow, shape, taper, together
from ...poster.drapery import pleats
from ...poster.light import Light
from ...poster.render import render
from ...poster.sky import EVERYTHING
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...sheet import Sheet, fade, halo
from ..posters import poster
from .ivory import BASALT, BRONZE, GILT, GOLD, IVORY, SAND, SLATE, STONE, courts, lowered_arm, raised_arm

LIGHT = Light((0.7, 0.45, -0.6), "#fffaea", "#b89c74", BASALT, GILT, (-0.9, 0.2, 0.5))
METAL = Stuff("#f0b640", 0.9)
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_HOOP = np.c_[np.cos(_TURNS), np.sin(_TURNS), 0 * _TURNS]

_X, _Y = 250, 210  # the middle of the sunburst


def _sunburst(sheet: Sheet) -> None:
    sheet.fill(EVERYTHING, halo(_X, _Y, 640, BASALT, BASALT, "#2e2822", "#5a4c3a", STONE))
    for turn in range(0, 360, 9):
        ray = polyline([(_X, _Y), polar(_X, _Y, 800, turn), polar(_X, _Y, 800, turn + 4.5)])
        sheet.fill(ray, halo(_X, _Y, 640, GOLD, "#7a5c2c", "#403426", "#8a7450", SAND))
        sheet.fill(taper([polar(_X, _Y, 150, turn), polar(_X, _Y, 330 + turn % 2 * 120, turn)], 2.4, 0), GOLD)
    sheet.fill(star(_X, _Y, 40, 176, 150), GOLD)
    sheet.fill(disc(_X, _Y, 154), GILT)
    sheet.fill(disc(_X, _Y, 151), BASALT)
    glow(sheet, _X, _Y, 170, BRONZE, 0.6)
    sheet.line(disc(_X, _Y, 136), GOLD, 1.2)
    sheet.fill(together(disc(*polar(_X, _Y, 143.5, turn), 2.4) for turn in range(0, 360, 5)), GOLD)


def _gown(sheet: Sheet) -> None:
    mantle = ["150,330 96,420 50,520 10,600", "190,340 150,500 90,660 20,790", "250,340 230,560 200,790"]
    pleats(sheet, mantle, 11, (BASALT, "#342e28", STONE), (7, 3))
    linen = ("#d4b884", IVORY, "#ffffff")
    back, front = "176,520 154,590 138,680 112,790", "280,520 306,590 338,680 356,790"
    pleats(sheet, [back, "230,524 234,600 240,690 236,790", front], 13, linen, (-5, 0))
    skirt = shape("176,520! 154,590 138,680 112,790! 356,790! 338,680 306,590 280,520!")
    sheet.fill(skirt, fade((130, 0), (220, 20), BASALT + "70", BASALT + "00"))
    bodice = [
        "146,330 150,400 168,470 178,524",
        "214,330 222,420 226,470 228,530",
        "300,326 308,376 322,418 298,462 280,524",
    ]
    pleats(sheet, bodice, 12, linen, (-4.4, 0))
    trunk = shape("146,330! 150,400 168,470 178,524! 280,524! 298,462 322,418 308,376 300,326!")
    sheet.fill(trunk, fade((146, 0), (210, 0), BASALT + "70", BASALT + "00"))
    with sheet.inside(trunk):
        sheet.fill(taper("200,430 224,456 254,446", 20), BRONZE, 0.4, 7)
        sheet.fill(taper("256,440 290,456 324,430", 20), BRONZE, 0.4, 7)
    for part, shadow in (
        (trunk, "130,320! 196,320! 196,420 208,470 212,530! 130,530!"),
        (skirt, "160,510! 216,510! 196,620 190,790! 100,790!"),
    ):
        with sheet.inside(part):
            sheet.fill(shape(shadow), BRONZE, 0.52)
    for i in range(3):
        sash = polyline(
            [
                (212 + i * 7, 540),
                (254 - i * 7, 540),
                (266 - i * 10, 660 + i * 32),
                (240, 680 + i * 32),
                (214 + i * 10, 660 + i * 32),
            ]
        )
        sheet.line(sash, BRONZE, 1.6)
        sheet.fill(sash, fade((0, 540), (0, 740), BRONZE, GOLD, GILT, GOLD) if i != 1 else BASALT)
    belt = shape("174,504! 230,512 286,504! 284,522 290,540! 232,552 168,540! 176,522")
    sheet.fill(belt, fade((168, 0), (290, 0), BRONZE, GOLD, GILT, GOLD))
    with sheet.inside(belt):
        for y in (511, 522, 533):
            sheet.line(curve(f"166,{y - 1} 231,{y + 9} 294,{y - 1}"), BRONZE, 1.2)
    sheet.fill(disc(233, 531, 23), BASALT)
    sheet.fill(star(233, 531, 12, 20, 9), GILT)
    sheet.line(disc(233, 531, 23), GOLD, 3)


def _head(sheet: Sheet) -> None:
    for turn in range(-62, 60, 20):
        with at(sheet, -8, -20, turn=turn):
            for side, ink in ((-1, GOLD), (1, GILT)):
                sheet.fill(polyline([(0, -60), (side * 13, -84), (0, -176 + abs(turn + 2) * 0.3)]), ink)
    face = shape(
        "-10,-100 36,-88 60,-60 68,-30 73,-10 87,22 88,30 76,37!"
        " 76,44 81,51! 73,57! 78,62 76,68 70,73 72,86 66,98"
        " 50,101 30,99 19,112 14,146 26,190! -76,180! -50,136 -40,84 -50,40 -84,-10 -70,-74"
    )
    sheet.fill(face, IVORY)
    sheet.fill(face, fade((-44, 0), (50, 0), "#d4b884", "#f4e2b8", IVORY))
    with sheet.inside(face):
        shadow = shape("10,-90! 2,-20 -4,30 4,68 28,92 60,102! 18,124 -6,150 -8,200! -90,200! -90,-90!")
        sheet.fill(taper("-6,24 16,44 46,52", 22), "#d4b078", 0.6, 8)
        sheet.fill(shadow, fade((30, 0), (-60, 0), "#c49c5c", BRONZE))
        sheet.fill(shape("82,50! 74,50 67,55 57,57! 66,63 73,69 80,65 74,57!"), "#a8641c")
        sheet.fill(taper("75,57 66,57.5 56,56.5", 2.4, 2, 0.6), BRONZE)
        sheet.fill(taper("80,31 73,30 68,33", 3), BRONZE)
        sheet.fill(taper("70,20 63,26 65,34", 2.2), SAND)
    hair = [
        "54,-72 26,-102 -30,-110 -90,-84 -140,-62 -190,-76 -240,-66 -310,-84",
        "50,-58 10,-52 -40,-40 -90,-14 -140,4 -190,-12 -240,0 -310,-16",
        "14,-14 -8,14 -30,48 -80,76 -136,78 -186,56 -240,68 -310,52",
    ]
    pleats(sheet, hair, 11, (BRONZE, "#eab84c", GILT), (0, 7), 2)
    for tail in ("-70,-14 -120,30 -170,96 -230,112 -290,140", "-70,-14 -100,50 -126,116 -180,150"):
        ribbon = taper(tail, 12, 22, 12, 22, 1)
        sheet.line(ribbon, GILT, 3)
        sheet.fill(ribbon, STONE)
        edge(sheet, ribbon, SAND, -2, -5)
    blind = ["68,-34 20,-34 -30,-32 -76,-26", "80,5 30,8 -26,0 -76,-8"]
    with sheet.inside(face):
        sheet.fill(taper("84,8 30,11 -4,7", 8, 8), BRONZE, 0.6, 2.5)
    pleats(sheet, blind, 3, (SLATE, STONE, IVORY), (0, 4))
    for hem in blind:
        sheet.fill(taper(hem, 3.4, 3.4), GILT)
    sheet.fill(star(-70, -16, 14, 23, 17), GILT)
    sheet.fill(disc(-70, -16, 14), BASALT)
    sheet.fill(disc(-70, -16, 8), GOLD)


def _collar(sheet: Sheet) -> None:
    outer, inner = "128,338 160,378 226,398 290,372 316,324", "192,300 204,316 226,324 246,318 256,302"
    sheet.fill(taper("132,348 160,386 226,406 290,380 312,340", 12), BRONZE, 0.6, 3)
    plate = shape(
        "192,300! 204,316 226,324 246,318 256,302! 286,314 316,324! 290,372 226,398 160,378 128,338! 156,318"
    )
    sheet.fill(plate, fade((128, 0), (316, 0), BRONZE, GOLD, GILT, GOLD))
    with sheet.inside(plate):
        for turn in range(98, 264, 7):
            sheet.fill(taper([polar(224, 292, 50, turn), polar(224, 292, 110, turn)], 0.6, 6), BASALT)
        for line, width in ((outer, 15), (inner, 22)):
            sheet.line(curve(line), BRONZE, width + 3)
            sheet.line(curve(line), fade((128, 0), (316, 0), GOLD, GILT, GOLD), width)


def _scales(x: float, y: float) -> list[Solid]:
    """Hung by a ring whose top is at x, y."""
    level = 170
    stem = lathe("1,30 5,36 2.6,46 3,100 8,144 4,154 4,190 8,198 0.3,226", METAL)
    parts = [rod(_HOOP * 17 + (0, 14, 0), 3, METAL, closed=True), stem, ball((0, level, 4), 12, METAL)]
    for side in (-1, 1):
        tip = np.array([side * 78, level, 0])
        parts.append(rod(np.vstack([(0, level, 0), (side * 36, level - 9, 0), tip]), (7, 5, 2.6), METAL))
        parts += [ball(tip, 6, METAL), rod([tip, tip + np.array([0, -20, 0])], (3, 0.3), METAL)]
        for u, v in ((-39, 0), (39, 0), (0, 39)):
            parts += [
                ball(tip + np.array([u, 162, v]) * t, (1.7, 2.6, 1.7), METAL) for t in np.linspace(0, 1, 38)
            ]
    return aimed(parts, (x, y + 2, 14))


def _handcuffs(x: float, y: float) -> list[Solid]:
    """One bow passes through the hand at x, y and the other hangs below it."""
    parts = []
    for centre, lock in ((18, 44), (112, 86)):
        parts.append(rod(_HOOP * (25, 27, 0) + (0, centre, 0), 4.6, METAL, closed=True))
        parts.append(rod([(-20, lock, 2), (24, lock, 2)], 7, METAL))
        parts.append(rod([(24, lock, 2), (30, lock, 2)], 4.4, METAL))
    for i, level in enumerate((55, 65, 75)):
        parts += aimed(
            [rod(_HOOP * (5, 8, 0), 2, METAL, closed=True)], (0, level, 0), facing=(i % 2 * 2, 0, 1)
        )
    return aimed(parts, (x, y - 5, 30), size=0.82)


def _paint(sheet: Sheet) -> None:
    _sunburst(sheet)
    with at(sheet, 486, 760):
        courts(sheet)
    render(sheet, _scales(486, 107), LIGHT)
    raised_arm(sheet)
    _gown(sheet)
    render(sheet, _handcuffs(106, 630), LIGHT)
    lowered_arm(sheet)
    sheet.fill(shape("190,302! 224,292 257,303! 230,340"), BRONZE)
    with at(sheet, 232, 194, 0.74, -6):
        _head(sheet)
    _collar(sheet)
    for x in (408, 564):
        pan = shape(f"{x - 43},440! {x + 43},440! {x + 28},460 {x},467 {x - 28},460")
        sheet.fill(pan, fade((x - 43, 0), (x + 43, 0), BRONZE, GOLD, GILT, GOLD))
        sheet.fill(taper(f"{x - 44},440 {x + 44},440", 4, 4), GILT)
    sheet.fill(star(490, 275, 4, 28, 2, 10, 2), "#ffffff")


PICTURES = poster("JUSTICE", _paint)
