"""A red and nickel flashlamp, left burning on a mossy stump, throws its beam up through the forest.

Moths dance in the light, and scarlet toadstools grow among the roots.
"""

from random import Random

import numpy as np

from ...paths import disc, polar, polyline, slab
from ...poster.brush import at, curve, edge, shape, taper
from ...poster.drapery import pleats
from ...poster.land import fern, grass
from ...poster.render import render
from ...poster.sky import flare
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...poster.trees import foliage
from ...sheet import Sheet, fade, halo
from ..posters import poster
from .fen import (
    AMBER,
    CORAL,
    DARK,
    GREEN,
    LEAF,
    LIME,
    MOON,
    MOSS,
    PINE,
    RUST,
    forest,
    moonlight,
    night,
    spruce,
    wisps,
)

_LENS, _AIM = (346, 430), 48


def _lamp() -> list[Solid]:
    """Along y, with its bull's-eye at the origin."""
    nickel = Stuff("#c8dcd0", chrome=True)
    flutes = Stuff(
        "#c83c28", 0.6, marks=(("#501410", lambda p: np.sin(np.arctan2(p[:, 0], p[:, 2]) * 24) * 3 - 1),)
    )
    milled = Stuff(
        "#e8c060", 0.8, marks=(("#503410", lambda p: np.sin(np.arctan2(p[:, 0], p[:, 2]) * 50) * 2),)
    )
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    return [
        lathe("0,-306 28,-303 35,-290! 35,-266! 30,-264!", nickel),
        lathe("32,-266 32,-104", flutes),
        lathe("30,-108! 35,-106! 35,-84 44,-58 60,-32 63,-20!", nickel),
        lathe("62,-24! 67,-22! 67,-2! 58,0!", milled),
        lathe("59,-2 40,13 0,22", Stuff("#fffbe0", shines=True)),
        ball((-30, -140, 16), (9, 28, 12), nickel, 4),
        ball((-39, -132, 20), 7, Stuff(DARK, 0.8)),
        rod(np.c_[np.cos(turns) * 17, np.sin(turns) * 15 - 314, 0 * turns], 3, nickel, closed=True),
    ]


def _moth(sheet: Sheet) -> None:
    for flip in (False, True):
        with at(sheet, 0, 0, flip=flip):
            hind = shape("2,0! 32,4 38,20 24,32 20,52! 14,34 5,20")
            fore = shape("2,-8! 24,-26 58,-30! 52,-10 42,8! 20,6 2,2!")
            for wing in (hind, fore):
                sheet.fill(wing, halo(0, 0, 56, "#5c3010", "#c87828", "#ecb858"))
                edge(sheet, wing, "#6c3414", 4, 2)
                sheet.line(wing, "#4c2410", 0.8)
            sheet.line(curve("20,-22 23,-14 19,-6 22,5"), MOON, 1.4)
            for x, y in ((35, -11), (22, 18)):
                for radius, ink in ((6, DARK), (4.4, MOON), (2.6, RUST)):
                    sheet.fill(disc(x, y, radius), ink)
            sheet.fill(taper("1,-14 6,-24 14,-30", 3.4), "#4c2410")
    sheet.fill(taper([(0, -16), (0, 24)], 5, 10, 8, 7, 2), "#4c2410")


def _toadstool(sheet: Sheet) -> None:
    stalk = taper("0,0 -3,-30 0,-66", 22, 14, 12, 12)
    sheet.fill(stalk, fade((-10, 0), (10, 0), LEAF, MOON))
    sheet.fill(shape("-8,-44! 6,-44! 11,-32! -2,-35 -14,-32!"), MOON)
    sheet.fill(disc(0, -60, 42, 8), "#a8b078")
    cap = shape("-46,-60! -34,-82 0,-96 34,-82 46,-60! 0,-64")
    sheet.fill(cap, halo(16, -90, 64, "#ff8850", CORAL, RUST))
    for x, y in ((-30, -71), (-16, -82), (-8, -71), (4, -88), (12, -75), (24, -82), (32, -68)):
        sheet.fill(disc(x, y, 3.8, 2.5), MOON)


def _stump(sheet: Sheet) -> None:
    guides = [
        "84,610 80,680 50,740 0,790",
        "190,650 188,700 176,750 160,800",
        "300,640 304,700 320,750 350,800",
        "376,590 386,670 430,730 510,780",
    ]
    pleats(sheet, guides, 14, (DARK, "#3c4828", LEAF), (-9, 0))
    splinters = shape(
        "250,600! 258,540! 272,552! 284,500! 300,520! 318,470! 334,506! 348,490! 362,540! 372,530! 380,604!"
    )
    sheet.fill(splinters, fade((0, 480), (0, 600), "#c8a858", "#3c4828"))
    with sheet.inside(splinters):
        for x in range(262, 380, 13):
            sheet.fill(taper([(x, 480), (x + 3, 610)], 4), DARK, 0.6)
    top = shape("82,610 130,580 230,570 330,578 378,598 330,640 220,658 120,644")
    sheet.fill(top, fade((80, 0), (380, 0), "#687840", "#d8cc80"))
    with sheet.inside(top):
        for ring in range(1, 9):
            sheet.line(disc(232 - ring * 0.6, 614, ring * 17.5, ring * 5), "#3c4828", 1.1, 0.7)
        sheet.fill(taper([(120, 632), (320, 582)], 44, 30), DARK, 0.7, 7)
        sheet.fill(disc(168, 628, 54, 13), DARK, 0.9, 3)
    for i, (x, y) in enumerate(((352, 630), (316, 650), (96, 644))):
        foliage(sheet, x, y, 30, 14, (PINE, GREEN, LEAF), 1, i)


def _prop(sheet: Sheet) -> None:
    """The near splinters, in whose fork the lamp rests."""
    fork = shape("232,622! 244,566! 254,578! 268,520! 282,546! 300,496! 312,540! 326,526! 338,612! 290,626")
    sheet.fill(fork, fade((0, 490), (0, 630), "#e0c470", "#4c5428"))
    edge(sheet, fork, "#2c341c", -5, 0)
    with sheet.inside(fork):
        for x in range(250, 336, 14):
            sheet.fill(taper([(x + 3, 520), (x, 630)], 3.4), DARK, 0.6)


def _paint(sheet: Sheet) -> None:
    night(sheet, 700, 236, 130, 52)
    forest(sheet, 20, 650, 560, 240, MOSS, GREEN)
    for x, tall in ((150, 470), (330, 560), (470, 500), (590, 620), (50, 420)):
        spruce(sheet, x, 700, tall, PINE, GREEN, -1 if x > 236 else 1)
    wisps(sheet, LIME, (520, 560, 340), (90, 520, 300))
    sheet.fill(slab(0, 600, 650, 800), fade((0, 600), (0, 700), DARK + "00", DARK))
    for spread, alpha in ((25, 0.4), (18, 0.55), (10, 0.75)):
        corners = (
            polar(*_LENS, 56, _AIM - 90),
            polar(*_LENS, 620, _AIM - spread),
            polar(*_LENS, 620, _AIM + spread),
            polar(*_LENS, 56, _AIM + 90),
        )
        sheet.fill(polyline(corners), halo(*_LENS, 560, "#fffbe0", "#ffe898", AMBER + "b0"), alpha)
    _stump(sheet)
    render(
        sheet,
        aimed(_lamp(), (*_LENS, 0), (*polar(0, 0, 1, _AIM), 0.3), size=0.94),
        moonlight((0.1, 0.8, -0.55)),
    )
    _prop(sheet)
    flare(sheet, _LENS[0] + 10, _LENS[1] - 8, 92, "#ffffff")
    chance = Random(2)
    for _ in range(40):
        sheet.fill(
            disc(
                *polar(*_LENS, chance.uniform(80, 420), _AIM + chance.gauss(0, 14)), chance.uniform(0.6, 1.8)
            ),
            "#ffffff",
        )
    for x, y, size, turn in (
        (504, 276, 1.2, -38),
        (446, 214, 0.6, 24),
        (560, 366, 0.62, -70),
        (464, 376, 0.42, -30),
        (576, 190, 0.36, 10),
    ):
        with at(sheet, x, y, size, turn):
            _moth(sheet)
    fern(sheet, 30, 640, 210, 0.3, DARK)
    for x, y, size, turn in ((440, 742, 1.1, 6), (384, 756, 0.66, -10), (84, 760, 0.8, -6)):
        with at(sheet, x, y, size, turn):
            _toadstool(sheet)
    grass(sheet, "30,760 260,766 500,756", 30, 50, DARK, MOSS, GREEN)


PICTURES = poster("G2", _paint)
