"""Dr. Harlow, in white coat, monocle and head mirror, coldly studies a phial of something green.

Behind him are the bottles of his dispensary, and a round window with the moon in it.
"""

from random import Random

from ...paths import disc, moved, slab, union
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, edge, glow, shape, taper
from ...poster.hands import Gesture, hand, sleeve
from ...poster.land import hill
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import birds, flare, sky
from ...poster.solids import Stuff, aimed, lathe, rod
from ...sheet import Sheet, fade
from ..posters import poster
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET, moon, moonlight

LIGHT = moonlight((-0.66, 0.04, -0.75))
COAT = "#f4ecf4"
SPAN = Gesture(
    ((26, 34, 24), (10, 26, 20), (0, 20, 14), (-10, 12, 12)), ((38, 26, 28), (38, 38, 54), (33, 50, 76)), 6
)
SITTER = Person(
    age=46, build=-0.6, skin="#f6dcd0", blush=0.1, wrinkles=0.3, spectacles="monocle",
    skull=Skull(width=-0.6, length=0.7, jaw=-0.7, chin=0.5, cheekbones=0.9, ears=-0.4),
    nose=Nose(size=0.4, length=0.6, width=-0.9, bulb=-1),
    eyes=Eyes("#7cb8a8", opening=-0.4, slant=0.5, lid=1),
    brows=Brows(weight=0.1, arch=1, frown=0.5, quirk=0.8, colour="#24142c"),
    mouth=Mouth(width=-0.3, fullness=-0.7, smile=-0.2, smirk=0.4),
    hair=Hair("sleek", "#483054", moustache="pencil", beard="goatee", whisker_colour="#34203c"),
)  # fmt: skip


def _bottle(sheet: Sheet, x: float, y: float, chance: Random) -> None:
    wide, tall, ink = (
        chance.uniform(13, 18),
        chance.uniform(44, 70),
        chance.choice((JADE, ROSE, ORCHID, "#d8489c")),
    )
    with at(sheet, x, y):
        jar = union(slab(-wide, -tall, wide, 0, chance.choice((4, 12))), slab(-5, -tall - 12, 5, 0))
        sheet.fill(disc(0, -tall - 17, 7), ORCHID)
        sheet.fill(jar, VIOLET)
        with sheet.inside(jar):
            sheet.fill(slab(-20, -tall * chance.uniform(0.65, 0.9), 20, 0), ink)
        edge(sheet, jar, DARK, 8, 0, 4, 0.7)
        sheet.fill(slab(-wide + 5, -tall * 0.55, wide - 5, -tall * 0.25, 2), BLUSH)
        sheet.fill(slab(-wide + 8, -tall * 0.42, wide - 8, -tall * 0.38), PLUM)
        sheet.fill(taper([(3 - wide, 6 - tall), (3 - wide, -4)], 2.2), BLUSH)


def _dispensary(sheet: Sheet) -> None:
    sky(sheet, 20, 760, PLUM, DARK)
    chance = Random(4)
    for y in (130, 250, 370, 490, 610, 730):
        for x in range(44, 640, 42):
            _bottle(sheet, x, y, chance)
        sheet.fill(slab(0, y, 650, y + 10), VIOLET)
        sheet.fill(slab(0, y, 650, y + 1.6), ROSE)
    sheet.fill(slab(0, 0, 650, 900), DARK, 0.42)
    sheet.fill(disc(368, 262, 196), DARK)
    sheet.line(disc(368, 262, 186), ORCHID, 7)
    with sheet.inside(disc(368, 262, 176)):
        sky(sheet, 80, 440, VIOLET, ORCHID)
        moon(sheet, 368, 240, 140)
        hill(sheet, "180,350 280,370 420,384 560,340", VIOLET, PLUM)
        birds(sheet, PLUM, (264, 210, 0.7), (250, 260, 0.5), (480, 200, 0.6))


def _clothes(sheet: Sheet) -> None:
    cloth(
        sheet,
        "270,440 222,470 186,560 140,680 130,790! 260,790!",
        COAT,
        LIGHT,
        ["236,470 180,540 130,800 280,800 290,500"],
        lift=0,
    )
    cloth(
        sheet,
        "334,396 280,430 244,462 234,580 226,790! 640,790! 612,600 572,462 520,424 450,384",
        COAT,
        LIGHT,
        ["560,440 530,520 524,640 540,800 680,800 640,480"],
        ["500,560 506,660 496,770", "256,520 262,620 254,740"],
        24,
        0,
    )
    cloth(sheet, "334,400! 446,384! 420,540 360,700! 318,540", PLUM, LIGHT, turn=14)
    cloth(sheet, "336,400! 432,390! 404,470 360,540! 336,470", "#ffffff", LIGHT, turn=12)
    for y in (572, 606, 640):
        sheet.fill(disc(360, y, 3.6), ROSE)
    for lapel in (
        "334,396! 298,428 282,482! 304,488! 288,508! 316,610 362,704! 330,540",
        "448,374! 482,414 490,476! 464,482! 480,506! 424,620 356,712! 356,790! 350,790! 352,700! 414,520",
    ):
        sheet.line(cloth(sheet, lapel, COAT, LIGHT, turn=7, lift=7), ORCHID, 1.2)
    sheet.fill(disc(376, 736, 6), VIOLET)


def _mirror(sheet: Sheet) -> None:
    """The band round his brow, and the dished glass on it."""
    sheet.fill(taper("318,226 350,216 410,218 466,240", 11, 13, 13, 11), DARK)
    dish = disc(346, 196, 33, 37)
    sheet.fill(moved(dish, 5, 5), DARK, 0.4)
    sheet.line(dish, DARK, 8)
    sheet.line(dish, BLUSH, 4)
    sheet.fill(dish, fade((316, 170), (376, 224), PLUM, ORCHID, "#ffffff", VIOLET, BLUSH, PLUM))
    sheet.line(disc(346, 196, 24, 27), "#ffffff", 1.2, 0.7)
    sheet.fill(disc(347, 197, 2.6, 3), DARK)
    flare(sheet, 328, 176, 30, "#ffffff")


def _tie(sheet: Sheet) -> None:
    cloth(
        sheet,
        "340,388! 364,406! 404,394 444,364! 450,402! 404,428 362,436! 338,420!",
        "#ffffff",
        LIGHT,
        turn=10,
    )
    for wing in (
        "362,430! 328,414! 324,432 330,452!",
        "362,430! 402,412! 408,432 402,452!",
        "354,422 370,422 370,440 354,440",
    ):
        cloth(sheet, wing, "#d8489c", LIGHT, turn=5, lift=4)


def _phial(sheet: Sheet) -> None:
    glow(sheet, 232, 432, 110, MINT, 0.75)
    glass = Stuff("#e8fff4", shines=True, marks=(
        ("#2ce0a0", lambda p: p[:, 1] - 26), ("#0c8870", lambda p: (p[:, 0] - 4) / 18),
        ("#ffffff", lambda p: 3 - abs(p[:, 0] + 11)),
    ))  # fmt: skip
    bottle = [
        lathe("11,-4! 8,0! 8,12 20,26 22,74 0,80", glass),
        lathe("0,-24 10,-20 10,-10 6,-4", Stuff(PLUM, 0.8)),
    ]
    arm = [
        *hand(SPAN, SITTER.skin, 0.98),
        *sleeve(COAT, PLUM, 300),
        *aimed(bottle, (33, 119, 66), (0, -1, 0.14), (1, 0, 0), 0.76),
    ]
    render(sheet, aimed(arm, (150, 520, 0), (0.1, -1, 0), (1, 0, 0.2), 1.08), LIGHT)
    flare(sheet, 240, 424, 30, "#ffffff")


def _stethoscope(sheet: Sheet) -> None:
    steel, rubber = Stuff(ORCHID, chrome=True), Stuff(JADE, 0.6)
    parts = [
        rod(
            [
                (324, 440, 0),
                (312, 490, 0),
                (324, 540, 0),
                (350, 562, 0),
                (390, 536, 0),
                (426, 470, 0),
                (440, 404, 0),
            ],
            3.6,
            steel,
        ),
        rod([(326, 542, 4), (350, 562, 4), (386, 540, 4)], 5.5, rubber),
        rod([(350, 562, 4), (346, 620, 4), (356, 680, 4)], 5.5, rubber),
        *aimed([lathe("6,0! 7,14 19,32! 19,37! 0,37", steel)], (356, 676, 4), (0.2, 1, 0)),
    ]
    render(sheet, parts, LIGHT)


def _paint(sheet: Sheet) -> None:
    _dispensary(sheet)
    with at(sheet, -18, 0):
        _clothes(sheet)
        face = head(SITTER, Pose(-32, -3, 2, gaze=(-18, 12)), 392, 276, 158, LIGHT)
        with sheet.inside(shape("200,30! 600,30! 600,330! 446,366! 440,400! 350,430! 200,430!")):
            render(sheet, face, LIGHT)
        _mirror(sheet)
        _stethoscope(sheet)
        _tie(sheet)
        with sheet.inside(slab(300, 380, 370, 440)):  # the beard hangs in front of the collar
            render(sheet, [part for part in face if part.stuff.colour == SITTER.hair.whisker_colour], LIGHT)
    _phial(sheet)


PICTURES = poster("P8", _paint)
