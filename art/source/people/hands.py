"""Hands, jointed and modelled in clay.

A hand's own space is in millimetres from the wrist: x towards the thumb's side, y towards the fingers and
z out of the back of the hand.
"""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from ..press import Colour, Floats, mix
from .clay import Rod, skinned
from .solids import Finish, Surface, ease, stack, unit, vector

Triple = tuple[float, float, float]
Bends = tuple[float, float, float, float]


@dataclass(frozen=True)
class Gesture:
    # From index to little finger: degrees of bend at the three joints, then of splay towards the thumb.
    fingers: tuple[Bends, Bends, Bends, Bends]
    thumb: tuple[Triple, Triple, Triple]  # its two joints and its tip
    hold: Triple = (0, 90, -30)  # where a held thing lies


# fmt: off
_CURLED = (82, 100, 50, 0), (86, 100, 50, 1), (88, 96, 50, 3)
_WRAPPED = (43, 50, -24), (39, 76, -44), (19, 86, -54)
OPEN = Gesture(((0, 8, 5, 11), (4, 11, 7, 1), (8, 15, 9, -7), (8, 20, 12, -21)),
               ((49, 46, -14), (68, 71, -17), (85, 87, -14)), (0, 60, -22))
FLAT = Gesture(((8, 4, 3, -1), (9, 5, 3, 0), (11, 6, 3, 1), (13, 7, 4, 2)),
               ((40, 52, -12), (46, 82, -14), (49, 105, -13)), (0, 60, -22))
CUPPED = Gesture(((13, 16, 10, 5), (21, 22, 12, 0), (26, 27, 14, -1), (26, 33, 18, -8)),
                 ((46, 48, -16), (58, 76, -24), (68, 97, -26)))
PALM = Gesture(CUPPED.fingers, ((46, 48, -6), (54, 78, -6), (54, 102, -12)))  # turned up, to carry
RESTING = Gesture(((8, 16, 10, 10), (19, 28, 14, 0), (25, 36, 16, -2), (24, 46, 24, -14)),
                  ((45, 48, -18), (54, 77, -28), (59, 100, -30)), (0, 90, -36))
GRIP = Gesture(((40, 74, 44, 6), (57, 84, 45, 1), (66, 86, 45, 0), (75, 82, 42, -2)),
               ((44, 48, -28), (42, 70, -53), (27, 84, -66)), (0, 88, -29))  # a rod runs along x
FIST = Gesture(((78, 100, 50, -1), *_CURLED), _WRAPPED, (0, 80, -24))
THUMB = Gesture(FIST.fingers, ((50, 42, -12), (78, 52, -12), (102, 52, -8)))
POINT = Gesture(((6, 5, 2, 2), (72, 98, 50, 0), *_CURLED[1:]),
                ((43, 50, -22), (38, 79, -36), (24, 97, -45)), (30, 175, -12))
PINCH = Gesture(((40, 48, 25, 2), (48, 62, 32, 0), (58, 74, 38, -1), (62, 78, 40, -5)),
                ((42, 48, -29), (38, 76, -50), (31, 99, -65)), (30, 113, -72))
WRITE = Gesture(((34, 48, 14, 0), (48, 54, 24, 3), (62, 66, 34, 2), (70, 72, 36, 2)),
                ((44, 50, -25), (44, 81, -38), (35, 103, -50)), (27, 118, -58))
# The fingers hook round the edge of a sheet or a book from behind. Point them at us, the back outwards.
EDGE = Gesture(((26, 58, 10, 6), (34, 54, 10, 1), (30, 60, 12, -1), (14, 66, 22, -4)),
               ((42, 46, -24), (46, 70, -42), (44, 90, -56)), (0, 106, -24))
# A sheet passes between the thumb and the fingers, in the plane z = -36.
PAPER = Gesture(((10, 8, 5, 3), (11, 8, 5, 0), (11, 9, 5, -3), (10, 12, 8, -8)),
                ((40, 46, -32), (36, 76, -47), (28, 100, -46)), (25, 100, -36))
# fmt: on

_KNUCKLES = (28, 90, 0), (8, 94, 2.5), (-11.5, 90, 0.5), (-29, 81, -3.5)
_BONES = (43, 25, 17), (47, 28, 18), (44, 26, 17), (35, 20, 15)
_GIRTHS = 1, 1.03, 0.95, 0.83
_THUMB_ROOT = vector(19, 17, -7)


@dataclass(frozen=True, eq=False)
class _Digit:
    joints: Floats  # four, from root to tip
    backs: Floats  # the way that the back of each bone faces
    radii: tuple[float, ...]

    def rods(self) -> list[Rod]:
        j, r = self.joints, self.radii
        return [Rod(j[k], j[k + 1], r[k], r[k + 1] * 0.95, 0.8) for k in range(3)]


def _digits(gesture: Gesture, plump: float, length: float) -> list[_Digit]:
    digits = []
    for (*bends, splay), root, bones, girth in zip(gesture.fingers, _KNUCKLES, _BONES, _GIRTHS, strict=True):
        bent, aside = np.radians(np.cumsum(bends)), np.radians(splay)
        ways = stack(np.sin(aside) * np.cos(bent), np.cos(aside) * np.cos(bent), -np.sin(bent))
        joints = np.vstack([root, root + (ways * length * np.array(bones)[:, None]).cumsum(axis=0)])
        radii = tuple(radius * girth * plump for radius in (11, 9.9, 8.3, 6.8))
        digits.append(_Digit(joints, stack(0, np.sin(bent), np.cos(bent)), radii))
    joints = np.vstack([_THUMB_ROOT, gesture.thumb])
    joints[2:] -= (joints[2:] - joints[1]) * (1 - length)
    ways, out = unit(np.diff(joints, axis=0)), vector(0.9, -0.1, 0.25)
    backs = unit(out - ways * (ways @ out)[:, None])
    return [*digits, _Digit(joints, backs, tuple(radius * plump for radius in (15, 12, 10.4, 7.8)))]


def _palm(digits: list[_Digit], forearm: Floats, child: bool) -> list[Rod]:
    thumb, index = digits[4].joints, digits[0].joints
    rods = [Rod(vector(x, 2, -2), vector(x * 1.1, 0, -2) + forearm * 48, 16.5, 19, 5) for x in (-9, 9)]
    for digit in digits[:4]:
        knuckle = digit.joints[0]
        rods.append(Rod(vector(knuckle[0] * 0.45, 14, -1), knuckle - [0, 3, 1], 13, 10.4, 10))
    rods += [
        Rod(vector(-19, 24, -10), vector(-28, 66, -10), 13.5, 10, 7),
        Rod(vector(11, 22, -14), thumb[1] * 0.7 + vector(2, 12, -4), 15, 13, 7),
        Rod(thumb[0], thumb[1], 14, 11.5, 6),
        Rod(thumb[1], index[0] - [2, 16, 4], 8, 8, 8),
    ]
    for digit in digits[:4]:
        knuckle, web = digit.joints[0], digit.joints[0] * 0.66 + digit.joints[1] * 0.34
        rods.append(Rod(knuckle - [0, 8, 8], web - digit.backs[0] * 3, 9.5, 8.6, 3))
        if child:  # padded where a man's tendons and knuckles would show
            rods.append(Rod(vector(knuckle[0] * 0.55, 34, 2), knuckle * [0.8, 0.8, 1], 15, 14, 10))
        else:
            rods.append(Rod(vector(knuckle[0] * 0.8, 62, 3), knuckle + vector(0, 0, 4.5), 6, 7.6, 5))
    return rods


def _markings(points: Floats, digits: list[_Digit], gloved: bool, child: bool) -> tuple[Floats, Floats]:
    """Shade for the clefts and creases, and how far inside a nail each point lies."""
    x, y, z = points.T
    near = [np.min([rod.distance(x, y, z) for rod in digit.rods()], axis=0) for digit in digits]
    shade, nails = np.zeros(len(points)), np.full(len(points), -3.0)
    for (a, first), (_, second) in combinations(enumerate(near), 2):
        clear = ease(np.linalg.norm(points - digits[a].joints[0], axis=1), 13, 24)
        shade = np.maximum(shade, 1.5 * ease(np.maximum(first, second), 2.2, 0.5) * clear)
    for digit, distance in zip(digits, near, strict=True):
        own = distance < 0.7
        ways = unit(np.diff(digit.joints, axis=0))
        for k in (1, 2):
            offset, back = points - digit.joints[k], unit(digit.backs[k - 1] + digit.backs[k])
            along, up = offset @ unit(ways[k - 1] + ways[k]), offset @ back / digit.radii[k]
            here = own & (np.linalg.norm(offset, axis=1) < 15)
            wrinkle = ease(np.abs(np.abs(along) - 2.6 * up**2 * (k == 1)), 1.3, 0) * ease(up, 0.5, 0.95)
            crease = ease(np.abs(along), 1.6, 0.2) * ease(up, -0.1, -0.7)
            wrinkle *= 0 if child else 0.3 if gloved else 0.5
            shade = np.maximum(shade, here * np.maximum(wrinkle, crease * (0.4 if child or gloved else 0.9)))
        offset = points - digit.joints[3]
        along, across = offset @ ways[2] + 1, offset @ np.cross(ways[2], digit.backs[2])
        inside = 5 - 5 * (np.abs(along / 7) ** 3 + np.abs(across / digit.radii[3] / 0.68) ** 3) ** (1 / 3)
        nails = np.maximum(nails, np.where(own & (offset @ digit.backs[2] > 1), inside, -3))
    if child:
        for digit in digits[:4]:
            dimple = np.hypot(x - digit.joints[0, 0], y - digit.joints[0, 1] + 2)
            shade += 0.5 * ease(dimple, 3.6, 1) * (z > 5)
    elif gloved:  # the three stitched points on the back
        seams = np.abs(np.abs(x) - (np.abs(x) > 7) * (8 + y * 0.1))
        shade += 1.3 * ease(seams, 1.7, 0.3) * ease(np.abs(y - 56), 24, 16) * (z > 5)
    else:
        heart = np.abs(y - 66 - 0.006 * (x + 40) ** 2 * 0.5) + 9 * (x > 22)
        life = np.abs(np.hypot(x - 32, (y - 28) * 0.85) - 31) + 9 * (y < 10)
        shade += 0.6 * ease(np.minimum(heart, life), 1.5, 0.2) * (z < -8) * (np.min(near, axis=0) > 2)
    return shade, nails


def hand(
    gesture: Gesture,
    colour: Colour,
    forearm: Floats,
    gloved: bool = False,
    plump: float = 1,
    angle: float = 30,
    child: bool = False,
) -> list[Surface]:
    """A hand in its own space. `forearm` is the way from the wrist to the elbow."""
    digits = _digits(gesture, plump * (1.04 if gloved else 1), 0.8 if child else 1)
    points, faces = skinned(
        [*_palm(digits, forearm, child), *(rod for digit in digits for rod in digit.rods())]
    )
    shade, nails = _markings(points, digits, gloved, child)
    finish = Finish(colour, 0.05, 0.48, angle, 2.0, 0.92, bend=-0.4, gloss=0.4, flesh=not gloved)
    if child:
        points, finish = points * [1, 0.86, 1], replace(finish, tone=0, form=0.3, outline=0.8)
    skin = Surface(points[:, None], finish, shade=shade[:, None], faces=faces)
    if gloved:
        return [replace(skin, finish=replace(finish, tone=0.02, form=0.38))]
    horn = Finish(
        mix(colour, "#fff4ee", 0.55), 0, 0.25, outline=0.4 if child else 0.66, gloss=0.6, casts=False
    )
    return [replace(skin, keep=-nails[:, None]), Surface(skin.points, horn, keep=nails[:, None], faces=faces)]
