"""A turreted tower house stands on an island, mirrored in the loch.

A man with one red mitten watches from a lit window as the police row out.
"""

import numpy as np

from ...paths import disc, slab
from ...poster.brush import at, edge, shape, taper, together
from ...poster.buildings import Block, Site, Wall, turret
from ...poster.camera import Camera
from ...poster.lamp import Lamp
from ...poster.render import render
from ...poster.silhouettes import POINTING, SEATED, person
from ...poster.sky import billow, birds, sky
from ...poster.solids import Solid, Stuff, rod, skin, stood
from ...press.curves import Floats
from ...sheet import Sheet
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    DARK,
    FROST,
    ICE,
    MAROON,
    PEACH,
    PLAID,
    SCARLET,
    SHADE,
    SNOW,
    UNIFORM,
    morning,
)
from .winter import bens, boulder, fir, forest, loch

LIGHT = morning((0.75, 0.3, -0.4))
CAMERA = Camera(500, 1.7, 900)
HARLING, SLATE, WATERLINE = "#ffc49c", "#48648c", 548


def _bartizan(site: Site, foot: Floats) -> None:
    """A corner turret on rings of corbels, under a snowy cone."""
    for i in range(4):
        turret(site, foot, [(0.3 + i * 0.22, i * 0.3), (0.45 + i * 0.22, i * 0.3 + 0.24)], "#c8947c")
    turret(site, foot, [(1.1, 1.2), (1.1, 3.4)], HARLING, 0.3)
    turret(site, foot, [(1.3, 3.4), (0.02, 6.4)], SLATE, 0.25)
    turret(site, foot, [(0.8, 4.7), (0.02, 6.5)], "#ffffff")
    with at(site.sheet, *site.camera.spot(foot), site.camera.focal / foot[2]):
        site.sheet.fill(
            together([slab(0.1, -2.8, 0.45, -1.9), slab(-0.04, -7.2, 0.04, -6.3), disc(0, -6.9, 0.13)]), DARK
        )


def _crowsteps(wall: Wall, wide: float, eaves: float, rise: float) -> None:
    for i in range(7):
        inset, top = wide / 2 * i / 7.6, eaves + rise * (i + 1) / 7
        wall.fill(slab(inset, eaves - 0.1, wide - inset, top), HARLING)
        wall.fill(slab(inset - 0.08, top, wide - inset + 0.08, top + 0.2), "#ffffff")


def _tower(sheet: Sheet) -> None:
    site = Site(sheet, CAMERA, LIGHT)
    wing = Block(site, np.array([3.5, 0.8, 46]), 60, 6.5, 5, 5.5)
    wing.build(HARLING, 3, 0.35)
    wing.roof("#ffffff", 3, course=0)
    for u in (3, 5.2):
        wing.walls[0].window(u, 2.8, 0.7, 1.2)
    keep = Block(site, np.array([0.2, 0.8, 40]), 58, 7, 8, 13.4)
    smoke = keep.chimney(3.5, 0.5, 16, 18.6, HARLING)
    billow(sheet, CAMERA.spot(smoke), (640, 50), 30, SNOW, SHADE, 4)
    _bartizan(site, keep.point(7, 0, 10.8))
    _bartizan(site, keep.point(0, 8, 10.8))
    Block(site, keep.point(7, 0, 0), -32, 8, 7, 13.4).roof("#ffffff", 3.6, eaves=0.05, course=0)
    keep.build(HARLING, course=0.35)
    front, flank = keep.walls[0], keep.walls[3]
    front.fill(slab(0, 0, 7, 13.4), HARLING, alpha=0.55)
    _crowsteps(front, 7, 13.4, 4)
    for wall, wide in ((front, 7), (flank, 8)):
        wall.fill(together(slab(u, 10.2, u + 0.3, 10.6) for u in np.arange(0.2, wide, 0.6)), "#8c6460")
        wall.fill(slab(0, 10.6, wide, 10.8), "#ffffff", 0.1)
    for wall, u, v in (
        (front, 2, 4.6),
        (front, 5.2, 4.2),
        (front, 3.5, 11.6),
        (front, 3.5, 14.4),
        (flank, 2.5, 7.6),
        (flank, 5.5, 5),
        (flank, 4, 11.4),
        (flank, 3, 2.6),
    ):
        wall.window(u, v, 0.8, 1.2, frame="#c8947c")
    front.arch(3.5, 1.4, 2.6, MAROON, "#c8947c")
    lit = front.path(slab(2.5, 7, 4.5, 9.3))
    front.fill(slab(2.3, 6.8, 4.7, 9.5), "#8c6460")
    sheet.fill(lit, "#ffd860")
    box = lit.getBounds()
    with sheet.inside(lit), at(sheet, box.centerX(), box.bottom(), box.height() / 100):
        sheet.fill(
            shape(
                "-32,0! -26,-26 -8,-36! -14,-50 -14,-60! -24,-62! -10,-76 12,-74 16,-60 9,-36! 26,-28 32,0!"
            ),
            DARK,
        )
        sheet.fill(together([disc(-22, -26, 8, 12), disc(-13, -24, 4, 6)]), SCARLET)
    _bartizan(site, keep.point(0, 0, 10.8))


def _island(sheet: Sheet) -> None:
    sky(sheet, 20, 480, BLUE, AZURE, ICE, FROST, PEACH)
    bens(sheet, "-80,460 90,330 220,440 400,400 480,420 580,300 760,480", 530, 1, 0.15, 11)
    sheet.fill(slab(0, 526, 650, WATERLINE), AZURE)
    forest(sheet, "-20,526 300,526 700,526", 20, 130, BLUE)
    _tower(sheet)
    for i, (x, tall) in enumerate(((214, 130), (180, 90), (548, 84))):
        fir(sheet, x, 534, tall, 1, seed=i)
    bank = shape("130,548! 190,526 300,516 420,518 540,524 600,548!")
    sheet.fill(bank, SNOW)
    edge(sheet, bank, SHADE, -10, 12, 6)
    for x, size in ((160, 20), (204, 28), (250, 17), (318, 22), (470, 24), (516, 16), (570, 24)):
        boulder(sheet, x, 548, size, 1)


def _boat() -> list[Solid]:
    along, about = np.meshgrid(np.linspace(-0.8, 1, 40), np.linspace(0, np.pi, 24), indexing="ij")
    beam, sheer = 0.72 * (1 - np.abs(along) ** 2.6), 0.42 + 0.22 * along**2
    beam[0] = 0
    grid = np.stack([beam * np.cos(about), sheer * (1 - np.sin(about) ** 1.5), along * 2.1], axis=-1)
    planks = Stuff(
        "#a8542c", marks=((DARK, lambda p: (np.sin((p[:, 1] - p[:, 2] ** 2 * 0.04) * 55) - 0.7) * 3),)
    )
    return [
        skin(grid, planks, closed=False),
        rod(grid[1:, 0], 0.035, Stuff(SNOW)),
        rod(grid[1:, -1], 0.035, Stuff(SNOW)),
    ]


def _paint(sheet: Sheet) -> None:
    _island(sheet)
    loch(sheet, WATERLINE, _island)
    birds(sheet, DARK, (520, 190, 0.6), (556, 214, 0.45), (500, 226, 0.4))
    sheet.fill(disc(190, 722, 130, 16), DARK, 0.5, 3)
    for line in ("20,742 150,738 310,700", "10,700 60,706 110,704", "90,752 200,744 290,722"):
        sheet.fill(taper(line, 4), FROST)
    camera = Camera(500, 3.1, 900)
    render(sheet, stood(_boat(), camera.ground(190, 714), 56), LIGHT, camera)
    lamp = Lamp(sheet, 700, 300)
    with sheet.inside(shape("60,500! 330,500! 312,660! 250,680 180,693 120,695 60,690!")):
        with at(sheet, 236, 700, 0.66):
            person(lamp, POINTING, "cap", PLAID, PEACH)
            sheet.fill(disc(18, -226, 4), SCARLET)
        with at(sheet, 150, 698, 0.7, 10, True):
            person(lamp, SEATED, "peaked", UNIFORM, PEACH)
    lamp.ink("108,660 200,728/4 4; 196,725 226,747/5 12", PEACH)


PICTURES = poster("L2", _paint)
