"""A depth buffer: which surface is seen at each pixel, and what it is like there."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..press import Floats
from .solids import Surface, facings, triangles

FAR = -2000.0
BLOCK = 10  # pixels
_STRAND_LENGTHS = np.random.default_rng(3).uniform(-1, 1, 512)


def _at_corners(values: Floats, corners: NDArray[np.intp]) -> Floats:
    """Three rows, one for each corner. They are contiguous, which makes reducing across them far quicker."""
    return values.take(np.ascontiguousarray(corners.T))


class View:
    """Surfaces seen straight on. `origin` is the pixel where x and y are 0; `density`, pixels to the mm."""

    def __init__(self, shape: tuple[int, int], origin: tuple[float, float], density: float) -> None:
        self.shape, self.origin, self.density = shape, origin, density
        self.surfaces: list[Surface] = []
        self.depth: Floats = np.full(shape, FAR, np.float32)
        self.owner = np.full(shape, -1, np.int16)
        # For each pixel: the normal (3), the chart position (2) and the extra shade.
        self.traits: Floats = np.zeros((shape[0] * shape[1], 6), np.float32)

    def add(self, surface: Surface) -> None:
        self.surfaces.append(surface)
        grid = surface.points
        flat = grid.reshape(-1, 3).astype(np.float32)
        traits = np.zeros((*grid.shape[:2], 6), np.float32)
        traits[..., :3], traits[..., 5] = facings(surface), surface.shade
        traits[..., 3:5] = grid[..., :2] if surface.chart is None else surface.chart
        traits = traits.reshape(-1, 6)
        corners = triangles(surface)
        if surface.keep is not None:
            corners = corners[_at_corners(surface.keep.ravel(), corners).max(0) > -surface.finish.ragged]
        if len(corners) < 9000:
            self._cover(surface, flat, traits, corners)
            return
        # The nearer half goes first, so that most of the farther half need not be drawn at all.
        nearest = _at_corners(flat[:, 2], corners).max(0)
        front = nearest > np.median(nearest)
        for half in (front, ~front):
            self._cover(surface, flat, traits, corners[half][self._open(flat, corners[half])])

    def _open(self, flat: Floats, corners: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Which triangles may show. A small one is hidden if all the buffer round it is nearer."""
        rows, columns = (side // BLOCK for side in self.shape)
        blocks = self.depth[: rows * BLOCK].reshape(rows, BLOCK, -1).min(1)
        blocks = np.minimum.reduce([blocks[:, k : columns * BLOCK : BLOCK] for k in range(BLOCK)])
        farthest = ndimage.minimum_filter(blocks, 3, mode="nearest")
        x, y = (_at_corners((flat[:, k] * self.density + self.origin[k]) / BLOCK, corners) for k in (0, 1))
        small = np.maximum(np.ptp(x, axis=0), np.ptp(y, axis=0)) < 1.7
        row = ((y.min(0) + y.max(0)) / 2).astype(int).clip(0, rows - 1)
        column = ((x.min(0) + x.max(0)) / 2).astype(int).clip(0, columns - 1)
        return np.asarray(~small | (_at_corners(flat[:, 2], corners).max(0) >= farthest[row, column]))

    def _cover(self, surface: Surface, flat: Floats, traits: Floats, corners: NDArray[np.intp]) -> None:
        pixel, corners, weights, facing = self._fragments(flat, corners)

        def between(values: Floats) -> Floats:
            return np.asarray(np.einsum("nk,nk...->n...", weights, values.take(corners, axis=0)))

        depth, buffer = between(flat[:, 2]), self.depth.ravel()
        if surface.keep is not None:
            keep = between(surface.keep.ravel())
            if surface.finish.ragged:
                strand = between(traits[:, 3]) / surface.finish.pitch % 511
                keep += np.interp(strand, np.arange(512), _STRAND_LENGTHS) * surface.finish.ragged
            depth[keep < 0] = FAR - 1
        np.maximum.at(buffer, pixel, depth)
        won = depth == buffer[pixel]
        pixel, corners, weights = pixel[won], corners[won], weights[won]
        seen = between(traits)
        seen[:, :3] *= facing[won, None]
        self.traits[pixel] = seen
        self.owner.ravel()[pixel] = len(self.surfaces) - 1

    def _fragments(
        self, flat: Floats, corners: NDArray[np.intp]
    ) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats, Floats]:
        """Every pixel in every triangle: its index, the triangle, its weights there, and the side shown."""
        x, y = (_at_corners(flat[:, k] * self.density + self.origin[k] - 0.5, corners) for k in (0, 1))
        left, top = np.ceil(x.min(0)).clip(0), np.ceil(y.min(0)).clip(0)
        wide = (np.floor(x.max(0)).clip(None, self.shape[1] - 1) - left + 1).clip(0).astype(np.int32)
        tall = (np.floor(y.max(0)).clip(None, self.shape[0] - 1) - top + 1).clip(0).astype(np.int32)
        ax, ay, bx, by = x[1] - x[0], y[1] - y[0], x[2] - x[0], y[2] - y[0]
        twice_area = ax * by - ay * bx
        counts = np.where(np.abs(twice_area) > 1e-7, wide * tall, 0)
        which = np.repeat(np.arange(len(counts)), counts)
        starts = (counts.cumsum() - counts).astype(np.int32).repeat(counts)
        down, across = np.divmod(np.arange(len(which), dtype=np.int32) - starts, wide.repeat(counts))
        dx = (left - x[0]).repeat(counts) + across.astype(np.float32)
        dy = (top - y[0]).repeat(counts) + down.astype(np.float32)
        share = 1 / np.where(counts, twice_area, 1)
        u = dx * (by * share).repeat(counts) - dy * (bx * share).repeat(counts)
        v = dy * (ax * share).repeat(counts) - dx * (ay * share).repeat(counts)
        hit = np.flatnonzero((u >= -1e-4) & (v >= -1e-4) & (u + v <= 1.0001))
        which, u, v = which[hit], u[hit], v[hit]
        pixel = (top[which] + down[hit]) * self.shape[1] + left[which] + across[hit]
        return pixel.astype(np.intp), corners[which], np.c_[1 - u - v, u, v], np.sign(twice_area[which])
