"""Snow, frost and the lights of a prairie sky."""

import numpy as np

from ...press import (
    Colour,
    Curve,
    Floats,
    Mask,
    Plate,
    area,
    areas,
    field,
    glow,
    mix,
    moved,
    noise,
    oval,
    points,
    resample,
    spline,
    strokes,
    union,
)
from ...scenery import Wall, haze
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


def breath(plate: Plate, x: float, y: float, size: float, where: Mask) -> None:
    """Frost that drifts away to our left from lips at x, y, thinning as it goes."""
    for out, up, radius in ((76, 22, 19), (56, 10, 16), (58, 26, 11), (38, 6, 11), (23, 2, 7), (11, 0, 4)):
        puff = oval(x - out * size, y - up * size, radius * size * 1.25, radius * size) * where
        haze(plate, 0.8 - out / 170, SNOW, puff.soft(1 + radius / 7))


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
    course = points(hem, closed=False)
    rays = np.random.default_rng(seed).uniform(0.5, 1.1, 130)

    def curtain(reach: float) -> Mask:
        def light(x: Floats, y: Floats) -> Floats:
            up = np.interp(x, *course.T) - y
            tall = reach * np.interp(x + up * (x - 325) / 900, np.linspace(40, 610, 130), rays)
            lit: Floats = (1 + up / 7).clip(0, 1) * (1 - up / tall).clip(0, 1)
            return lit

        return field(light)

    plate.tint(curtain(height * 1.6), "#e890e0", 0.75)
    plate.tint(curtain(height), "#70ffc8")
    plate.tint(curtain(height * 0.3), "#e0ffe0", 0.8)
    plate.shade(curtain(height * 1.2), -0.42)


def sun_dogs(plate: Plate, x: float, y: float, radius: float) -> None:
    """The sun in its halo of ice, with a mock sun on either side."""

    def ring(reach: float, width: float) -> Mask:
        return field(lambda u, v: np.exp(-(((np.hypot(u - x, v - y) - reach) / width) ** 2)))

    turns = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    rays = [
        np.outer([18, radius * (0.5 + 0.3 * (k % 2))], [np.cos(turn), np.sin(turn)]) + np.array([x, y])
        for k, turn in enumerate(turns)
    ]
    dogs = union(
        glow(x + side * radius, y, 22, 52) | glow(x + side * (radius + 14), y, 50, 10) for side in (-1, 1)
    )
    plate.tint(ring(radius - 5, 3), "#ffc0a0", 0.5)
    plate.tint(glow(x, y, radius * 0.9), "#ffe8a0")
    light = union(
        [ring(radius + 1, 3.5) * 0.7, dogs * 1.5, glow(x, y, radius * 2, 5), strokes(rays, 2.2)]
    ).clip()
    plate.tint(light, "#fffef0")
    plate.shade(light | glow(x, y, radius), -0.3)
    for side in (-1, 1):
        dog = x + side * radius
        plate.tint(glow(dog - side * 9, y, 9, 30), "#ff9870", 0.9)
        plate.shape(oval(dog, y, 8, 10), "#fffff4", outline=0)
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
