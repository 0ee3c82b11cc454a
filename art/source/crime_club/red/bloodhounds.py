"""A mournful bloodhound gazes at us with the thief's scarf in its jaws.

Behind it a second hound takes up the trail across the stubble.
"""

from ...paths import disc
from ...poster.brush import at
from ...poster.hounds import TRACKING, full_face, hound, outline
from ...poster.lamp import Inks, Lamp
from ...poster.land import field, hill
from ...poster.silhouettes import long_shadow
from ...poster.sky import sky, sun
from ...poster.trees import tree
from ...sheet import Sheet
from ..posters import poster
from .weald import (
    APRICOT,
    COPPER,
    CREAM,
    CRIMSON,
    DARK,
    EARS,
    HIDE,
    LIVER,
    ORANGE,
    RED,
    TEAL,
    WINE,
    dawn,
    scarf,
)


def _chest(lamp: Lamp) -> None:
    lamp.cut(
        "-64,60! 64,60! 84,200 124,290 136,380 128,480! -116,480! -124,380 -112,290 -78,200",
        HIDE,
        """-150,40! 90,40! 84,230! 40,286 4,330 -6,390 10,480! -150,480!;
        92,290 78,360 50,420 46,480/1 10 14 20""",
        "-84,290 -72,360 -44,420 -40,480/1 9 12 18; -46,300 -24,350 -4,374/7",
    )
    lamp.cut("-84,206 -48,250 0,264 48,250 86,206/24 24", Inks(DARK, "#123c48", TEAL, "#58b0a0"), turn=5)
    lamp.cut(disc(0, 290, 17), Inks(DARK, ORANGE, APRICOT, CREAM), turn=5)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 560, WINE, CRIMSON, RED, ORANGE)
    sun(sheet, 392, 270, 206, CREAM, RED)
    hill(sheet, "0,520 140,506 340,540 520,516 660,500", WINE, CRIMSON)
    for i, (x, y, tall) in enumerate(((596, 560, 90), (66, 556, 110), (136, 556, 64))):
        tree(sheet, "oak", x, y, tall, COPPER, dawn((0.8, 0.4, -0.3)), i)
    stubble = "0,552! 300,548 660,556! 660,800! 0,800!"
    field(sheet, stubble, "#ffd27c", "#f8a850", "-900,800 -300,600 60,546", "900,800 760,620 700,546", 26)
    lamp = Lamp(sheet, 900, 60)
    with at(sheet, 156, 690, 0.34, flip=True):
        long_shadow(lamp, outline(TRACKING), WINE, 0.4, 0.25)
        hound(lamp, TRACKING, LIVER, EARS, TEAL)
    with at(sheet, 396, 250, 1.2):
        _chest(lamp)
        with at(sheet, 0, -4, 1.06, 7):
            full_face(lamp, HIDE, EARS, lambda: _scarf(sheet))


def _scarf(sheet: Sheet) -> None:
    scarf(sheet, "20,150 -40,166 -66,230 -52,300 -62,370", 32)
    scarf(sheet, "-20,150 44,168 70,220 72,290", 32)


PICTURES = poster("R3", _paint)
