"""Beards of loose locks, to be placed by `HalfLength.head_frame`."""

from dataclasses import replace

import numpy as np

from ..press import Colour
from .hair import strands
from .head import Head
from .solids import Surface, table, tube, unit, vector


def jaw_locks(head: Head, colour: Colour, length: float, wind: float = 0) -> list[Surface]:
    """From ear to ear and longest at the chin, where `wind` carries the tips that far to the right."""
    dice, locks = np.random.default_rng(3), []
    finish = replace(strands(colour, 0.4), outline=0.5, tone=0.2, casts=False)
    for drop in (12, 6, 0):
        for angle in np.linspace(-84, 84, 44) + dice.normal(0, 1.2, 44):
            level = float(table(abs(angle), (0, 98), (30, 94), (55, 76), (72, 46), (84, 14)))
            root = head.at(angle + np.sign(angle) * drop * 0.5, min(level + drop, 112))
            out, share = unit(root * [1, 0, 1] - [0, 0, 20]), (1 - abs(angle) / 90) * dice.uniform(0.7, 1.15)
            fall = vector(wind * share, 22 + (length - 22) * share, 0)
            middle, tip = out * 11 + fall * [0.2, 0.5, 0], out * 17 + fall + dice.normal(0, 3.5, 3)
            locks.append(tube([root - out * 2, root + middle, root + tip], [2, 6.5, 5.5, 0.3], finish))
    return locks
