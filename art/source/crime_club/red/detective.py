"""The detective peers through his lens at a ring that has lost its ruby, as the express crosses a viaduct."""

import numpy as np

from ...paths import disc, slab
from ...poster.brush import at, together
from ...poster.buildings import UP, Site, Wall, viaduct
from ...poster.camera import Camera, heading
from ...poster.grips import grip, pinch
from ...poster.lamp import Inks, Lamp
from ...poster.land import hill
from ...poster.sky import billow, flare, mist, sky, stars, sun
from ...poster.trees import foliage
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, SHADY, WINE, dawn

SKIN = Inks(DARK, "#b2402e", "#f6a468", "#ffe6b8")
COAT = Inks("#1c0a12", "#2c1420", "#1f5560", "#58a89c")
FUR = Inks("#1c0a12", DARK, WINE, ORANGE)
LINEN = Inks(WINE, "#d8805c", "#ffe6b8", "#fff8e4")
FELT = Inks(DARK, "#b2402e", APRICOT, CREAM)
GOLD = "#ffc850"


def _express(sheet: Sheet) -> None:
    sky(sheet, 30, 600, WINE, CRIMSON, RED, ORANGE, APRICOT)
    stars(sheet, 130, APRICOT, 16)
    sun(sheet, 560, 590, 46, CREAM, APRICOT, 22)
    hill(sheet, "0,600 200,570 420,600 660,580", "#e06a42", ORANGE)
    camera = Camera(640, 2)
    line = Wall(Site(sheet, camera, dawn((-0.3, 0.3, 1))), np.array([-38.0, 0, 84]), heading(112), UP)
    billow(sheet, camera.spot(line.corner + line.across * 66.4 + UP * 33), (330, 60), 64, APRICOT, CRIMSON, 3)
    viaduct(line, 9, 9, 28, RED)
    wheels = [disc(u, 28.9, 0.9) for u in (60.4, 62.4, 64.4)]
    engine = [
        slab(60, 29.4, 67.4, 31.6, 0.6),
        slab(58, 28.6, 60.6, 32.3),
        slab(66, 31, 66.8, 32.9),
        disc(63.4, 31.6, 0.6),
    ]
    coaches = [slab(u, 28.3, u + 10.4, 31.8, 0.5) for u in range(-8, 50, 11)]
    for part in (*wheels, *engine, *coaches, slab(57, 28, 68.2, 29)):
        sheet.fill(line.path(part), DARK)
    sheet.fill(line.path(together(slab(u, 30, u + 0.9, 31.1) for u in np.arange(-7.4, 60, 1.57))), APRICOT)
    mist(sheet, 630, 50, APRICOT, 0.6)
    for i, (x, y) in enumerate(((590, 620), (50, 650), (110, 700), (20, 730))):
        foliage(sheet, x, y, 70, 48, SHADY if i else COPPER, 1, i)


def _face(lamp: Lamp) -> None:
    lamp.cut(
        "-70,-60! 62,-60! 68,-20 64,0 73,26 72,62 60,94 48,112 22,122 -16,116 -52,92 -72,50 -80,0",
        SKIN,
        """-100,-70! 80,-70! 80,-38! 20,-38 -22,-30! -32,-6 -26,20 -12,38! -20,64 -10,90 14,106 50,108!
        40,140! -100,140!; -28,-14! 0,-20 24,-12! 28,10 31,30! 38,44 55,45! 38,56 14,52! 12,40 19,22 14,8!
        -4,12 -22,6; 39,-10! 52,-20 68,-14! 64,6 48,8 41,4; 37,0 45,22 55,40 52,47/3; 16,88 34,92 49,86/7""",
        """-90,-60! -44,-60! -48,-20 -52,16! -62,14! -66,-6! -90,30!; 24,-11 4,-22 -14,-24 -28,-14/8 8 6 1;
        39,-16 52,-31 68,-26/5 6 2; 14,77 34,80 51,75/3.4; 22,48 29,47 35,51/4""",
    )
    lamp.cut(
        "-62,4 -73,-7 -84,4 -80,30 -68,44 -60,36",
        SKIN,
        "-90,-20! -50,-20! -50,50! -90,50!",
        "-66,8 -75,4 -74,22 -67,30/4",
    )
    lamp.eye("-19,1! -6,-7 6,-6 14,3! -2,6", 2, -1, SKIN)
    lamp.eye("42,2! 50,-6 58,-6 63,-1! 53,5", 56, -1, SKIN, 5)
    lamp.ink(
        """35,56! 20,55 0,62 -16,56 -22,38! -26,58 -12,74 12,74 35,66!;
        35,56! 50,54 66,58 78,50 80,34! 87,52 76,68 54,71 35,66!""",
        DARK,
    )
    lamp.ink("42,58 56,60 68,62/2; 26,59 12,63 0,66/2", ORANGE)


def _hat(lamp: Lamp) -> None:
    lamp.cut(
        "-76,-48! -73,-100 -54,-134 -10,-132! 28,-142 55,-124 68,-56!",
        FELT,
        "-100,-150! -4,-150! -14,-120 -26,-96 -20,-40! -100,-30!; 14,-130! 34,-116 36,-92! 22,-106",
        "-80,-74! 0,-88 70,-86! 70,-40! -80,-40!",
    )
    lamp.cut(
        "-122,-52! -104,-54 -70,-54 0,-62 70,-66 110,-80! 106,-58 66,-43 0,-41 -60,-31 -104,-33",
        FELT,
        "-130,-48! -70,-47 0,-55 70,-58 112,-73! 110,-20! -130,-20!",
    )


def _coat(lamp: Lamp) -> None:
    lamp.dim(
        "220,380 130,430 60,490 10,620 0,790! 540,790! 520,620 490,500 440,452 370,410",
        COAT,
        "430,450! 490,500 520,620 530,790! 450,790! 470,620",
    )
    lamp.cut(
        "230,400! 390,400! 410,560 380,680! 300,680!",
        LINEN,
        "200,380! 400,380! 392,462! 330,480 316,560 340,790! 200,790!",
    )
    lamp.cut(
        "270,540! 356,630! 410,530! 410,790! 330,790!",
        Inks(DARK, WINE, CRIMSON, RED),
        "260,520! 340,610 352,790! 260,790!",
    )
    for y in (660, 700, 740):
        lamp.sheet.fill(disc(362, y, 5), GOLD)
    lamp.dim(
        "384,396! 424,416 462,476 452,560 410,660 372,790! 388,620 396,480",
        FUR,
        "410,420! 456,478 444,560 404,660! 424,550 428,480",
    )
    lamp.dim(
        "206,340! 160,378 128,450 156,540 250,650 362,790! 322,630 276,520 232,430",
        FUR,
        "236,450! 276,520 322,630 358,780! 290,640 246,540",
    )
    lamp.cut(
        """344,478! 294,458! 290,484 298,510!; 344,478! 388,454! 394,478 390,502!;
        333,466 354,466 354,492 333,492""",
        Inks(DARK, CRIMSON, RED, ORANGE),
        dark="332,478 314,476 302,472/4; 356,478 370,474 382,470/3",
        turn=7,
    )


def _lens(lamp: Lamp) -> None:
    """The glass is at the origin, and shows the eye behind it enlarged."""
    sheet, glass = lamp.sheet, disc(0, 0, 37)
    with sheet.inside(glass):
        with at(sheet, 2, 4, 1.65):
            _face(lamp)
        sheet.fill(glass, CREAM, 0.16)
        lamp.ink("8,29 23,20 30,4/5", CREAM, 0.9)
    sheet.line(glass, DARK, 8)
    sheet.line(glass, GOLD, 4)
    with at(sheet, 0, 0, turn=14), at(sheet, 0, 146, 0.74, flip=True):
        lamp.ink("0,-146 0,-104/8 13", GOLD)
        grip(lamp, lambda: lamp.dim("0,-108 0,66/14 22", FUR, turn=2), SKIN, COAT, LINEN, 16)


def _ring(lamp: Lamp) -> None:
    lamp.sheet.line(disc(-14, 0, 16), DARK, 9)
    lamp.sheet.line(disc(-14, 0, 16), GOLD, 5.5)
    lamp.ink("-28,-5 -38,-12 -46,-9/6 4 1; -28,5 -38,12 -46,9/6 4 1; -28,0 -42,0/6 1", GOLD)


def _paint(sheet: Sheet) -> None:
    _express(sheet)
    lamp = Lamp(sheet, 760, 300)
    _coat(lamp)
    with at(sheet, 304, 284, 1.38, -3):
        _face(lamp)
        _hat(lamp)
        with at(sheet, -3, 0):
            _lens(lamp)
    with at(sheet, 506, 396, 0.92, 4):
        pinch(lamp, lambda: _ring(lamp), SKIN, COAT, LINEN)
    flare(sheet, 482, 380, 30, "#fffbe8")


PICTURES = poster("R8", _paint)
