"""The thief's hands, cuffed and raised against the morning sun, let the ruby fall."""

import numpy as np

from ...poster.buildings import Site
from ...poster.camera import Camera
from ...poster.hands import OPEN, hand, sleeve
from ...poster.land import hill
from ...poster.render import render
from ...poster.sky import birds, sky, sun
from ...poster.solids import Solid, Stuff, aimed, rod
from ...poster.trees import tree
from ...press.curves import Floats, resample, through
from ...sheet import Sheet
from ..posters import poster
from .weald import COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, WINE, dawn, oast, ruby

LIGHT = dawn((0.75, 0.45, -0.42))
STEEL = Stuff("#d8f0f0", chrome=True)
TURNS = np.linspace(0, 2 * np.pi, 14, endpoint=False)


def _stripes(points: Floats) -> Floats:
    return np.asarray((np.cos(np.arctan2(points[:, 2], points[:, 0]) * 22) - 0.8) * 5)


def _darby() -> list[Solid]:
    """The old British pattern: a bow round the wrist, closed by a barrel lock. The lock's eye comes last."""
    bow = np.c_[np.cos(TURNS) * 32, np.cos(TURNS) * -2 - 12, np.sin(TURNS) * 24]
    return [
        rod(bow, 7, STEEL, closed=True),
        rod([(-36, -10, -18), (-35, -10, 32)], (10, 10, 10, 8), STEEL),
        rod(np.c_[np.cos(TURNS) * 11 - 51, np.sin(TURNS) * 11 - 8, 0 * TURNS + 20], 4, STEEL, closed=True),
    ]


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 660, WINE, CRIMSON, RED, ORANGE)
    sun(sheet, 346, 290, 168, "#ffdc8c", ORANGE, 24)
    birds(sheet, CREAM, (540, 90, 0.9), (580, 130, 0.6), (498, 66, 0.55))
    hill(sheet, "0,640 160,620 340,660 660,610", RED, ORANGE, 60)
    site = Site(sheet, Camera(690, 2), LIGHT)
    for x in (306, 352):
        oast(site, site.camera.ground(x, 706), 2.4, 5)
    hill(sheet, "0,690 200,708 330,700 660,690", CRIMSON, DARK, 70)
    for i, (x, tall) in enumerate(((262, 60), (404, 70), (60, 110))):
        tree(sheet, "oak", x, 720, tall, COPPER, LIGHT, i)
    suit = Stuff("#24505c", marks=(("#a8c8c0", _stripes),))
    solids, eyes = [], []
    for gesture, wrist, along, facing, mirror in (
        (OPEN, (222, 474, 0), (0.04, -1, 0.2), (0.2, 0, 1), False),
        (OPEN, (474, 440, 0), (-0.06, -1, 0.3), (-0.45, 0, 1), True),
    ):
        arm = [*hand(gesture, "#f4ac80"), *sleeve(suit, bare=42, length=330), *_darby()]
        solids += aimed(arm, wrist, along, facing, 1.42, mirror)
        eyes.append(solids[-1].points.mean(axis=0))
    chain = resample(through([eyes[0], (eyes[0] + eyes[1]) / 2 + (0, 24, 0), eyes[1]]), 11)
    link = rod(np.c_[np.cos(TURNS) * 10, np.sin(TURNS) * 19, 0 * TURNS], 4.6, STEEL, closed=True)
    for i in (1, 3, 5, 7, 9):
        solids += aimed([link], chain[i], chain[i + 1] - chain[i - 1], (0, 1.4 if i % 4 == 1 else -0.3, 1))
    render(sheet, solids, LIGHT)
    ruby(sheet, 346, 150, 34)


PICTURES = poster("R1", _paint)
