"""Steel handcuffs lie on the rippled sand, across the rope of pearls.

The tide is carrying off the thief's boater.
"""

from dataclasses import replace
from random import Random

import numpy as np

from ...paths import disc, moved, polar
from ...poster.brush import at, shape, spray, taper, wash
from ...poster.render import render
from ...poster.sky import EVERYTHING, flare
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...press.curves import Floats, resample, spline, through
from ...sheet import Sheet
from ..posters import poster
from .seaside import AQUA, CHALK, CORAL, CREAM, DARK, DEEP, GOLD, OCHRE, SEA, UMBER, noon, pearl
from .shore import surf

LIGHT = noon((0.6, 0.55, -0.55), "#7898ac")
STEEL, PLATE = Stuff("#5c8498", chrome=True), Stuff("#305068", 1)
TIDE = "120,20 210,110 330,130 420,210 540,240 660,340"


def _arc(start: float, end: float, radius: float, z: float = 0) -> Floats:
    turns = np.radians(np.linspace(start, end, 14))
    return np.column_stack([np.sin(turns) * radius, np.cos(turns) * radius, 0 * turns + z])


def _cuff() -> list[Solid]:
    """A ratchet cuff about the origin, with its lock up y. The eye for the chain comes last."""
    parts = [rod(_arc(20, 186, radius, 8), 7.5, STEEL) for radius in (76, 87)]
    parts += [
        rod(_arc(176, 340, 81), 10, STEEL),
        ball((0, -81, 10), (15, 15, 10), PLATE),
        ball((0, -81, 19), 6, STEEL),
    ]
    parts += [rod([root, root * 1.16], (6, 0.5), STEEL) for root in _arc(262, 326, 86)]
    parts += [ball((0, 88, 6), (54, 27, 16), PLATE, 4), ball((0, 114, 4), (20, 16, 12), PLATE, 3)]
    parts += [ball((x, 86, 21), 5, STEEL) for x in (-38, 38)]
    parts += [ball((0, 84, 21), (7, 7, 2), Stuff(DARK)), ball((0, 94, 21), (3, 10, 2), Stuff(DARK))]
    return [*parts, rod(_arc(0, 334, 11) + np.array([0, 136, 4]), 5, STEEL, closed=True)]


def _boater() -> list[Solid]:
    straw = Stuff(
        "#fff0b8", marks=((OCHRE, lambda p: (np.sin(np.hypot(p[:, 0], p[:, 2]) * 0.9) - 0.4) * 0.9),)
    )
    ribbon = Stuff(DEEP, marks=((CORAL, lambda p: 7 - np.abs(p[:, 1] - 22)),))
    hat = [lathe("112,0! 68,3! 67,58! 0,60", straw, depth=1.1), lathe("70,4 69,40", ribbon, depth=1.1)]
    return aimed(hat, (520, 170, 0), (-0.3, -0.5, 1), (0, 1, 0), 0.8)


def _lay(sheet: Sheet, solids: list[Solid], shade: str) -> None:
    """Print things that lie flat, over their shadow."""
    flat = Stuff(shade, shines=True)
    render(
        sheet,
        [replace(solid, points=solid.points + np.array([-8, 12, 0]), stuff=flat) for solid in solids],
        LIGHT,
    )
    render(sheet, solids, LIGHT)


def _starfish(sheet: Sheet, x: float, y: float, size: float) -> None:
    corners = (polar(x, y, size * (0.3 if i % 2 else 1), i * 36 + 14 + 7 * np.sin(i * 2)) for i in range(10))
    body = shape(" ".join(f"{u},{v}" + ("!" if i % 2 else "") for i, (u, v) in enumerate(corners)))
    sheet.fill(moved(body, -4, 6), UMBER, 0.7)
    sheet.fill(body, CORAL)
    for i in range(0, 10, 2):
        for step in range(1, 7):
            sheet.fill(
                disc(*polar(x, y, size * step / 7.5, i * 36 + 14 + 7 * np.sin(i * 2)), 2.8 - step * 0.25),
                CREAM,
            )


def _scallop(sheet: Sheet, x: float, y: float, size: float, turn: float) -> None:
    with at(sheet, x, y, size, turn):
        sheet.fill(disc(-3, -16, 30, 26), UMBER, 0.5)
        sheet.fill(shape("-13,5! 13,5! 11,-8! -11,-8!"), "#f8b898")
        for i, rib in enumerate((-48, 48, -32, 32, -16, 16, 0)):
            tip = polar(0, 0, 38 - abs(rib) / 9, rib)
            sheet.fill(taper([(0, 2), tip], 1, 11), CHALK if i % 4 < 2 else "#f8b898")
            sheet.fill(disc(*tip, 5.5), CHALK if i % 4 < 2 else "#f8b898")


def _beach(sheet: Sheet) -> None:
    chance, tide = Random(1), resample(spline(TIDE, closed=False), 80)
    sheet.fill(EVERYTHING, GOLD)
    wash(sheet, EVERYTHING, "#ffe890", (200, 620), (460, 160))
    for down in range(60, 760, 26):
        start = chance.uniform(-160, -40)
        while start < 640:
            x = np.linspace(start, start + chance.uniform(120, 260), 30)
            ripple = taper(np.c_[x, down + x * 0.42 - 110 + 6 * np.sin(x / 22 + down / 40)], 5)
            sheet.fill(moved(ripple, 1, -3), CREAM, 0.6)
            sheet.fill(ripple, OCHRE, 0.45)
            start = x[-1] + 10
    shallows = shape(np.vstack([tide, (700, 0)]))
    spray(sheet, moved(shallows, -16, 26), OCHRE, 0.8, 10)
    sheet.fill(shallows, AQUA)
    wash(sheet, shallows, SEA, (540, 40), (410, 230))
    surf(sheet, "300,20 400,80 500,90 660,190", 8, 1)
    surf(sheet, TIDE, 17)


def _paint(sheet: Sheet) -> None:
    _beach(sheet)
    _lay(sheet, _boater(), DEEP)
    _starfish(sheet, 96, 690, 52)
    _scallop(sheet, 560, 400, 1, 30)
    _scallop(sheet, 210, 220, 0.7, -40)
    rope = resample(
        spline(
            "60,430 130,480 210,470 260,540 210,620 230,700 330,716 400,640 470,560 560,540 590,480",
            closed=False,
        ),
        40,
    )
    for x, y in rope:
        pearl(sheet, x, y, 12)
    left = aimed(_cuff(), (196, 420, 0), (0.85, -0.55, 0), size=1.08)
    right = aimed(_cuff(), (384, 610, 0), (0.42, -1, 0), size=1.08, mirror=True)
    ends = [cuff[-1].points.mean(axis=0) for cuff in (left, right)]
    chain = resample(through([ends[0], (ends[0] + ends[1]) / 2 + (34, -34, 0), ends[1]]), 11)
    link = rod(_arc(0, 334, 1) * (11, 22, 0), 5, STEEL, closed=True)
    links = [
        aimed(
            [link],
            chain[i],
            chain[i + 1] - chain[i - 1],
            (1.4 if i % 4 == 1 else 0, 1.4 if i % 4 == 1 else 0, 1),
        )[0]
        for i in range(1, 10, 2)
    ]
    _lay(sheet, [*left, *right, *links], "#a86418")
    flare(sheet, 232, 338, 44, "#ffffff")


PICTURES = poster("Y1", _paint)
