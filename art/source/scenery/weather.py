"""Fog, rain, snow and smoke."""

import numpy as np

from ..press import (
    EVERYWHERE,
    Colour,
    Curve,
    Mask,
    Plate,
    arc,
    areas,
    moved,
    oval,
    points,
    resample,
    strokes,
    union,
)
from .sky import haze

SNOW = "#fafdff"
ROUND = arc(0, 0, 1, 1)[:-1:6]


def fog(
    plate: Plate, top: float, bottom: float, amount: float, colour: Colour = "#f4f4ec", seed: int = 0
) -> None:
    """Level wisps drifting between two heights."""
    dice = np.random.default_rng(seed)
    levels = np.linspace(top, bottom, round((bottom - top) / 13) + 2)
    wisps = union(oval(dice.uniform(70, 580), y, dice.uniform(70, 170), dice.uniform(5, 12)) for y in levels)
    haze(plate, amount, colour, wisps.soft(5))


def rain(plate: Plate, count: int, slant: float, where: Mask = EVERYWHERE, seed: int = 0) -> None:
    """Streaks cut white through the picture, each with a fine line beside it."""
    dice = np.random.default_rng(seed)
    starts, falls = dice.uniform((70, 100), (590, 730), (count, 2)), dice.uniform(18, 46, count)
    streaks = [
        np.array([start, start + fall * np.array([slant, 1])])
        for start, fall in zip(starts, falls, strict=True)
    ]
    plate.shape(strokes(streaks, 1.2) * where * 0.8, "#f4fcff", outline=0)
    plate.ink(strokes([streak + np.array([1, 0]) for streak in streaks[::2]], 0.6) * where * 0.6)


def snowfall(plate: Plate, count: int, size: float, where: Mask = EVERYWHERE, wind: float = 0) -> None:
    """Flakes of radius up to `size`, drawn out by the `wind`."""
    dice = np.random.default_rng(count)
    spots = dice.uniform((84, 130, 0.45), (566, 728, 1), (count, 3))
    flakes = areas(moved(ROUND * [1 + wind, 1], x, y, size * share, 32) for x, y, share in spots)
    plate.shape(flakes * where, SNOW, outline=0)


def smoke(
    plate: Plate,
    course: Curve,
    first: float,
    last: float,
    shadow: Colour = "#c0c0e8",
    colour: Colour = SNOW,
) -> None:
    """Billows that swell from one radius to another, the nearest to the source in front."""
    spine, dice = resample(points(course, closed=False), 200), np.random.default_rng(round(last * 7))
    for share in np.linspace(1, 0.04, 19) ** 1.6:
        size = first + (last - first) * share
        x, y = spine[round(share * 199)] + dice.normal(0, size * 0.2, 2)
        rim = arc(x, y, size * 0.7, size * 0.6)[dice.integers(9) :: 10]
        lobes = (ROUND * size * dice.uniform(0.25, 0.45) + middle for middle in rim)
        puff = areas([ROUND * size * 0.75 + [x, y], *lobes])
        plate.shape(puff, colour, 0.02, pitch=2.6, outline=0.42)
        under = puff * ~puff.shift(-size * 0.2, -size * 0.32).soft(size * 0.12)
        plate.tint(under, shadow, 0.8)
        plate.shade(under, 0.2)
