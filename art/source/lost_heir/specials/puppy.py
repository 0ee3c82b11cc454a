"""A chestnut-and-white spaniel puppy, upright as if carried, in millimetres from the middle of its head."""

from dataclasses import replace

import numpy as np

from ...people.clay import Rod, merged, skinned
from ...people.hair import strands
from ...people.solids import Finish, Surface, ball, metal, rotation, stack, tube, vector
from ...press import EVERYWHERE, Plate, area, glow, noise, oval, spline, stroke, strokes, through, union

_CHESTNUT, _WHITE = "#dc8844", "#fffcf4"
_TONGUE = Finish("#f88890", 0, 0.15, outline=0.7, casts=False)
_Lump = tuple[tuple[float, float, float], tuple[float, float, float], float, float, float]


def _modelled(lumps: list[_Lump], painting: Plate) -> Surface:
    points, faces = skinned([Rod(vector(*a), vector(*b), *sizes) for a, b, *sizes in lumps], 1.6)
    finish = Finish(_WHITE, 0.03, 0.4, 78, 2, 0.85, bend=-0.2, flesh=True, painting=painting)
    return Surface(points[:, None], finish, points[:, None, :2], faces=faces)


def _face() -> Plate:
    plate = Plate(140, 140, 4, origin=(-70, -70))
    plate.tint(EVERYWHERE, _WHITE)
    for side in (-1, 1):
        patch = spline("13,-56 8,-30 6,-8 13,6 27,18 36,34 70,30 70,-56") * [side, 1]
        plate.tint(area(patch).soft(0.9), _CHESTNUT)
        plate.tint(glow(side * 21, -2, 17, 15) * area(patch), "#8c4828", 0.4)
        plate.tint(glow(side * 17, -19, 10, 6), "#fcc888", 0.8)
        eye, glint = oval(side * 21, -2, 8.6, 8, side * 20), oval(side * 21 - 2.8, -4.6, 2.5)
        plate.tint(eye, "#c87830")
        plate.ink(
            (
                eye * ~glow(side * 21 + 1, 3.5, 6.5, 3.6)
                | stroke(spline("10,3 16,-10 27,-9 33,3", False) * [side, 1], 2)
            )
            * ~glint
        )
        plate.tint(glint, "#ffffff")
        plate.shade(glow(side * 21, -2, 20), -0.25)
        plate.shade(glint, -1)
        plate.ink(stroke(spline("0,27 7,32 15,33 21,30", False) * [side, 1], 1.7))
        plate.ink(union(oval(side * x, y, 0.7) for x, y in ((13, 24), (17, 21), (18, 27))) * 0.7)
        fur = [
            spline("0,0 2,-3 5,-6", False) * [side, 1] + [side * x, y]
            for x, y in ((8, -24), (15, -27), (24, -22), (30, 14), (35, 8), (18, -36))
        ]
        plate.ink(strokes(fur, 0.7) * 0.7)
    plate.shade(glow(0, 34, 36, 24), -0.3)
    plate.ink(stroke([(0, 20), (0, 29)], 1.7))
    return plate


def _tresses(roots: list[tuple[float, float, float]], colour: str, length: float, sway: float) -> Surface:
    """Wavy hair that hangs from each root."""
    dice, run = np.random.default_rng(len(roots)), np.linspace(0, 1, 7)
    finish = replace(strands(colour, 0.3), outline=0.45, tone=0.02 if colour == _WHITE else 0.22, casts=False)
    tresses = []
    for root in roots:
        wave = 3 * np.sin(run * 8 + dice.uniform(0, 2)) * run
        fall = stack(
            wave + sway * np.sin(run * 2) + dice.normal(0, 3) * run,
            run * length * dice.uniform(0.8, 1.1),
            7 * run**0.6,
        )
        tresses.append(tube(root + fall, [3, 6, 6, 4.5, 0.3], finish, 0.6))
    return merged(tresses)


def _head() -> list[Surface]:
    lumps: list[_Lump] = [((-5, -5, 0), (5, -5, 0), 41, 41, 4), ((0, 4, 24), (0, 17, 52), 17, 13, 8)]
    lumps.append(((0, 28, 14), (0, 43, 40), 14, 8, 4))
    pieces = []
    for side in (-1, 1):
        lumps += [
            ((side * 16, 14, 14), (side * 10, 23, 50), 21, 13, 5),
            ((side * 16, -15, 24), (side * 22, -13, 22), 13, 13, 6),
        ]
        ear = [(side * 26, -36, 6), (side * 47, -20, 10), (side * 55, 16, 12), (side * 54, 52, 14)]
        pieces.append(tube(ear, [6, 13, 17, 18, 8], strands("#b86430"), 0.7))
        for y, x, count, length, sway in (
            (26, 53, 5, 46, 3),
            (4, 52, 5, 44, 5),
            (-18, 45, 4, 44, 11),
            (-38, 31, 3, 42, 22),
        ):
            roots = [
                (side * (x + 6 * k), y + abs(k) * 2, 22 - k * k * 1.5 + min(y, 0) * 0.1)
                for k in np.arange(count) - (count - 1) / 2
            ]
            pieces.append(_tresses(roots, "#d0783c", length, side * sway))
    nose = Finish("#484048", 0.62, 0.4, gloss=1, casts=False)
    return [
        _modelled(lumps, _face()),
        *pieces,
        ball((0, 35, 44), (13, 9, 8), Finish("#702830", 0.7, 0, casts=False)),
        tube([(0, 35, 50), (0, 42, 57), (1, 54, 58)], [5, 7.5, 8, 7, 1], _TONGUE, 0.3),
        ball((0, 13, 63), (10.5, 7, 6), nose),
        ball((0, 17, 64), (6, 6, 5), nose),
    ]


def _body() -> list[Surface]:
    coat = Plate(260, 320, 2, origin=(-130, 0))
    coat.tint(EVERYWHERE, _WHITE)
    coat.tint(
        ((oval(66, 110, 30, 50) | oval(56, 186, 46, 36)).soft(3) * 4 - 1.6 + noise(1.5, 2) * 0.3).clip(),
        _CHESTNUT,
    )
    lumps: list[_Lump] = [((0, 20, -10), (6, 84, -4), 30, 44, 8), ((6, 84, -4), (22, 190, -20), 44, 46, 8)]
    for x, y in ((-34, 132), (24, 142)):
        lumps += [
            ((x * 0.9 + 6, 82, 14), (x, y - 34, 74), 19, 14, 8),
            ((x, y - 34, 74), (x - 3, y - 8, 104), 14, 13, 4),
        ]
        lumps += [
            ((x - 3 + toe, y - 4, 108), (x - 3 + toe * 1.25, y + 8 - abs(toe) * 0.3, 112), 7, 6.4, 1)
            for toe in (-9, 0, 9)
        ]
        coat.ink(strokes([[(x - 3 + toe, y - 1), (x - 3 + toe * 1.2, y + 14)] for toe in (-5, 5)], 1.4))
    for x, y in ((-14, 222), (30, 232)):
        lumps += [
            ((x + 22, 186, 0), (x + 16, y - 10, 30), 27, 15, 6),
            ((x + 16, y - 10, 30), (x, y - 4, 56), 13, 12, 4),
        ]
        lumps += [((x + toe, y, 60), (x + toe * 1.2, y + 10, 64), 7, 6, 1) for toe in (-8, 0, 8)]
        coat.ink(strokes([[(x + toe, y + 2), (x + toe * 1.2, y + 16)] for toe in (-4.5, 4.5)], 1.4))
    tail = through([(50, 196, -10), (76, 204, -4), (92, 222, 0), (98, 240, 0)], steps=4)
    plume = [(x, y - 6, z + 10) for x, y, z in tail[2:].tolist()]
    bib = [(x + 2.0, y + abs(x) * -0.2, 38 - x * x / 90) for y in (78, 62) for x in range(-20, 25, 8)]
    collar = [(-33, 40, 0), (-20, 54, 28), (2, 59, 42), (26, 53, 28), (37, 40, 0)]
    return [
        _modelled(lumps, coat),
        _tresses(bib, _WHITE, 30, 0),
        tube(tail[::4] + vector(0, 0, 4), [11, 9, 7, 2], strands(_CHESTNUT)),
        _tresses(plume[-4:], _WHITE, 36, 8),
        _tresses(plume[:-2], _CHESTNUT, 32, 3),
        tube(collar, [5, 5], Finish("#e04048", 0.1, 0.5, gloss=0.6)),
        ball((2, 70, 54), (7.5, 7.5, 3), metal("#f6c858", 0.8)),
    ]


def puppy(turn: float, tilt: float) -> list[Surface]:
    """The angles are those of its head."""
    return [
        *(piece.placed(lambda p: p @ rotation(turn, 2, tilt) + vector(0, 0, 14)) for piece in _head()),
        *_body(),
    ]
