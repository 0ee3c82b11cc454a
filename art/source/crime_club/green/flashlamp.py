"""A red and nickel flashlamp, left burning on a stump, throws its beam up through the foggy forest.

Moths dance in the light, and scarlet toadstools grow among the roots.
"""

import numpy as np

from ...paths import disc, polar, polyline, slab
from ...poster.brush import at, glow, shape, taper
from ...poster.lamp import Inks, Lamp
from ...poster.land import fern, grass
from ...poster.render import render
from ...poster.sky import flare, mist, sky
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...sheet import Sheet, fade, halo
from ..posters import poster
from .fen import AMBER, CORAL, DARK, GREEN, LEAF, MOON, MOSS, PINE, RUST, moonlight, spruce

BARK = Inks("#040c0a", "#142418", "#7c8434", "#f0c868")
_LENS, _AIM = (306, 412), 36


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


def _moth(lamp: Lamp) -> None:
    """An emperor, 200 across."""
    sheet = lamp.sheet
    for flip in (False, True):
        with at(sheet, 0, 0, flip=flip):
            for wing, band, (x, y), ink in (
                ("3,0! 44,0 70,22 62,52 36,66 14,46", "66,18 56,46 32,58/7", (36, 28), CORAL),
                (
                    "3,-14! 40,-42 84,-54 104,-46! 94,-14 74,14! 36,12 3,4!",
                    "88,-48 82,-18 66,10/8",
                    (52, -16),
                    RUST,
                ),
            ):
                sheet.line(shape(wing), DARK, 5)
                sheet.fill(shape(wing), halo(0, 0, 70, DARK, RUST, ink))
                lamp.ink(band, MOON)
                for radius, ring in ((13, DARK), (10, AMBER), (6.4, DARK), (2, MOON)):
                    sheet.fill(disc(x, y, radius), ring)
            lamp.ink("24,-28 28,-16 22,-6 26,8/3", AMBER)
            lamp.ink("2,-24 10,-42 26,-54/1 9 0", DARK)
    lamp.ink("0,-28 0,46/8 20 16 15 12 3", DARK)
    lamp.ink("-8,-14 0,-11 8,-14/4; -7,12 7,12/3; -6,22 6,22/3; -4,32 4,32/3", AMBER)


def _toadstool(sheet: Sheet) -> None:
    stalk = taper("0,0 -3,-30 0,-66", 22, 14, 12, 12)
    sheet.fill(stalk, fade((-10, 0), (10, 0), LEAF, MOON))
    sheet.fill(shape("-8,-44! 6,-44! 11,-32! -2,-35 -14,-32!"), MOON)
    sheet.fill(disc(0, -60, 42, 8), "#a8b078")
    cap = shape("-46,-60! -34,-82 0,-96 34,-82 46,-60! 0,-64")
    sheet.fill(cap, halo(16, -90, 64, "#ff8850", CORAL, RUST))
    for x, y in ((-30, -71), (-16, -82), (-8, -71), (4, -88), (12, -75), (24, -82), (32, -68)):
        sheet.fill(disc(x, y, 3.8, 2.5), MOON)


def _stump(lamp: Lamp) -> None:
    lamp.dim(
        """20,790! 70,730 92,680 96,636! 200,626! 206,560! 250,500! 282,540! 296,464! 318,548! 334,530!
        346,620 366,690 420,740 520,790!""",
        BARK,
        """296,470! 314,552! 322,640 344,720 400,790! 372,790! 316,710 304,620; 254,510! 276,560! 274,680
        284,790! 266,790! 260,660; 214,650! 222,720 210,790! 198,790! 208,720; 150,660! 150,720 124,790!
        112,790! 140,720""",
        turn=2,
    )
    top = lamp.cut("96,636! 130,618 200,614 250,628! 220,650 150,654", BARK._replace(light=BARK.body), turn=5)
    with lamp.sheet.inside(top):
        for ring in range(1, 6):
            lamp.sheet.line(disc(176, 634, ring * 15, ring * 3.6), BARK.shade, 1.2)


def _wood(sheet: Sheet, air: tuple[str, ...], ranks: tuple[str, ...]) -> None:
    """Three ranks of spruces, with fog between them."""
    sky(sheet, 20, 560, *air)
    for ink, foot, tall, places in zip(
        ranks,
        (540, 640, 780),
        (300, 470, 760),
        (range(20, 660, 64), (90, 250, 420, 560), (10, 640)),
        strict=True,
    ):
        mist(sheet, foot - 110, 120, air[-1], 0.7)
        for x in places:
            spruce(sheet, x, foot, tall + x % 70, ink)


def _paint(sheet: Sheet) -> None:
    _wood(sheet, (DARK, PINE, MOSS, GREEN), (MOSS, PINE, DARK))
    sheet.fill(slab(0, 600, 650, 800), fade((0, 600), (0, 720), MOSS + "00", MOSS, PINE))
    corners = ((56, -90), (700, -27), (700, 27), (56, 90))
    # The same wood is printed again in the inks of the beam.
    with sheet.inside(polyline(polar(*_LENS, reach, _AIM + turn) for reach, turn in corners)):
        _wood(sheet, (AMBER, "#ffe090", "#fff4c0"), ("#f0cc70", "#d8b050", "#8c8434"))
        glow(sheet, *_LENS, 230, "#fffbe0")
    lamp = Lamp(sheet, 460, 360)
    _stump(lamp)
    torch = aimed(_lamp(), (*_LENS, 0), (*polar(0, 0, 1, _AIM), 0.3), size=0.94)
    render(sheet, torch, moonlight((0.1, 0.8, -0.55)))
    flare(sheet, _LENS[0] + 8, _LENS[1] - 10, 92, "#ffffff")
    for x, y, size, turn in (
        (436, 236, 1.06, -24),
        (424, 356, 0.24, 40),
        (580, 236, 0.3, -60),
        (396, 100, 0.34, 10),
    ):
        with at(sheet, x, y, size, turn):
            _moth(lamp)
    fern(sheet, 30, 760, 220, 0.3, DARK)
    for x, y, size, turn in ((434, 746, 1.2, 6), (372, 762, 0.72, -10), (84, 764, 0.8, -6)):
        with at(sheet, x, y, size, turn):
            _toadstool(sheet)
    grass(sheet, "30,760 260,766 500,756", 30, 50, DARK, MOSS, GREEN)


PICTURES = poster("G2", _paint)
