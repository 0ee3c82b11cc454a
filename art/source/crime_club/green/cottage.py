"""The hide-out, a crooked thatched cottage on an island, is mirrored in the mere with its lamps lit.

A punt is moored at its steps, and a heron stands among the bulrushes.
"""

from random import Random

import numpy as np

from ...paths import disc, slab
from ...poster.brush import at, curve, edge, glow, shape, taper, together
from ...poster.drapery import pleats
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import (
    AMBER,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOON,
    MOSS,
    PINE,
    forest,
    night,
    reeds,
    reflected,
    wisps,
)  # fmt: skip

_SHORE = 548


def _pollard(sheet: Sheet, x: float, size: float, lean: float) -> None:
    chance = Random(round(x))
    with at(sheet, x, _SHORE - 8, size, lean):
        for turn in np.linspace(-1.25, 1.25, 34):
            reach = chance.uniform(90, 150)
            u, v = np.sin(turn) * reach, -np.cos(turn * 0.8) * reach
            sheet.fill(
                taper(
                    f"{turn * 14},-84 {u * 0.6 + turn * 8},{v * 0.45 - 84} {u * 0.8},{v - 84}", 3, 1.6, 0.3
                ),
                DARK,
            )
        trunk = shape("-24,4! -14,-24 -13,-60 -25,-82 -12,-98 12,-99 26,-82 14,-58 15,-22 26,4!")
        sheet.fill(trunk, DARK)
        edge(sheet, trunk, GREEN, 3 if x < 300 else -3, -1)


def _casement(sheet: Sheet, x: float, y: float, half: float) -> None:
    pane = slab(x - half, y - 15, x + half, y + 15)
    glow(sheet, x, y, half * 3, AMBER, 0.6)
    sheet.fill(pane, fade((0, y - 15), (0, y + 15), "#fff4b0", AMBER))
    with sheet.inside(pane):
        for u in range(-50, 50, 9):
            sheet.line(curve([(x + u, y - 16), (x + u + 22, y + 16)]), "#8c5420", 0.7)
            sheet.line(curve([(x + u + 22, y - 16), (x + u, y + 16)]), "#8c5420", 0.7)
    sheet.line(pane, DARK, 3.4)
    sheet.fill(slab(x - 1.2, y - 15, x + 1.2, y + 15), DARK)


def _house(sheet: Sheet) -> None:
    stack = shape("404,350! 408,290 416,246! 410,244! 411,234! 448,238! 447,248! 442,249! 438,300 440,380!")
    sheet.fill(together([stack, slab(420, 218, 434, 240, 2)]), PINE)
    edge(sheet, stack, LEAF, -3, -1)
    front = shape("286,420! 486,430! 478,536! 290,538!")
    gable = shape("176,420! 226,310! 296,420! 292,538! 186,536!")
    sheet.fill(front, fade((0, 440), (0, 530), PINE, GREEN, LEAF))
    sheet.fill(gable, fade((0, 330), (0, 520), GREEN, LIME, "#dcecb0"))
    for timber in (
        "180,420 184,480 188,536",
        "292,420 290,480 291,538",
        "178,440 236,446 294,442",
        "194,388 272,390",
        "230,320 232,388",
        "186,512 290,514",
        "184,476 206,444",
        "290,478 270,444",
        "482,440 478,536",
        "344,450 346,538",
        "400,450 398,538",
        "400,514 478,512",
        "292,514 346,514",
    ):
        sheet.line(curve(timber), DARK, 5.5)
    roof = shape(
        "224,294! 320,312 440,304! 470,370 504,446! 460,458 420,452 384,440 346,456 298,452! 266,370"
    )
    sheet.fill(roof, fade((0, 300), (0, 460), "#b0c868", "#5c8844", MOSS))
    chance = Random(2)
    with sheet.inside(roof):
        for _ in range(420):
            x, y = chance.uniform(230, 500), chance.uniform(300, 456)
            sheet.fill(taper([(x, y), (x + 9, y + 22)], 1.3), chance.choice((PINE, LIME, MOSS)), 0.55)
        ridge = together(
            [
                shape("210,280! 450,290! 452,326! 320,333 232,318!"),
                *(disc(x, 332 - abs(x - 340) * 0.09, 11, 9) for x in range(250, 460, 22)),
            ]
        )
        sheet.line(ridge, PINE, 3)
        sheet.fill(ridge, "#88a850")
    edge(sheet, roof, DARK, 0, 7)
    edge(sheet, roof, MOON, 0, -2)
    for verge in ("226,298 200,362 160,438", "224,298 262,372 300,450"):
        thatch = taper(verge, 16, 20, 20)
        sheet.fill(thatch, "#88a850")
        edge(sheet, thatch, PINE, 0, 9, 3)
    sheet.fill(shape("340,416! 356,384 380,374 408,388 432,418!"), DARK)
    _casement(sheet, 384, 402, 17)
    sheet.fill(taper("328,420 352,384 380,370 412,384 446,422", 2, 13, 15, 13, 2), "#a0bc5c")
    for x, y, half in ((238, 480, 22), (234, 416, 13), (440, 484, 20)):
        _casement(sheet, x, y, half)
    sheet.fill(slab(352, 466, 394, 560, 18), AMBER)
    sheet.fill(slab(352, 466, 384, 560, 16), "#a83424")
    sheet.fill(disc(378, 506, 2), AMBER)


def _island(sheet: Sheet) -> None:
    night(sheet, 520, 300, 262, 136)
    forest(sheet, 20, 650, 530, 130, GREEN, LEAF)
    sheet.fill(
        taper("427,220 440,190 420,160 384,130 400,92 456,60", 4, 12, 18, 26, 2),
        fade((0, 220), (0, 50), MOON, MOON + "30"),
    )
    _pollard(sheet, 548, 1.2, 8)
    _pollard(sheet, 112, 0.95, -9)
    _house(sheet)
    bank = shape("40,550! 110,534 220,530 340,536 470,528 580,534 640,550!")
    sheet.fill(bank, DARK)
    edge(sheet, bank, GREEN, 0, -2)
    for step in range(3):
        sheet.fill(slab(352 - step * 5, 533 + step * 5, 394 + step * 5, 536 + step * 5), LIME)
    reeds(sheet, 470, 610, 548, 44, 30, DARK)
    reeds(sheet, 50, 190, 548, 40, 30, DARK)


def _heron(sheet: Sheet) -> None:
    for leg in ("-6,-70 -10,-36! -6,6", "4,-70 8,-38! 8,6"):
        sheet.fill(taper(leg, 4, 2.6, 2.2), DARK)
    neck = taper("18,-100 30,-122 20,-144 18,-164 34,-172", 22, 12, 9, 10, 13)
    body = shape("26,-112 0,-116 -28,-92 -50,-52! -10,-64 20,-80")
    for part in (neck, body):
        sheet.fill(part, MOON)
        edge(sheet, part, LEAF, -3, 3, 2)
    pleats(sheet, ["12,-114 -22,-100 -52,-50", "16,-96 -4,-70 -44,-54"], 4, (PINE, "#689480", LIME), (2, 3))
    sheet.fill(taper([(32, -172), (70, -164)], 8, 0), AMBER)
    sheet.fill(taper("34,-176 16,-176 -8,-164", 3, 4, 0), DARK)
    sheet.fill(disc(31, -171.5, 1.4), DARK)


def _paint(sheet: Sheet) -> None:
    for _ in reflected(sheet, _SHORE, MOSS):
        _island(sheet)
    wisps(sheet, MOON, (100, 556, 260), (570, 556, 240))
    sheet.fill(shape("300,590! 452,588! 436,604! 318,606!"), DARK, 0.5)
    punt = shape("286,568! 370,574 466,566! 446,590! 308,592!")
    sheet.fill(punt, DARK)
    edge(sheet, punt, LIME, 0, -2.4)
    sheet.line(curve("290,570 280,572 268,560"), LIME, 1.3)
    sheet.fill(taper([(268, 544), (268, 584)], 6, 6), DARK)
    sheet.fill(taper([(330, 574), (484, 528)], 3, 2), LIME)
    for x, y, size in ((300, 730, 26), (370, 706, 20), (430, 738, 28), (230, 746, 20)):
        sheet.fill(disc(x, y + 2, size, size / 4), DARK)
        sheet.fill(disc(x, y, size, size / 4), LEAF)
    reeds(sheet, 20, 80, 780, 250, 18, DARK)
    with at(sheet, 128, 756, 0.98):
        _heron(sheet)
    reeds(sheet, 450, 510, 780, 130, 12, DARK)


PICTURES = poster("G3", _paint)
