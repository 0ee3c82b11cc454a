"""A ginger kitten, sitting up with its origin between its paws."""

import numpy as np

from ...people.clay import Rod, skinned
from ...people.solids import Finish, Surface, vector
from ...press import EVERYWHERE, Plate, area, line, moved, oval, spline, strokes, union

GINGER, STRIPE, BIB, PINK = "#fcb868", "#d87030", "#fffaf0", "#f09c98"


def _markings() -> Plate:
    fur = Plate(180, 200, 4, origin=(-80, -180))
    fur.tint(EVERYWHERE, GINGER)
    flank = [f"{16 + k * 3},{y} 34,{y - 5} 56,{y + 2}" for k, y in enumerate((-64, -51, -38, -25))]
    tail = [f"52,{y} 70,{y + 2} 88,{y}" for y in range(-88, -10, 13)]
    fur.tint(strokes([*flank, *tail], 6).soft(0.6), STRIPE)
    fur.tint((oval(-8, -62, 13, 18) | oval(0, -4, 48, 11) | oval(-8, -94, 19, 13)).soft(2), BIB)
    for mirror in (False, True):

        def half(text: str, closed: bool = False, mirror: bool = mirror) -> np.ndarray:
            return moved(spline(text, closed), -8, -108, 1, -8, mirror)

        bars = ("0,-34 0,-24 0,-12", "10,-33 8,-24 7,-16", "27,2 34,0 42,1", "26,9 33,9 40,12")
        fur.tint(strokes([half(text) for text in bars], 4.4), STRIPE)
        fur.tint(area(half("17,-28! 30,-46! 31,-20!", True)).soft(0.8), PINK)
        eye = area(half("7,4! 10,-6 18,-8 24,-2! 21,5 14,7", True))
        fur.ink(eye.grow(1.3) * ~eye)
        fur.tint(eye, "#a8d890")
        x, y = half("15,-0.5 15,0")[0]
        fur.ink(oval(x, y, 4.4, 5.8) * ~oval(x - 2, y - 2.6, 1.9))
        fur.tint(oval(x - 2, y - 2.6, 2.2), "#ffffff")
        fur.tint(area(half("-0.5,8! 5,8! 0,14!", True)), "#e07078")
        fur.ink(line(half("0,13 1,17 5,19 9,17"), 1.1))
        fur.ink(strokes([half(f"12,{14 + k * 2} 24,{13 + k * 4} 37,{14 + k * 7}") for k in range(3)], 0.8))
    fur.tint(area("-9,-44! -2,-10! -16,-10!").soft(1), STRIPE)
    fur.ink(strokes(["-11,-48 -14,-30 -16,-10", "-6,-48 -3,-30 -2,-10", "19,-54 17,-32 16,-12"], 1.8))
    fur.ink(strokes(["20,-38 30,-46 44,-40", "22,-13 30,-15 42,-11"], 1.6))
    fur.ink(union(line([(x, -7), (x, 2)], 1.1) for x in (-30, -23, 3, 10, 30, 37)))
    return fur


def kitten() -> list[Surface]:
    def rod(a: tuple[float, ...], b: tuple[float, ...], first: float, last: float, blend: float = 4) -> Rod:
        return Rod(vector(*a), vector(*b), first, last, blend)

    points, faces = skinned([
        rod((12, -30, -14), (-5, -66, -2), 33, 24),
        rod((30, -25, -2), (32, -18, 2), 21, 16, 2),
        rod((34, -6, 4), (33, -6, 22), 8, 9, 1),
        rod((-20, -60, 14), (-25, -12, 30), 11, 8, 2),
        rod((6, -60, 16), (7, -12, 34), 11, 8, 2),
        rod((-28, -7, 36), (-24, -7, 36), 9, 9),
        rod((5, -7, 40), (9, -7, 40), 9, 9),
        rod((-16, -106, 12), (0, -108, 12), 31, 31, 1),
        rod((-32, -124, 14), (-45, -151, 18), 14, 2.5, 2),
        rod((11, -130, 14), (16, -160, 18), 14, 2.5, 2),
        rod((36, -12, -14), (62, -26, -10), 8, 8),
        rod((62, -26, -10), (70, -54, -10), 8, 7.5),
        rod((70, -54, -10), (64, -82, -10), 7.5, 5),
    ])  # fmt: skip
    fur = Finish(GINGER, 0.04, 0.42, 70, 2, 0.9, flesh=True, painting=_markings())
    return [Surface(points[:, None], fur, points[:, None, :2], faces=faces)]
