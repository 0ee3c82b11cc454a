"""The Masked Man, in top hat, domino and crimson-lined opera cloak, turns his torch on the rooftops.

Behind him is the lit dial of a great clock, and the beam finds a cathedral dome and a cat.
"""

from dataclasses import replace

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, mirrored, moved, polar, polyline, slab, star, thickened, union, without
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, edge, glow, rounded, shape, spray, taper, together
from ...poster.cutouts import model
from ...poster.drapery import pleats
from ...poster.light import Light
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import flare, sky, stars
from ...poster.solids import Solid, Stuff, aimed, lathe, stencil
from ...sheet import Sheet, halo
from ..posters import poster

JET, SOOT, SLATE, SILVER, PEARL = "#09080e", "#1e1d2a", "#4c4e66", "#a8b0c4", "#eef0f0"
WINE, CRIMSON, SCARLET, LAMP = "#3c0814", "#b0162c", "#f0503c", "#fff0b8"
LIGHT = Light((-0.6, 0.1, -0.78), "#fff2cc", "#80687c", JET, "#c8d4ec", (0.7, 0.2, 0.75))
SITTER = Person(
    age=38,
    build=-0.5,
    skin="#f6d4b4",
    blush=0.1,
    skull=Skull(length=0.3, jaw=0.2, chin=0.9, cheekbones=0.9, cleft=0.5),
    nose=Nose(size=0.4, hook=0.4, bulb=-0.7, width=-0.3),
    eyes=Eyes("#6890a8", size=0.3, slant=0.5, opening=0.1),
    mouth=Mouth(smile=0.9, smirk=1.2, width=0.3, fullness=-0.5, parted=0.5),
    brows=Brows(colour=JET),
    hair=Hair("sleek", "#201c28", moustache="pencil"),
    hat=Hat("top", "#22202e", CRIMSON, cock=8, back=3),
)

_HOURS = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")


def _dial(sheet: Sheet) -> None:
    sky(sheet, 30, 700, JET, SOOT, SLATE)
    stars(sheet, 300, SILVER)
    with at(sheet, 330, 312):
        glow(sheet, 0, 0, 400, SILVER, 0.7)
        sheet.fill(disc(0, 0, 268), JET)
        sheet.line(disc(0, 0, 261), SILVER, 2)
        sheet.fill(disc(0, 0, 254), SILVER)
        spray(sheet, disc(0, 0, 254), halo(0, 0, 300, "#fffbe8", "#fffbe8", PEARL, PEARL + "00"))
        for radius, width in ((236, 2.4), (184, 4), (176, 1.2)):
            sheet.line(disc(0, 0, radius), SOOT, width)
        for minute in range(60):
            half = 1 if minute % 5 else 3.5
            sheet.fill(moved(slab(-half, -254, half, -236), turn=minute * 6), SOOT)
        for hour, text in enumerate(_HOURS):
            sheet.fill(moved(words(text, BLACK, 0, -193, 48), turn=hour * 30), SOOT)
            sheet.line(moved(shape("0,-60! 36,-132 0,-176! -36,-132"), turn=hour * 30), SLATE, 1.4)


def _roofs(sheet: Sheet) -> None:
    """A cathedral's dome and a cat on the tiles, black against the beam."""
    dome = shape("0,-112! 1,-112! 2,-90! 6,-84! 6,-72! 24,-62 33,-36! 37,-36! 37,-8! 46,-6! 46,200! 0,200!")
    sheet.fill(moved(mirrored(dome), 84, 664), SOOT)
    sheet.fill(together([slab(79, 557, 89, 559), slab(83, 548, 85, 560)]), SOOT)
    sheet.fill(together(slab(x, 634, x + 3, 652, 1.5) for x in range(54, 116, 8)), LAMP, 0.7)
    sheet.fill(
        shape(
            "20,700! 56,676! 100,700! 130,690! 140,690! 140,672! 186,672! 186,690! 210,690! 260,780! 20,780!"
        ),
        JET,
    )
    cat = shape(
        "-13,0! -16,-12 -9,-27 -2,-33! -4,-40 -3,-51! 2,-46! 7,-46! 12,-51! 13,-40 10,-33! 11,-20 9,0!"
    )
    for part in (cat, taper("-12,-2 -24,-6 -26,-20 -21,-28", 4.4, 4, 3)):
        sheet.fill(moved(part, 168, 673, 0.9), JET)
    sheet.fill(together(slab(x, 716, x + 8, 732) for x in (50, 66, 134, 150)), "#f8c868")


def _cloak(sheet: Sheet) -> None:
    wing = ["250,400 170,424 100,420 20,376", "240,460 170,540 90,580 10,590", "260,520 200,700 130,800"]
    pleats(sheet, wing, 7, (WINE, CRIMSON, SCARLET), (6, 14), 2)
    sheet.fill(taper("270,402 170,424 100,420 20,374", 30, 18, 10, 5), JET)
    lining = [
        "400,380 500,372 570,330 640,250",
        "420,430 520,480 590,490 660,470",
        "420,500 500,620 580,700 660,740",
        "380,520 420,680 470,800",
    ]
    pleats(sheet, lining, 9, (WINE, CRIMSON, SCARLET), (-6, 14), 2)
    hem = taper("400,390 500,374 570,330 640,246", 40, 24, 12, 6)
    sheet.fill(hem, JET)
    cloth(
        sheet,
        "280,400! 226,330 196,268! 270,296 340,300 420,284 490,256! 464,340 410,410!",
        CRIMSON,
        LIGHT,
        ["260,280 250,350 300,420 420,420 430,340 420,280"],
        lift=0,
    )
    for rim in ("282,410 224,332 194,264", "410,414 466,340 492,252"):
        sheet.fill(taper(rim, 22, 11, 3), JET)
    sheet.fill(shape("280,384! 410,384! 470,790! 200,790!"), SOOT)
    for fall in (
        ["284,380 196,412 160,450 136,600 110,790", "290,384 262,440 254,520 258,640 250,790"],
        ["408,378 478,406 512,448 538,600 580,790", "400,384 416,440 418,520 410,640 420,790"],
    ):
        pleats(sheet, fall, 5, (JET, "#262638", "#7c84a4"), (12, 2), 1.4)
    cloth(
        sheet,
        "290,380! 390,380! 380,540 350,660! 316,660! 284,520",
        PEARL,
        LIGHT,
        ["400,370 350,420 356,540 340,670 400,670"],
    )
    cloth(
        sheet,
        "284,560! 334,616! 384,556! 388,740! 356,764! 338,738! 318,764! 286,740!",
        PEARL,
        LIGHT,
        ["400,540 356,600 362,780 410,780"],
        turn=8,
        lift=3,
    )
    for x, y in ((329, 486), (331, 530), (333, 574), (336, 650), (337, 686), (338, 720)):
        sheet.fill(disc(x, y, 4), JET)
    for lapel in (
        "288,384! 250,420 232,480! 256,486! 244,506! 280,620 300,790! 270,790! 306,790! 300,600 292,480",
        "394,380! 424,420 436,478! 412,486! 422,506! 386,620 380,790! 372,790! 368,600 380,480",
    ):
        edge(sheet, cloth(sheet, lapel, "#2c2c3c", LIGHT, turn=9, lift=4), SILVER, -1.4, 0, alpha=0.7)


def _tie(sheet: Sheet) -> None:
    cloth(
        sheet,
        "286,372! 326,392! 394,362! 394,396 328,422 288,404!",
        PEARL,
        LIGHT,
        ["350,360 350,430 410,410 410,350"],
        turn=5,
    )
    for wing in (
        "326,420! 284,402! 288,422 282,444!",
        "326,420! 372,400! 368,420 374,442!",
        "318,411 334,411 334,430 318,430",
    ):
        cloth(sheet, wing, "#ffffff", LIGHT, turn=5, lift=4)


def _buttonhole(sheet: Sheet) -> None:
    sheet.fill(star(411, 466, 15, 19, 15), WINE)
    for reach, ink in ((17, CRIMSON), (12, SCARLET), (8, CRIMSON), (4.5, SCARLET)):
        sheet.fill(moved(star(0, 0, 11, reach, reach * 0.7), 410, 463, turn=reach * 9), ink)


def _masked(face: Solid) -> Solid:
    half = shape("0,-13! 16,-21 44,-29 74,-40! 78,-22! 120,-18! 120,-8! 74,-2! 60,20 38,27 16,18 0,9!")
    domino = mirrored(without(half, shape("16,5! 25,-5 40,-8 52,-7! 44,5 30,8")))
    # A stencil has y upwards and the face has it downwards.
    silk, piping = (stencil(moved(part, turn=180)) for part in (domino, thickened(domino, 1.3)))
    return replace(face, stuff=replace(face.stuff, marks=(("#100e18", silk), ("#70708c", piping))))


def _glove(sheet: Sheet) -> None:
    """The back of a left fist, about the middle of a torch that lies along x."""
    seam = "#6c6478"
    forearm = shape("24,104! 84,66! 116,108 146,156 140,230! 76,230! 52,170")
    with sheet.inside(model(sheet, forearm, "#2c2c3c", LIGHT, 12)):
        sheet.fill(taper("66,160 98,158 122,138", 5), JET)
    for x, top, wide in ((38, -12, 17), (20, -18, 19.5), (0, -21, 20.5), (-21, -19, 20)):
        finger = rounded(f"{x + 8},22 {x + 3},0 {x - 3},{top}", wide + 1, wide, wide - 2)
        sheet.line(finger, seam, 2.2)
        model(sheet, finger, PEARL, LIGHT, 4)
    back = union(
        shape("-24,12! -10,8 10,8 30,11 54,16! 62,40 66,64 76,78! 34,104! 22,84 -4,66 -20,40"),
        rounded("14,66 -16,48 -36,31 -58,23", 34, 25, 20, 15),
    )
    sheet.fill(moved(back, 3, 6), JET, 0.4)
    sheet.fill(back, PEARL)
    edge(sheet, back, "#9c90a8", 8, 8, 5)
    for point in ("2,22 14,44 30,64", "20,20 28,42 39,60", "38,22 42,40 48,56"):
        sheet.fill(taper(point, 2.4), seam)
    sheet.fill(taper("-25,14 -20,28 -8,42", 2.2), seam)
    cuff = shape("24,96! 50,84 74,64! 88,82! 62,104 36,116!")
    sheet.line(cuff, seam, 1.6)
    model(sheet, cuff, "#ffffff", LIGHT, 5)
    sheet.keyed(disc(66, 88, 4.4), CRIMSON, 0.8)


def _torch(sheet: Sheet) -> None:
    nickel = Stuff("#d8dce4", chrome=True)
    ribs = Stuff("#30303c", 0.7, marks=((SILVER, lambda p: np.sin(p[:, 1] * 0.9) * 3),))
    torch = [
        lathe("0,-92 16,-90 19,-76! 17,-74!", nickel),
        lathe("17,-76 17,76", ribs),
        lathe("19,70! 20,88 34,110 42,122! 44,124! 44,138! 38,139!", nickel),
        lathe("39,137 22,145 0,148", Stuff("#fffdf0", shines=True)),
    ]
    held = aimed(torch, (380, 590, 0), (-1, 0.1, 0.36))
    x, y, _ = held[-1].points.mean(axis=0)
    for spread, alpha in ((1, 0.55), (0.7, 0.6), (0.38, 0.9)):
        ray = polyline(
            [
                (x, y - 42),
                polar(x, y, 420, 268 + 30 * spread),
                polar(x, y, 420, 268 - 30 * spread),
                (x, y + 42),
            ]
        )
        sheet.fill(ray, halo(x, y, 420, "#fffbe0", LAMP, "#f8c868a0"), alpha)
    _roofs(sheet)
    render(sheet, held, LIGHT)
    with at(sheet, 384, 590, 1.04, -6):
        _glove(sheet)
    flare(sheet, x - 6, y, 64, "#ffffff")


def _paint(sheet: Sheet) -> None:
    _dial(sheet)
    _cloak(sheet)
    face, *rest = head(SITTER, Pose(-17, 6, 4, gaze=(15, -6)), 342, 254, 166, LIGHT)
    with sheet.inside(shape("0,0! 650,0! 650,340! 396,340! 390,400! 328,424! 292,400! 270,340! 0,340!")):
        render(sheet, [_masked(face), *rest], LIGHT)
    with at(sheet, 0, 12):
        _tie(sheet)
    _buttonhole(sheet)
    _torch(sheet)


PICTURES = poster("MASK", _paint)
