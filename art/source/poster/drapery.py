"""Pleats, curtains and streaming hair, as rows of airbrushed bands."""

from itertools import pairwise

import numpy as np

from ..paths import Point
from ..press.curves import resample, spline
from ..sheet import Sheet
from .brush import edge, shape


def pleats(
    sheet: Sheet, guides: list[str], count: int, inks: tuple[str, str, str], way: Point, lip: float = 1.2
) -> None:
    """Bands that pass by degrees through the guide curves.

    `inks` are shade, body and light. Each band is shaded on the side that faces `way`, to that depth.
    """
    lines = np.array([resample(spline(guide, closed=False), 70) for guide in guides])
    stops = np.linspace(0, len(lines) - 1, count + 1)
    weights = (1 - np.abs(stops[:, None] - np.arange(len(lines)))).clip(0)
    depth = float(np.hypot(*way))
    for first, second in pairwise(np.tensordot(weights, lines, 1)):
        band = shape(np.vstack([first, second[::-1]]))
        sheet.line(band, inks[0], 0.6)
        sheet.fill(band, inks[1])
        edge(sheet, band, inks[0], *way, depth * 0.6)
        edge(sheet, band, inks[2], -way[0] / depth * lip, -way[1] / depth * lip)
