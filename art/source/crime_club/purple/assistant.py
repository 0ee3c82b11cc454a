"""Janet Murch, in a jade cloche, lays a finger to her lips as she slips away with the sealed will.

The moon and a tor show in the Gothic window behind her.
"""

from ...letters import BLACK, ITALIC, words
from ...paths import disc, outline, slab, star
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, curve, edge, taper, wash
from ...poster.hands import LIMP, POINT, hand, sleeve
from ...poster.holding import reaching
from ...poster.land import hill
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import EVERYTHING, sky
from ...poster.solids import aimed
from ...sheet import Sheet
from ..posters import poster
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET, moon, moonlight, tor

LIGHT = moonlight((0.5, 0.2, -0.84))
DRESS, SKIN, NAILS = "#341a4c", "#ffdcc8", "#c01c5c"
SITTER = Person(
    "woman", 24, -0.4, SKIN, 0.7, skull=Skull(width=-0.1, length=-0.3, jaw=-0.9, cheekbones=0.7),
    nose=Nose(size=-0.3, length=-0.3, width=-0.7, hook=-0.4, bulb=-0.7),
    eyes=Eyes("#2c9078", size=0.5, slant=0.9, lid=0.5),
    brows=Brows(weight=-0.5, arch=0.9, frown=0.4, quirk=-0.5, colour="#24142c"),
    mouth=Mouth(width=-0.4, fullness=0.6, smile=0.25, paint=NAILS),
    hair=Hair("bob", "#2c1830"), hat=Hat("cloche", JADE, "#2c1640", cock=-5, back=5, badge=BLUSH),
)  # fmt: skip


def _window(sheet: Sheet) -> None:
    sheet.fill(EVERYTHING, PLUM)
    wash(sheet, EVERYTHING, DARK, (0, 0), (0, 500))
    opening = outline("M92,640 L92,330 Q92,130 340,30 Q588,130 588,330 L588,640 Z")
    sheet.line(opening, VIOLET, 44)
    sheet.line(opening, DARK, 20)
    with sheet.inside(opening):
        sky(sheet, 30, 540, VIOLET, ORCHID, ROSE)
        moon(sheet, 350, 270, 186)
        render(sheet, tor(540, 530, 86, 6, VIOLET), moonlight((-0.8, 0.5, 0.3)))
        hill(sheet, "60,500 240,540 420,540 540,520 640,540", VIOLET, PLUM)
        for u in range(-400, 1000, 52):
            for lean in (-420, 420):
                sheet.line(curve([(u, 0), (u + lean, 660)]), PLUM, 1.1, 0.45)
        for bar in (
            "M216,640 L216,330 Q216,180 440,80",
            "M464,640 L464,330 Q464,180 240,80",
            "M216,330 Q216,240 140,170",
            "M464,330 Q464,240 540,170",
        ):
            sheet.line(outline(bar), ROSE, 12)
            sheet.line(outline(bar), PLUM, 9)
    sheet.fill(slab(0, 636, 650, 652), ORCHID)


def _will(sheet: Sheet) -> None:
    with at(sheet, 250, 610, 1, -12):
        paper = cloth(sheet, "-56,-96! 56,-96! 56,110! -56,110!", "#fff2d8", LIGHT, turn=8)
        with sheet.inside(paper):
            sheet.fill(words("Last", ITALIC, 0, -68, 22), DARK)
            sheet.fill(words("WILL", BLACK, 0, -36, 35, 1), DARK)
            sheet.fill(slab(-60, -12, 60, -4), ROSE)
            for tail in ("4,-8 -8,14 -8,34", "8,-8 22,12 26,30"):
                sheet.fill(taper(tail, 7, 9), ROSE)
            sheet.fill(star(6, -8, 12, 15, 13), NAILS)
            sheet.line(disc(6, -8, 8), BLUSH, 1.2)


def _paint(sheet: Sheet) -> None:
    _window(sheet)
    bodice = "290,410 220,444 176,474 140,580 104,700 100,790! 500,790! 506,620 494,500 456,458 380,414"
    cloth(sheet, bodice, DRESS, LIGHT, turn=22, lift=0)
    for fold in ("456,520 452,620 462,740", "210,520 214,600 204,700"):
        sheet.fill(taper(fold, 5), VIOLET)
    render(sheet, head(SITTER, Pose(14, 5, 8, gaze=(-34, 0)), 340, 282, 176, LIGHT), LIGHT)
    cloth(sheet, "290,432! 330,452 374,434! 370,490 290,490", DRESS, LIGHT, lift=0, turn=2)
    for half in (
        "284,402! 300,432 334,456! 318,494 270,490 240,436!",
        "378,410! 366,436 334,456! 356,494 402,488 424,440!",
    ):
        cloth(sheet, half, "#ffffff", LIGHT, turn=8)
    sheet.fill(disc(334, 462, 9, 11), JADE)
    edge(sheet, disc(334, 462, 9, 11), MINT, 3, -3)
    _will(sheet)
    lower = aimed(
        [*hand(LIMP, SKIN, 0.84, NAILS), *sleeve(DRESS)],
        (178, 732, 0),
        (0.8, -0.7, 0.25),
        (0, 0, -1),
        0.82,
        True,
    )
    render(sheet, lower, LIGHT)
    x, y, z = POINT.finger(0)[3]
    arm = [*hand(POINT, SKIN, 0.84, NAILS), *sleeve(DRESS, length=340)]
    render(sheet, reaching(arm, (x, y, z), (360, 356, 0), (-0.14, -1, -0.1), (-1, 0, 0.1), 0.88, True), LIGHT)


PICTURES = poster("P7", _paint)
