"""Masks: a value at every point of the plane, worked out only over the pixels that are asked for."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from .curves import Floats

Bounds = tuple[float, float, float, float]
UNBOUNDED: Bounds = (-1e6, -1e6, 1e6, 1e6)
EMPTY: Bounds = (1e6, 1e6, -1e6, -1e6)


class Window(NamedTuple):
    """A box of whole pixels, at `scale` pixels to the unit."""

    left: int
    top: int
    right: int
    bottom: int
    scale: float

    @property
    def shape(self) -> tuple[int, int]:
        return max(self.bottom - self.top, 0), max(self.right - self.left, 0)

    def grid(self) -> tuple[Floats, Floats]:
        """Pixel centres in units: a row of x and a column of y."""
        x = np.arange(self.left, self.right, dtype=np.float32)[None, :]
        y = np.arange(self.top, self.bottom, dtype=np.float32)[:, None]
        return (x + 0.5) / self.scale, (y + 0.5) / self.scale

    def padded(self, pixels: int) -> Window:
        left, top, right, bottom, scale = self
        return Window(left - pixels, top - pixels, right + pixels, bottom + pixels, scale)

    def cut_to(self, bounds: Bounds) -> Window:
        left, top, right, bottom = (edge * self.scale for edge in bounds)
        return Window(
            max(self.left, math.floor(left) - 1),
            max(self.top, math.floor(top) - 1),
            min(self.right, math.ceil(right) + 1),
            min(self.bottom, math.ceil(bottom) + 1),
            self.scale,
        )

    def inside(self, outer: Window) -> tuple[slice, slice]:
        """Where this window lies in an array that covers `outer`."""
        return (
            slice(self.top - outer.top, self.bottom - outer.top),
            slice(self.left - outer.left, self.right - outer.left),
        )


def blur(values: Floats, sigma: float) -> Floats:
    """Gaussian blur, in pixels. A wide one is three box blurs, whose cost does not grow with the radius."""
    if sigma < 5:
        values = ndimage.gaussian_filter(values, sigma, truncate=3, mode="nearest")
    else:
        for _ in range(3):
            values = ndimage.uniform_filter(values, 2 * round(sigma - 0.5) + 1, mode="nearest")
    return values


def widened(bounds: Bounds, margin: float) -> Bounds:
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin


def _hull(boxes: Iterable[Bounds]) -> Bounds:
    left, top, right, bottom = zip(EMPTY, *boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)


class Mask:
    """Coverage from 0 to 1, or any other quantity such as height. It is zero outside `bounds`."""

    __array_ufunc__ = None  # so that a numpy scalar times a mask is a mask

    def __init__(self, recipe: Callable[[Window], ArrayLike], bounds: Bounds = UNBOUNDED) -> None:
        self._recipe = recipe
        self.bounds = bounds

    def over(self, window: Window) -> Floats:
        """The values at the window's pixels, as a new array."""
        values = np.zeros(window.shape, np.float32)
        part = window.cut_to(self.bounds)
        if all(part.shape):
            values[part.inside(window)] = self._recipe(part)
        return values

    def __mul__(self, other: Mask | float) -> Mask:
        a, b = self.bounds, (factor := as_mask(other)).bounds
        overlap = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
        return Mask(lambda w: self.over(w) * factor.over(w), overlap)

    def __add__(self, other: Mask | float) -> Mask:
        term = as_mask(other)
        return Mask(lambda w: self.over(w) + term.over(w), _hull([self.bounds, term.bounds]))

    __rmul__ = __and__ = __mul__
    __radd__ = __add__

    def __neg__(self) -> Mask:
        return Mask(lambda w: -self.over(w), self.bounds)

    def __sub__(self, other: Mask | float) -> Mask:
        """Plain subtraction, which can go below zero. To cut a hole, use `a * ~b`."""
        return self + -other

    def __rsub__(self, other: float) -> Mask:
        return -self + other

    def __or__(self, other: Mask) -> Mask:
        return union([self, other])

    def __invert__(self) -> Mask:
        return Mask(lambda w: 1 - self.over(w))

    def __pow__(self, power: float) -> Mask:
        return Mask(lambda w: self.over(w).clip(0) ** power, self.bounds)

    def clip(self, low: float = 0, high: float = 1) -> Mask:
        return Mask(lambda w: self.over(w).clip(low, high), self.bounds if low <= 0 <= high else UNBOUNDED)

    def _filtered(self, reach: float, apply: Callable[[Floats, float], Floats]) -> Mask:
        def recipe(window: Window) -> Floats:
            wide = window.padded(math.ceil(reach * window.scale) + 2)
            return apply(self.over(wide), window.scale)[window.inside(wide)]

        return Mask(recipe, widened(self.bounds, reach))

    def soft(self, radius: float) -> Mask:
        return self._filtered(radius * 3, lambda values, scale: blur(values, radius * scale))

    def shift(self, x: float, y: float) -> Mask:
        return self._filtered(
            max(abs(x), abs(y)), lambda values, scale: ndimage.shift(values, (y * scale, x * scale), order=1)
        )

    def grow(self, distance: float) -> Mask:
        """The shape with its edge moved outwards, or inwards if the distance is negative."""

        def apply(values: Floats, scale: float) -> Floats:
            solid = values > 0.5
            if solid.all() or not solid.any():
                return values
            beyond = solid if distance < 0 else ~solid
            away = blur(ndimage.distance_transform_edt(beyond).astype(np.float32), 0.7)
            margin: Floats = (abs(distance) * scale + 1 - away).clip(0, 1)
            return 1 - margin if distance < 0 else margin

        return self._filtered(abs(distance) + 2, apply)


def as_mask(value: Mask | float) -> Mask:
    if isinstance(value, Mask):
        return value
    return Mask(lambda _: value, UNBOUNDED if value else EMPTY)


def union(masks: Iterable[Mask]) -> Mask:
    """The greatest of many masks, each worked out over its own box only."""
    members = list(masks)

    def recipe(window: Window) -> Floats:
        values = np.zeros(window.shape, np.float32)
        for member in members:
            part = window.cut_to(member.bounds)
            if all(part.shape):
                view = values[part.inside(window)]
                np.maximum(view, member.over(part), out=view)
        return values

    return Mask(recipe, _hull(member.bounds for member in members))


def field(formula: Callable[[Floats, Floats], ArrayLike]) -> Mask:
    """A mask from a formula in x and y, which arrive as a row and a column to be broadcast together."""
    return Mask(lambda window: formula(*window.grid()))


EVERYWHERE, NOWHERE = as_mask(1), as_mask(0)
