"""Snow, frost and the lights of a prairie sky."""

import numpy as np

from ...press import (
    Colour,
    Curve,
    Mask,
    Plate,
    arc,
    area,
    areas,
    line,
    mix,
    moved,
    noise,
    oval,
    points,
    resample,
    spline,
)
from ...scenery import Wall, halo
from ...scenery.weather import SNOW

SNOW_SHADOW = "#a4bcff"
TWINKLE = spline("0,-4! 0.8,-0.8 4,0! 0.8,0.8 0,4! -0.8,0.8 -4,0! -0.8,-0.8")


def drift(plate: Plate, crest: Curve, shadow: Colour = SNOW_SHADOW, seed: int = 0) -> Mask:
    """Snow from this crest to the foot of the plate, combed by the wind."""
    top, dice = points(crest, closed=False), np.random.default_rng(seed)
    bank = area(np.vstack([top, [(top[-1, 0], 760), (top[0, 0], 760)]]))
    plate.shape(bank, SNOW, 0.02, angle=-4, pitch=2.6, outline=0.45)
    ridge = spline("-1,0.03! -0.3,-0.07 0.3,-0.03 1,-0.04! 0.2,0.06 -0.4,0.03")
    places = top[dice.integers(0, len(top), 34)] + np.c_[np.zeros(34), dice.uniform(6, 150, 34)]
    hollows = areas(moved(ridge, x, y, dice.uniform(22, 60)) for x, y in places) * bank
    plate.tint(bank * ~bank.shift(0, 26).soft(10), shadow, 0.3)
    cast(plate, hollows.soft(0.7) * 0.7, shadow)
    return bank


def cast(plate: Plate, mask: Mask, shadow: Colour = SNOW_SHADOW) -> None:
    """A shadow on snow."""
    plate.tint(mask, shadow, 0.8)
    plate.shade(mask, 0.16)


def lying(plate: Plate, ledge: Curve, depth: float = 4, icicles: float = 0) -> None:
    """Snow along a ledge, with icicles up to this long."""
    course = resample(points(ledge, closed=False), 40)
    dice, run = np.random.default_rng(round(abs(course.sum()))), np.linspace(0, 1, 40)
    if icicles:
        spike = np.array([(-1.3, 0), (1.3, 0), (0, 1)])
        roots = resample(course, round(np.ptp(course[:, 0]) / 4.5) + 3)[1:-1]
        ice = areas(root + spike * [1, 2 + icicles * dice.random() ** 2] for root in roots)
        plate.shape(ice, "#e4f2ff", outline=0.35)
    lumps = np.interp(run, np.linspace(0, 1, 9), dice.uniform(0.6, 1.1, 9))
    heap = np.c_[0 * run, depth * lumps * np.sin(run * np.pi).clip(0) ** 0.3]
    plate.shape(area(np.vstack([course - heap, (course + heap[::-1] * 0.3)[::-1]])), SNOW, outline=0.45)


def ledge(wall: Wall, y: float, height: float = 4, brackets: int = 0, icicles: float = 0) -> None:
    """A cornice under snow."""
    wall.cornice(y, height, 2.5, brackets)
    over = 3 / (wall.right - wall.left)
    lying(wall.plate, wall.level(y, -over, 1 + over), 3.5, icicles)


def spruce(plate: Plate, x: float, ground: float, height: float, colour: Colour = "#4c8c78") -> None:
    """Its boughs sag under snow."""
    dice = np.random.default_rng(round(x + height))
    bough = spline("0,-0.5! 0.45,-0.02 1,0.26! 0.74,0.28! 0.78,0.42! 0.52,0.36! 0.46,0.52! 0.24,0.38! 0,0.5!")
    load = spline("0.02,-0.46! 0.46,-0.07 0.9,0.2 0.62,0.2 0.46,0.25 0.3,0.1 0.1,0.08")
    heart = np.array([(0, -1.04), (0.11, 0), (-0.11, 0)]) * height + [x, ground]
    plate.shape(area(heart), colour, 0.6, angle=70, pitch=2.4, outline=0.5)
    for share in np.linspace(1, 0.3, 12) ** 1.7:
        for mirror in (True, False):
            size = height * 0.25 * share * dice.uniform(0.85, 1.1) + 2
            place = x, ground - height * (1.08 - share), size, dice.uniform(-6, 6), mirror
            plate.shape(area(moved(bough, *place)), colour, 0.42, angle=70, pitch=2.4, outline=0.5)
            tint = SNOW if mirror else mix(SNOW, SNOW_SHADOW, 0.4)
            plate.shape(area(moved(load, *place)), tint, outline=0.3)


def stars(plate: Plate, count: int) -> None:
    spots = np.random.default_rng(count).uniform((84, 130, 0.3), (566, 520, 1.1), (count, 3))
    plate.shape(areas(moved(TWINKLE, *spot) for spot in spots), "#fffce0", outline=0)


def aurora(plate: Plate, hem: Curve, height: float, seed: int) -> None:
    """A curtain of northern lights that rises from its hem, green below and rose above."""
    dice = np.random.default_rng(seed)
    for reach, colour, count in ((1.25, "#e0b0f0", 110), (0.8, "#88ecc8", 220), (0.36, "#e4ffe8", 170)):
        feet = resample(points(hem, closed=False), count)
        tall = height * reach * (dice.uniform(0.6, 1, count) + 0.25 * np.sin(feet[:, 0] / 13))
        rays = areas(
            np.array([(x - 2.6, y), (x + up * (x - 325) / 900, y - up), (x + 2.6, y)])
            for (x, y), up in zip(feet, tall, strict=True)
        )
        plate.shape(rays * 0.85, colour, outline=0)


def sun_dogs(plate: Plate, x: float, y: float, radius: float) -> None:
    """The sun in its halo of ice, with a mock sun on either side."""

    halo(plate, x, y, radius * 0.72, "#fff0b8")
    for reach, colour in ((radius - 3, "#ffc8a8"), (radius, "#fffef0")):
        plate.shape(line(arc(x, y, reach, reach), 3), colour, outline=0)
    for side in (-1, 1):
        plate.shape(area(moved(TWINKLE * [1, 1.5], x + side * radius, y, 4.6)), "#fffff4", outline=0.3)
    plate.shape(oval(x, y, 17), "#fffff4", outline=0.45)


def streaks(plate: Plate, top: float, bottom: float, colour: Colour, seed: int = 0) -> None:
    """The long, level clouds of the plains."""
    dice = np.random.default_rng(seed)
    bar = spline("-1,0! -0.5,-0.04 -0.2,-0.09 0.1,-0.05 0.4,-0.06 1,0! 0.3,0.025 -0.4,0.02")
    bars = areas(
        moved(bar, dice.uniform(80, 570), y, dice.uniform(60, 130)) for y in np.linspace(top, bottom, 11)
    )
    plate.shape(bars, colour, 0.03, pitch=3, outline=0)
    plate.ink(bars * ~bars.shift(0, -0.6) * (noise(9, seed) * 0.3 + 0.3).clip())
