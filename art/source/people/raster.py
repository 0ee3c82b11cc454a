"""A depth buffer: which surface is seen at each pixel, and what it is like there."""

import numpy as np
from numpy.typing import NDArray

from ..press import Floats
from .solids import Surface, normals

FAR = -2000.0
_STRAND_LENGTHS = np.random.default_rng(3).uniform(-1, 1, 512)


def _triangles(rows: int, columns: int) -> NDArray[np.intp]:
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].ravel()
    right, below = corner + 1, corner + columns
    return np.asarray(np.r_[np.c_[corner, right, below], np.c_[right, below + 1, below]], np.intp)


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
        traits[..., :3], traits[..., 5] = normals(grid), surface.shade
        traits[..., 3:5] = grid[..., :2] if surface.chart is None else surface.chart
        traits = traits.reshape(-1, 6)
        corners = _triangles(*grid.shape[:2])
        if surface.keep is not None:
            corners = corners[surface.keep.ravel()[corners].max(axis=1) > -surface.finish.ragged]
        pixel, corners, weights, facing = self._fragments(flat, corners)

        def between(values: Floats) -> Floats:
            return np.asarray(np.einsum("nk,nk...->n...", weights, values[corners]))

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
        x = (flat[:, 0] * self.density + self.origin[0] - 0.5)[corners.T]
        y = (flat[:, 1] * self.density + self.origin[1] - 0.5)[corners.T]
        left, top = np.ceil(x.min(0)).clip(0), np.ceil(y.min(0)).clip(0)
        wide = (np.floor(x.max(0)).clip(None, self.shape[1] - 1) - left + 1).clip(0).astype(np.int32)
        tall = (np.floor(y.max(0)).clip(None, self.shape[0] - 1) - top + 1).clip(0).astype(np.int32)
        ax, ay, bx, by = x[1] - x[0], y[1] - y[0], x[2] - x[0], y[2] - y[0]
        twice_area = ax * by - ay * bx
        counts = np.where(np.abs(twice_area) > 1e-7, wide * tall, 0)
        which = np.repeat(np.arange(len(counts)), counts)
        down, across = np.divmod(np.arange(len(which)) - (counts.cumsum() - counts)[which], wide[which])
        dx = (left - x[0])[which] + across.astype(np.float32)
        dy = (top - y[0])[which] + down.astype(np.float32)
        u = (dx * by[which] - dy * bx[which]) / twice_area[which]
        v = (dy * ax[which] - dx * ay[which]) / twice_area[which]
        hit = (u >= -1e-4) & (v >= -1e-4) & (u + v <= 1.0001)
        which, u, v = which[hit], u[hit], v[hit]
        pixel = (top[which] + down[hit]) * self.shape[1] + left[which] + across[hit]
        return pixel.astype(np.intp), corners[which], np.c_[1 - u - v, u, v], np.sign(twice_area[which])
