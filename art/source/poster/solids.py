"""Solid things as meshes of triangles, and the ways to make and place them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
import skia
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

from ..paths import moved
from ..press.colours import rgb
from ..press.curves import Curve, Floats, points, resample, through
from .camera import heading
from .light import unit

Faces = NDArray[np.intp]
Pattern = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Stuff:
    """What a solid is made of."""

    colour: str
    gloss: float = 0  # up to 1 for coachwork
    chrome: bool = False
    shines: bool = False  # gives its own light
    marks: tuple[tuple[str, Pattern], ...] = ()  # colours, and their cover at given points of the model

    def colours(self, chart: Floats) -> Floats:
        colour = np.tile(rgb(self.colour), (len(chart), 1))
        for ink, cover in self.marks:
            colour = colour + (rgb(ink) - colour) * np.clip(cover(chart), 0, 1)[:, None]
        return colour


@dataclass(frozen=True, eq=False)
class Solid:
    points: Floats
    faces: Faces
    stuff: Stuff
    chart: Floats  # the points as first modelled, so that marks stay put when the solid is moved
    keep: Floats | None = None  # the surface is cut away where this is negative


def skin(grid: Floats, stuff: Stuff, closed: bool = True) -> Solid:
    """A surface over rows and columns of points. If `closed`, each row is a ring."""
    index = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    if closed:
        index = np.c_[index, index[:, 0]]
    a, b, c, d = (part.ravel() for part in (index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]))
    flat = grid.reshape(-1, 3)
    return Solid(flat, np.vstack([np.c_[a, b, c], np.c_[b, d, c]]), stuff, flat)


def ring(count: int, square: float = 2) -> tuple[Floats, Floats]:
    """Points round a unit circle, which grows squarer as `square` rises above 2."""
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    reach = (np.abs(np.cos(turn)) ** square + np.abs(np.sin(turn)) ** square) ** (-1 / square)
    return np.cos(turn) * reach, np.sin(turn) * reach


def lathe(profile: Curve, stuff: Stuff, square: float = 2, depth: float = 1) -> Solid:
    """A profile of "radius,y" turned about the y axis, then stretched along z by `depth`."""
    radius, y = points(profile, closed=False).T[..., None]
    cos, sin = ring(48, square)
    return skin(np.stack([radius * cos, y + 0 * cos, radius * sin * depth], axis=-1), stuff)


def ball(centre: ArrayLike, radii: ArrayLike, stuff: Stuff, square: float = 2) -> Solid:
    """An ellipsoid, or with a high `square` a box with rounded edges."""
    out, up = (part[np.arange(-12, 13), None] for part in ring(48, square))
    cos, sin = ring(48, square)
    return skin(np.stack([out * cos, up + 0 * cos, out * sin], axis=-1) * np.array(radii) + centre, stuff)


def rod(knots: ArrayLike, radii: ArrayLike, stuff: Stuff, closed: bool = False) -> Solid:
    """A tube on a smooth curve through the knots, with one radius or several spaced along it."""
    course = through(knots, closed)
    spine = resample(np.vstack([course, course[:1]]) if closed else course, min(len(course), 160))
    way = unit(np.gradient(spine, axis=0))
    across = [unit(np.cross(way[0], [0.31, 0.23, 0.92]))]
    for step in way[1:]:
        across.append(unit(across[-1] - step * (across[-1] @ step)))
    sizes = np.atleast_1d(np.asarray(radii, float))
    radius = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(sizes)), sizes)[:, None, None]
    cos, sin = ring(16)
    hoops = np.array(across)[:, None] * cos[:, None] + np.cross(across, way)[:, None] * sin[:, None]
    grid = spine[:, None] + hoops * radius
    if not closed:
        grid = np.concatenate([0 * grid[:1] + spine[0], grid, 0 * grid[:1] + spine[-1]])
    return skin(grid, stuff)


def aimed(
    solids: Iterable[Solid],
    origin: ArrayLike,
    along: ArrayLike = (0, 1, 0),
    facing: ArrayLike = (0, 0, 1),
    size: float = 1,
    mirror: bool = False,
) -> list[Solid]:
    """Carry a model to `origin`, with its y axis `along` and its z axis as near `facing` as can be."""
    y = unit(np.asarray(along, float))
    x = unit(np.cross(y, np.asarray(facing, float)))
    frame = np.array([-x if mirror else x, y, np.cross(x, y)]) * size
    return [replace(solid, points=solid.points @ frame + origin) for solid in solids]


def stood(solids: Iterable[Solid], place: ArrayLike, turn: float, size: float = 1) -> list[Solid]:
    """Stand a model at a place in the world, facing a `heading`."""
    return aimed(solids, place, facing=heading(turn), size=size)


def stencil(path: skia.Path, across: int = 0, up: int = 1) -> Pattern:
    """A drawing as a mark for `Stuff`, with its x along one axis of the model and its -y along another."""
    box = path.getBounds()
    scale = 500 / max(box.width(), box.height())
    film = np.zeros((504, 504, 4), np.uint8)
    skia.Canvas(film).drawPath(
        moved(path, 2 - box.left() * scale, 2 - box.top() * scale, scale), skia.Paint(AntiAlias=True)
    )

    def cover(chart: Floats) -> Floats:
        where = np.array([-chart[:, up] - box.top(), chart[:, across] - box.left()]) * scale + 1.5
        return np.asarray(ndimage.map_coordinates(film[..., 3] / 255, where, order=1))

    return cover
