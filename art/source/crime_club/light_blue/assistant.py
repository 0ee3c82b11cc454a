"""Peter Vernon, a freckled young reporter, fires the flash of his bellows camera.

His striped muffler flies out against snowy firs and peaks.
"""

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, polar, slab, star
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, edge, glow, shape, taper, tilted, together
from ...poster.cars import CHROME
from ...poster.hands import GRIP, GRIPPED, Gesture, hand, sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import flare, sky, sun
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FLESH_SHADE, FROST, ICE, MAROON, NAVY, SNOW, morning
from .winter import bens, drift, fir

LIGHT = morning((0.66, 0.25, -0.7), FLESH_SHADE)
JACKET, MUFFLER, SKIN = "#c47c40", "#ffcc50", "#ffd2b0"
SITTER = Person(
    age=20,
    build=-0.1,
    skin=SKIN,
    blush=1,
    freckles=True,
    skull=Skull(length=-0.5, jaw=-0.6, ears=1, chin=-0.2),
    nose=Nose(size=-0.4, length=-0.6, hook=-0.9),
    eyes=Eyes("#4a8a58", size=0.5, opening=0.5),
    brows=Brows(lift=0.8, arch=0.5, colour="#a04c24"),
    mouth=Mouth(smile=0.9, parted=0.8),
    hair=Hair("tousled", "#e07434"),
    hat=Hat("cap", "#5c7084", cock=-12, back=20),
)
CLASP = Gesture(
    ((14, 30, 16), (18, 34, 18), (20, 36, 18), (22, 36, 18)), ((40, 44, 24), (44, 66, 44), (40, 84, 62))
)


def _clothes(sheet: Sheet) -> None:
    cloth(
        sheet,
        "250,380 176,420 126,456 78,560 30,690 10,790! 640,790! 622,630 556,530 506,466 444,422 350,386",
        JACKET,
        LIGHT,
        ["40,420 130,470 170,520 166,620 200,790 -20,790"],
        ["446,490 450,560 470,640"],
        24,
        0,
    )
    jersey = cloth(sheet, "240,400! 366,400! 380,600 390,790! 220,790! 236,600", "#f4ecd8", LIGHT, turn=20)
    with sheet.inside(jersey):
        for i, y in enumerate(range(470, 780, 30)):
            ink = (BLUE, MAROON)[i % 2]
            sheet.fill(together(star(x, y, 4, 9, 5) for x in range(226 + i % 2 * 10, 400, 20)), ink)
            sheet.fill(slab(200, y + 13, 400, y + 17), NAVY)
    cloth(
        sheet, "240,384! 206,404 180,470! 208,480! 192,506! 240,620! 252,500", JACKET, LIGHT, turn=7, lift=6
    )
    cloth(
        sheet, "356,384! 396,404 424,466! 398,478! 416,502! 376,620! 358,500", JACKET, LIGHT, turn=7, lift=6
    )


def _muffler(sheet: Sheet) -> None:
    for knots, stripes in (
        (
            "250,376! 190,350 120,362 50,338! 44,388! 116,412 190,396 246,416!",
            ["72,330 62,410", "98,340 90,420", "176,330 174,420"],
        ),
        (
            "244,350! 296,374 354,356! 372,384 360,420 300,442 240,420 228,380",
            ["256,350 246,390 256,440", "300,366 298,400 300,450", "344,350 352,390 342,440"],
        ),
    ):
        wool = cloth(sheet, knots, MUFFLER, LIGHT, (), ["232,386 296,408 368,386"], 11, 0)
        with sheet.inside(wool):
            sheet.fill(together(taper(line, 14, 14) for line in stripes), NAVY, 0.9)


def _camera() -> list[Solid]:
    """A press camera that looks along z, with y up."""
    leather = Stuff("#22242e", 0.25)
    parts = [ball((0, 0, 0), (80, 76, 34), leather, 10), ball((0, -74, 70), (62, 5, 70), leather, 10)]
    parts += [ball((0, 0, 30), (74, 70, 7), Stuff("#d0dce4"), 12)]
    parts += [ball((0, 0, 40 + i * 12), (64 - i * 4, 60 - i * 3.6, 5), Stuff(MAROON), 9) for i in range(7)]
    parts.append(ball((0, 0, 124), (44, 44, 4), leather, 12))
    barrel = [
        lathe("36,0 36,14! 28,14! 28,26! 22,26! 22,18", CHROME),
        lathe("23,18 14,24 0,26", Stuff(NAVY, 1)),
    ]
    parts += aimed(barrel, (0, 0, 126), (0, 0, 1), (0, 1, 0))
    for side in (-1, 1):
        parts.append(rod([(side * 72, 10, 34), (side * 58, -70, 120)], 3, CHROME))
        parts.append(rod([(side * 26, 74, 20), (side * 26, 112, 20)], 2.4, CHROME))
    return [*parts, rod([(-28, 112, 20), (28, 112, 20)], 2.4, CHROME)]


def _kit(sheet: Sheet) -> None:
    solids = aimed(_camera(), (290, 590, 60), (0.06, -1, 0.12), (0.42, 0.1, 1))
    solids += aimed(
        hand(CLASP, SKIN, forearm=20), (140, 654, 86), (0.8, -0.7, 0.2), (0.5, 0.2, -0.8), 0.98, mirror=True
    )
    solids += aimed(sleeve(JACKET), (140, 654, 86), (0.6, -0.9, 0.3), (0.5, 0.2, -0.8))
    place = ((508, 570, 90), (-1, -0.36, 0.2), (0, 0, -1))
    grasp = aimed([*hand(GRIP, SKIN, 0.95, forearm=8), ball(GRIPPED, 1, CHROME)], *place)
    centre, up = grasp[-1].points.mean(axis=0), np.array([0.3, -1, 0])
    solids += [*grasp, *aimed(sleeve(JACKET), place[0], (-1, -0.75, 0.3), place[2])]
    top = centre + up * 184
    solids.append(rod([centre - up * 76, top], 13, Stuff("#9cb0c4", chrome=True)))
    solids.append(rod([centre - up * 64, (330, 604, 50)], 7, Stuff(DARK, 0.5)))
    render(sheet, solids, LIGHT)
    with at(sheet, top[0] + 12, top[1] - 36, turn=14):
        _reflector(sheet)


def _reflector(sheet: Sheet) -> None:
    """A silver dish, with the bulb going off in it."""
    back = shape("4,-68! -34,-52 -56,-14 -56,14 -34,52 4,68!")
    sheet.fill(back, "#6c84a0")
    edge(sheet, back, NAVY, 10, -12, 6)
    sheet.fill(slab(-66, -13, -52, 13, 3), DARK)
    sheet.fill(disc(8, 0, 46, 70), SNOW)
    bowl = disc(9, 0, 41, 65)
    sheet.fill(bowl, NAVY)
    with sheet.inside(bowl):
        sheet.fill(
            together(taper([(-22, 0), polar(9, 0, 90, turn)], 1, 15) for turn in range(0, 360, 20)), ICE
        )
        glow(sheet, 10, 0, 62, MUFFLER)
    sheet.fill(slab(-26, -9, -8, 9, 2), "#c89838")
    bulb = shape("-10,-8! 6,-12 26,-23 46,-16 52,0 46,16 26,23 6,12 -10,8!")
    sheet.line(bulb, MUFFLER, 3)
    sheet.fill(bulb, "#ffffff")
    flare(sheet, 32, 0, 92, "#fffbe0")


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 560, BLUE, AZURE, ICE)
    sun(sheet, 506, 316, 30, SNOW, FROST, 18)
    with tilted(sheet, 6):
        bens(sheet, "-80,560 80,440 300,560 470,470 560,520 640,450 760,560", 640, 1, 0.2, 5)
        drift(sheet, "0,600 300,610 700,570")
        for i, (x, y, tall) in enumerate(((60, 680, 270), (630, 590, 190))):
            fir(sheet, x, y, tall, 1, seed=i)
    _clothes(sheet)
    with sheet.inside(slab(0, 0, 650, 392)):
        render(sheet, head(SITTER, Pose(14, -2, 7), 304, 250, 178, LIGHT), LIGHT)
    _muffler(sheet)
    with at(sheet, 148, 500, turn=-12):
        sheet.fill(slab(-33, -13, 33, 19, 2), DARK, 0.5)
        sheet.fill(slab(-31, -17, 35, 15, 2), SNOW)
        sheet.fill(words("PRESS", BLACK, 2, 8, 18, 0.5, width=58), DARK)
        sheet.fill(disc(2, -12, 2.4), MAROON)
    _kit(sheet)


PICTURES = poster("L7", _paint)
