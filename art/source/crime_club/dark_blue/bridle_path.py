"""Glapthorne, lantern in hand, leads two pack ponies up a steep track to a ruined engine house.

Its chimney stands dark against the moon in a rift of the storm.
"""

from dataclasses import replace
from random import Random

import numpy as np

from ...paths import disc, slab
from ...poster.brush import at, curve, glow, shape, taper, together
from ...poster.buildings import Block, Site, archway, turret
from ...poster.camera import Camera
from ...poster.cutouts import Stance, model, person
from ...poster.land import grass, hill
from ...poster.mounts import PLODDING, WALKING, Pace, steed
from ...poster.render import render
from ...poster.sky import flare, rain, sky, sun, wrack
from ...poster.solids import aimed
from ...poster.trees import foliage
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
)
from .gear import GLAPTHORNE, lantern

LIGHT = lamplight((0.75, 0.35, -0.5))
CLIMBING = Stance((0, -106), 20, ((42, -12, -8), (-48, -17, 35)), ((-24, -116), (84, -190)), 14)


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


def _pony(sheet: Sheet, colour: str, pace: Pace) -> None:
    """With a chest on its flank and a keg on its back."""
    steed(sheet, colour, DARK, pace, LIGHT)
    sheet.fill(taper("20,-150 26,-105", 9, 9), DARK)
    model(sheet, shape("-52,-198! 0,-194 46,-205! 52,-132! -48,-130!"), ULTRA, LIGHT, 5)
    keg = shape("-40,-236! 0,-245 40,-236! 40,-198! 0,-190 -40,-198!")
    for load, hoops in ((keg, (-30, -18, 14, 26)), (slab(-42, -196, 44, -140, 4), (-28, 26))):
        with sheet.inside(model(sheet, load, "#c87c2c", LIGHT, 8)):
            sheet.fill(together(slab(-50, y, 50, y + 1) for y in range(-236, -140, 13)), DARK, 0.5)
            sheet.fill(together(slab(x, -250, x + 5, -130) for x in hoops), NAVY)
    sheet.fill(slab(-5, -184, 8, -168, 3), GOLD)


def _train(sheet: Sheet) -> None:
    """About the leading pony's feet, on ground that the caller tilts."""
    sheet.fill(taper("-300,4 -40,2 280,0", 16, 16, 6), NAVY, 0.7)
    for x, colour, pace in ((16, "#e4e8f4", PLODDING), (-200, "#a86438", WALKING)):
        with at(sheet, x, 0, 0.78):
            _pony(sheet, colour, pace)
    for rope in ("-57,-145 -40,-118 -14,-130", "168,-119 188,-92 212,-101"):
        sheet.line(curve(rope), FLAME, 1.8)
    with at(sheet, 240, 0, 0.96):
        person(sheet, replace(GLAPTHORNE, hem=0.85), CLIMBING, LIGHT)


def _cobbles(sheet: Sheet) -> None:
    chance = Random(2)
    for _ in range(900):
        x, y = chance.uniform(30, 620), chance.uniform(380, 770)
        size = (y - 340) / 90 * chance.uniform(0.4, 1.3)
        sheet.fill(disc(x, y + size * 0.3, size * 1.4, size * 0.6), NAVY, 0.6)
        sheet.fill(disc(x, y, size * 1.2, size * 0.45), FOAM, 0.5)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 40, 480, COBALT, SURF, COBALT)
    sun(sheet, 380, 216, 118, FOAM, SURF)
    wrack(sheet, "0,300 130,200 260,70 480,60 680,250", 40, ULTRA, SURF, 1)
    wrack(sheet, "0,200 150,80 320,10 500,30 680,160", 48, NAVY, COBALT, 4)
    sea(sheet, 430, 640, 16, 8)
    _engine_house(sheet)
    crag(sheet, "90,680 130,500 180,420 260,384 300,700", (NAVY, "#122c78", COBALT), -1, 30, 3)
    hill(sheet, "170,800 186,470 214,398 300,374 480,368 660,340", "#1c48a8", DARK, 240)
    for i, (x, y, size) in enumerate(((470, 366, 22), (520, 360, 28), (590, 348, 36))):
        foliage(sheet, x, y, size, size * 0.55, NEAR_ROCK, -1, i)
    path = shape(
        "0,694! 110,668 230,644 340,604 450,574 540,528 560,490 500,452 420,424 366,382! 384,380! 440,412 "
        "540,440 604,490 584,560 470,622 350,652 240,700 110,730 0,776!"
    )
    sheet.fill(shape("0,690! 230,640 450,570 560,520 660,470! 660,800! 0,800!"), DARK)
    sheet.fill(path, "#4c8ce0")
    with sheet.inside(path):
        glow(sheet, 500, 580, 230, GOLD)
        _cobbles(sheet)
    crag(sheet, "170,790 240,726 330,690 400,664 520,640 540,790", NEAR_ROCK, 1, 26, 5)
    glow(sheet, 500, 470, 110, GOLD, 0.7)
    with at(sheet, 232, 676, 1, -15.5):
        _train(sheet)
    render(sheet, aimed(lantern(), (500, 404, 0), size=0.26), LIGHT)
    flare(sheet, 500, 454, 40, FLAME)
    grass(sheet, "30,790 220,730 420,664 600,590", 30, 46, DARK, NAVY)
    rain(sheet, FOAM, 0.45, 150, 7)


PICTURES = poster("D4", _paint)
