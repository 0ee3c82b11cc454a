"""Glapthorne, lantern in hand, leads two pack ponies up a steep track to a ruined engine house.

Its chimney stands dark against a rift in the storm.
"""

from random import Random

import numpy as np

from ...paths import disc
from ...poster.brush import glow, shape
from ...poster.buildings import Block, Site, archway, turret
from ...poster.camera import Camera
from ...poster.figures import Action, figure, hands_of
from ...poster.horses import WALK, horse
from ...poster.land import grass
from ...poster.render import render
from ...poster.sky import flare, mist, rain, sky
from ...poster.solids import Solid, Stuff, aimed, ball, rod
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    COBALT,
    DARK,
    FLAME,
    FOAM,
    GOLD,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    lamplight,
    sea,
    stormlight,
    wrack,
)
from .gear import GLAPTHORNE, lantern

LIGHT = lamplight((0.75, 0.35, -0.5))
CLIMBING = Action(((32, 4, -8), (-12, -30, 30)), ((-34, -20, 14), (84, 108, 6)), 14, wind=0.14)
UPHILL, ONWARD = (-0.26, -1, 0.06), (1, -0.26, -0.12)


def _engine_house(sheet: Sheet) -> None:
    site = Site(sheet, Camera(420, 0, 640), stormlight((-0.9, 0.4, 0.1)))
    stack = np.array([6.6, 2, 40])
    turret(site, stack, [(1.5, 0), (1.05, 13)], "#34549c", 0.5)
    turret(site, stack, [(1.08, 13), (0.8, 20)], "#24387c", 0.4)
    for level, radius in ((12.8, 1.25), (19.4, 1.0)):
        turret(site, stack, [(radius, level), (radius, level + 0.5)], "#34549c")
    house = Block(site, np.array([-0.6, 2, 36]), 58, 7, 6.5, 10.5)
    house.build("#3c60ac", 3.4, 0.4)
    for wall, wide in ((house.walls[0], 7), (house.walls[3], 6.5)):
        for level, span, tall in ((0.6, 1.8, 3.4), (5.2, 1.1, 2.1), (8.2, 1.1, 1.8)):
            for grow, ink in ((0.4, COBALT), (0, DARK if wide < 7 else SURF)):
                opening = archway(wide / 2, span + grow, tall + grow / 2)
                opening.offset(0, level)
                sheet.fill(wall.path(opening), ink)


def _pony(colour: str, stride: int) -> list[Solid]:
    gait = WALK if stride else (WALK[1], WALK[0], WALK[3], WALK[2])
    straps = ((DARK, lambda p: (0.025 - abs(abs(p[:, 2] - 0.05) - 0.17)) * 200),)
    chests = [
        ball((side * 0.4, 1.25, 0.05), (0.15, 0.22, 0.33), Stuff("#c88434", marks=straps), 9)
        for side in (-1, 1)
    ]
    return [
        *horse(colour, DARK, gait),
        *chests,
        rod([(0, 1.64, -0.22), (0, 1.64, 0.3)], (0.11, 0.15, 0.11), Stuff("#c88434", marks=straps)),
    ]


def _paint(sheet: Sheet) -> None:
    sky(sheet, 40, 480, COBALT, SURF, COBALT)
    glow(sheet, 340, 230, 260, FOAM)
    wrack(sheet, "0,330 150,190 300,100 480,120 680,280", 40, ULTRA, FOAM, 1)
    wrack(sheet, "0,220 150,90 320,30 500,60 680,190", 48, NAVY, COBALT, 4)
    sea(sheet, 430, 640, 16, 8)
    _engine_house(sheet)
    crag(
        sheet, "130,640 176,470 214,392 300,378 480,372 660,340 660,700", (NAVY, "#122c78", COBALT), -1, 30, 3
    )
    mist(sheet, 560, 70, COBALT, 0.55)
    path = shape(
        "0,694! 110,668 230,644 340,604 450,574 540,528 560,490 500,452 420,424 366,382! 384,380! 440,412 "
        "540,440 604,490 584,560 470,622 350,652 240,700 110,730 0,776!"
    )
    sheet.fill(shape("0,690! 230,640 450,570 560,520 660,470! 660,800! 0,800!"), DARK)
    sheet.fill(path, "#4c8ce0")
    with sheet.inside(path):
        glow(sheet, 500, 580, 230, GOLD)
        chance = Random(2)
        for _ in range(900):
            x, y = chance.uniform(30, 620), chance.uniform(380, 770)
            size = (y - 340) / 90 * chance.uniform(0.4, 1.3)
            sheet.fill(disc(x, y + size * 0.3, size * 1.4, size * 0.6), NAVY, 0.6)
            sheet.fill(disc(x, y, size * 1.2, size * 0.45), FOAM, 0.5)
    origin = np.array([474.0, 596, 0])
    man = aimed(figure(GLAPTHORNE, CLIMBING), origin, (-0.12, -1, 0), (1, -0.12, 0), 98)
    grasps = [
        aimed([ball(point, 0, Stuff(DARK))], origin, (-0.12, -1, 0), (1, -0.12, 0), 98)[0].points[0]
        for point in hands_of(CLIMBING)
    ]
    ponies = [
        *aimed(_pony("#e4e8f4", 1), (304, 642, 0), UPHILL, ONWARD, 88),
        *aimed(_pony("#9a6a48", 0), (118, 702, 40), UPHILL, ONWARD, 86),
    ]
    halter = rod([(386, 480, 0), (404, 516, 0), grasps[0]], 1.3, Stuff(FLAME))
    render(sheet, [*man, *ponies, halter, *aimed(lantern(), grasps[1], size=0.19)], LIGHT)
    flare(sheet, grasps[1][0], grasps[1][1] + 36, 44, FLAME)
    crag(sheet, "170,790 240,716 330,690 400,664 520,640 540,790", NEAR_ROCK, 1, 26, 5)
    grass(sheet, "30,770 220,712 420,650 600,570", 30, 46, DARK, NAVY)
    rain(sheet, FOAM, 0.45, 150, 7)


PICTURES = poster("D4", _paint)
