"""Dr. Harlow, in top hat, monocle and opera cape, coldly studies a phial of something green.

A stethoscope hangs round his neck. It is last dusk, and the lamps are lit in the great house behind him.
"""

from ...paths import disc, slab
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, glow, shape, taper
from ...poster.hands import Gesture, hand, sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import birds, flare, sky, stars, streak
from ...poster.solids import Stuff, aimed, lathe, rod
from ...sheet import Sheet
from ..posters import poster
from .manor import manor, yew
from .moor import BLUSH, DARK, MINT, ORCHID, PLUM, ROSE, VIOLET, ground, moonlight

LIGHT = moonlight((-0.66, 0.04, -0.75))
CAPE = "#2a123c"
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
    hair=Hair("sleek", "#b8b0c8", moustache="pencil", beard="goatee", whisker_colour="#34203c"),
    hat=Hat("top", "#30183e", VIOLET, cock=3, back=3),
)  # fmt: skip


def _clothes(sheet: Sheet) -> None:
    cloth(sheet, "306,420! 282,330! 380,350 496,300! 478,420!", "#d8489c", LIGHT, turn=22, lift=0)
    cloth(
        sheet,
        "330,396 270,436 226,470 190,580 130,680 110,790! 650,790! 620,600 572,462 520,424 450,384",
        CAPE,
        LIGHT,
        turn=24,
        lift=0,
    )
    for fold in ("540,470 566,560 580,680", "500,480 516,600 512,760", "244,500 228,620 214,760"):
        sheet.fill(taper(fold, 7), VIOLET)
    cloth(sheet, "334,400! 432,390! 410,560 380,790! 296,790! 304,540", "#ffffff", LIGHT, turn=20)
    cloth(sheet, "296,600! 316,660 340,676 384,650 410,590! 400,790! 290,790!", "#e0c8e8", LIGHT, turn=10)
    for y in (480, 520):
        sheet.fill(disc(346 - (y - 510) * 0.04, y, 4.4), DARK)
    cloth(
        sheet,
        "330,396! 322,480 306,620 304,790! 246,790! 262,620 284,470",
        "#d8489c",
        LIGHT,
        folds=["296,500 280,640 276,770"],
        turn=12,
    )
    cloth(
        sheet,
        "446,376! 478,420 470,560 484,790! 384,790! 396,620 416,480",
        "#d8489c",
        LIGHT,
        folds=["450,460 436,600 444,780"],
        turn=16,
    )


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
        cloth(sheet, wing, "#ffffff", LIGHT, turn=5, lift=4)


def _phial(sheet: Sheet) -> None:
    glow(sheet, 212, 400, 130, MINT, 0.75)
    glass = Stuff("#e8fff4", shines=True, marks=(
        ("#2ce0a0", lambda p: p[:, 1] - 26), ("#0c8870", lambda p: (p[:, 0] - 4) / 18),
        ("#ffffff", lambda p: 3 - abs(p[:, 0] + 11)),
    ))  # fmt: skip
    bottle = [
        lathe("11,-4! 8,0! 8,12 20,26 22,74 0,80", glass),
        lathe("0,-24 10,-20 10,-10 6,-4", Stuff(PLUM, 0.8)),
    ]
    arm = [
        *hand(SPAN, "#ffffff", 0.98),
        *sleeve(CAPE, length=360),
        *aimed(bottle, (33, 119, 66), (0, -1, 0.14), (1, 0, 0), 0.76),
    ]
    render(sheet, aimed(arm, (136, 500, 0), (0.02, -1, 0), (1, 0, 0.2), 1.2), LIGHT)
    flare(sheet, 222, 384, 30, "#ffffff")


def _stethoscope(sheet: Sheet) -> None:
    steel, rubber = Stuff("#ffffff", chrome=True), Stuff(DARK, 0.6)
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
    sky(sheet, 20, 520, VIOLET, ORCHID, ROSE, BLUSH)
    stars(sheet, 160, BLUSH, 22)
    streak(sheet, 230, 170, 260, VIOLET, ROSE, 1)
    streak(sheet, 580, 250, 240, ORCHID, BLUSH, 2)
    birds(sheet, DARK, (200, 90, 0.7), (240, 116, 0.5), (560, 200, 0.6))
    ground(sheet, 556, VIOLET, DARK)
    manor(sheet, 566, 560, 1.3, VIOLET)
    for x, tall in ((56, 190), (250, 150)):
        yew(sheet, x, 620, tall)
    with at(sheet, -18, 0):
        _clothes(sheet)
        face = head(SITTER, Pose(-32, -3, 2, gaze=(-18, 12)), 392, 276, 158, LIGHT)
        with sheet.inside(shape("200,30! 600,30! 600,330! 446,366! 440,400! 350,430! 200,430!")):
            render(sheet, face, LIGHT)
        _stethoscope(sheet)
        _tie(sheet)
        with sheet.inside(slab(300, 380, 370, 440)):  # the beard hangs in front of the collar
            render(sheet, [part for part in face if part.stuff.colour == SITTER.hair.whisker_colour], LIGHT)
    _phial(sheet)


PICTURES = poster("P8", _paint)
