"""Closing a hand on something whose place in the studio is already fixed."""

import numpy as np

from .hands import GRIP, GRIPPED, hand
from .light import Triple
from .solids import Solid, Stuff, aimed, ball


def reaching(
    arm: list[Solid],
    hold: Triple,
    point: Triple,
    along: Triple,
    facing: Triple,
    size: float,
    mirror: bool = False,
) -> list[Solid]:
    """Like `aimed`, but it is `hold`, a place in the hand, that lands on `point`."""
    marker = aimed([ball(hold, 0, Stuff("#000000"))], (0, 0, 0), along, facing, size, mirror)[0].points[0]
    return aimed(arm, np.array(point) - marker, along, facing, size, mirror)


def gripping(
    colour: str,
    plump: float,
    extras: list[Solid],
    point: Triple,
    along: Triple,
    facing: Triple,
    size: float,
    mirror: bool = False,
) -> list[Solid]:
    """A fist round a handle at `point`. `extras`, such as the sleeve, move with it."""
    x, y, z = GRIPPED
    return reaching([*hand(GRIP, colour, plump), *extras], (x, y, z), point, along, facing, size, mirror)
