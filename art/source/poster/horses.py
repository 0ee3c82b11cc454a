"""A saddled horse, in metres, facing z with its hooves at the origin."""

from dataclasses import replace

import numpy as np

from .clay import Clay
from .figures import Action, Costume, figure, hands_of
from .solids import Solid, Stuff, aimed, ball, rod

Gait = tuple[tuple[float, float, float], ...]
# Degrees forward of straight down for the upper leg, cannon and pastern: two fore legs, then two hind.
WALK: Gait = ((22, 8, 25), (-12, -14, 10), (-48, -22, -10), (-12, 16, 35))
_RIDING = Action(((52, -12, 0), (52, -12, 0)), ((14, 78, 6), (14, 78, 6)), 9, wind=0.25, straddle=0.52)


def horse(colour: str, mane: str, gait: Gait, rider: Costume | None = None) -> list[Solid]:
    """Put it in the world with `stood`."""
    clay, hair, leather = Clay(0.015), Stuff(mane), Stuff("#2a1418")
    clay.limb(
        [(0, 1.2, 0.45), (0, 1.16, 0.05), (0, 1.27, -0.38), (0, 1.3, -0.58)], [0.29, 0.325, 0.26, 0.27], 0.1
    )
    clay.limb([(0, 1.32, 0.52), (0, 1.68, 0.8), (0, 1.9, 1.02)], [0.25, 0.155, 0.095], 0.1)
    clay.limb([(0, 1.89, 1.11), (0, 1.53, 1.36)], [0.09, 0.058], 0.03)
    clay.limb([(0, 1.76, 1.1), (0, 1.52, 1.3)], [0.105, 0.04], 0.03)
    parts = [
        rod(
            [(0, 1.5, -0.78), (0, 1.5, -1), (0.03, 1.2, -1.2), (0, 0.8, -1.36)],
            (0.04, 0.08, 0.1, 0.08, 0.005),
            hair,
        ),
        rod(
            [(0, 1.55, 0.36), (0, 1.82, 0.68), (0, 1.99, 0.98), (0, 1.96, 1.18)],
            (0.02, 0.06, 0.06, 0.02),
            hair,
        ),
        ball((0, 1.33, 0.1), (0.29, 0.2, 0.27), leather, 2.6),
    ]
    for i, angles in enumerate(gait):
        side, turn = (1, -1)[i % 2], np.radians(angles)
        if i < 2:
            top, bones = [(side * 0.13, 1.32, 0.56), (side * 0.17, 0.96, 0.5)], (0.43, 0.32, 0.13)
            radii = [0.17, 0.1, 0.046, 0.036, 0.048]
        else:
            top, bones = (
                [(side * 0.13, 1.3, -0.58), (side * 0.19, 0.93, -0.46 + turn[0] * 0.16)],
                (0.42, 0.4, 0.13),
            )
            radii = [0.23, 0.135, 0.052, 0.038, 0.048]
        lower = top[1] + (np.c_[0 * turn, -np.cos(turn), np.sin(turn)] * np.c_[list(bones)]).cumsum(axis=0)
        clay.limb([*top, *lower], radii, 0.06)
        for joint, radius in zip(lower, (0.058, 0.05), strict=False):
            clay.limb([joint, joint], [radius, radius], 0.04)
        parts.append(rod([lower[2], lower[2] + (lower[2] - lower[1]) * 0.6], (0.046, 0.06), leather))
    for side in (-1, 1):
        clay.limb([(side * 0.06, 1.96, 1.06), (side * 0.08, 2.11, 1.08)], [0.035, 0.012], 0.02)
        parts.append(ball((side * 0.066, 1.83, 1.18), 0.018, leather))
        parts.append(
            rod(
                [(side * 0.07, 1.95, 1.05), (side * 0.085, 1.76, 1.13), (side * 0.055, 1.56, 1.3)],
                0.01,
                leather,
            )
        )
    if rider:
        seat = np.array([0, 1.0, 0.06])
        parts += aimed(figure(rider, _RIDING), seat)
        for side, grasp in zip((1, -1), hands_of(_RIDING) + seat, strict=True):
            parts.append(rod([(side * 0.06, 1.56, 1.3), (side * 0.15, 1.6, 0.85), grasp], 0.009, leather))
    body = clay.fired(Stuff(colour, 0.12))
    return [replace(body, points=body.points * (0.84, 1, 1)), *parts]
