"""A rough harbour."""

import numpy as np

from ...press import Colour, Plate, area, mix, noise, ramp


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
