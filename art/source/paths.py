"""Vector outlines: building, moving and combining them."""

import re
from collections.abc import Iterable
from functools import reduce
from math import cos, radians, sin

import skia

Point = tuple[float, float]


def outline(text: str) -> skia.Path:
    """A path from the absolute SVG commands M, L, Q, C and Z. L may list any number of points."""
    path = skia.Path()
    pens = {"M": (path.moveTo, 2), "L": (path.lineTo, 2), "Q": (path.quadTo, 4), "C": (path.cubicTo, 6)}
    for command, rest in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        if command == "Z":
            path.close()
            continue
        pen, count = pens[command]
        numbers = [float(word) for word in rest.replace(",", " ").split()]
        for start in range(0, len(numbers), count):
            pen(*numbers[start : start + count])
    return path


def polyline(points: Iterable[Point], closed: bool = True) -> skia.Path:
    return skia.Path().addPoly([skia.Point(float(x), float(y)) for x, y in points], closed)


def disc(x: float, y: float, rx: float, ry: float | None = None) -> skia.Path:
    ry = rx if ry is None else ry
    return skia.Path().addOval(skia.Rect(x - rx, y - ry, x + rx, y + ry))


def slab(left: float, top: float, right: float, bottom: float, radius: float = 0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect(left, top, right, bottom), radius, radius)


def polar(x: float, y: float, reach: float, degrees: float) -> Point:
    """The point `reach` away from (x, y), clockwise from straight up."""
    return x + reach * sin(radians(degrees)), y - reach * cos(radians(degrees))


def star(x: float, y: float, points: int, *reaches: float) -> skia.Path:
    """A star whose corners cycle through `reaches` once for each of its points."""
    count = points * len(reaches)
    return polyline(polar(x, y, reaches[i % len(reaches)], 360 * i / count) for i in range(count))


def moved(
    path: skia.Path, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> skia.Path:
    """A copy flipped left for right, scaled and turned about the origin, then carried to (x, y)."""
    matrix = skia.Matrix.Translate(x, y).preRotate(turn).preScale(-scale if flip else scale, scale)
    copy = skia.Path(path)
    copy.transform(matrix)
    return copy


def fitted(path: skia.Path, x: float, y: float, width: float, height: float | None = None) -> skia.Path:
    """A copy centred on (x, y), as large as fits the box."""
    box = path.computeTightBounds()
    scale = min(width / box.width(), (height or width) / box.height())
    return moved(path, x - box.centerX() * scale, y - box.centerY() * scale, scale)


def union(*paths: skia.Path) -> skia.Path:
    return reduce(lambda a, b: skia.Op(a, b, skia.kUnion_PathOp), paths)


def without(path: skia.Path, *holes: skia.Path) -> skia.Path:
    return reduce(lambda a, b: skia.Op(a, b, skia.kDifference_PathOp), holes, path)


def mirrored(half: skia.Path, axis: float = 0) -> skia.Path:
    return union(half, moved(half, 2 * axis, flip=True))


def thickened(line: skia.Path, width: float, sharp: bool = False) -> skia.Path:
    """The area that a pen of this width covers along the line."""
    pen = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width, StrokeMiter=8)
    if not sharp:
        pen.setStrokeCap(skia.Paint.kRound_Cap)
        pen.setStrokeJoin(skia.Paint.kRound_Join)
    area = skia.Path()
    pen.getFillPath(line, area, None, 8)
    return area


def grown(path: skia.Path, by: float) -> skia.Path:
    """The shape with its edge pushed out, or pulled in when `by` is negative."""
    edge = thickened(path, 2 * abs(by), sharp=True)
    return union(path, edge) if by > 0 else without(path, edge)
