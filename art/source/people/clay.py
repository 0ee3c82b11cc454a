"""Soft forms modelled as clay: tapered rods that melt into one another, then skinned with triangles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..press import Floats
from .solids import Surface, stack, triangles


@dataclass(frozen=True, eq=False)
class Rod:
    start: Floats
    end: Floats
    first: float  # the radius at the start
    last: float
    melt: float = 2  # how far it fillets into what is already there

    def distance(self, x: Floats, y: Floats, z: Floats) -> Floats:
        (ax, ay, az), (dx, dy, dz) = self.start.tolist(), (self.end - self.start).tolist()
        x, y, z = x - ax, y - ay, z - az
        along = ((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz + 1e-6)).clip(0, 1)
        away: Floats = np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2 + (z - along * dz) ** 2)
        clear: Floats = away - self.first - along * (self.last - self.first)
        return clear


def _field(rods: Sequence[Rod], low: Floats, counts: NDArray[np.intp], step: float) -> Floats:
    field: Floats = np.full(counts, 30, np.float32)
    for rod in rods:
        reach = max(rod.first, rod.last) + rod.melt + 4
        first = ((np.minimum(rod.start, rod.end) - reach - low) / step).astype(int).clip(0)
        last = np.minimum(((np.maximum(rod.start, rod.end) + reach - low) / step).astype(int) + 1, counts)
        axes = [(low[k] + np.arange(first[k], last[k]) * step).astype(np.float32) for k in range(3)]
        box = tuple(slice(a, b) for a, b in zip(first, last, strict=True))
        old, new = field[box], rod.distance(axes[0][:, None, None], axes[1][:, None], axes[2])
        field[box] = np.minimum(old, new) - (rod.melt - np.abs(old - new)).clip(0) ** 2 / (4 * rod.melt)
    return field


def skinned(rods: Sequence[Rod], step: float = 1.3) -> tuple[Floats, NDArray[np.intp]]:
    """Points and triangles over the rods, by the method of surface nets."""
    ends = np.array([end for rod in rods for end in (rod.start, rod.end)])
    margin = max(max(rod.first, rod.last) for rod in rods) + 8
    low = ends.min(0) - margin
    field = _field(rods, low, ((ends.max(0) + margin - low) / step).astype(np.intp), step)
    inside, quads = field < 0, []
    for axis in range(3):
        one, two = np.eye(3, dtype=int)[[(axis + 1) % 3, (axis + 2) % 3]]
        edge = np.argwhere(np.diff(inside, axis=axis))
        ring = np.stack([edge, edge - one, edge - one - two, edge - two], axis=1)
        ring = np.where(inside[tuple(edge.T)][:, None, None], ring, ring[:, ::-1])
        quads.append(np.ravel_multi_index(tuple(ring.reshape(-1, 3).T), field.shape))
    cells, corners = np.unique(np.concatenate(quads), return_inverse=True)
    points = np.stack(np.unravel_index(cells, field.shape), axis=1) + 0.5

    def depth(at: Floats) -> Floats:
        return np.asarray(ndimage.map_coordinates(field, at.T, order=1))

    for _ in range(2):  # each point slides from the middle of its cell onto the surface
        slope = stack(*(depth(points + nudge) - depth(points - nudge) for nudge in np.eye(3) / 2))
        points -= (slope * (depth(points) / ((slope**2).sum(axis=1) + 0.05))[:, None]).clip(-0.7, 0.7)
    corners = corners.reshape(-1, 4)
    return low + points * step, np.r_[corners[:, :3], corners[:, [0, 2, 3]]]


def merged(pieces: Sequence[Surface]) -> Surface:
    """Many small whole surfaces as one, in the finish of the first. They engrave much faster so."""
    flats = [piece.points.reshape(-1, 1, 3) for piece in pieces]
    starts = np.cumsum([0, *(len(flat) for flat in flats[:-1])])
    charts = [(p.points[..., :2] if p.chart is None else p.chart).reshape(-1, 1, 2) for p in pieces]
    faces = np.vstack([triangles(piece) + start for piece, start in zip(pieces, starts, strict=True)])
    return Surface(np.vstack(flats), pieces[0].finish, np.vstack(charts), faces=faces)
