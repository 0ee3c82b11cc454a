"""A bloodhound leads a constable up to a farmhouse with two oast kilns, as the sun rises behind it.

A man in a hat watches from a lit window.
"""

import numpy as np

from ...paths import slab
from ...poster.brush import at, shape, together
from ...poster.buildings import Block, Site
from ...poster.camera import Camera
from ...poster.hounds import BOUNDING, hound
from ...poster.lamp import Lamp
from ...poster.land import field, hill
from ...poster.silhouettes import RUNNING, person
from ...poster.sky import billow, birds, sky, sun
from ...poster.trees import foliage, tree
from ...sheet import Sheet
from ..posters import poster
from .weald import (
    APRICOT,
    CREAM,
    CRIMSON,
    DARK,
    EARS,
    LIVER,
    ORANGE,
    RED,
    SHADY,
    TEAL,
    UNIFORM,
    WINE,
    dawn,
    oast,
)

LIGHT = dawn((0.85, 0.36, -0.36))
CAMERA = Camera(520, 1.9, 640)


def _farmhouse(site: Site) -> None:
    sheet = site.sheet
    house = Block(site, CAMERA.ground(262, 590), 56, 8, 5, 5)
    house.build("#fff0d0")
    front, end = house.walls[0], house.walls[3]
    for wall, wide in ((front, 8), (end, 5)):
        wall.face(slab(0, 0, wide, 2.4), "#b83428", 0.16, 0.36)
        posts = [
            slab(u - 0.07, 2.4, u + 0.07, 5)
            for u in np.arange(0.07, wide + 0.1, (wide - 0.14) / round(wide * 1.5))
        ]
        wall.fill(together([*posts, slab(0, 2.35, wide, 2.6)]), "#48202a")
    front.arch(4, 1.05, 2.1, TEAL)
    for u in (1.6, 6.4):
        front.window(u, 0.9, 1.5, 1.1)
    front.window(6.2, 3.05, 1.4, 1.1)
    end.window(2.5, 0.9, 1.2, 1.1)
    end.window(2.5, 3.1, 1.2, 1.1)
    lit = front.path(slab(1.2, 2.85, 3, 4.35))
    front.fill(slab(1.08, 2.73, 3.12, 4.47), DARK)
    sheet.fill(lit, "#ffe070")
    box = lit.getBounds()
    with sheet.inside(lit), at(sheet, box.centerX(), box.bottom(), box.height() / 100):
        watcher = (
            "-38,0! -32,-24 -11,-33! -14,-44 -19,-48! -14,-57! -29,-57! -14,-65!"
            " -11,-81! 11,-83! 15,-66! 27,-63! 14,-57! 10,-36! 32,-26 38,0!"
        )
        sheet.fill(shape(watcher), DARK)
    house.roof("#581424", 3.6, 1.6)
    smoke = house.chimney(2.6, 2.5, 8.3, 10.2, "#8c2428")
    billow(sheet, CAMERA.spot(smoke), (230, 170), 22, CREAM, ORANGE, 2)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 440, CRIMSON, RED, ORANGE, APRICOT, CREAM)
    sun(sheet, 400, 260, 160, CREAM, APRICOT, 24)
    birds(sheet, DARK, (380, 62, 0.8), (424, 80, 0.6), (340, 84, 0.5))
    hill(sheet, "0,440 200,452 420,440 660,450", CRIMSON, RED, 30)
    field(
        sheet,
        "0,486! 660,486! 660,800! 0,800!",
        "#ffd27c",
        APRICOT,
        "-1400,800 200,470",
        "2000,800 560,470",
        30,
    )
    tree(sheet, "elm", 64, 510, 200, SHADY, LIGHT, 2)
    with at(sheet, -66, -122, 1.12):
        site = Site(sheet, CAMERA, LIGHT)
        sheet.fill(shape("170,574! 620,560! 640,592! 440,596! 240,604! 110,590!"), CRIMSON)
        oast(site, CAMERA.ground(556, 562), 2.2, 8.4, WINE)
        oast(site, CAMERA.ground(474, 568), 2.3, 8.8, WINE)
        _farmhouse(site)
        for i, (x, y, size) in enumerate(((500, 572, 28), (556, 574, 32), (250, 582, 22), (184, 572, 24))):
            foliage(sheet, x, y, size, size * 0.7, SHADY, 1, i)
    lamp = Lamp(sheet, 560, 300)
    with at(sheet, 142, 738, 0.96, -4):
        lamp.ink("70,2 0,2 -120,4/3 14 18 12", WINE, 0.7)
        person(lamp, RUNNING, "helmet", UNIFORM)
    lamp.ink("236,706 340,688 470,660/15", WINE, 0.7)
    with at(sheet, 366, 622, 0.33, -14):
        hound(lamp, BOUNDING, LIVER, EARS, TEAL)


PICTURES = poster("R2", _paint)
