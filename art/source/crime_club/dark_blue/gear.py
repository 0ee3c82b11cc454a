"""What the smugglers drive, wear and carry."""

import numpy as np

from ...letters import BLACK, DECO, words
from ...paths import moved, slab, union, without
from ...poster.cars import Car, motor
from ...poster.figures import Costume, motorist
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod, stencil
from ...press.curves import Floats
from ..posters import caption
from .coast import DARK, FLAME, GOLD, NAVY

OILSKIN = "#f0ac24"
GLAPTHORNE = Costume(OILSKIN, "#a86414", "cloche", OILSKIN, girth=0.96)
VAN = Car(
    "coupe", "#f4b828", "#101838", wheels="#f4b828", wires=False, plate="CV 717", spare=False, bonnet=-0.15
)


def van() -> list[Solid]:
    """The dealer's box van, with his name on both sides."""
    border = without(slab(-104, -52, 104, 52, 10), slab(-102, -50, 102, 50, 8))
    name = words(caption("D8").rpartition(" ")[2], BLACK, 0, -14, 28, width=184, bend=260)
    sign = stencil(moved(union(border, name, words("ANTIQUES", DECO, 0, 33, 31, 1, width=170)), scale=0.01))

    def lettering(p: Floats) -> Floats:
        return np.asarray(
            sign(np.c_[(p[:, 2] + 1.55) * np.sign(p[:, 0]), p[:, 1] - 1.52]) * (abs(p[:, 0]) > 0.7)
        )

    box = ball((0, 1.52, -1.55), (0.84, 0.7, 1.2), Stuff("#f8c43c", marks=((NAVY, lettering),)), 14)
    roof = ball((0, 2.2, -1.42), (0.88, 0.1, 1.38), Stuff("#101838", 0.8), 5)
    driver = aimed(motorist(GLAPTHORNE), (-0.24, 0.3, -0.22), size=0.76)
    return [*motor(VAN), box, roof, *driver]


def ingot() -> Solid:
    """A bar 200 long on the x axis, standing on y = 0, with an assay stamp on top."""
    stamp = stencil(
        union(
            words("FINE GOLD", BLACK, 0, 8, 22, 1, 124),
            without(slab(-72, -21, 72, 21, 8), slab(-70, -19, 70, 19, 6)),
        )
    )
    stuff = Stuff("#ffbe28", 0.55, marks=(("#7a3c0c", lambda p: stamp(p[:, [0, 2]]) * (p[:, 1] > 44)),))
    bar = ball((0, 25, 0), (100, 25, 44), stuff, 26)
    bar.points[:, ::2] -= bar.points[:, ::2] / (100, 44) * bar.points[:, 1:2] * 0.24
    return bar


def lantern() -> list[Solid]:
    """A storm lantern hanging from the origin, in millimetres with y down. Its flame is at y = 190."""
    tin = Stuff("#2a3460", 0.8)

    def heart(p: Floats) -> Floats:
        return np.asarray(1.25 - np.hypot(p[:, 0] / 34, (p[:, 1] - 192) / 52))

    parts = [
        lathe("0,78 20,80! 22,104! 38,118! 36,128! 0,128", tin),
        lathe(
            "28,126 45,170 46,205 30,240",
            Stuff(GOLD, shines=True, marks=((FLAME, heart), ("#ffffff", lambda p: heart(p) * 5 - 3))),
        ),
        lathe("0,236 34,238! 36,252! 62,260! 64,292! 0,292", tin),
        rod([(-58, 132, 0), (-56, 50, 0), (0, 0, 0), (56, 50, 0), (58, 132, 0)], 2.8, tin),
    ]
    for side in (-1, 1):
        parts.append(
            rod([(side * 18, 98, 0), (side * 52, 112, 0), (side * 60, 170, 0), (side * 56, 264, 0)], 6.5, tin)
        )
        parts.append(rod([(side * 46, 150, 12), (0, 206, 50), (-side * 34, 238, 14)], 1.5, Stuff(DARK)))
    return parts
