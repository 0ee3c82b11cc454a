"""Sea weather: fog, rain, smoke and a rough harbour."""

import numpy as np

from ...press import EVERYWHERE, Colour, Mask, Plate, area, mix, noise, oval, ramp, strokes, through, union
from ...scenery import haze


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


def smoke(
    plate: Plate, course: list[tuple[float, float]], width: float, colour: Colour = "#ffffff", seed: int = 0
) -> None:
    """Billows that swell to the radius `width` along a course."""
    dice, spine = np.random.default_rng(seed), through(course)
    for share in np.linspace(1, 0.04, 13) ** 1.4:
        centre, size = spine[round(share * (len(spine) - 1))], width * (0.16 + 0.84 * share)
        middles = centre + dice.normal(0, size * 0.36, (9, 2))
        billow = union(oval(x, y, size * dice.uniform(0.35, 0.6)) for x, y in middles)
        plate.shape(billow, colour, 0.04, 0.36, -15, 2.5, 0.36)


def swell(plate: Plate, top: float, bottom: float, colour: Colour, seed: int = 0) -> None:
    """Ranks of peaked waves with breaking crests, growing from the level `top` to `bottom`."""
    dice, level = np.random.default_rng(seed), top
    while level < bottom:
        height = 4 + (level - 490) * 0.13
        x = np.linspace(60, 590, 360)
        phase = x / (height * 1.5 + 5) + dice.uniform(0, 9) + 0.6 * np.sin(x / 47 + dice.uniform(0, 9))
        peak = (1 - np.abs(np.sin(phase + 0.3 * np.sin(phase) ** 2))) ** 1.2
        crest = np.c_[x, level - height * peak * (0.8 + 0.3 * np.sin(x / 31 + level))]
        wave = area(np.vstack([crest, [(590, level + height * 2.5), (60, level + height * 2.5)]]))
        plate.shape(wave, mix(colour, "#e8f8d8", 0.25), 0.16, 0.3, -6, 2.5, 0.5)
        trough = wave * ramp((0, level - height * 0.6), (0, level + height * 0.6))
        plate.tint(trough, mix(colour, "#305878", 0.4))
        plate.shade(trough, 0.26)
        lace = ((wave - wave.shift(0, height * 0.3)).soft(1.4) * 5 + noise(1.1, seed) * 0.9 - 2).clip()
        plate.shape(lace * wave * ramp((0, level + 2), (0, level - height * 0.25)), "#ffffff", outline=0)
        level += height * 0.85
