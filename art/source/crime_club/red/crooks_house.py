"""The police close in on a farmhouse with two oast kilns, where a man in a hat watches from a lit window."""

import numpy as np

from ...paths import slab
from ...poster.brush import at, shape, together
from ...poster.buildings import Block, Site
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import Road, fence, grass, hill
from ...poster.silhouettes import POINTING, RUNNING, long_shadow, person
from ...poster.sky import billow, birds, cumulus, sky
from ...poster.trees import foliage, tree
from ...sheet import Sheet
from ..posters import poster
from .weald import (
    APRICOT,
    COPPER,
    CREAM,
    CRIMSON,
    DARK,
    HAZY,
    ORANGE,
    RED,
    TEAL,
    UNIFORM,
    WINE,
    dawn,
    oast,
)  # fmt: skip

LIGHT = dawn((0.85, 0.36, -0.36))
CAMERA = Camera(520, 1.9, 640)


def _farmhouse(site: Site) -> None:
    sheet = site.sheet
    house = Block(site, CAMERA.ground(262, 590), 56, 8, 5, 5)
    house.shadow(3.4)
    house.build("#fff0d0")
    front, end = house.walls[0], house.walls[3]
    for wall, wide in ((front, 8), (end, 5)):
        wall.face(slab(0, 0, wide, 2.4), "#e05a34", 0.16, 0.36)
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
    house.roof("#b42c2c", 3.6, 1.6)
    smoke = house.chimney(2.6, 2.5, 8.3, 10.2, "#e05a34")
    billow(sheet, CAMERA.spot(smoke), (200, 90), 26, CREAM, ORANGE, 2)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 520, CRIMSON, RED, ORANGE, APRICOT)
    cumulus(sheet, 460, 400, 560, CREAM, "#f8985c", seed=8)
    cumulus(sheet, 90, 470, 300, CREAM, "#f8985c", seed=3)
    birds(sheet, DARK, (430, 80, 0.8), (470, 104, 0.6), (396, 112, 0.5))
    hill(sheet, "0,490 200,500 420,490 660,500", HAZY[0], ORANGE, 30)
    hill(sheet, "0,532 300,528 660,534", "#fbb058", RED, 190)
    tree(sheet, "elm", 84, 552, 250, COPPER, LIGHT, 2)
    site = Site(sheet, CAMERA, LIGHT)
    oast(site, CAMERA.ground(580, 560), 2.3, 7)
    oast(site, CAMERA.ground(490, 568), 2.4, 7.6)
    Road(CAMERA, "230,900 300,700 400,620 372,584", 1.3).draw(sheet, APRICOT, CREAM)
    _farmhouse(site)
    for i, (x, y, size) in enumerate(
        ((500, 570, 30), (560, 576, 38), (610, 580, 32), (270, 584, 24), (140, 574, 26))
    ):
        foliage(sheet, x, y, size, size * 0.7, COPPER, 1, i)
    fence(
        sheet, CAMERA, np.linspace(CAMERA.ground(640, 624), CAMERA.ground(460, 640), 5), "#ffffff", LIGHT, 0.9
    )
    lamp = Lamp(sheet, 760, 400)
    for x, y, scale in ((428, 612, 0.38), (306, 722, 0.76)):
        with at(sheet, x, y, scale, flip=x > 400):
            lamp.ink("76,0 -10,2 -130,8/6 20 16 0", WINE, 0.85)
            with at(sheet, 0, 11, turn=8):
                person(lamp, RUNNING, "helmet", UNIFORM)
    with at(sheet, 120, 752, 1.36):
        long_shadow(lamp, POINTING, WINE, -1.2, 0.3)
        person(lamp, POINTING, "bowler", Inks("#140a14", DARK, "#e8984c", CREAM))
    grass(sheet, "30,760 120,764 220,770", 34, 30, DARK, WINE)


PICTURES = poster("R2", _paint)
