"""Paving, lamps, flags and distant people."""

import numpy as np

from ..press import Colour, Mask, Plate, area, box, glow, line, moved, noise, oval, spline, stroke, union
from .walls import ruled


def paving(
    plate: Plate, horizon: float, vanishing: float, colour: Colour = "#e0d0b4", top: float = 0
) -> None:
    """Setts, from `top` or the horizon to the foot of the plate."""
    ground = box(-10, top or horizon, 660, 910)
    plate.shape(ground, colour, 0.16, pitch=2.6, outline=0.4)
    rows, joints = (horizon + 6 * 1.11 ** np.arange(34)).tolist(), []
    for k, y in enumerate(rows[:-1]):
        joints.append(np.array([(0, y), (650, y)]))
        joints += [
            np.array([(vanishing + across * (v - horizon), v) for v in (y, rows[k + 1])])
            for across in (np.arange(-30, 30) + k % 2 / 2) * 0.3
            if abs(across * (y - horizon)) < 500 and y > horizon + 16
        ]
    plate.ink(ruled(joints, 0.55) * ground * (noise(5, 3) * 0.35 + 0.45).clip())


def lamp_post(plate: Plate, x: float, ground: float, height: float) -> Mask:
    """An iron standard with a cluster of globes. Returns the globes."""
    size = height / 100

    def both(text: str, closed: bool) -> list[np.ndarray]:
        return [moved(spline(text, closed), x, ground, size, mirror=mirror) for mirror in (False, True)]

    shaft = both(
        "-0.3,0! 4.5,0! 4,-6! 2.8,-8 2.8,-20! 1.7,-23 1.1,-74! 2.2,-76! 1,-79 1,-90! -0.3,-90!", True
    )
    arms = both("0,-72 6,-71 11,-74 11,-79", False) + both("1,-66 6,-68 5,-71", False)
    iron = union(area(half) for half in shaft) | ruled(arms, 1.1 * size)
    plate.shape(iron, "#5c7468", 0.45, 0.5, 90, 2.4, 0.5)
    globes = union(
        oval(x + dx * size, ground - up * size, r * size)
        for dx, up, r in ((0, 94, 5), (-11, 83, 4.2), (11, 83, 4.2))
    )
    plate.shape(globes, "#fff8dc", 0, 0.25, pitch=2.4, outline=0.55)
    return globes


def flag(plate: Plate, x: float, foot: float, height: float, colour: Colour = "#d8483c") -> None:
    cloth = moved(spline("0,0! 8,-2 16,2 26,0! 25,14! 16,16 8,12 0,14!"), x, foot - height, height / 44)
    plate.shape(area(cloth), colour, 0.12, pitch=2.4, outline=0.5)
    plate.shade(area(cloth) * glow(x + height * 0.3, foot - height * 0.8, height * 0.12, height), 0.4)
    plate.ink(line([(x, foot), (x, foot - height - 2)], 1))


def passer_by(
    plate: Plate, x: float, ground: float, height: float, colour: Colour, mirror: bool = False
) -> None:
    """Someone far off, walking in a hat and a long coat."""

    def part(text: str) -> Mask:
        return area(moved(spline(text), x, ground, height / 100, mirror=mirror))

    plate.shade(oval(x + height * 0.12, ground, height * 0.34, height * 0.05), 0.45)
    plate.ink(part("-8,-34! 0,-34! -11,-4! -6,0! -17,-1!") | part("1,-34! 9,-34! 13,-4! 20,-1! 9,0!"))
    plate.shape(part("-3,-92 7,-92 7,-82 -2,-80"), "#f8ccb0", outline=0.4)
    plate.shape(
        part("-4,-83! 5,-81! 10,-68 9,-52 13,-28! -13,-27! -9,-54 -10,-74"), colour, 0.25, 0.6, 80, 2.4, 0.5
    )
    plate.ink(part("-9,-90! -4,-93! -3,-100 6,-100 8,-93! 13,-91!"))
    plate.ink(
        stroke(moved(spline("-3,-76 -2,-60 6,-50", False), x, ground, height / 100, mirror=mirror), 0.9)
    )
