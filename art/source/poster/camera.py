"""Perspective. The world is in metres: x to the right, y up from the ground, z away from us."""

from dataclasses import dataclass

import numpy as np
import skia
from numpy.typing import ArrayLike

from ..press.curves import Floats
from .brush import shape


@dataclass(frozen=True)
class Camera:
    """A level camera at x = z = 0, so that uprights stay upright."""

    horizon: float  # on the sheet
    height: float = 1.6
    focal: float = 700  # sheet units covered by one metre, one metre away
    centre: float = 325  # on the sheet, where lines along z vanish

    def project(self, points: ArrayLike) -> Floats:
        x, y, z = np.moveaxis(np.asarray(points, float), -1, 0)
        scale = self.focal / np.maximum(z, 0.05)
        return np.stack([self.centre + x * scale, self.horizon + (self.height - y) * scale], axis=-1)

    def spot(self, point: ArrayLike) -> tuple[float, float]:
        x, y = self.project(point)
        return float(x), float(y)

    def ground(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """The point on the ground that is seen at x, y, below the horizon."""
        z = self.focal * self.height / np.subtract(y, self.horizon)
        return np.stack([np.subtract(x, self.centre) * z / self.focal, 0 * z, z], axis=-1)

    def metre(self, y: float) -> float:
        """The length on the sheet of one metre, for something standing at level y."""
        return (y - self.horizon) / self.height

    def polygon(self, points: ArrayLike) -> skia.Path:
        return shape(self.project(points))

    def onto(self, path: skia.Path, origin: ArrayLike, across: ArrayLike, up: ArrayLike) -> skia.Path:
        """A flat drawing laid on a plane: its (u, v) goes to origin + u * across + v * up."""
        lens = np.array([[self.focal, 0, self.centre], [0, -self.focal, self.horizon], [0, 0, 1]])
        plane = np.column_stack([across, up, np.subtract(origin, (0, self.height, 0))])
        seen = skia.Path(path)
        seen.transform(skia.Matrix.MakeAll(*(lens @ plane).ravel()))
        return seen


def heading(degrees: float) -> Floats:
    """A level direction: 0 is away from us, 90 to our right, 180 towards us."""
    return np.array([np.sin(np.radians(degrees)), 0, np.cos(np.radians(degrees))])
