"""Curves as arrays of points, one to a row."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Points = Floats
Curve = str | Points | Sequence[Sequence[float]]


def through(knots: ArrayLike, closed: bool = False, corners: Collection[int] = (), steps: int = 14) -> Points:
    """A smooth curve through knots of any dimension, sharp at those whose index is in `corners`."""
    knot = np.asarray(knots, float)
    after, before = np.roll(knot, -1, axis=0), np.roll(knot, 1, axis=0)
    if not closed:
        after[-1], before[0] = knot[-1], knot[0]
    tangent = after - before
    tangent /= np.linalg.norm(tangent, axis=1, keepdims=True) + 1e-9
    tangent[list(corners)] = 0
    reach = np.linalg.norm(after - knot, axis=1, keepdims=True) * 0.36
    controls = np.stack(
        [knot, knot + tangent * reach, after - np.roll(tangent, -1, axis=0) * reach, after], 1
    )
    t = np.linspace(0, 1, steps, endpoint=False)
    pieces = np.c_[(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3] @ controls
    return np.vstack([*pieces] if closed else [*pieces[:-1], knot[-1:]])


def spline(text: str, closed: bool = True) -> Points:
    """Points on a smooth curve through "x,y x,y! ...", where "!" marks a corner."""
    words = text.split()
    knots = [[float(value) for value in word.rstrip("!").split(",")] for word in words]
    return through(knots, closed, [i for i, word in enumerate(words) if word.endswith("!")])


def points(curve: Curve, closed: bool = True) -> Points:
    """Spline text is smoothed; points are taken as they are."""
    return spline(curve, closed) if isinstance(curve, str) else np.asarray(curve, float)


def resample(course: Points, count: int) -> Points:
    """`count` points evenly spaced along an open curve."""
    run = np.r_[0, np.linalg.norm(np.diff(course, axis=0), axis=1).cumsum()]
    stops = np.linspace(0, run[-1], count)
    return np.stack([np.interp(stops, run, column) for column in course.T], axis=1)


def arc(x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360) -> Points:
    """Part of an ellipse, in degrees clockwise from three o'clock."""
    turn = np.radians(np.linspace(start, end, 73))
    return np.stack([x + rx * np.cos(turn), y + ry * np.sin(turn)], axis=1)


def moved(
    course: Points, x: float = 0, y: float = 0, size: float = 1, turn: float = 0, mirror: bool = False
) -> Points:
    """Points drawn about the origin: mirrored left for right, scaled, turned, then set down at x, y."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    placed: Points = (course * [-size if mirror else size, size]) @ [[cos, sin], [-sin, cos]] + [x, y]
    return placed


def ribbon(course: Points, widths: float | Floats) -> Points:
    """The outline of a band along a curve, with one width or a width for each point."""
    way = np.gradient(course, axis=0)
    side = way[:, ::-1] * [1, -1] / (np.hypot(*way.T)[:, None] + 1e-9)
    half = side * np.reshape(widths, (-1, 1)) / 2
    return np.vstack([course + half, (course - half)[::-1]])


def swell(count: int) -> Floats:
    """The pressure of a pen along a stroke: full in the middle, light at both ends."""
    pressure: Floats = 0.12 + 0.88 * np.sin(np.linspace(0, np.pi, count)).clip(0) ** 0.7
    return pressure
