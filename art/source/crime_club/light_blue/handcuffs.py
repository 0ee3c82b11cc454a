"""The thief holds out his cuffed hands, one mittened and one bare, and the inspector dangles the missing mitten."""

import numpy as np

from ...poster.clay import Clay
from ...poster.hands import OPEN, PINCH, PINCHED, hand, sleeve
from ...poster.render import render
from ...poster.sky import flare, sky, sun
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod, stencil
from ...paths import star
from ...press.curves import Floats, resample, through
from ...sheet import Sheet
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, NAVY, PEACH, SCARLET, SNOW, mitten, morning
from .winter import bens, drift, fir, forest, glitter

LIGHT = morning((0.4, 0.6, -0.7))
STEEL = Stuff("#f4fbff", chrome=True)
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
    for x, tip in ((-20, 134), (0, 150), (18, 142)):
        clay.limb([(x * 0.4, -50, 0), (x * 0.4, 0, 0), (x * 1.2, 84, 0), (x * 0.9, tip, 14)], [22, 20, 19, 16], 12)
    clay.limb([(16, 24, 4), (50, 58, 10), (64, 90, 12)], [19, 16, 13], 8)
    snowflake = stencil(star(0, -88, 8, 28, 12))
    return [clay.fired(Stuff(SCARLET, marks=((SNOW, snowflake), (SNOW, _stitches))))]


def _shackle(side: int) -> list[Solid]:
    """A bow round the wrist with a barrel lock on one `side`. The eye for the chain comes last."""
    return [
        rod(HOOP[:, [0, 2, 1]] * (44, 0, 36) - (0, 14, 0), 8, STEEL, closed=True),
        rod([(side * 48, -14, -40), (side * 48, -14, 34)], 12, STEEL),
        rod(HOOP * 11 + (side * 66, -14, 0), 4.2, STEEL, closed=True),
    ]


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 640, NAVY, BLUE, AZURE, FROST)
    sun(sheet, 420, 690, 60, SNOW, FROST, 22)
    bens(sheet, "-60,700 130,600 330,700 420,690 470,680 590,520 760,660", 760, 1, 0.1, 3)
    forest(sheet, "200,756 400,750 560,756", 40, 40, NAVY)
    glitter(sheet, 40, 560, 36)
    coat = Stuff("#d8c8a8", marks=(("#3c2c30", _check),))
    solids, eyes = [], []
    for limb, wrist, along, side in (
        (_mittened(), (196, 396, 0), (1, -0.3, 0.3), -1),
        (hand(OPEN, "#f8b898", nails="#ffdcd0"), (236, 640, 0), (1, -0.2, 0.3), 1),
    ):
        arm = [*limb, *sleeve(coat, None, 330, 44), *_shackle(side)]
        solids += aimed(arm, wrist, along, (0, 0, -1), 1.25)
        eyes.append(solids[-1].points.mean(axis=0))
    chain = resample(through([eyes[0], (eyes[0] + eyes[1]) / 2 + (4, 0, 0), eyes[1]]), 7)
    link = rod(HOOP * (10, 19, 0), 4.6, STEEL, closed=True)
    for i in (1, 3, 5):
        solids += aimed([link], chain[i], chain[i + 1] - chain[i - 1], (1.2 if i % 4 == 1 else -0.3, 0, 1))
    render(sheet, solids, LIGHT)
    flare(sheet, 170, 362, 36, "#ffffff")
    fingers = [*hand(PINCH, "#f8c4a0"), *sleeve("#94825a"), ball(PINCHED, 0.5, STEEL)]
    inspector = aimed(fingers, (590, 110, 0), (-1, 0.25, 0.1), (0.1, 1, 0.2), 1.15, mirror=True)
    x, y, _ = inspector[-1].points.mean(axis=0)
    mitten(sheet, x, y - 8, 236, -6)
    render(sheet, inspector, LIGHT)


PICTURES = poster("L1", _paint)
