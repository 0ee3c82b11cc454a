"""Maple leaves and boughs, near enough to show their veins."""

import numpy as np

from ...press import Plate, area, glow, mix, moved, points, resample, ribbon, spline, strokes

AUTUMN = ("#f8c848", "#f8a840", "#f08838", "#e86038", "#fcd868", "#d84838")
_HALF = spline(
    "0,0! 10,4 22,3! 19,-2! 28,-5 39,-13! 31,-16! 35,-24 44,-36! 32,-35! 31,-44! 22,-35 14,-30 13,-40 "
    "19,-56! 9,-52! 5,-62 0,-74!", closed=False,
)  # fmt: skip
_BLADE = np.vstack([_HALF, (_HALF * [-1, 1])[::-1]]) / 74
_VEINS = [
    np.array([(0, -0.02), (side * x * 0.45, y * 0.52), (side * x, y)])
    for side in (-1, 1)
    for x, y in ((0, -0.9), (0.52, -0.45), (0.42, -0.16))
]


def leaf(plate: Plate, x: float, y: float, size: float, turn: float, colour: str, shade: float = 0) -> None:
    """The stalk joins the blade at x, y."""
    narrow = np.array([0.8 + 0.25 * abs(np.sin(turn)), 1])
    blade = area(moved(_BLADE * narrow, x, y, size, turn))
    plate.shape(
        blade, mix(colour, "#803828", shade), 0.08 + shade * 0.6, angle=turn + 40, pitch=2.2, outline=0.5
    )
    plate.tint(blade * glow(x, y, size * 0.75), "#fce078", 0.7 - shade)
    plate.shade(blade * area(moved(np.array([(0, 1), (0, -1), (1, -1), (1, 1)]), x, y, size, turn)), 0.16)
    stalk = np.array([(0, -0.3), (0, 0), (0.06, 0.36)])
    plate.ink(
        strokes([moved(vein * narrow, x, y, size, turn) for vein in (*_VEINS, stalk)], 0.4 + size / 90) * 0.8
    )


def bough(plate: Plate, course: str, size: float, count: int, seed: int, spread: float = 16) -> None:
    """A branch with `count` leaves hanging about it, the farther ones in shadow."""
    dice, stem = np.random.default_rng(seed), resample(points(course, closed=False), 40)
    for k in range(count):
        if k == count // 2:
            plate.shape(area(ribbon(stem, np.linspace(7, 1.5, 40))), "#8c6450", 0.4, 0.5, 70, 2.2, 0.6)
        x, y = stem[k * 17 % 40] + dice.normal(0, spread, 2).clip(-1.5 * spread, 1.5 * spread)
        colour, shade = AUTUMN[dice.integers(len(AUTUMN))], 0.42 * max(1 - 1.7 * k / count, 0)
        leaf(plate, x, y, size * dice.uniform(0.75, 1.15), dice.normal(180, 55), colour, shade)
