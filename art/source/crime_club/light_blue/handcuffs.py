"""The thief holds out his cuffed hands, one in a red mitten and one bare.

The inspector dangles the mitten that makes the pair.
"""

import numpy as np

from ...paths import star
from ...poster.clay import Clay
from ...poster.hands import OPEN, PINCH, PINCHED, hand, sleeve
from ...poster.render import render
from ...poster.sky import flare, sky, sun
from ...poster.solids import Solid, Stuff, aimed, ball, rod, stencil
from ...press.curves import Floats, resample, through
from ...sheet import Sheet
from ..posters import poster
from .highlands import (
    AZURE,
    BLUE,
    FLESH_SHADE,
    FROST,
    ICE,
    NAVY,
    SCARLET,
    SNOW,
    mitten,
    morning,
    tweed,
)
from .winter import bens, forest

LIGHT = morning((0.4, 0.6, -0.7), FLESH_SHADE)
STEEL = Stuff("#48587c", 1)
TURNS = np.linspace(0, 2 * np.pi, 14, endpoint=False)
HOOP = np.c_[np.cos(TURNS), np.sin(TURNS), 0 * TURNS]


def _check(points: Floats) -> Floats:
    about = np.arctan2(points[:, 2], points[:, 0])
    return np.asarray((np.sin(about * 9) > 0) * 0.4 + (np.sin(points[:, 1] / 5.5) > 0) * 0.4)


def _stitches(points: Floats) -> Floats:
    zigzag = points[:, 1] + np.abs(points[:, 0] % 10 - 5)
    return np.asarray(2.6 - np.abs(zigzag[:, None] - [26, 38, 140]).min(axis=1))


def _mittened() -> list[Solid]:
    clay = Clay(2.5)
    for x in range(-20, 21, 5):
        clay.limb(
            [(x * 0.4, -50, 0), (x * 0.4, 0, 0), (x * 1.15, 84, 0), (x * 0.9, 152 - x * x / 24, 8)],
            [22, 20, 18, 17],
            3,
        )
    clay.limb([(16, 24, 4), (50, 58, 10), (64, 90, 12)], [19, 16, 13], 8)
    snowflake = stencil(star(0, -88, 8, 28, 12))
    return [clay.fired(Stuff(SCARLET, marks=((SNOW, snowflake), (SNOW, _stitches))))]


def _shackle() -> list[Solid]:
    """A bow round the wrist with a barrel lock on the thumb's side. The eye for the chain comes last."""
    return [
        rod(HOOP[:, [0, 2, 1]] * (45, 0, 42) - (0, 14, 0), 9, STEEL, closed=True),
        rod([(48, -14, -40), (48, -14, 34)], 12, STEEL),
        rod(HOOP * 11 + (66, -14, 0), 4.2, STEEL, closed=True),
    ]


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 720, BLUE, AZURE, ICE, FROST)
    sun(sheet, 470, 470, 26, SNOW, FROST, 22)
    bens(sheet, "-60,700 130,600 260,690 360,640 420,680 560,470 760,640", 760, 1, 0.1, 3)
    forest(sheet, "100,756 330,750 560,756", 46, 60, NAVY)
    coat = Stuff("#f0dcb0", marks=(("#8c5434", _check),))
    solids, eyes = [], []
    for limb, wrist, along, lower in (
        (_mittened(), (204, 402, 0), (1, -0.42, 0.6), False),
        (hand(OPEN, "#f8b898", nails="#ffdcd0"), (250, 640, 0), (1, -0.3, 0.6), True),
    ):
        arm = [*limb, *sleeve(coat, None, 400, 50), *_shackle()]
        solids += aimed(arm, wrist, along, (0, 0, -1), 1.25, lower)
        eyes.append(solids[-1].points.mean(axis=0))
    chain = resample(through([eyes[0], (eyes[0] + eyes[1]) / 2 + (-4, 0, 0), eyes[1]]), 7)
    link = rod(HOOP * (10, 18, 0), 4.8, STEEL, closed=True)
    for i in (1, 3, 5):
        solids += aimed([link], chain[i], chain[i + 1] - chain[i - 1], (1.2 if i % 4 == 1 else -0.3, 0, 1))
    render(sheet, solids, LIGHT)
    flare(sheet, 176, 356, 30, "#ffffff")
    fingers = [*hand(PINCH, "#f8c4a0"), *sleeve(tweed()), ball(PINCHED, 0.5, STEEL)]
    inspector = aimed(fingers, (560, 96, 0), (-1, 0.25, 0.1), (0.1, 1, 0.2), 1.15, mirror=True)
    x, y, _ = inspector[-1].points.mean(axis=0)
    mitten(sheet, x, y - 14, 220, -14)
    render(sheet, inspector, LIGHT)


PICTURES = poster("L1", _paint)
