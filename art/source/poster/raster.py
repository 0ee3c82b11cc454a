"""A depth buffer for triangles."""

import numpy as np
from numpy.typing import NDArray

from ..press.curves import Floats
from .solids import Faces

FAR = -1e9


def _runs(counts: Faces) -> tuple[Faces, Faces]:
    """For runs of these lengths laid end to end: each item's run, and its place in the run."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - np.repeat(counts.cumsum() - counts, counts)


def twice_area(corners: Floats) -> Floats:
    a, b = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    return np.asarray(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0])


def slopes(corners: Floats, values: Floats) -> tuple[Floats, Floats]:
    """How fast values given at the corners change with x and with y. `values` is (triangles, 3, any)."""
    a, b = (corners[:, 1] - corners[:, 0])[..., None], (corners[:, 2] - corners[:, 0])[..., None]
    p, q = values[:, 1] - values[:, 0], values[:, 2] - values[:, 0]
    area = twice_area(corners)[:, None]
    area = np.where(np.abs(area) < 1e-9, 1e-9, area)
    return (p * b[:, 1] - q * a[:, 1]) / area, (q * a[:, 0] - p * b[:, 0]) / area


def rasterise(
    corners: Floats, nearness: Floats, keep: Floats, shape: tuple[int, int]
) -> tuple[Floats, NDArray[np.int32]]:
    """The nearness and number of the nearest triangle at each pixel, or FAR and -1."""
    rows, columns = shape
    order = np.argsort(corners[..., 1], axis=1)
    x, y = (np.take_along_axis(corners[..., axis], order, 1).T for axis in (0, 1))
    top, bottom = np.ceil(y[0]).clip(0, rows), np.ceil(y[2]).clip(0, rows)
    triangle, down = _runs(((bottom - top) * (keep.max(1) > 0)).astype(np.intp))
    row, x, y = top[triangle] + down, x[:, triangle], y[:, triangle]

    def crossing(a: int, b: int) -> Floats:
        return np.asarray(x[a] + (x[b] - x[a]) * (row - y[a]) / (y[b] - y[a] + 1e-12))

    ends = np.ceil([crossing(0, 2), np.where(row < y[1], crossing(0, 1), crossing(1, 2))]).clip(0, columns)
    left, counts = ends.min(0), np.abs(ends[0] - ends[1]).astype(np.intp)
    values = np.stack([nearness, keep], axis=-1)
    by_x, by_y = (slope[triangle] for slope in slopes(corners, values))
    first = corners[triangle, 0]
    start = values[triangle, 0] + by_x * (left - first[:, 0])[:, None] + by_y * (row - first[:, 1])[:, None]
    span, across = _runs(counts)
    near, kept = (start[:, i][span] + by_x[:, i][span] * across for i in (0, 1))
    near[kept < 0] = 2 * FAR
    pixel = (row * columns + left).astype(np.intp)[span] + across
    depth, owner = np.full(rows * columns, FAR), np.full(rows * columns, -1, np.int32)
    np.maximum.at(depth, pixel, near)
    won = near == depth[pixel]
    owner[pixel[won]] = triangle[span[won]]
    return depth.reshape(shape), owner.reshape(shape)
