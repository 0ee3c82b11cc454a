"""The thief, pearls in hand, teeters on the roof rail of a white Moderne villa and loses his boater.

Two constables run in past the swimming pool.
"""

import numpy as np

from ...paths import disc, polyline, slab
from ...poster.brush import at, curve, edge, shape, taper, together
from ...poster.buildings import Block, Site
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import fern, water
from ...poster.silhouettes import RUNNING, person
from ...poster.sky import sun
from ...press.curves import Floats, resample, spline
from ...sheet import Sheet, fade
from ..posters import poster
from .seaside import (
    AQUA,
    BLAZER,
    CHALK,
    CORAL,
    CREAM,
    DARK,
    DEEP,
    LEMON,
    OCHRE,
    SAND,
    SEA,
    SKIN,
    UMBER,
    blaze,
    boater,
    noon,
    pearl,
)
from .shore import gull, sea

LIGHT = noon((-0.55, 0.65, -0.55), "#94bcc0")
CAMERA = Camera(530, 1.5, 640)
BAY = np.array([-1.4, 0, 15.5])
HAND = """0,4 0,-12/10 14; -5,-10 -10,-24/4.4 3; -2,-10 -3,-28/4.4 3; 2,-10 4,-27/4.4 3; 4,-4 14,-13/5 3"""
STRIPED = Inks("#48141c", "#a82c20", CORAL, "#ff8858")


def _hoop(radius: float, level: float, count: int = 40) -> Floats:
    """The near half of a circle round the bay, on the sheet."""
    turns = np.linspace(-1.45, 1.62, count)
    return CAMERA.project(BAY + np.c_[np.sin(turns) * radius, 0 * turns + level, -np.cos(turns) * radius])


def _band(sheet: Sheet, radius: float, low: float, high: float, *inks: str) -> None:
    foot = _hoop(radius, low)
    sheet.fill(
        shape(np.vstack([foot, _hoop(radius, high)[::-1]])), fade((foot[0, 0], 0), (foot[-1, 0], 0), *inks)
    )


def _bay(sheet: Sheet) -> None:
    """Two round storeys of glass under white decks, with a ship's rail on top."""
    stucco = (CREAM, CHALK, CHALK, CHALK, "#c4dcd4", "#88b4bc")
    for floor in (3.1, 0):
        _band(sheet, 2.7, floor, floor + 3.1, *stucco)
        _band(sheet, 2.7, floor + 0.9, floor + 2.6, SEA, AQUA, SEA, DEEP, DEEP, DARK)
        for foot, top in zip(_hoop(2.7, floor + 0.9, 11), _hoop(2.7, floor + 2.6, 11), strict=True):
            sheet.line(curve([foot, top]), CHALK, 1.8)
        for level in (1.45, 2):
            sheet.line(curve(_hoop(2.7, floor + level)), CHALK, 0.9)
    for floor in (3.1, 6.2):
        sheet.fill(shape(np.vstack([_hoop(2.7, floor - 0.45), _hoop(3.3, floor - 0.4)[::-1]])), "#6c9ca4")
        _band(sheet, 3.3, floor - 0.4, floor + 0.15, *stucco)
        _band(sheet, 3.3, floor - 0.2, floor - 0.1, CORAL, CORAL)
        for level in (0.45, 0.75, 1.05):
            sheet.line(curve(_hoop(3.25, floor + level)), DEEP, 1.5)
        for foot, top in zip(_hoop(3.25, floor + 0.15, 9), _hoop(3.25, floor + 1.05, 9), strict=True):
            sheet.line(curve([foot, top]), DEEP, 1.5)


def _thief(lamp: Lamp) -> None:
    """He faces right on one foot, which is at the origin."""
    sheet = lamp.sheet
    lamp.dim(
        """-22,-112! 12,-104! 18,-76 20,-54! 10,-30 4,-12! 22,-6 22,1! -12,1! -12,-14 -6,-36 -2,-56! -16,-80;
        -8,-120! -2,-92! -30,-78 -54,-72! -76,-88 -92,-102! -104,-90 -111,-92! -100,-120!
        -86,-116! -52,-94!""",
        BLAZER,
        "8,-96 13,-74 15,-54/5",
        turn=1.4,
    )
    for x, y, turn in ((96, -142, 70), (-30, -226, -20)):
        with at(sheet, x, y, turn=turn):
            lamp.cut(HAND, SKIN, turn=2)
    blazer = lamp.cut(
        """12,-176! 36,-166! 34,-142 20,-118 18,-94! -8,-94 -44,-116! -20,-128 -6,-156;
        22,-168! 38,-166 66,-144! 96,-150! 98,-136! 60,-125! 24,-144;
        -2,-150! -26,-186! -37,-222! -23,-227! -8,-192! 20,-172!""",
        STRIPED,
        turn=5,
    )
    with sheet.inside(blazer):
        lamp.ink(
            """14,-170 -4,-134 -26,-104/3 3; 24,-162 8,-128 0,-92/3 3; 32,-156 63,-135! 98,-143/3 3;
            6,-164 -17,-189! -30,-224/3 3""",
            CREAM,
        )
    with at(sheet, 36, -192, 1.1, 14):
        lamp.cut("-11,-10 2,-15 11,-9 12,-2! 18,5! 12,7! 11,15 3,17! 1,22! -11,19! -11,6", SKIN, turn=3)
        lamp.ink(
            """11,-10! 2,-17 -11,-13 -14,2 -9,10! -5,0! -2,-8!; 14,8 8,8 2,11/3.4; 5,-1 9,0/3 3;
            7,13 11,13/3 3""",
            DARK,
        )
        lamp.ink("-12,17 2,21/5 5", CHALK)
    with at(sheet, 96, -216, 0.8, 32):
        boater(lamp)
    for x, y in resample(spline("-36,-236 -54,-214 -76,-196 -86,-206 -66,-228 -38,-238", closed=False), 17):
        pearl(sheet, x, y, 4.2)


def _villa(sheet: Sheet) -> None:
    site = Site(sheet, CAMERA, LIGHT)
    wing = Block(site, np.array([3.4, 0, 17.4]), 62, 7, 5, 6.2)
    sheet.fill(wing.walls[0].path(slab(0, 0, 7, 6.2)), "#f4f4e0")
    sheet.fill(wing.walls[0].path(polyline([(0, 0), (2.4, 0), (1, 6.2), (0, 6.2)])), LIGHT.cool)
    for v in (1, 4):
        wing.walls[0].window(3.6, v, 5, 1.3, frame=AQUA)
    wing.walls[0].fill(slab(0, 5.8, 7, 5.92), CORAL)
    stair = Block(site, np.array([1.3, 0, 15.6]), 66, 2.8, 3.4, 10.6)
    x, y = CAMERA.spot(stair.point(1, 0.4, 10.6))
    sheet.fill(slab(x - 1, y - 64, x + 1, y + 9), DARK)
    sheet.fill(
        shape(f"{x},{y - 64}! {x + 26},{y - 62} {x + 56},{y - 52}! {x + 26},{y - 48} {x},{y - 42}!"), CORAL
    )
    front = stair.walls[0]
    sheet.fill(stair.walls[3].path(slab(0, 0, 3.4, 10.6)), "#b4d0cc")
    sheet.fill(front.path(slab(0, 0, 2.8, 10.6)), CHALK)
    front.window(1.4, 3.6, 0.95, 5.6, frame=AQUA)
    front.fill(together(slab(0, v, 2.8, v + 0.1) for v in (9.7, 9.95, 10.2)), CORAL)
    front.fill(slab(0.8, 0, 2, 2.4), CORAL)
    front.fill(slab(0.3, 2.4, 2.5, 2.8), "#6c9ca4")
    front.fill(slab(0.3, 2.7, 2.5, 2.9), CHALK, 0.4)
    _bay(sheet)
    with at(sheet, 246, 229, 0.58, flip=True):
        _thief(Lamp(sheet, -200, 0))


def _palm(sheet: Sheet, trunk: str, reach: float) -> None:
    line = resample(spline(trunk, closed=False), 34)
    sheet.fill(taper(trunk, 20, 13, 11), UMBER)
    edge(sheet, taper(trunk, 20, 13, 11), OCHRE, -5, 0)
    sheet.fill(together(taper([(x - 8, y), (x + 8, y + 2)], 2.5) for x, y in line), DARK, 0.6)
    for i, turn in enumerate((-118, 112, -84, 80, -48, 44, -14, 16)):
        with at(sheet, line[-1, 0], line[-1, 1], turn=turn * 0.8):
            fern(sheet, 0, 0, reach, float(np.sign(turn)) * 0.7, (DEEP, DARK, "#2c7c58")[i % 3])


def _paint(sheet: Sheet) -> None:
    blaze(sheet, 530)
    sun(sheet, 260, 176, 112, CREAM, LEMON, 24)
    sea(sheet, 526, 580, 70)
    gull(sheet, 90, 380, 0.7, -10)
    sheet.fill(slab(0, 572, 650, 900), SAND)
    _villa(sheet)
    _palm(sheet, "590,620 586,440 560,290", 110)
    pool = shape("-40,660! 250,634 400,644 410,690 300,800! -40,800!")
    sheet.line(pool, CORAL, 20)
    sheet.line(pool, CHALK, 14)
    water(sheet, pool, AQUA, SEA, CHALK, 230)
    edge(sheet, pool, DEEP, 0, -7, alpha=0.6)
    with at(sheet, 150, 706):
        sheet.canvas.scale(1, 0.42)
        sheet.line(disc(3, 18, 34), DEEP, 22)
        sheet.line(disc(0, 0, 34), CHALK, 22)
        for turn in range(20, 380, 90):
            sheet.line(
                curve([(34 * np.cos(a), 34 * np.sin(a)) for a in np.radians(range(turn, turn + 40, 4))]),
                CORAL,
                22,
            )
    for x, y, flip in ((104, 626, False), (448, 632, True)):
        with at(sheet, x, y, (y - 530) / 560 + 0.36, flip=flip):
            sheet.fill(disc(0, 0, 80, 7), DARK, 0.3)
            person(Lamp(sheet, 200, 0), RUNNING, "helmet", BLAZER, SKIN.body)


PICTURES = poster("Y2", _paint)
