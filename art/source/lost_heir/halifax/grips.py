"""Closing a hand round something whose place is already settled."""

import numpy as np

from ...people import Arm, HalfLength, hands
from ...people.hands import Triple
from ...people.solids import unit
from ...press import Colour


def gripping(
    man: HalfLength, side: int, elbow: Triple, place: Triple, thumb: Triple, glove: Colour | None = None
) -> Arm:
    """An arm with its fist at `place`, round a rod that runs out past the thumb in the direction `thumb`."""
    rod, reach = unit(np.array(thumb, float)), np.subtract(place, elbow)
    along = unit(reach - rod * (reach @ rod))
    back = -side * np.cross(rod, along)
    return man.aimed(Arm(side, elbow, place, hands.GRIP, tuple(along), tuple(back), glove), place)
