"""Fine chains that hang clear of the body."""

from collections.abc import Sequence

import numpy as np

from ...people.clay import merged
from ...people.solids import Surface, ball, metal
from ...press import Colour, Floats, resample, through


def beaded(knots: Sequence[Floats], colour: Colour) -> Surface:
    course, link = through(knots), metal(colour, 0.55)
    length = float(np.linalg.norm(np.diff(course, axis=0), axis=1).sum())
    return merged([ball(bead, 2.9, link) for bead in resample(course, round(length / 5))])
