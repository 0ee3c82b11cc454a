"""The streamlined wireless car, in metres: the nose towards z, the origin on the road."""

import numpy as np

from ...letters import BLACK, words
from ...paths import moved
from ...poster.cars import CHROME, hull
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod, stencil
from ...press.curves import Floats
from .seaside import AQUA, CHALK, CORAL, CREAM, DARK, SEA

AERIAL = np.array([0, 2.14, -0.1])  # the middle of the loop
_NAVY = "#16405c"


def _glass(p: Floats) -> Floats:
    x, y, z = p.T
    band = np.minimum(y - 1.17, 1.5 - y - (-z).clip(0) ** 2 * 0.11)
    pillars = np.abs([x - 0, z - 0.3 + (y - 1.2) * 0.5, z + 0.5]).min(axis=0) - 0.03
    return np.asarray(np.minimum(band, pillars) * 200)


def _gleam(p: Floats) -> Floats:
    return np.asarray(
        _glass(p).clip(0, 1) * (np.sin((p[:, 0] + p[:, 1] * 1.4 + p[:, 2] * 0.6) * 9) > 0.55) * 0.6
    )


def _crew(p: Floats) -> Floats:
    """Hatted heads, seen as shadows in the windows."""
    z, y = np.where(p[:, 2] > 0.45, np.abs(p[:, 0]) - 0.22, np.abs(p[:, 2] + 0.5) - 0.36), p[:, 1]
    parts = (
        np.hypot(z / 0.085, (y - 1.3) / 0.1),
        np.hypot(z / 0.17, (y - 1.34) / 0.016),
        np.hypot(z / 0.2, (y - 1.14) / 0.08),
    )
    return np.asarray(_glass(p).clip(0, 1) * (1 - np.min(parts, axis=0)) * 20)


def _grille(p: Floats) -> Floats:
    return np.asarray((np.abs(p[:, 0]) < 0.1 + (p[:, 2] - 1.75) * 0.36) * (p[:, 2] > 1.75) * 1.0)


def wireless_car() -> list[Solid]:
    letters = stencil(moved(words("POLICE", BLACK, 0, 0, 100, 12), 0, -0.74, 0.0027), across=2)
    paint = Stuff(
        CHALK,
        0.5,
        marks=(
            (_NAVY, lambda p: letters(p * np.c_[np.ones((len(p), 2)), np.sign(p[:, 0])])),
            (CORAL, lambda p: (0.022 - np.abs(p[:, 1] - 1.0)) * 300),
            (_NAVY, lambda p: (0.64 - p[:, 1]) * 300),
            (CREAM, _grille),
            (DARK, lambda p: _grille(p) * np.cos(p[:, 0] * 130) * 4),
        ),
    )
    body = [
        (2.36, 0.01, 0.5, 0.56),
        (2.28, 0.26, 0.34, 0.84),
        (1.85, 0.46, 0.3, 1.08),
        (0.7, 0.74, 0.28, 1.18),
        (-0.6, 0.78, 0.28, 1.18),
        (-1.9, 0.56, 0.32, 0.98),
        (-2.9, 0.01, 0.44, 0.48),
    ]
    cabin = [
        (0.98, 0.01, 1.0, 1.1),
        (0.8, 0.46, 0.8, 1.3),
        (0.35, 0.63, 0.7, 1.62),
        (-0.5, 0.66, 0.7, 1.66),
        (-1.6, 0.48, 0.6, 1.32),
        (-2.7, 0.01, 0.5, 0.56),
    ]
    wing = [
        (0.72, 0.01, 0.42, 0.48),
        (0.62, 0.16, 0.4, 0.74),
        (0.1, 0.25, 0.52, 0.98),
        (-0.55, 0.19, 0.3, 0.76),
        (-1.3, 0.01, 0.26, 0.3),
    ]
    speed = Stuff(
        _NAVY,
        1,
        marks=(
            (
                CREAM,
                lambda p: (
                    (np.abs(p[:, 1:2] - [0.46, 0.54, 0.62]).min(axis=1) < 0.011) * (p[:, 2] < -0.35) * 1.0
                ),
            ),
        ),
    )
    lamp = [
        lathe("0,-0.4 0.1,-0.16 0.13,0 0.11,0.02", CHROME),
        lathe("0.11,0.01 0,0.06", Stuff(CREAM, shines=True)),
    ]
    wheel = [
        lathe("0.2,-0.12 0.38,-0.1 0.38,0.06 0.3,0.1", Stuff(DARK)),
        lathe("0.3,0.1 0.21,0.1", Stuff(CHALK)),
        lathe("0.21,0.1 0.1,0.13", Stuff(CORAL)),
        lathe("0.11,0.12 0,0.17", CHROME),
    ]
    side = aimed(lamp, (0.62, 0.86, 2.16), (0, 0.12, 1), (0, 1, 0), 1.2)
    for z in (1.5, -1.35):
        side += [
            *aimed([hull(wing, speed, 2.8)], (0.7, 0, z)),
            *aimed(wheel, (0.79, 0.38, z + 0.08), (1, 0, 0)),
        ]
    side += [rod([(0, y, 2.46), (0.6, y, 2.38), (0.94, y, 2.1)], 0.026, CHROME) for y in (0.32, 0.4)]
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    return [
        hull(body, paint, 3.2),
        hull(cabin, Stuff(CHALK, marks=((SEA, _glass), (AQUA, _gleam), (DARK, _crew))), 2.8),
        ball((0, 1.02, -1.9), (0.025, 0.42, 0.8), Stuff(CORAL, 0.5)),
        rod([AERIAL - (0, 0.55, 0), AERIAL + np.array([0, 0.3, 0])], (0.05, 0.02, 0.015, 0.015), Stuff(DARK)),
        rod(
            AERIAL + np.c_[np.cos(turns), np.sin(turns), 0 * turns] * 0.3,
            0.028,
            Stuff(CORAL, 0.5),
            closed=True,
        ),
        *side,
        *aimed(side, (0, 0, 0), mirror=True),
    ]
