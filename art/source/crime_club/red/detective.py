"""The detective, lens in hand, holds up a ring that has lost its ruby, as the express crosses a viaduct."""

from random import Random

import numpy as np

from ...paths import disc, polyline, slab
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import edge, together
from ...poster.buildings import UP, Site, Wall, viaduct
from ...poster.camera import Camera, heading
from ...poster.cars import CHROME
from ...poster.hands import GRIP, GRIPPED, PINCH, PINCHED, hand, sleeve
from ...poster.land import hill
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import billow, flare, mist, sky, stars, sun
from ...poster.solids import Stuff, aimed, rod
from ...poster.trees import clump, foliage
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, SHADY, WINE, dawn

LIGHT = dawn((0.78, 0.22, -0.58))
COAT, GLOVE = "#1f5560", "#ffe6b0"
SITTER = Person(
    age=58, build=0.8, skin="#fbc79c", blush=0.4, skull=Skull(width=0.3, jaw=-0.2, forehead=0.6),
    nose=Nose(size=0.4, hook=0.5), eyes=Eyes("#3c8a62", lid=0.6), mouth=Mouth(smile=0.35, smirk=0.5),
    brows=Brows(weight=0.7, arch=0.8, quirk=0.9, colour="#2a1820"),
    hair=Hair("sleek", "#30202a", moustache="handlebar"), hat=Hat("trilby", "#f2dcb0", WINE, cock=-7, back=7),
)  # fmt: skip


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


def _coat(sheet: Sheet) -> None:
    cloth(
        sheet,
        "420,414 470,440 504,520 540,620 520,720 440,700",
        COAT,
        LIGHT,
        ["430,480 480,540 500,700 430,700"],
        lift=0,
    )
    cloth(
        sheet, ("250,366 170,404 116,440 76,540 36,680 10,790!"
" 500,790! 492,600 470,470 440,424 366,384"), COAT, LIGHT,
        ["60,420 150,430 176,520 170,620 210,790 -20,790"], ["440,470 436,560 448,660"], 26, 0,
    )  # fmt: skip
    cloth(
        sheet,
        "262,380! 380,380! 400,560 380,790! 300,790!",
        "#f6d9a0",
        LIGHT,
        ["250,380 300,470 320,790 240,790"],
    )
    cloth(
        sheet,
        "270,380! 372,380! 372,460 346,530! 300,460",
        "#ffffff",
        LIGHT,
        ["260,380 330,400 306,440 320,500 260,500"],
    )
    for y in (556, 592, 628):
        sheet.fill(disc(352, y, 5), WINE)


def _collar(sheet: Sheet) -> None:
    cloth(
        sheet,
        "252,352! 290,380 334,390! 362,368! 364,398 334,416 288,408 250,380!",
        "#ffffff",
        LIGHT,
        ["240,340 296,376 292,420 240,400"],
        turn=6,
    )
    for wing in (
        "334,410! 296,392! 290,412 298,438!",
        "334,410! 368,392! 374,410 368,434!",
        "326,402 342,402 342,420 326,420",
    ):
        cloth(sheet, wing, RED, LIGHT, turn=6, lift=3)
    chance = Random(2)
    for lapel in (
        "364,366! 404,380 440,436 436,520 396,620 362,700! 378,560 384,450",
        "252,338! 208,366 172,424 190,500 270,600 372,740! 340,620 296,500 262,410",
    ):
        fur = cloth(sheet, lapel, "#48202c", LIGHT, turn=14, lift=8)
        box = fur.getBounds()
        for _ in range(int(box.width() * box.height() / 46)):
            x, y = chance.uniform(box.left(), box.right()), chance.uniform(box.top(), box.bottom())
            if fur.contains(x, y):
                curl = clump(x, y, 4.6, 4, chance, 5)
                sheet.fill(curl, DARK, 0.7)
                edge(sheet, curl, "#8c4444" if fur.contains(x + 22, y - 14) else "#e08858", 1.2, -1.2)


def _hands(sheet: Sheet) -> None:
    gold = Stuff("#ffc850", chrome=True)
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    hoop = np.c_[0 * turns, np.cos(turns), np.sin(turns)]
    seat = PINCHED + np.array([0, -3, -3])
    ring = [rod(seat + hoop * 17, 3.6, gold, closed=True)]
    ring += [
        rod([seat + np.array([0, 4, 16]), seat + np.array([0, 8 + v, 33 - v * 0.4])], (4, 1.5), gold)
        for v in (-11, 0, 11)
    ]
    raised = [*hand(PINCH, GLOVE, 1.08), *sleeve(COAT, length=330), *ring]
    *raised, claw = aimed(raised, (556, 470, 0), (0.3, -1, 0.1), (-1, 0, 0.22), 0.95, mirror=True)
    render(sheet, [*raised, claw], LIGHT)
    x, y, _ = claw.points.mean(axis=0)
    flare(sheet, x, y, 24, "#fffbe8")
    centre = GRIPPED + np.array([142, 0, 0])
    lens = [
        rod([GRIPPED - (62, 0, 0), GRIPPED + np.array([70, 0, 0])], (11, 9, 7), Stuff(DARK, 0.8)),
        rod([GRIPPED, GRIPPED + np.array([92, 0, 0])], 6, CHROME),
        rod(centre + hoop[:, [1, 2, 0]] * 52, 5.5, gold, closed=True),
    ]
    held = aimed(
        [*hand(GRIP, GLOVE, 1.08), *sleeve(COAT), *lens],
        (196, 722, 0),
        (1, -0.38, 0.1),
        (0, -0.25, -1),
        0.95,
        mirror=True,
    )
    x, y, _ = held[-1].points.mean(axis=0)
    sheet.fill(disc(x, y, 48), "#bfe4dc", 0.4)
    with sheet.inside(disc(x, y, 46)):
        sheet.fill(
            polyline([(x - 50, y + 24), (x + 24, y - 50), (x + 42, y - 46), (x - 46, y + 42)]), CREAM, 0.55
        )
    render(sheet, held, LIGHT)


def _paint(sheet: Sheet) -> None:
    _express(sheet)
    _coat(sheet)
    with sheet.inside(slab(0, 0, 650, 392)):
        render(sheet, head(SITTER, Pose(24, 2, -3, gaze=(12, 8)), 304, 248, 172, LIGHT), LIGHT)
    _collar(sheet)
    _hands(sheet)


PICTURES = poster("R8", _paint)
