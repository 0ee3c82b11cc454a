"""Mr. Glapthorne, a gaunt old man in a sou'wester and oilskins, peers out to sea by a storm lantern.

The lighthouse sweeps the rain behind him.
"""

import numpy as np

from ...paths import disc
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import glow, taper
from ...poster.hands import sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import rain, sky
from ...poster.solids import Solid, Stuff, aimed, lathe
from ...sheet import Sheet
from ..posters import poster
from .coast import COBALT, DARK, FLAME, FOAM, GOLD, NAVY, NEAR_ROCK, SURF, ULTRA, crag, lamplight, sea, spume, wrack
from .gear import OILSKIN, lantern
from .holding import gripping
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
    lighthouse(sheet, 78, 520, 190, (520, 150, 200))
    crag(sheet, "20,520 70,512 116,522 150,600 20,620", NEAR_ROCK, 1, 18)
    spume(sheet, "10,610 70,596 150,590", 16)
    glow(sheet, 520, 470, 230, GOLD, 0.55)
    cloth(
        sheet, "230,340 160,392 116,470 92,620 84,790! 430,790! 424,620 410,490 372,420 330,390", OILSKIN, LIGHT,
        ["60,380 190,380 170,470 196,560 176,660 214,790 40,790"],
        ["250,500 262,600 246,720", "214,480 224,540 216,600", "390,560 384,660 398,770"], 30, 0,
    )  # fmt: skip
    cloth(sheet, "318,450! 352,450! 366,620 364,790! 326,790! 330,620", OILSKIN, LIGHT, turn=6)
    for y in (530, 600, 670, 738):
        sheet.fill(taper([(330, y + 3), (362, y - 3)], 6, 9, 6), DARK)
        sheet.fill(disc(349, y - 3, 3, 1.2), FOAM)
    face = head(SITTER, Pose(50, 3, 3, gaze=(14, 2)), 292, 256, 172, LIGHT)
    render(sheet, [*face, *_souwester()], LIGHT)
    cloth(sheet, "228,358! 280,396 342,408! 350,440 322,466 260,446 220,400!", "#243c80", LIGHT, turn=10)
    cloth(sheet, "350,410! 392,416! 408,470 386,506! 334,466!", OILSKIN, LIGHT, turn=9)
    cloth(sheet, "214,330! 240,390 290,436 334,466! 280,520! 210,464 168,390!", OILSKIN, LIGHT, turn=14, lift=8)
    for gleam in ("282,540 292,620 282,700", "404,540 412,620 412,700", "232,420 262,462 292,488"):
        sheet.fill(taper(gleam, 5), FLAME, 0.9)
    fist = gripping(SKIN, 0.9, sleeve(Stuff(OILSKIN, 0.4), None, 420), (520, 268, 0), (0.22, -1, 0.5), (0, 0.3, 1), 0.86)
    render(sheet, fist, LIGHT)
    glow(sheet, 520, 456, 130, FLAME, 0.7)
    render(sheet, aimed(lantern(), (522, 272, 0), size=1.0), LIGHT)
    rain(sheet, FOAM, 0.45, 130, 3)


PICTURES = poster("D7", _paint)
