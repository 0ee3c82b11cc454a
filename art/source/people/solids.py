"""Surfaces in space, as grids of points in millimetres: x to the right, y down, z towards us."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage
from scipy.interpolate import PchipInterpolator

from ..press import Colour, Curve, Floats, Plate, Window, area, resample, through

Frame = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Finish:
    """How a surface is engraved. `tone`, `form`, `angle` and `outline` are as in `Plate.shape`."""

    colour: Colour
    tone: float = 0.1
    form: float = 0.6
    angle: float = -20
    pitch: float = 2.6
    outline: float = 1
    bend: float = 0.3  # how far depth bends the lines: arched if positive, sagging if negative
    gloss: float = 0
    combed: bool = False  # lines follow the chart's second axis, as strands
    wrapped: bool = False  # lines follow the chart's first axis, as round a sleeve
    weave: bool = False  # a tweed check
    curls: bool = False  # kinked lines, for tight curls and fleece
    furry: bool = False  # shaded hair by hair
    ragged: float = 0  # how far strands overrun the edge
    flesh: bool = False
    casts: bool = True
    painting: Plate | None = None  # looked up by the chart, in place of `colour`


@dataclass(frozen=True, eq=False)
class Surface:
    points: Floats  # rows, columns, xyz
    finish: Finish
    chart: Floats | None = None  # a flat position for each point
    keep: Floats | None = None  # the surface is cut away where this is negative
    shade: Floats | float = 0  # beyond 1 it prints as solid ink
    faces: NDArray[np.intp] | None = None  # triangles, if the points are one column and not a grid

    def placed(self, frame: Frame) -> "Surface":
        return replace(self, points=frame(self.points))


def stack(*parts: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(*parts), axis=-1).astype(float)


def ease(value: ArrayLike, start: float, end: float) -> Floats:
    """A smooth step from 0 at `start` to 1 at `end`."""
    share = np.clip((np.asarray(value, float) - start) / (end - start), 0, 1)
    eased: Floats = share * share * (3 - 2 * share)
    return eased


def bump(x: ArrayLike, y: ArrayLike, at: tuple[float, float], rx: float, ry: float) -> Floats:
    height: Floats = np.exp(-((np.subtract(x, at[0]) / rx) ** 2) - (np.subtract(y, at[1]) / ry) ** 2)
    return height


@lru_cache(512)
def _tabulated(knots: tuple[tuple[float, float], ...], smooth: float) -> tuple[Floats, Floats]:
    inputs, outputs = zip(*knots, strict=True)
    fine, step = np.linspace(inputs[0], inputs[-1], 1500, retstep=True)
    values = PchipInterpolator(inputs, outputs)(fine)
    return fine, ndimage.gaussian_filter1d(values, smooth / step, mode="nearest") if smooth else values


def table(at: ArrayLike, *knots: tuple[float, float], smooth: float = 0) -> Floats:
    """Look up a smooth function given as (input, output) pairs. It is level beyond its ends."""
    fine, values = _tabulated(knots, smooth)
    return np.asarray(np.interp(np.asarray(at, float), fine, values))


def rotation(turn: float = 0, nod: float = 0, tilt: float = 0) -> Floats:
    """A matrix to multiply rows of points by: nod, then turn, then tilt."""
    (c1, c2, c3), (s1, s2, s3) = np.cos(np.radians([nod, turn, tilt])), np.sin(np.radians([nod, turn, tilt]))
    matrix: Floats = (
        np.array([[1, 0, 0], [0, c1, -s1], [0, s1, c1]])
        @ np.array([[c2, 0, -s2], [0, 1, 0], [s2, 0, c2]])
        @ np.array([[c3, s3, 0], [-s3, c3, 0], [0, 0, 1]])
    )
    return matrix


def vector(*parts: float) -> Floats:
    return np.array(parts, float)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.sqrt(np.einsum("...k,...k", vectors, vectors))[..., None] + 1e-12)
    return scaled


def normals(grid: Floats) -> Floats:
    """Outward for a grid whose rows run down and whose columns run rightwards across the front."""
    return unit(np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0)))


def triangles(surface: Surface) -> NDArray[np.intp]:
    if surface.faces is not None:
        return surface.faces
    rows, columns = surface.points.shape[:2]
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].ravel()
    right, below = corner + 1, corner + columns
    return np.asarray(np.r_[np.c_[corner, right, below], np.c_[right, below + 1, below]], np.intp)


def facings(surface: Surface) -> Floats:
    """The normal at each point of a grid or a mesh."""
    if surface.faces is None:
        return normals(surface.points)
    flat = surface.points[:, 0]
    a, b, c = flat[surface.faces.T]
    each = np.cross(b - a, c - a).repeat(3, axis=0)
    total = [np.bincount(surface.faces.ravel(), part, len(flat)) for part in each.T]
    return unit(np.stack(total, axis=1))[:, None]


def depth_inside(outline: Curve, x: Floats, y: Floats) -> Floats:
    """How far each point lies inside a closed curve; negative outside it."""
    mask = area(outline)
    left, top, right, bottom = (round(edge * 2) for edge in mask.bounds)
    window = Window(left, top, right, bottom, 2).padded(24)
    solid = mask.over(window) > 0.5
    signed = ndimage.distance_transform_edt(solid) - ndimage.distance_transform_edt(~solid)
    where = [y * 2 - window.top - 0.5, x * 2 - window.left - 0.5]
    return np.asarray(
        ndimage.map_coordinates(ndimage.gaussian_filter(signed / 2, 1.2), where, order=1, mode="nearest")
    )


def tube(
    knots: ArrayLike, radii: Sequence[float], finish: Finish, flat: float = 1, closed: bool = False
) -> Surface:
    """A rope through the knots, with radii evenly spaced along it. `flat` squashes it front to back."""
    course = through(knots, closed)
    length = float(np.linalg.norm(np.diff(course, axis=0), axis=1).sum())
    count = int(np.clip(length / 2, 12, 120))
    spine = resample(np.vstack([course, course[:1]]) if closed else course, count)
    way = unit(np.gradient(spine, axis=0))
    across = unit(np.cross(way, [0.01, 0.02, 1]))
    radius = table(np.linspace(0, len(radii) - 1, count), *enumerate(radii))[:, None, None]
    turn = np.linspace(-np.pi / 2, 1.5 * np.pi, 19)[None, :, None]
    ring = across[:, None] * np.cos(turn) + np.cross(across, way)[:, None] * np.sin(turn) * flat
    run = np.linspace(0, length, count)[:, None]
    chart = stack(np.cos(turn[..., 0]) * max(radii) + spine[count // 2, 0] * 7, run)
    return Surface(spine[:, None] + ring * radius, finish, chart)


def ball(centre: ArrayLike, radii: ArrayLike, finish: Finish) -> Surface:
    down, about = np.meshgrid(np.linspace(0.01, 3.13, 18), np.linspace(-np.pi, np.pi, 28), indexing="ij")
    sphere = stack(np.sin(down) * np.sin(about), -np.cos(down), np.sin(down) * np.cos(about))
    return Surface(
        sphere * np.asarray(radii, float) + np.asarray(centre, float),
        finish,
        stack(down, about) * np.max(radii),
    )


def metal(colour: Colour, outline: float = 0.6) -> Finish:
    return Finish(colour, tone=0, form=0.45, pitch=1.8, outline=outline, gloss=0.9, casts=False)


def laid(origin: Floats, towards: Floats) -> Frame:
    """A frame for a prop at `origin` with its foot pointing `towards` another point."""
    down = unit(towards - origin)
    across = unit(np.cross(down, [0, 0, 1]))
    axes = np.array([across, down, np.cross(across, down)])
    return lambda points: points @ axes + origin
