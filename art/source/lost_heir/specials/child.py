"""A child of eight or nine: loose hair and a short body."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from ...people import Coat, HalfLength, Person, Pose
from ...people.clay import merged
from ...people.hair import strands
from ...people.hats import band_plane
from ...people.solids import ease, stack, table, tube, unit, vector
from ...press import Floats, mix, spline

_SKULL_MIDDLE = vector(0, -20, -5)


class Child(HalfLength):
    def __init__(
        self, person: Person, coat: Coat, pose: Pose, x: float, y: float, width: float, lean: float = 0
    ) -> None:
        super().__init__(person, coat, pose, x, y, width, lean)
        self.hand_size = 0.64
        scalp = (
            self.head.bare(self.head.angle[::2, ::2], self.head.y[::2, ::2]).reshape(-1, 3) - _SKULL_MIDDLE
        )
        self._scalp, self._reaches = KDTree(unit(scalp)), np.linalg.norm(scalp, axis=1)

    def body_frame(self, points: Floats) -> Floats:
        x, y, z = np.moveaxis(points, -1, 0)
        return super().body_frame(
            stack(x * (1 - 0.16 * ease(y, 140, 200)), y - 0.24 * np.logaddexp(0, (y - 150) / 12) * 12, z)
        )

    def _on_scalp(self, bearings: Floats, lift: Floats) -> Floats:
        about, up = np.radians(bearings).T
        ways = stack(np.sin(about) * np.cos(up), -np.sin(up), np.cos(about) * np.cos(up))
        reach = self._reaches[self._scalp.query(ways, 6)[1]].mean(axis=1)
        return np.asarray(_SKULL_MIDDLE + ways * (reach + lift)[:, None])

    def comb(self, *locks: tuple[str, float], girth: float = 9, flick: float = 5, seed: int = 0) -> None:
        """Add locks of hair. Each is a height off the scalp, after spline text of its course in degrees:
        round from the nose, and up from the brows. It is dressed as a few tresses that part at the tips.
        """
        dice, colour = np.random.default_rng(seed), self.person.hair.colour
        for shade in (mix(colour, "#a06030", 0.18), colour, mix(colour, "#fff4c8", 0.25)):
            finish, tresses = (
                replace(strands(shade, 0.8), outline=0.5, tone=0.13, form=0.36, casts=False),
                [],
            )
            for course, height in locks:
                bearings = spline(course, closed=False)
                bearings = bearings[: round(len(bearings) * dice.uniform(0.86, 1))]
                run = np.linspace(0, 1, len(bearings))
                bearings = bearings + dice.normal(0, 3.4, 2) * [1.3, 0.7] * (0.3 + run[:, None])
                lift = (
                    height * dice.uniform(0.85, 1.1) * table(run, (0, 0.3), (0.35, 1), (0.8, 0.55), (1, 0.3))
                )
                knots = self._on_scalp(bearings, lift + dice.uniform(0, flick) * ease(run, 0.75, 1.1))
                wide = girth * dice.uniform(0.7, 1.1)
                picked = knots[np.linspace(0, len(knots) - 1, 7).astype(int)]
                tresses.append(tube(picked, [wide * 0.4, wide, wide, wide * 0.62, 0.2], finish, 0.55))
            hair = merged(tresses)
            if (band := band_plane(self.person.hat)) is not None:
                hair = replace(hair, keep=hair.points @ band[:3] - band[3] - 1)
            self.add([hair], self.head_frame)
