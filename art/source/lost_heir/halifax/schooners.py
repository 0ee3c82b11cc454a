"""Fishing schooners, under sail or lying at the wharf. Each is drawn 100 units from waterline to truck."""

from dataclasses import dataclass

import numpy as np

from ...press import Colour, Plate, Points, area, line, moved, ramp, resample, spline, strokes
from ...scenery.walls import ruled

MASTS = ((-8, -100), (18, -90))
# Each sail's head and foot, from luff to leech.
SAILS = (
    ("-8.5,-98 -8.6,-97.8", "-9,-66 -20,-72 -33,-81"),
    ("-9,-64 -34,-80", "-9,-12 -30,-12 -53,-15"),
    ("17.5,-88 17.4,-87.8", "17,-61 7,-65 -4,-72"),
    ("17,-59 -4,-70", "17,-11 6,-10 -7,-12"),
    ("19,-86 19.1,-85.9", "60,-17 52,-28 41,-36"),
    ("19,-66 19.1,-65.9", "55,-14 46,-15 36,-18"),
    ("19,-58 19.1,-57.9", "41,-12 31,-10 20,-12"),
)


@dataclass
class Schooner:
    """She heads to the right unless mirrored, and heels by `heel` degrees."""

    plate: Plate
    x: float
    y: float
    height: float
    heel: float = 0
    mirror: bool = False

    def _at(self, course: str | Points, closed: bool = False) -> Points:
        points = spline(course, closed) if isinstance(course, str) else course
        return moved(points, self.x, self.y, self.height / 100, self.heel, self.mirror)

    def _spar(self, course: str, girth: float) -> None:
        self.plate.shape(line(self._at(course), girth * self.height / 100), "#d09c60", 0.2, outline=0.5)

    def set_sails(self, colour: Colour = "#fffaec") -> None:
        for head, foot in SAILS:
            top, bottom = (resample(spline(edge, False), 11) for edge in (head, foot))
            drop = np.linspace(0, 1, 16)[:, None, None]
            cloth = top + (bottom - top) * drop
            cloth[..., 0] += np.sin(drop[..., 0] * np.pi) * np.linspace(0, 2.6, 11)
            sail = area(self._at(np.vstack([cloth[:, 0], cloth[-1], cloth[::-1, -1]])))
            self.plate.shape(sail, colour, 0.02, 0.3, 80, 2.5, 0.6)
            leech, luff = self._at(cloth[9, [8, 0]]).tolist()
            self.plate.shade(sail * ramp(tuple(leech), tuple(luff)), 0.22)
            self.plate.ink(ruled((self._at(cloth[:, k]) for k in range(1, 10, 2)), 0.4) * 0.5)
            if abs(top[0, 0] - top[-1, 0]) > 5:
                reefs = cloth[[11, 13], 1:-1].reshape(-1, 2)
                self.plate.ink(strokes([self._at(p + np.array([(0, 0), (0.2, 2)])) for p in reefs], 0.7))
        self._spar("-8,-64 -35,-81", 0.7)
        self._spar("18,-59 -5,-71", 0.7)

    def furl_sails(self) -> None:
        lifts = ("-8,-66 -52,-16", "18,-60 -6,-13", "-8,-70 -30,-18", "-8,-98 -53,-15")
        self.plate.ink(ruled(map(self._at, lifts), 0.5))
        for bundle in ("-9,-14 -28,-16 -50,-16.5", "17,-13 6,-14 -6,-13.5"):
            self.plate.shape(
                strokes([self._at(bundle)], self.height * 0.04), "#fff4dc", 0.1, 0.5, 80, 2.4, 0.5
            )

    def hull(self, colour: Colour = "#585c68") -> None:
        """The hull, with its masts and standing rigging."""
        plate = self.plate
        stays = (
            "18,-88 61,-14",
            "18,-67 56,-13",
            "18,-60 42,-10",
            "-8,-98 18,-88",
            "-8,-67 18,-61",
            "61,-14 38,-2",
        )
        plate.ink(ruled(map(self._at, stays), 0.55))
        for x, top in MASTS:
            self._spar(f"{x},-60 {x},{top}", 0.6)
            self._spar(f"{x},-5 {x},-69", 1.1)
            self._spar(f"{x - 3},-64 {x + 3},-64", 0.5)
            shrouds = [f"{x},-64 {x - out},-6" for out in (2, 4.5, 7)]
            rungs = [
                f"{x - 2 * k / 26},{k * 58 / 26 - 64} {x - 7 * k / 26},{k * 58 / 26 - 64}"
                for k in range(5, 26)
            ]
            plate.ink(ruled(map(self._at, shrouds + rungs), 0.45) * 0.85)
            pennant = self._at(
                f"{x},{top}! {x + 4},{top - 0.6} {x + 9},{top + 1}! {x + 4},{top + 1.6} {x},{top + 3}!", True
            )
            plate.shape(area(pennant), "#e05040", outline=0.4)
        for spar in ("-8,-11.5 -54,-14.5", "18,-10.5 -7,-11.5", "38,-9 61,-14"):
            self._spar(spar, 0.9)
        sheer = "-46,-8! -20,-6 12,-6.5 45,-11!"
        plate.shape(
            area(self._at(f"{sheer} 39,-3 31,3! -33,3! -38,-3", True)), colour, 0.26, 0.4, -3, 2.4, 0.7
        )
        plate.shape(line(self._at("-43,-6.4 -20,-4.4 12,-4.9 43,-9"), 1.3), "#f8dc80", outline=0)
