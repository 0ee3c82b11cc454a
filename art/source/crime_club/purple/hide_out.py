"""A thatched longhouse crouches at the foot of a towering tor, with the moon rising behind the rocks.

Its door stands open, and the light falls on the stepping stones and the heather.
"""

from random import Random

from ...paths import slab
from ...poster.brush import curve, edge, glow, shape, taper, together, wash
from ...poster.render import render
from ...poster.sky import billow, sky, stars
from ...poster.trees import clump
from ...sheet import Sheet
from ..posters import poster
from .moor import (
    BLUSH,
    DARK,
    JADE,
    MINT,
    ORCHID,
    PLUM,
    ROSE,
    VIOLET,
    heath,
    moon,
    moonlight,
    sprigs,
    tor,
)

LIGHT = moonlight((-0.8, 0.4, -0.4))


def _casement(sheet: Sheet, x: float, y: float, lit: bool) -> None:
    sheet.fill(slab(x - 20, y - 5, x + 20, y + 27), DARK)
    if lit:
        glow(sheet, x, y + 12, 50, MINT, 0.5)
    panes = (
        slab(x - 16 + i * 11, y + j * 12, x - 6.5 + i * 11, y + 10.5 + j * 12)
        for i in range(3)
        for j in range(2)
    )
    sheet.fill(together(panes), MINT if lit else VIOLET)


def _longhouse(sheet: Sheet) -> None:
    chance = Random(4)
    walls = shape("170,530! 520,524! 524,604! 166,612!")
    end = shape("170,612! 116,596! 118,530! 146,470! 176,530!")
    sheet.fill(end, BLUSH)
    sheet.fill(walls, "#c890d0")
    wash(sheet, walls, PLUM, (0, 520), (0, 580))
    for wall in (walls, end):
        with sheet.inside(wall):
            for _ in range(110):
                x, y = chance.uniform(110, 520), 530.0 + chance.randrange(9) * 9
                sheet.fill(slab(x, y, x + chance.uniform(9, 20), y + 7, 3), VIOLET, 0.3)
    billow(sheet, (196, 414), (70, 340), 22, BLUSH, ORCHID, 4)
    for x, top in ((182, 416), (452, 426)):
        stack = together([slab(x, top, x + 28, 480), slab(x - 3, top + 4, x + 31, top + 10)])
        sheet.fill(stack, ORCHID)
        edge(sheet, stack, BLUSH, -8, 0)
    thatch = shape(
        "106,538! 124,486 152,452 210,450 330,458 470,454 506,476 538,538! 470,544 "
        "420,540 392,514 364,542 300,546 270,544 244,516 216,546 168,548! 146,494"
    )
    sheet.fill(thatch, PLUM)
    edge(sheet, thatch, ROSE, -8, -46, 18)
    with sheet.inside(thatch):
        for _ in range(420):
            x, y = chance.uniform(110, 540), chance.uniform(446, 540)
            sheet.fill(taper([(x, y), (x + 6, y + 18)], 1.2), chance.choice((DARK, BLUSH, VIOLET)), 0.45)
        sheet.line(curve("150,466 210,464 330,472 470,468 510,480"), PLUM, 1.6)
    edge(sheet, thatch, DARK, 0, 6)
    for x, y, lit in ((244, 544, True), (392, 542, True), (474, 558, False)):
        _casement(sheet, x, y, lit)
    sheet.fill(slab(298, 550, 342, 609), DARK)
    glow(sheet, 320, 584, 70, MINT, 0.6)
    sheet.fill(slab(304, 557, 330, 609), MINT)
    sheet.fill(shape("326,557! 338,555! 338,612! 326,609!"), JADE)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 440, VIOLET, ORCHID, ROSE)
    stars(sheet, 240, BLUSH, 40, 4)
    moon(sheet, 268, 190, 104)
    rocks = [
        *tor(420, 420, 210, 8, "#7c44a0"),
        *tor(196, 430, 130, 7, "#7c44a0"),
        *tor(570, 430, 130, 5, "#7c44a0"),
    ]
    render(sheet, rocks, LIGHT)
    heath(sheet, "0,470 130,424 330,404 520,416 660,440", PLUM, DARK, ORCHID, 11, 130)
    heath(sheet, "0,600 200,606 420,602 660,590", VIOLET, PLUM, ROSE, 17, 150)
    _longhouse(sheet)
    path = shape("304,609! 330,609! 350,660 400,790! 150,790! 256,670")
    wash(sheet, path, MINT, (0, 610), (0, 860))
    chance = Random(8)
    for i, y in enumerate((620, 636, 656, 680, 710, 744)):
        x, half = 315 - i * 6 + (-1) ** i * i * 3, 12 + i * 9
        flag = clump(x, y, half, 4 + i * 1.7, chance, 5)
        sheet.fill(flag, "#f0fff6")
        edge(sheet, flag, JADE, 0, 1.5 + i * 0.7)
    sprigs(sheet, "30,770 110,776 190,790", 130, 44, ROSE, ORCHID, BLUSH)
    sprigs(sheet, "400,790 450,770 510,750", 110, 30, ROSE, ORCHID, BLUSH)


PICTURES = poster("P3", _paint)
