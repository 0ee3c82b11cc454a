"""Hands and sleeves, in mm: the wrist at the origin, fingers up y, palm facing z, thumb towards x."""

from dataclasses import dataclass

import numpy as np

from ..press.curves import Floats
from .clay import Clay
from .light import Triple
from .solids import Solid, Stuff, ball, lathe

# From forefinger to little finger: the knuckle, the length and the radius.
_FINGERS = (
    ((28, 90, 0), 92, 10),
    ((8, 95, -3), 100, 10.2),
    ((-12, 91, -1), 94, 9.6),
    ((-30, 82, 3), 76, 8.6),
)


@dataclass(frozen=True)
class Gesture:
    bends: tuple[Triple, Triple, Triple, Triple]  # degrees at each finger's three joints
    thumb: tuple[Triple, Triple, Triple]  # its two joints and its tip
    spread: float = 3  # degrees between fingers

    def finger(self, which: int) -> Floats:
        """The knuckle, two joints and tip of a finger."""
        knuckle, length, _ = _FINGERS[which]
        bend, fan = np.radians(np.cumsum(self.bends[which])), np.radians(self.spread * (1.3 - which))
        ways = np.c_[np.sin(fan) * np.cos(bend), np.cos(fan) * np.cos(bend), np.sin(bend)]
        return np.asarray(np.vstack([knuckle, ways * np.c_[[0.46, 0.29, 0.21]] * length]).cumsum(axis=0))


OPEN = Gesture(
    ((4, 10, 6), (8, 14, 8), (12, 18, 10), (14, 22, 12)), ((48, 44, 12), (68, 68, 18), (86, 86, 16)), 8
)


def hand(
    gesture: Gesture, colour: str, plump: float = 1, nails: str | None = None, forearm: float = 70
) -> list[Solid]:
    """Place it with `aimed`; in the studio it is a left hand unless mirrored.

    Shorten the `forearm` when the sleeve is aimed another way, or it will come through the cloth.
    """
    clay, extras = Clay(2.0), []
    for side in (-1, 1):
        clay.limb([(side * 10, -forearm, 2), (side * 9, -2, 2)], [21 * plump, 17 * plump], 8)
    for knuckle, _, radius in _FINGERS:
        clay.limb([(knuckle[0] * 0.45, 14, 0), knuckle], [14 * plump, (radius + 1.6) * plump], 7)
    clay.limb([(-20, 20, 9), (-29, 62, 9)], [15 * plump, 11 * plump], 8)
    clay.limb([(14, 14, 8), *gesture.thumb], np.array([19, 14, 11.5, 9]) * plump, 10)
    clay.limb([gesture.thumb[0], (26, 70, 4)], [10, 8], 10)
    for which, (_, _, radius) in enumerate(_FINGERS):
        joints = gesture.finger(which)
        clay.limb(joints, np.array([1.04, 0.98, 0.84, 0.72]) * radius * plump, 1.5)
        if nails:
            bend = np.radians(sum(gesture.bends[which]))
            back = np.array([0, np.sin(bend), -np.cos(bend)]) * radius * plump * 0.26
            extras.append(ball(joints[3] * 0.9 + joints[2] * 0.1 + back, radius * plump * 0.6, Stuff(nails)))
    return [clay.fired(Stuff(colour)), *extras]


def sleeve(
    colour: str | Stuff, cuff: str | None = "#ffffff", length: float = 280, bare: float = 14
) -> list[Solid]:
    """A forearm to go with `hand`, leaving `bare` mm of wrist."""
    cloth = Stuff(colour) if isinstance(colour, str) else colour
    start = bare + (24 if cuff else 0)
    arm = lathe(
        f"30,{-start}! 43,{-start}! 47,{-start - 60} 60,{-length + 20} 50,{-length - 20} 1,{-length - 40}",
        cloth,
        depth=0.9,
    )
    x, y, z = arm.points.T
    about = np.arctan2(z, x)
    creases = np.sin(y / 11 + 3 * np.sin(about + y / 70)) * np.clip((-y - start - 50) / 120, 0, 1) * 0.045
    arm.points[:, ::2] *= 1 + creases[:, None]
    linen = [lathe(f"20,{-bare}! 35,{-bare}! 37,{-bare - 40}", Stuff(cuff), depth=0.84)] if cuff else []
    return [arm, *linen]
