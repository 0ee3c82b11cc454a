"""Soft forms, such as hands and coats, built from lumps that melt into one another."""

from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from ..press.curves import Floats
from .solids import Solid, Stuff


@dataclass(frozen=True, eq=False)
class _Lump:
    start: Floats
    end: Floats
    radii: tuple[float, float]
    melt: float


class Clay:
    """`cell` is the size of the finest detail: about a quarter of the thinnest limb's radius."""

    def __init__(self, cell: float) -> None:
        self.cell = cell
        self._lumps: list[_Lump] = []

    def limb(self, joints: ArrayLike, radii: ArrayLike, melt: float) -> None:
        """Straight, tapering lengths from joint to joint, blended over `melt` into what is there."""
        for (start, first), (end, second) in pairwise(
            zip(np.asarray(joints, float), np.asarray(radii, float), strict=True)
        ):
            self._lumps.append(_Lump(start, end, (first, second), melt))
            melt = min(melt, self.cell)

    def _field(self) -> tuple[Floats, Floats]:
        """Distance from the surface on a grid, and the grid's corner."""
        boxes = []
        for lump in self._lumps:
            reach = max(lump.radii) + lump.melt + 3 * self.cell
            boxes.append((np.minimum(lump.start, lump.end) - reach, np.maximum(lump.start, lump.end) + reach))
        corner = np.min(boxes, axis=(0, 1))
        cells = ((np.array(boxes) - corner) / self.cell).astype(int)
        field = np.full(cells.max(axis=(0, 1)), 1e4, np.float32)
        for lump, (low, high) in zip(self._lumps, cells, strict=True):
            box = tuple(slice(a, b) for a, b in zip(low, high, strict=True))
            offsets = [g * self.cell + o for g, o in zip(np.ogrid[box], corner - lump.start, strict=True)]
            way = lump.end - lump.start
            share = np.clip(sum(o * w for o, w in zip(offsets, way, strict=True)) / (way @ way + 1e-12), 0, 1)
            gap = np.sqrt(sum((o - share * w) ** 2 for o, w in zip(offsets, way, strict=True)))
            gap -= lump.radii[0] + (lump.radii[1] - lump.radii[0]) * share
            overlap = (1 - np.abs(gap - field[box]) / lump.melt).clip(0)
            field[box] = np.minimum(gap, field[box]) - overlap**2 * lump.melt / 4
        return field, corner

    def fired(self, stuff: Stuff) -> Solid:
        """The surface, as a net with one point in each cell that it passes through."""
        field, corner = self._field()
        crossings, quads = [], []
        for axis in range(3):
            step, u, v = np.roll(np.eye(3, dtype=int), -axis, axis=0)
            where = np.argwhere(np.diff(field < 0, axis=axis))
            here, there = field[tuple(where.T)], field[tuple((where + step).T)]
            crossings.append(where + step * (here / (here - there))[:, None])
            round_it = [
                np.ravel_multi_index((where - a * u - b * v).T, field.shape)
                for a, b in product((0, 1), (0, 1))
            ]
            quad = np.stack(round_it, axis=1)[:, [0, 1, 3, 2]]
            quads.append(np.where((here < 0)[:, None], quad, quad[:, ::-1]))
        index = np.unique(np.vstack(quads).ravel(), return_inverse=True)[1]
        sums = [np.bincount(index, part.repeat(4)) for part in np.vstack(crossings).T]
        points = np.stack(sums, axis=1) / np.bincount(index)[:, None] * self.cell + corner
        quad = index.reshape(-1, 4)
        return Solid(points, np.vstack([quad[:, :3], quad[:, [0, 2, 3]]]), stuff, points)
