"""A mounted constable trots up a ride through the beech wood, where a striped scarf has caught on a bough."""

from random import Random

import numpy as np

from ...paths import disc, slab, union
from ...poster.brush import at, edge, glow, shape, spray, taper, together, wash
from ...poster.camera import Camera
from ...poster.lamp import Inks, Lamp
from ...poster.land import Road, fern
from ...poster.mounts import (
    TROTTING,
    outline,
    saddle_cloth,
    steed,
)
from ...poster.silhouettes import RIDING, long_shadow, person
from ...poster.sky import beam, sky
from ...poster.trees import foliage, leaves
from ...sheet import Sheet, mix
from ..posters import poster
from .weald import (
    APRICOT,
    COPPER,
    CREAM,
    CRIMSON,
    DARK,
    GOLD,
    ORANGE,
    RED,
    SHADY,
    UNIFORM,
    WINE,
    scarf,
)

CAMERA = Camera(470, 1.5, 640)


def _beech(sheet: Sheet, x: float, y: float, bow: float, seed: int) -> None:
    """A smooth trunk that leans over the ride, paler the farther off it stands."""
    size, chance = CAMERA.metre(y), Random(seed)
    near = min(1, size / 95) ** 0.8
    ink = mix("#f8a058", RED, near * 2) if near < 0.5 else mix(RED, "#40122a", near * 2 - 1)
    foot = CAMERA.ground(x, y)
    fall = np.array([-14, 0, -foot[2] * 0.6])
    shadow = [foot - (0, 0, -0.25), foot - (0, 0, 0.3), foot + fall - (0, 0, 0.3), foot + fall + (0, 0, 0.3)]
    sheet.fill(CAMERA.polygon(shadow), WINE, 0.2 + 0.3 * near)
    rise = max(size, (y - 70) / 9)  # Even the farthest trunk reaches the leaves.
    fork = f"{x + bow * size * 0.1},{y - rise * 2.6}"
    wood = together(
        [
            taper(
                (
                    f"{x},{y} {fork} {x + bow * size * 0.7},{y - rise * 5.5}"
                    f" {x + bow * size * 2.6},{y - rise * 10}"
                ),
                size * 0.52,
                size * 0.42,
                size * 0.3,
                size * 0.1,
            ),
            taper(
                (
                    f"{fork} {x - bow * size * 0.5},{y - rise * 4.6}"
                    f" {x - bow * size * chance.uniform(0.7, 1.6)},{y - rise * 9}"
                ),
                size * 0.3,
                size * 0.08,
            ),
        ]
    )
    root = shape(
        np.array(
            [
                (-0.62, 0.04),
                (-0.36, -0.14),
                (-0.27, -0.45),
                (-0.2, -1),
                (0.2, -1),
                (0.28, -0.42),
                (0.38, -0.12),
                (0.66, 0.05),
                (0.1, 0.1),
            ]
        )
        * size
        + (x, y)
    )
    wood = union(wood, root)
    sheet.fill(wood, ink)
    edge(sheet, wood, mix(ink, ORANGE, 0.7), size * 0.16, 0, size * 0.06)
    edge(sheet, wood, APRICOT, size * 0.035, 0)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 60, 460, ORANGE, APRICOT, CREAM)
    sheet.fill(slab(0, 470, 650, 900), CRIMSON)
    wash(sheet, slab(0, 470, 650, 900), APRICOT, (0, 470), (0, 640))
    for i, u in enumerate(range(20, 660, 50)):
        foliage(sheet, u, 462, 46, 30, ("#f8a058", APRICOT, "#ffdc9c"), 1, i)
    glow(sheet, 340, 400, 290, "#fffbe4")
    ride = Road(CAMERA, "200,900 250,700 350,570 440,520 452,498 420,484", 2.3)
    ride.draw(sheet, "#f8a858", CREAM, ORANGE)
    for i, foot in enumerate(ride.every(0.42, 0, 22)):
        x, y = CAMERA.spot(foot + np.array([0.3 + 0.14 * (-1) ** i, 0, 0]))
        sheet.fill(disc(x, y, CAMERA.metre(y) * 0.06, CAMERA.metre(y) * 0.018), CRIMSON, 0.7)
    trunks = (
        (350, 488),
        (520, 490),
        (280, 492),
        (130, 494),
        (590, 497),
        (200, 500),
        (372, 506),
        (540, 514),
        (70, 520),
        (290, 530),
        (560, 556),
        (160, 566),
    )
    for i, (x, y) in enumerate(trunks):
        _beech(sheet, x, y, 1 if x < 440 else -1, i)
    chance = Random(5)
    for inks, low, size in ((GOLD, 210, 44), (COPPER, 120, 62)):
        for i, x in enumerate(range(10, 680, 44)):
            y = low - 80 * np.exp(-(((x - 430) / 130) ** 2)) + chance.uniform(-40, 50)
            foliage(sheet, x, y, size * 1.2, size * 0.55, inks, 1, i)
    for x, wide in ((60, 70), (230, 90), (400, 50)):
        beam(sheet, (640, 60), (x - 100, 760), wide * 1.6, CREAM, 0.5)
    spray(sheet, disc(230, 670, 220, 70), APRICOT, 0.85, 22)
    leaves(sheet, (30, 560, 620, 760), 5, 220, RED, ORANGE, APRICOT, WINE)
    _beech(sheet, 24, 690, 0.3, 1)
    sheet.fill(taper("596,246 560,212 500,196 462,166", 22, 12, 7, 2), DARK)
    _beech(sheet, 612, 660, -0.8, 2)
    for i, x in enumerate(range(120, 680, 90)):
        foliage(sheet, x, 30 + chance.uniform(-14, 24), 84, 44, SHADY, 1, i)
    with at(sheet, 0, -130):
        scarf(sheet, "526,328 514,372 524,420 504,470", 19)
        scarf(sheet, "526,328 540,360 540,404", 19)
    lamp = Lamp(sheet, 640, 60)
    with at(sheet, 290, 676, 1.24):
        long_shadow(lamp, outline(TROTTING), DARK, -0.7, 0.5)
        steed(lamp, TROTTING, Inks("#140a14", DARK, "#a83424", ORANGE), (56, -238))
        saddle_cloth(lamp, RED)
        lamp.dim("-4,-292! -30,-270 -62,-246 -96,-240! -70,-222 -20,-226!", UNIFORM, turn=1.4)
        person(lamp, RIDING, "helmet", UNIFORM, "#f09858")
    for x, tall, lean, ink in (
        (60, 170, 0.7, DARK),
        (110, 120, 0.9, WINE),
        (470, 130, -0.7, WINE),
        (500, 170, -0.4, DARK),
        (90, 150, 0.2, ORANGE),
        (430, 90, -0.9, DARK),
    ):
        fern(sheet, x, 790, tall * 0.75, lean, ink)


PICTURES = poster("R4", _paint)
