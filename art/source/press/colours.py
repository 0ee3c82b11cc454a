"""Colours, written "#rrggbb". They are washes over the paper, so white leaves the paper bare."""

import numpy as np

from .curves import Floats

Colour = str
PAPER, INK = "#f3e7c9", "#1d1a20"


def rgb(colour: Colour) -> Floats:
    return np.array([int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)], np.float32)


def mix(first: Colour, second: Colour, share: float = 0.5) -> Colour:
    """The colour `share` of the way from the first to the second."""
    blend = (rgb(first) * (1 - share) + rgb(second) * share).clip(0, 1)
    return "#" + "".join(f"{round(float(value) * 255):02x}" for value in blend)
