"""Winter neckwear, fitted to a `Torso`."""

from dataclasses import replace

import numpy as np

from ..press import EVERYWHERE, Colour, Plate, box, line, union
from .cloth import pelt, woollen
from .coats import Torso
from .solids import Finish, Surface, ease, tube


def muffler(torso: Torso, colour: Colour, *ends: tuple[float, float]) -> list[Surface]:
    """Wool wound round the neck and crossed in front. Each end hangs to an x and a level on the chest."""
    below = torso.below
    turns = np.abs(np.sin((below + 0.24 * np.abs(torso.across - 22) * ease(torso.z, -30, 20)) / 6.4))
    lift = 5 + 15 * ease(below, -6, 34) + 5 * turns**0.6
    wool = Finish(colour, 0.1, 0.55, 76, 3.6)
    pieces = [torso.shell(lift, wool, below + 2, 50 - below, shade=0.4 * ease(turns, 0.6, 0.1))]
    for layer, (x, level) in enumerate(ends):
        knit = Plate(70, 500, 2, origin=(-35, 0))
        knit.tint(EVERYWHERE, colour)
        knit.tint(union(box(-35, level - y, 35, level - y + 8) for y in (176, 192)), "#fff4dc")
        knit.ink(union(line([(rib, 0), (rib, 500)], 0.9) for rib in range(-28, 30, 7)) * 0.6)
        height = 30 + 9 * layer
        course = torso.front([20, 12 + x * 0.6, x], [138, (150 + level) / 2, level], height)
        end = tube(course, [13, 25, 28, 29], replace(wool, angle=-20, painting=knit), 0.3)
        assert end.chart is not None
        pieces.append(replace(end, chart=end.chart - [end.chart[..., 0].mean(), 0]))
        for dx in range(-25, 26, 7):
            yarn = torso.front([x + dx, x + dx * 1.15], [level - 2, level + 26], height)
            pieces.append(tube(yarn, [3.5, 3, 1], replace(wool, outline=0.7)))
    return pieces


def storm_collar(torso: Torso, colour: Colour, bulk: float = 1) -> list[Surface]:
    """A fur collar, turned up behind the ears and crossed on the breast."""
    pieces, out = [], torso.neck + 44 * bulk
    for side in (-1, 1):
        levels = 130 + bulk * np.array([60, 132, 206])
        front = torso.front([side * out * 0.82, side * out * 0.5, -side * 14], levels, 26 + 5 * side)
        course = [(0, 84, -100), (side * out * 0.8, 84, -62), (side * out, 124, 4), *front]
        roll = tube(course, [radius * bulk for radius in (30, 36, 40, 34, 12)], woollen(colour), 0.7)
        pieces += pelt(roll, colour, 20, side + 2)
    return pieces
