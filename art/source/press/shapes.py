"""The masks that pictures are made from: filled outlines, pen strokes and fades."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import skia
from scipy import ndimage

from .curves import Curve, Floats, Points, arc, moved, points, resample, ribbon, swell
from .masks import Mask, Window, field, widened


def filled(path: skia.Path) -> Mask:
    def recipe(window: Window) -> Floats:
        pixels = np.zeros(window.shape, np.uint8)
        canvas = skia.Canvas(pixels, colorType=skia.kAlpha_8_ColorType)
        canvas.translate(-window.left, -window.top)
        canvas.scale(window.scale, window.scale)
        canvas.drawPath(path, skia.Paint(AntiAlias=True))
        return pixels.astype(np.float32) / 255

    edges = path.getBounds()
    return Mask(recipe, (edges.left(), edges.top(), edges.right(), edges.bottom()))


def _path(outlines: Iterable[Points], closed: bool = True) -> skia.Path:
    path = skia.Path()
    for outline in outlines:
        path.addPoly([skia.Point(x, y) for x, y in outline.tolist()], closed)
    return path


def area(outline: Curve) -> Mask:
    """The inside of a closed curve."""
    return filled(_path([points(outline)]))


def areas(outlines: Iterable[Points]) -> Mask:
    """Many outlines that all run the same way round, as one mask. Much faster than their `union`."""
    return filled(_path(outlines))


def polygon(corners: Curve) -> Mask:
    """Like `area`, but every point of the text is a corner."""
    if isinstance(corners, str):
        corners = " ".join(f"{word}!" for word in corners.split())
    return area(corners)


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Mask:
    return area(moved(arc(0, 0, rx, rx if ry is None else ry), x, y, turn=turn))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Mask:
    path = skia.Path()
    path.addRoundRect(skia.Rect(left, top, right, bottom).makeSorted(), radius, radius)
    return filled(path)


def strokes(courses: Iterable[Curve], width: float) -> Mask:
    """Many pen strokes as one mask."""
    even = (resample(line := points(course, closed=False), max(len(line), 12)) for course in courses)
    return filled(_path(ribbon(course, width * swell(len(course))) for course in even))


def stroke(course: Curve, width: float) -> Mask:
    """A pen stroke that swells in the middle and tapers at both ends."""
    return strokes([course], width)


def line(course: Curve, width: float, closed: bool = False) -> Mask:
    """A line of even width with round ends."""
    pen = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width)
    pen.setStrokeCap(skia.Paint.kRound_Cap)
    pen.setStrokeJoin(skia.Paint.kRound_Join)
    outline = skia.Path()
    pen.getFillPath(_path([points(course, closed)], closed), outline, None, 8)
    return filled(outline)


def ramp(start: tuple[float, float], end: tuple[float, float]) -> Mask:
    """An even fade from 0 at `start` to 1 at `end`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return field(lambda x, y: (((x - start[0]) * dx + (y - start[1]) * dy) / (dx**2 + dy**2)).clip(0, 1))


def glow(x: float, y: float, rx: float, ry: float | None = None) -> Mask:
    """A round fade from 1 at the centre to 0 at the radius."""
    tall = rx if ry is None else ry

    def recipe(window: Window) -> Floats:
        across, down = window.grid()
        near: Floats = (1 - np.hypot((across - x) / rx, (down - y) / tall)).clip(0, 1)
        return near * near * (3 - 2 * near)

    return Mask(recipe, widened((x, y, x, y), max(rx, tall)))


@cache
def _tile(seed: int, sigma: float) -> Floats:
    white = np.random.default_rng(seed).standard_normal((640, 640), np.float32)
    smooth: Floats = ndimage.gaussian_filter(white, sigma, mode="wrap")
    return np.asarray(smooth / smooth.std())


def noise(size: float, seed: int = 0) -> Mask:
    """Mottling with blotches about `size` units in radius, mean 0 and deviation 1."""

    def recipe(window: Window) -> Floats:
        pixels = size * window.scale
        sigma = min(round(pixels, 1), 3)
        values: Floats = _tile(seed, sigma)
        step = sigma / pixels if pixels > 3 else 1
        for axis, span in enumerate(
            (np.arange(window.top, window.bottom), np.arange(window.left, window.right))
        ):
            whole, part = np.divmod(span * step, 1)
            index = whole.astype(int)
            near = values.take(index, axis, mode="wrap")
            if step != 1:
                share = np.expand_dims(part.astype(np.float32), 1 - axis)
                near += (values.take(index + 1, axis, mode="wrap") - near) * share
            values = near
        return values

    return Mask(recipe)
