"""Mr. Glapthorne, a gaunt old man in a sou'wester and oilskins, peers out to sea by a storm lantern.

The lighthouse sweeps the rain behind him.
"""

import numpy as np

from ...paths import disc
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import glow, taper
from ...poster.hands import FIST, hand, sleeve
from ...poster.holding import reaching
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import rain, sky, wrack
from ...poster.solids import Solid, Stuff, aimed, lathe
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    COBALT,
    DARK,
    FLAME,
    FOAM,
    GOLD,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    lamplight,
    sea,
    spume,
)
from .gear import OILSKIN, lantern
from .landmarks import lighthouse

LIGHT = lamplight((0.8, -0.16, -0.58))
SKIN = "#ecbc98"
SITTER = Person(
    age=82, build=-1.2, skin=SKIN, blush=0.35, wrinkles=1,
    skull=Skull(width=-0.8, length=1, jaw=-0.5, chin=1, cheekbones=1, ears=0.9),
    nose=Nose(size=1.1, length=0.8, width=-0.3, hook=1, bulb=-0.6), eyes=Eyes("#8cb4d0", lid=0.7, squint=0.4),
    brows=Brows(weight=1.1, frown=0.9, colour="#f4f4f8"), mouth=Mouth(fullness=-1, smile=-0.8, width=0.3),
    hair=Hair("bald", "#eceef6", beard="chops"),
)  # fmt: skip


def _souwester() -> list[Solid]:
    """The brim is stitched in rings, turned up in front and long over the neck."""
    rings = (("#a86414", lambda p: (np.cos(np.hypot(p[:, 0], p[:, 2] / 1.2) * 0.75) - 0.8) * 4),)
    seams = (("#a86414", lambda p: (np.cos(np.arctan2(p[:, 0], p[:, 2]) * 6) - 0.985) * 90),)
    crown = lathe("0,88 40,80 70,50 81,0", Stuff(OILSKIN, 0.5, marks=seams), depth=1.24)
    brim = lathe("79,6 92,-3 106,-11 122,-20", Stuff(OILSKIN, 0.3, marks=rings), depth=1.2)
    x, _, z = brim.points.T
    out, fore = (np.hypot(x, z / 1.2) - 79) / 43, np.cos(np.arctan2(x, z))
    brim.points[:, 1] += out * (34 * fore.clip(0) ** 2 - 52 * (-fore).clip(0) ** 1.2)
    brim.points[:, 2] -= out * (14 * fore.clip(0) + 26 * (-fore).clip(0))
    return aimed([crown, brim], (292, 204, -4), (-0.02, -1, -0.02), (0.77, 0, 0.64), 1.14)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 60, 540, NAVY, ULTRA, COBALT, SURF)
    wrack(sheet, "0,230 250,130 480,190 680,150", 50, NAVY, COBALT, 2)
    wrack(sheet, "0,110 250,50 480,90 680,40", 44, DARK, ULTRA, 5)
    sea(sheet, 540, 760, 40, 6)
    lighthouse(sheet, 78, 520, 190, (340, 250, 110))
    crag(sheet, "20,520 70,512 116,522 150,600 20,620", NEAR_ROCK, 1, 18)
    spume(sheet, "10,610 70,596 150,590", 16)
    glow(sheet, 520, 470, 230, GOLD, 0.55)
    cloth(
        sheet,
        "350,410! 404,446 446,530 490,620 484,676 440,680 390,610!",
        OILSKIN,
        LIGHT,
        ["340,400 410,470 440,600 470,700 380,700"],
        lift=0,
    )
    cloth(
        sheet, "230,340 160,392 116,470 92,620 84,790! 430,790! 424,620 410,490 372,420 330,390",
        OILSKIN, LIGHT,
        ["200,470 232,540 226,660 250,790 120,790"],
        ["262,540 272,620 262,740", "390,560 384,660 398,770"], 30, 0,
    )  # fmt: skip
    cloth(
        sheet, "170,400 206,450 212,560 200,660 216,790! 84,790! 78,660 98,520 122,440", OILSKIN, LIGHT,
        folds=["110,640 150,668 196,660", "104,676 140,700 190,700", "176,480 166,550 176,610"],
        turn=34, lift=0,
    )  # fmt: skip
    cloth(sheet, "318,450! 352,450! 366,620 364,790! 326,790! 330,620", OILSKIN, LIGHT, turn=6)
    for y in (530, 600, 670, 738):
        sheet.fill(taper([(330, y + 3), (362, y - 3)], 6, 9, 6), DARK)
        sheet.fill(disc(349, y - 3, 3, 1.2), FOAM)
    face = head(SITTER, Pose(50, 3, 3, gaze=(14, 2)), 292, 256, 172, LIGHT)
    render(sheet, [*face, *_souwester()], LIGHT)
    cloth(sheet, "228,358! 280,396 342,408! 350,440 322,466 260,446 220,400!", "#243c80", LIGHT, turn=10)
    cloth(sheet, "350,410! 392,416! 408,470 386,506! 334,466!", OILSKIN, LIGHT, turn=9)
    cloth(
        sheet, "214,330! 240,390 290,436 334,466! 280,520! 210,464 168,390!", OILSKIN, LIGHT, turn=14, lift=8
    )
    for gleam in ("282,540 292,620 282,700", "404,540 412,620 412,700", "232,420 262,462 292,488"):
        sheet.fill(taper(gleam, 5), FLAME, 0.9)
    glow(sheet, 530, 456, 130, FLAME, 0.7)
    arm = [*hand(FIST, SKIN, 0.92), *sleeve(Stuff(OILSKIN, 0.4), None, 410, 24)]
    fist = reaching(arm, (0, 78, 22), (528, 272, 0), (0.2, -1, 0.3), (-0.2, 0.3, 1), 0.98)
    render(sheet, [*fist, *aimed(lantern(), (530, 272, 0), (0, 1, 0.12))], LIGHT)
    rain(sheet, FOAM, 0.45, 130, 3)


PICTURES = poster("D7", _paint)
