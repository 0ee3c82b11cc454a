"""Mr. Colbeck, a gaunt connoisseur with a monocle, steals past a Gothic window clasping an old master.

He lights his way with the silver candelabrum, which he is also stealing.
"""

import numpy as np

from ...paths import disc, moved, outline, slab, thickened, union
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, edge, glow, shape
from ...poster.drapery import pleats
from ...poster.hands import GRIP, GRIPPED, Gesture, hand, sleeve
from ...poster.light import Light
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.solids import aimed, ball
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import AMBER, CORAL, DARK, GREEN, LEAF, LIME, MOSS, PINE, RUST, forest, night
from .spoils import SILVER, candelabrum, flame, old_master

LIGHT = Light((0.62, 0.08, -0.78), "#ffeab0", "#748468", DARK, LIME, (-0.7, 0.35, 0.7))
COAT, GLOVE = "#34303c", "#e8e0c4"
SITTER = Person(
    age=66,
    build=-1,
    skin="#f4cca0",
    blush=0.15,
    skull=Skull(width=-0.5, length=0.7, jaw=-0.7, cheekbones=1, forehead=0.9, ears=0.5),
    nose=Nose(size=1, length=0.5, hook=1, bulb=-0.7),
    eyes=Eyes("#607848", lid=1, opening=-0.2, squint=-0.4),
    mouth=Mouth(smile=0.7, smirk=-0.9, fullness=-0.8),
    brows=Brows(weight=0.9, arch=1, frown=0.5, quirk=1, colour="#58504c"),
    hair=Hair("receding", "#f0f0e4", moustache="waxed", beard="goatee"),
    spectacles="monocle",
)
_OVER_THE_FRAME = Gesture(
    ((14, 34, 20), (16, 38, 22), (20, 42, 22), (24, 44, 22)), ((42, 44, 10), (56, 72, 14), (62, 98, 18)), 6
)


def _window(sheet: Sheet) -> None:
    night(sheet, 520, 290, 196, 128)
    forest(sheet, 20, 650, 470, 150, MOSS, LEAF)
    forest(sheet, 20, 650, 600, 190, PINE, GREEN)
    sheet.fill(slab(0, 590, 650, 800), fade((0, 590), (0, 720), GREEN, PINE, DARK))
    arch = outline("M70,800 L70,330 C70,170 190,70 325,14 C460,70 580,170 580,330 L580,800 Z")
    lancet = outline("M-85,800 L-85,330 Q-85,220 0,170 Q85,220 85,330 L85,800")
    with sheet.inside(arch):
        for x in range(-500, 700, 44):
            sheet.line(outline(f"M{x},0 L{x + 500},800 M{x + 500},0 L{x},800"), PINE, 1, 0.4)
        bars = [moved(lancet, x) for x in (155, 325, 495)] + [disc(x, 140, 62) for x in (240, 410)]
        tracery = union(*(thickened(bar, 9) for bar in bars))
        sheet.fill(tracery, PINE)
        edge(sheet, tracery, LEAF, -2, -1)
    with sheet.inside(arch, outside=True):
        sheet.fill(slab(0, 0, 650, 900), DARK)
        for width, ink in ((64, MOSS), (60, DARK), (34, GREEN), (30, PINE), (6, LEAF)):
            sheet.line(arch, ink, width)
    glow(sheet, 510, 300, 190, AMBER, 0.3)


def _coat(sheet: Sheet) -> None:
    cloth(
        sheet,
        "246,346 176,384 128,430 96,560 84,790! 430,790! 436,600 432,470 404,416 336,380",
        COAT,
        LIGHT,
        folds=["400,470 396,560 410,660"],
        turn=24,
        lift=0,
    )


def _muffler(sheet: Sheet) -> None:
    silk = (RUST, CORAL, "#ffa070")
    pleats(sheet, ["270,400 284,480 320,580", "366,396 368,480 346,580"], 4, silk, (-7, 0))
    pleats(sheet, ["232,322 262,366 312,396 358,384", "222,366 254,414 316,444 370,420"], 3, silk, (-2, 8))
    for lapel in (
        "362,384! 392,398 418,456! 392,466! 404,490! 372,580 336,660! 346,540 364,450",
        "234,306! 196,344 176,424! 214,436! 204,464! 270,560 336,660! 306,520 248,410",
    ):
        edge(sheet, cloth(sheet, lapel, "#48404c", LIGHT, turn=10, lift=6), AMBER, 1.6, 0, alpha=0.8)


def _candles(sheet: Sheet) -> None:
    wrist = (464, 540, 0)
    *fist, grip = aimed(
        [*hand(GRIP, GLOVE, 0.95), ball(GRIPPED, 1, SILVER)], wrist, (0.8, -0.6, 0), (0.1, 0.1, 1), 0.8
    )
    silver = aimed(
        candelabrum(), grip.points.mean(axis=0) + np.array([0, 84, 0]), (-0.03, -1, 0.08), (0.5, 0, 1), 0.96
    )
    render(sheet, [*fist, *aimed(sleeve(COAT, length=220), wrist, (0.62, -0.8, 0), size=0.8), *silver], LIGHT)
    for wick in silver[-3:]:
        flame(sheet, *wick.points.mean(axis=0)[:2])


def _paint(sheet: Sheet) -> None:
    _window(sheet)
    _candles(sheet)
    sheet.fill(shape("234,308! 290,330! 290,400! 230,400!"), DARK)
    _coat(sheet)
    with sheet.inside(shape("0,0! 650,0! 650,420! 250,420! 236,340! 0,340!")):
        render(sheet, head(SITTER, Pose(34, 7, 5, gaze=(-30, -6)), 304, 240, 168, LIGHT), LIGHT)
    _muffler(sheet)
    with at(sheet, 296, 664, 0.8, -9):
        sheet.fill(slab(-170, -212, 166, 210), DARK, 0.6, 6)
        old_master(sheet)
    clasp = [*hand(_OVER_THE_FRAME, GLOVE, 0.92), sleeve(COAT)[1]]
    render(sheet, aimed(clasp, (166, 706, 0), (1, 0.1, -0.05), (0, 0, -1), 0.72, mirror=True), LIGHT)
    cloth(
        sheet,
        "176,400 124,430 84,520 48,630 42,700 76,732 136,736! 142,672! 130,662! 160,590 184,490",
        COAT,
        LIGHT,
        folds=["136,664 106,660 78,672"],
        turn=20,
        lift=0,
    )


PICTURES = poster("G8", _paint)
