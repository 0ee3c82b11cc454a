"""The main road winds between poplars and ploughland towards the rising sun, with the police car upon it."""

import numpy as np

from ...poster.brush import shape, wash
from ...poster.buildings import Site
from ...poster.camera import Camera
from ...poster.cars import motor
from ...poster.land import Road, field, fingerpost, grass, hill
from ...poster.render import stage
from ...poster.sky import birds, sky, streak, sun
from ...poster.solids import stood
from ...poster.trees import hedge, plant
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
    SALOON,
    TEAL,
    WINE,
    dawn,
    oast,
)

LIGHT = dawn((0.55, 0.3, 0.75))
CAMERA = Camera(300, 11, 620)


def _country(sheet: Sheet) -> None:
    sky(sheet, 20, 290, CRIMSON, RED, ORANGE, APRICOT)
    sun(sheet, 452, 236, 62, CREAM, "#ffd88c", 20)
    streak(sheet, 560, 200, 210, RED, CREAM, 1)
    streak(sheet, 280, 120, 280, CRIMSON, APRICOT, 4)
    birds(sheet, WINE, (250, 190, 0.6), (282, 206, 0.45), (222, 210, 0.4))
    hill(sheet, "0,270 200,246 330,268 450,284 560,258 660,250", "#e4684a", APRICOT, 50)
    hill(sheet, "0,290 130,280 300,300 430,318 560,296 660,300", "#c8403c", "#fba860", 44)
    hill(sheet, "0,330 160,322 360,334 660,326", "#f8b060", ORANGE, 160)
    for outline, colour, furrow, first, last, rows in (
        (
            "380,345! 660,330! 660,400! 440,392!",
            "#ffd27c",
            "#f8a050",
            "300,400 380,340",
            "700,400 660,326",
            14,
        ),
        ("0,340! 330,338! 330,380! 0,420!", RED, CRIMSON, "-200,430 60,336", "380,400 340,334", 18),
        (
            "0,420! 330,380! 420,440! 200,540! 0,640!",
            "#ffcc74",
            "#f49444",
            "-20,424 160,392 340,378",
            "-20,680 180,540 460,450",
            11,
        ),
        (
            "420,392! 660,400! 660,800! 200,800! 260,540!",
            CRIMSON,
            WINE,
            "150,800 250,520 440,388",
            "1000,800 760,520 660,396",
            20,
        ),
    ):
        field(sheet, outline, colour, furrow, first, last, rows)
    wash(sheet, shape("420,392! 660,400! 660,800! 200,800! 260,540!"), ORANGE, (0, 380), (0, 600), 0.7)
    site = Site(sheet, CAMERA, dawn((0.9, 0.3, -0.2)))
    for x in (548, 572):
        oast(site, CAMERA.ground(x, 346), 2.8, 5)
    for i, (start, end, inks) in enumerate(
        (
            ((30, 340), (330, 338), HAZY),
            ((420, 346), (640, 350), HAZY),
            ((20, 418), (320, 381), COPPER),
            ((450, 393), (640, 402), COPPER),
        )
    ):
        hedge(
            sheet,
            CAMERA,
            np.array([CAMERA.ground(*start), CAMERA.ground(*end)]),
            2 if i < 2 else 1.2,
            inks,
            1,
            i,
        )
    for i, (x, y) in enumerate(((190, 340), (222, 342), (610, 352), (84, 408))):
        plant(sheet, CAMERA, "oak", x, y, 9 if i < 3 else 6.5, HAZY if i < 3 else COPPER, LIGHT, i)


def _paint(sheet: Sheet) -> None:
    _country(sheet)
    road = Road(CAMERA, "370,900 290,690 270,570 350,480 420,430 350,384 330,362 380,342 440,328", 5.6)
    road.draw(sheet, "#fcd08c", "#fff8dc", TEAL, CRIMSON)
    for i, (x, y) in enumerate(((462, 412), (500, 440), (520, 484), (540, 550))):
        plant(sheet, CAMERA, "poplar", x + 24, y, 9.5, COPPER, LIGHT, i)
    place, turn = road.place(610)
    stage(sheet, stood(motor(SALOON), place, turn + 24, 1.75), dawn((0.8, 0.7, -0.1)), CAMERA)
    hill(sheet, "0,660 60,690 120,740 160,800", WINE, DARK)
    fingerpost(sheet, 62, 704, 230, [("DOVER 21", 1), ("RYE 9", 1)], dawn((0.8, 0.3, -0.5)))
    grass(sheet, "30,690 70,706 130,764", 36, 40, DARK, WINE, CRIMSON)


PICTURES = poster("R5", _paint)
