"""What Montreal's streets have in common: grey limestone, tin roofs, ironwork, snow and lit windows."""

import numpy as np

from ...press import Colour, Mask, Plate, Points, area, line, ramp, resample, union
from ...scenery import Wall, nightfall
from ...scenery.walls import LAMPLIGHT, ruled

GREYSTONE, ASHLAR, TIN, SNOW = "#d8d4dc", "#f8f2ec", "#dce8fc", "#fcfcff"


def mansard(
    wall: Wall, eaves: float, ridge: float, colour: Colour, hips: tuple[float, float] = (0.1, 0.1)
) -> None:
    """A steep seamed roof with a bell-cast foot and an iron cresting."""
    rise = np.linspace(0, 1, 12)
    drawn_in = 1 - (1 - rise) ** 2
    seams = [
        wall.at(u + drawn_in * (hips[0] * (1 - u) - hips[1] * u), eaves + (ridge - eaves) * rise)
        for u in np.linspace(0, 1, round(wall.span / 5) + 2)
    ]
    slope = area(np.vstack([seams[0], seams[-1][::-1]]))
    wall.lay(slope, colour, 0.1, 0.75, 0)
    wall.plate.shade(slope * ramp(tuple(seams[0][0]), tuple(seams[-1][0])), 0.2)
    wall.plate.ink(ruled(seams, 0.45) * 0.7)
    top = wall.level(ridge, hips[0], 1 - hips[1])
    railing(wall.plate, top, 5, 3.2, 0.5)
    wall.lay(line(top, 2.4), colour, 0, 0.55)


def dormers(wall: Wall, sill: float, places: list[float], width: float = 12) -> Mask:
    """Returns their glass."""
    half, glass = width / wall.span / 2, []
    heights = np.array([0, 1.3, 1.3, 1.95, 1.3, 1.3, 0])
    for u in places:
        wall.plate.shade(wall.panel(sill - width * 1.2, sill + 2, u, u + half * 1.6), 0.35)
        front = wall.at(u + half * np.array([-1, -1, -1.3, 0, 1.3, 1, 1]), sill - width * heights)
        wall.lay(area(front), wall.trim, 0.02)
        glass.append(wall.windows(sill - width * 1.2, sill - 2, 1, start=u - half, end=u + half))
    return union(glass)


def railing(plate: Plate, foot: Points, height: float, gap: float = 5, weight: float = 0.8) -> None:
    """Iron balusters and a handrail, standing on a line."""
    length = float(np.linalg.norm(np.diff(foot, axis=0), axis=1).sum())
    posts = resample(foot, max(round(length / gap), 2))
    plate.ink(ruled((np.array([post, post - [0, height]]) for post in posts), weight))
    plate.ink(line(foot - [0, height * 0.92], weight * 2) | line(foot - [0, height * 0.72], weight))


def evening(plate: Plate, top: float, bottom: float, colour: Colour = "#b8b0dc") -> None:
    """The street's shadow, which deepens from `top` down to `bottom`."""
    nightfall(plate, colour, ramp((0, top), (0, bottom)), 0.04)


def light_up(plate: Plate, glass: Mask) -> None:
    plate.tint(glass, LAMPLIGHT)
    plate.shade(glass, -0.45)
