"""A woman's bare or gloved arm, for the studio."""

import numpy as np

from ..press.curves import resample, through
from .clay import Clay
from .light import Triple
from .solids import Solid, Stuff, aimed, lathe


def slender_arm(shoulder: Triple, elbow: Triple, wrist: Triple, size: float, stuff: Stuff) -> Solid:
    """An arm to meet a `hand` of the same `size`. A `bangle` hides the join."""
    top, bend, end = np.array([shoulder, elbow, wrist], float)
    clay = Clay(size * 2.6)
    girth = through([(0, 48), (60, 44), (140, 34), (190, 35), (280, 23)], steps=6) * size
    joints = resample(through([top, top * 0.12 + bend * 0.88, bend * 0.88 + end * 0.12, end]), 40)
    clay.limb(joints, resample(girth, 40)[:, 1], 0.01)
    return clay.fired(stuff)


def bangle(centre: Triple, along: Triple, radius: float, ribs: int, stuff: Stuff) -> list[Solid]:
    """A ribbed bracelet, tipped a little so that it is seen to go round."""
    rib = lathe("0.8,-0.17 1,-0.11 1.05,0 1,0.11 0.8,0.17", stuff)
    stack = [part for i in range(ribs) for part in aimed([rib], (0, (i - (ribs - 1) / 2) * 0.27, 0))]
    return aimed(stack, centre, np.add(along, (0, 0, 0.2 * np.linalg.norm(along))), size=radius)
