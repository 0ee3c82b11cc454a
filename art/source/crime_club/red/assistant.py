"""The superintendent rings for a car from the red kiosk in the village street."""

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, slab
from ...people import Brows, Eyes, Hair, Hat, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import curve, edge, wash
from ...poster.buildings import Block, Site, turret
from ...poster.camera import Camera
from ...poster.hands import GRIP, GRIPPED, Gesture, hand, sleeve
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.sky import birds, sky, streak
from ...poster.solids import Stuff, aimed, lathe, rod
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, CREAM, CRIMSON, DARK, ORANGE, RED, TEAL, WINE, dawn

LIGHT = dawn((-0.8, 0.2, -0.56))
MAC, SKIN = "#e2ac68", "#f6b48a"
_ON_HANDSET = Gesture(((14, 44, 36), (28, 58, 40), (42, 66, 42), (56, 72, 44)), GRIP.thumb, 5)
SITTER = Person(
    age=52,
    build=0.5,
    skin=SKIN,
    skull=Skull(width=0.5, jaw=1, chin=0.7, cleft=0.6),
    nose=Nose(width=0.6, bulb=0.6),
    eyes=Eyes("#4a7088", opening=-0.3),
    mouth=Mouth(smile=-0.2),
    brows=Brows(weight=1, frown=0.7, colour="#4a2a24"),
    hair=Hair("cropped", "#7a4a34", moustache="walrus"),
    hat=Hat("bowler", "#2c3444", DARK, cock=4, back=5),
)


def _street(sheet: Sheet) -> None:
    sky(sheet, 20, 480, CRIMSON, RED, ORANGE, APRICOT, CREAM)
    streak(sheet, 540, 130, 260, CRIMSON, APRICOT)
    streak(sheet, 300, 70, 220, WINE, ORANGE, 2)
    birds(sheet, WINE, (560, 200, 0.7), (590, 176, 0.5))
    site = Site(sheet, Camera(520, 1.5, 620, 600), dawn((-0.7, 0.3, -0.5)))
    sheet.fill(slab(0, 520, 650, 900), "#e88a50")
    turret(site, np.array([-1.6, 0, 52]), [(2.3, 13), (0.02, 26)], "#8c3440", 0.6)
    tower = Block(site, np.array([-3.6, 0, 50]), 60, 4, 4, 13)
    tower.build("#f0a878", course=0.5)
    tower.walls[0].window(2, 9, 0.8, 2)
    cottage = Block(site, np.array([-4.6, 0, 30]), 100, 9, 5, 3)
    cottage.build(CREAM)
    for u in (2.4, 4.6):
        cottage.walls[0].window(u, 1, 1.1, 1.1, APRICOT)
    cottage.roof(RED, 3)

    kiosk = Block(site, np.array([-3.76, 0, 4.0]), 76, 1, 1, 2.9)
    turret(site, kiosk.point(0.5, 0.5, 2.9), [(0.66, 0), (0.56, 0.16), (0.34, 0.29), (0.02, 0.34)], RED)
    kiosk.build("#e8302a")
    front = kiosk.walls[0]
    letters = moved(words("TELEPHONE", BLACK, 0, 0, 100, 6, width=720), scale=0.001, turn=180, flip=True)
    sheet.fill(front.path(slab(0.1, 2.68, 0.9, 2.82)), CREAM)
    sheet.fill(front.path(moved(letters, 0.5, 2.715)), DARK)
    for wall in kiosk.walls[:2]:
        for row in range(8):
            for left, right in ((0.13, 0.27), (0.31, 0.69), (0.73, 0.87)):
                pane = wall.path(slab(left, 0.42 + row * 0.27, right, 0.65 + row * 0.27))
                sheet.fill(pane, TEAL)
                wash(sheet, pane, CREAM, (0, 160), (0, 900))
                edge(sheet, pane, WINE, -2.5, -3)


def _mackintosh(sheet: Sheet) -> None:
    cloth(
        sheet,
        ("330,372 240,410 190,450 140,560 70,700 60,790! 620,790! 610,600 586,470 540,420 450,372"),
        MAC,
        LIGHT,
        ["640,400 540,440 516,540 520,640 470,790 660,790"],
        ["250,600 290,680 296,760", "470,600 440,680 446,760"],
        26,
        0,
    )
    cloth(
        sheet,
        "320,390! 440,380! 400,520 360,580! 330,500",
        "#ffffff",
        LIGHT,
        ["450,370 390,420 396,480 380,560 460,560"],
    )


def _collar(sheet: Sheet) -> None:
    cloth(sheet, "352,428! 372,428! 380,520 362,590! 342,520", TEAL, LIGHT, turn=7)
    cloth(sheet, "348,410! 378,410! 372,438! 354,438!", TEAL, LIGHT, turn=6, lift=3)
    cloth(sheet, "330,378! 362,408! 330,440! 320,406", "#ffffff", LIGHT, turn=5, lift=3)
    cloth(
        sheet,
        "444,358! 410,392 364,408! 398,444! 444,396",
        "#ffffff",
        LIGHT,
        ["450,350 410,390 416,450 460,420"],
        turn=5,
        lift=3,
    )
    cloth(
        sheet,
        "324,372! 290,384 256,440! 290,460! 256,486! 310,570 372,640! 332,520 318,440",
        MAC,
        LIGHT,
        turn=8,
        lift=7,
    )
    cloth(
        sheet,
        (
            "446,330! 484,346 526,432! 470,456! 512,490! 420,580"
            " 330,660! 326,790! 316,790! 318,640! 384,520 436,410"
        ),
        MAC,
        LIGHT,
        ["440,320 452,400 480,440 540,440 500,320"],
        turn=8,
        lift=8,
    )
    for x, y in ((352, 680), (446, 664), (352, 738)):
        sheet.fill(disc(x, y, 9), WINE)
        edge(sheet, disc(x, y, 9), APRICOT, -2, -2)


def _paint(sheet: Sheet) -> None:
    _street(sheet)
    _mackintosh(sheet)
    with sheet.inside(slab(0, 0, 650, 412)):
        render(sheet, head(SITTER, Pose(-16, 3, -4, gaze=(24, -2)), 388, 256, 172, LIGHT), LIGHT)
    _collar(sheet)
    bakelite = Stuff("#221820", 0.9)
    cup = lathe("0,-16 20,-12 31,8 33,22! 0,18", bakelite)
    handset = [
        rod(GRIPPED + np.array([(-92, 0, 22), (-50, 0, 2), (50, 0, 2), (88, 0, 14)]), 14, bakelite),
        *aimed([cup], GRIPPED + np.array([88, 0, 22]), (-0.2, 0, 1), (0, 1, 0)),
        *aimed([cup], GRIPPED + np.array([-94, 0, 32]), (0.6, 0, 1), (0, 1, 0)),
    ]
    sheet.line(curve("292,420 280,540 200,620 150,580"), DARK, 5)
    # A handset lies aslant in the palm, which lets the wrist stay straight.
    aslant = aimed(aimed(handset, -GRIPPED), GRIPPED + np.array([0, 4, 0]), (-0.42, 1, 0))
    wrist = (202, 400, 0)
    grasp = aimed(
        [*hand(_ON_HANDSET, SKIN, 1.06, forearm=12), *aslant],
        wrist,
        (0.72, -0.7, 0),
        (0.3, 0.3, -1),
        0.98,
        mirror=True,
    )
    arm = aimed(sleeve(Stuff("#c88c50"), length=330), wrist, (0.36, -1, 0), (0.3, 0.3, -1), 1.05)
    render(sheet, grasp + arm, LIGHT)


PICTURES = poster("R7", _paint)
