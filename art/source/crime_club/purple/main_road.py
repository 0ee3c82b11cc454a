"""The limousine takes the main road over the moor in a storm, past a fingerpost.

Forked lightning strikes the tor ahead, and a wild pony rears on the skyline.
"""

from ...paths import star
from ...poster.brush import at
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import Road, fingerpost
from ...poster.mounts import (
    Pace,
    steed,
)
from ...poster.render import ground_shadow, render
from ...poster.sky import beam, flare, rain, sky, wrack
from ...poster.solids import stood
from ...sheet import Sheet
from ..posters import poster
from .manor import limousine
from .moor import (
    BLUSH,
    DARK,
    MINT,
    ORCHID,
    PLUM,
    ROSE,
    VIOLET,
    heath,
    lightning,
    moonlight,
    sprigs,
    tor,
)

LIGHT = moonlight((0.7, 0.6, -0.2))
CAMERA = Camera(400, 3.6, 700, 300)
REARING = Pace(((138, -96, 10), (104, -74, -80)), ((-112, -40, -8), (-142, -62, -8)), (150, -262), 66, 1)


def _storm(sheet: Sheet) -> None:
    sky(sheet, 100, 390, PLUM, VIOLET, ORCHID, ROSE, BLUSH)
    for reach, ink in ((420, ORCHID), (230, ROSE)):
        sheet.fill(star(262, 250, 14, reach, reach * 0.24), ink, 0.55)
    wrack(sheet, "0,240 150,130 400,100 680,150", 44, PLUM, ORCHID, 11)
    lightning(sheet, (370, 30), (262, 246), 24, 3, 2)
    wrack(sheet, "0,150 200,60 400,50 680,150", 48, DARK, VIOLET, 12)
    stones = [*tor(258, 388, 124, 7, PLUM), *tor(176, 398, 84, 4, PLUM), *tor(330, 396, 60, 3, PLUM)]
    render(sheet, stones, LIGHT)
    flare(sheet, 262, 250, 60, "#ffffff")


def _paint(sheet: Sheet) -> None:
    _storm(sheet)
    heath(sheet, "0,410 140,388 280,382 440,404 660,392", PLUM, VIOLET, ORCHID, 5, 50)
    heath(sheet, "0,450 160,440 330,452 660,440", PLUM, VIOLET, ROSE, 10, 100)
    heath(sheet, "0,540 300,548 660,530", VIOLET, DARK, ORCHID, 20, 220)
    heath(sheet, "330,600 384,500 430,426 490,404 680,394", PLUM, DARK, ORCHID, 15, 140)
    road = Road(CAMERA, "170,900 236,700 310,570 300,500 190,456 220,432 350,418", 4.2)
    road.draw(sheet, ORCHID, BLUSH)
    sheet.fill(road.strip(-0.05, 0.05), PLUM, 0.7)
    with at(sheet, 446, 376, 0.64, flip=True), at(sheet, 0, -16, turn=-42), at(sheet, 20, 16):
        steed(Lamp(sheet, 262, 200), REARING, Inks("#0e0818", DARK, VIOLET, MINT))
    car = stood(limousine(), CAMERA.ground(272, 612), 14)
    beam(sheet, (300, 540), (296, 470), 130, MINT, 1.2)
    ground_shadow(sheet, car, moonlight((0.1, 1, 0.5)), CAMERA, DARK, 0.85)
    render(sheet, car, LIGHT, CAMERA)
    for lamp in (part for part in car if part.stuff.shines and part.stuff.colour == "#ff5030"):
        flare(sheet, *CAMERA.spot(lamp.points.mean(axis=0)), 18, "#ff6888")
    fingerpost(sheet, 54, 610, 170, (("HIGH TOR", 1), ("EXETER", 1)), LIGHT)
    sprigs(sheet, "410,780 450,760 510,750", 90, 22, ROSE, ORCHID)
    rain(sheet, ROSE, 0.4, 130, 3)


PICTURES = poster("P5", _paint)
