"""Things that more than one story carries."""

import numpy as np

from .solids import Solid, Stuff, ball, lathe


def flashlamp() -> list[Solid]:
    """A ribbed nickel torch in millimetres, held at the origin and shining along y."""
    nickel = Stuff("#e8f0fc", chrome=True)
    ribs = (("#8ca4d0", lambda p: np.sin(p[:, 1] * 1.1) * 2 - 0.6),)
    return [
        lathe("17,-76 17,70", Stuff("#1c2444", 0.7, marks=ribs)),
        lathe("0,-94 16,-92 20,-86! 20,-72! 16,-72", nickel),
        lathe("16,62 20,62! 20,82! 32,100 39,118! 42,118! 42,132! 36,132", nickel),
        lathe("37,131 24,141 0,146", Stuff("#fff4bc", shines=True)),
        ball((0, 68, 21), (6, 10, 5), Stuff("#ffc838", 0.6), 4),
    ]
