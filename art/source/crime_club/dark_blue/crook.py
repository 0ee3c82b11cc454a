"""Mr. Woodspring, plump, bald and perfectly dry under his umbrella, shows a bar of gold on the quay.

Behind him the lit cottages of the harbour climb the hill in the rain.
"""

import numpy as np

from ...paths import disc, slab
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, curve, edge, shape, taper, wash
from ...poster.hands import Gesture, hand, sleeve
from ...poster.holding import gripping
from ...poster.land import hill
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import flare, rain, sky
from ...poster.solids import Stuff, aimed, rod
from ...press.curves import resample, spline
from ...sheet import Sheet, mix
from ..posters import poster
from .coast import AMBER, COBALT, DARK, FLAME, FOAM, GOLD, NAVY, SURF, ULTRA, glitter, lamplight
from .gear import ingot
from .landmarks import terrace

LIGHT = lamplight((-0.55, 0.12, -0.8))
COAT, SKIN = "#1c2850", "#fcc8a4"
SITTER = Person(
    age=54, build=1.35, skin=SKIN, blush=0.9, wrinkles=0.2, spectacles="pince-nez",
    skull=Skull(width=0.9, length=-0.6, chin=-0.4, forehead=1, pear=1, ears=-0.3),
    nose=Nose(size=-0.5, length=-0.7, hook=-0.6, bulb=0.9),
    eyes=Eyes("#5a7ca8", size=-0.2, opening=-0.9, lid=1),
    brows=Brows(weight=-0.4, arch=1, frown=0.4, quirk=-0.7, colour="#6a4430"),
    mouth=Mouth(width=0.1, fullness=0.3, smile=1, smirk=-0.9), hair=Hair("bald", "#5a3c30"),
)  # fmt: skip
CLASP = Gesture(
    ((0, 18, 70), (0, 14, 70), (0, 18, 70), (0, 4, 40)), ((46, 40, 22), (50, 54, 54), (42, 80, 68)), 3
)


def _harbour(sheet: Sheet) -> None:
    sky(sheet, 30, 420, NAVY, ULTRA, COBALT, SURF)
    hill(sheet, "0,380 200,400 450,380 660,300", NAVY, ULTRA)
    for y, size, haze in ((430, 26, 0.55), (486, 32, 0.3), (548, 40, 0.05)):
        terrace(sheet, 20, 660, y, 0.1 if y < 500 else 0.02, size, haze)
    sheet.fill(slab(0, 548, 650, 800), ULTRA)
    sheet.fill(slab(0, 544, 650, 566), DARK)
    for x in (50, 96, 560, 600):
        glitter(sheet, x, 570, 680, 16, GOLD)
    rain(sheet, FOAM, 0.3, 300)


def _umbrella(sheet: Sheet) -> None:
    """Seen from beneath, so that its gores ray out behind his head."""
    with at(sheet, 366, 232, 0.96, 16):
        turns = np.radians(np.arange(11) * 36 + 4)
        tips = np.c_[np.sin(turns) * 232, 14 - np.cos(turns) * 150]
        sheet.fill(shape("-228,-20! -170,-128 0,-184 170,-128 232,-20! 0,0"), DARK)
        sheet.fill(taper("-226,-24 -170,-128 0,-184 170,-128 230,-24", 4), SURF)
        for i in range(10):
            (a, b), (c, d) = tips[i], tips[i + 1]
            gore = shape(
                f"64,-70! {a * 0.6 + 26},{b * 0.6 - 38} {a},{b}! "
                f"{(a + c) * 0.465},{(b + d) * 0.465} {c},{d}! {c * 0.6 + 26},{d * 0.6 - 38}"
            )
            sheet.fill(gore, mix(DARK, NAVY, 0.7))
            wash(sheet, gore, ULTRA, (a, b), ((a + c) * 0.25 + (c - a) * 0.6, (b + d) * 0.25 + (d - b) * 0.6))
        for x, y in tips[:10]:
            sheet.line(curve(f"64,-70 {x * 0.6 + 26},{y * 0.6 - 38} {x},{y}"), SURF, 1.3)
            sheet.fill(disc(x, y, 3), FOAM)


def _clothes(sheet: Sheet) -> None:
    cloth(
        sheet, "250,350 170,392 118,440 86,560 70,790! 640,790! 612,600 556,462 486,398 400,350", COAT, LIGHT,
        ["500,440 496,560 530,790 670,790 620,440"], ["150,480 156,580 140,680"], 26, 0,
    )  # fmt: skip
    vest = cloth(
        sheet,
        "256,370! 392,370! 440,560 470,700 450,790! 190,790! 176,690 214,540",
        "#a8c4ec",
        LIGHT,
        turn=44,
    )
    with sheet.inside(vest):
        for row, y in enumerate(range(440, 780, 20)):
            for x in range(170 + row % 2 * 11, 480, 22):
                sheet.fill(shape(f"{x},{y - 4}! {x + 3},{y}! {x},{y + 4}! {x - 3},{y}!"), ULTRA, 0.6)
    sheet.fill(taper("316,520 306,640 310,780", 2, 3), NAVY)
    cloth(sheet, "258,360! 390,360! 368,460 316,536! 272,460", "#ffffff", LIGHT, turn=14)
    for y in (560, 606, 654, 702):
        sheet.fill(disc(317 - (y - 560) * 0.02, y, 6), DARK)
    for x, y in resample(spline("315,654 284,706 238,704 204,660", closed=False), 24):
        sheet.line(disc(x, y, 3.4), DARK, 3.4)
        sheet.line(disc(x, y, 3.2), GOLD, 1.6)
    for lapel in (
        "254,352! 204,390 190,446! 214,452! 186,474! 186,590 178,700! 226,560 262,440",
        "396,352! 446,392 460,446! 436,452! 464,474! 466,590 470,700! 420,560 384,440",
    ):
        cloth(sheet, lapel, "#2c3c78", LIGHT, turn=9)


def _cravat(sheet: Sheet) -> None:
    cloth(
        sheet,
        "246,350! 280,382 318,392! 362,382 400,348! 400,388! 356,426! 318,402! 282,426! 248,388!",
        "#ffffff",
        LIGHT,
        turn=8,
    )
    cloth(
        sheet,
        "306,410! 332,410! 352,450 340,492 316,528! 292,490 286,448",
        COBALT,
        LIGHT,
        folds=["312,420 300,456 308,496", "326,420 338,454 328,494"],
        turn=10,
    )
    cloth(sheet, "300,396 336,396 332,424 306,424", COBALT, LIGHT, turn=7, lift=3)
    sheet.fill(disc(318, 458, 6), FLAME)


def _paint(sheet: Sheet) -> None:
    _harbour(sheet)
    _umbrella(sheet)
    _clothes(sheet)
    shaft = taper([(444, 184), (418, 590)], 7, 7)
    sheet.fill(shaft, AMBER)
    edge(sheet, shaft, FLAME, -2, 0)
    with sheet.inside(shape("200,60! 460,60! 460,340! 398,350! 390,400! 256,400! 248,350! 200,340!")):
        render(sheet, head(SITTER, Pose(-12, 3, -5, gaze=(20, -2)), 328, 254, 178, LIGHT), LIGHT)
    _cravat(sheet)
    crook = rod(
        [(421, 540, 60), (415, 640, 60), (404, 674, 60), (378, 672, 60), (374, 644, 60)],
        10,
        Stuff("#7a3c1c", 0.8),
    )
    fist = gripping(SKIN, 1.2, sleeve(COAT), (418, 584, 60), (-1, -0.5, 0.15), (0, 0, -1), 0.88)
    render(sheet, [crook, *fist], LIGHT)
    bar = aimed([ingot()], (0, 112, 16), (0, 0, 1), (0, 1, 0), 0.92, mirror=True)
    arm = [*hand(CLASP, SKIN, 1.2), *sleeve(COAT), *bar]
    render(sheet, aimed(arm, (150, 640, 0), (0.2, -1, -0.2), (0.1, 0, 1), 1, mirror=True), LIGHT)
    flare(sheet, 110, 478, 44, "#fffdf0")


PICTURES = poster("D8", _paint)
