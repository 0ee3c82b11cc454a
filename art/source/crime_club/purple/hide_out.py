"""A thatched longhouse crouches in the fog, at the foot of a towering tor.

Its door stands open, and the light throws the shadow of a man in a top hat down the path.
"""

from random import Random

from ...paths import slab
from ...poster.brush import at, curve, edge, glow, shape, taper, together, wash
from ...poster.lamp import Inks, Lamp
from ...poster.sky import billow, sky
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
    fog,
    heath,
    sprigs,
)

_MAN = """=0,-100! 7,-100! 6,-87! 11,-87! 6,-84! 5,-77! 9,-79! 8,-74 15,-69 20,-46 24,-22! 9,-22! 8,-3!
11,0! 2,0! 2,-22! 0,-22!"""
_SHADOW = """=0,76! 3,70! 1,0! 7,0! 17,62! 27,60! 22,100 25,116! 32,96 31,72! 40,70! 44,98 38,126 14,136!
10,140! 15,150 14,160! 29,158! 28,164! 16,166! 20,192! 0,192!; 26,72! 46,70! 48,54! 24,54!; -36,74 -18,8/3
2"""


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
    sheet.fill(end, ROSE)
    sheet.fill(walls, "#9850b0")
    wash(sheet, walls, DARK, (0, 520), (0, 580))
    for wall in (walls, end):
        with sheet.inside(wall):
            for _ in range(110):
                x, y = chance.uniform(110, 520), 530.0 + chance.randrange(9) * 9
                sheet.fill(slab(x, y, x + chance.uniform(9, 20), y + 7, 3), PLUM, 0.3)
    billow(sheet, (196, 414), (140, 330), 18, BLUSH, ORCHID, 4)
    for x, top in ((182, 416), (452, 426)):
        stack = together([slab(x, top, x + 28, 480), slab(x - 3, top + 4, x + 31, top + 10)])
        sheet.fill(stack, DARK)
        edge(sheet, stack, VIOLET, -6, 0)
    thatch = shape(
        "106,538! 124,486 152,452 210,450 330,458 470,454 506,476 538,538! 470,544 "
        "420,540 392,514 364,542 300,546 270,544 244,516 216,546 168,548! 146,494"
    )
    sheet.fill(thatch, DARK)
    edge(sheet, thatch, VIOLET, -8, -30, 14)
    with sheet.inside(thatch):
        for _ in range(420):
            x, y = chance.uniform(110, 540), chance.uniform(446, 540)
            sheet.fill(taper([(x, y), (x + 6, y + 18)], 1.2), chance.choice((DARK, ORCHID, VIOLET)), 0.5)
        sheet.line(curve("150,466 210,464 330,472 470,468 510,480"), DARK, 1.6)
    edge(sheet, thatch, JADE, 0, 1.6)
    for x, y, lit in ((244, 544, True), (392, 542, True), (474, 558, False)):
        _casement(sheet, x, y, lit)
    sheet.fill(slab(298, 550, 342, 609), DARK)
    glow(sheet, 320, 584, 70, MINT, 0.6)
    sheet.fill(slab(304, 557, 330, 609), MINT)
    sheet.fill(shape("326,557! 338,555! 338,612! 326,609!"), JADE)


def _tor(lamp: Lamp, inks: Inks, layers: int) -> None:
    """Slabs of granite, piled on the origin."""
    chance, foot = Random(layers), 0.0
    for layer in range(layers):
        x, half, thick = chance.uniform(-14, 14), chance.uniform(84, 108) - layer * 7, chance.uniform(30, 52)
        with at(lamp.sheet, x, foot, turn=chance.uniform(-3, 3)):
            lamp.dim(
                f"{12 - half},4! {-half},-10! {4 - half},{8 - thick}! {26 - half},{-thick}! "
                f"{half - 18},{-2 - thick}! {half},{14 - thick}! {half - 6},2!",
                inks,
                f"{-half},{-thick}! {-half * 0.3},{-thick}! {-half * 0.5},{-thick * 0.5}! "
                f"{-half * 0.56},-6! {-half},-10!",
                f"{-half},0 {half},-1/3 9 9 3",
                turn=1,
            )
        foot -= thick - 2


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 380, PLUM, VIOLET, ORCHID, ROSE)
    glow(sheet, 300, 280, 260, BLUSH, 0.9)
    lamp = Lamp(sheet, -100, 100)
    for x, size in ((210, 0.56), (580, 0.66)):
        with at(sheet, x, 400, size):
            _tor(lamp, Inks(VIOLET, "#9048ac", ORCHID, ROSE), 6)
    with at(sheet, 410, 420, 1.04):
        _tor(lamp, Inks("#2a0c3c", PLUM, VIOLET, ORCHID), 8)
    fog(sheet, 370, ROSE, 3)
    heath(sheet, "0,450 130,424 330,414 520,420 660,440", ORCHID, PLUM, ROSE, 11, 130)
    heath(sheet, "0,548 200,556 420,552 660,540", PLUM, DARK, VIOLET, 17, 200)
    with at(sheet, -60, -176, 1.2):
        _longhouse(sheet)
    spill = shape("303,555! 337,555! 490,790! 90,790!")
    sheet.fill(spill, JADE)
    wash(sheet, spill, MINT, (0, 560), (0, 1100))
    with at(sheet, 320, 558, 0.6):
        lamp.ink(_MAN, DARK)
    with at(sheet, 320, 556):
        sheet.canvas.skew(-0.13, 0)
        lamp.ink(_SHADOW, DARK)
    sprigs(sheet, "30,770 90,776 150,790", 130, 40, ROSE, ORCHID, VIOLET)
    sprigs(sheet, "440,790 470,770 510,750", 110, 22, ROSE, ORCHID, VIOLET)


PICTURES = poster("P3", _paint)
