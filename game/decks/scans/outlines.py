"""Finds the connected patches of a black and white picture, and the smallest rectangle round each."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

_RUN = re.compile(rb"[^\0]+")


class Outline(NamedTuple):
    centre: Point
    width: float
    height: float
    """The height, which is never less than the width."""
    tilt: float
    """The tilt in degrees clockwise, from -90 to 90."""
    filled: float
    """The share of the rectangle that the patch's convex hull covers."""

    @property
    def area(self) -> float:
        return self.width * self.height

    def point(self, across: float, down: float) -> Point:
        """The point at this offset from the centre, measured along the rectangle's own edges."""
        sine, cosine = math.sin(math.radians(self.tilt)), math.cos(math.radians(self.tilt))
        x, y = self.centre
        return (x + across * cosine - down * sine, y + across * sine + down * cosine)

    def holds(self, point: Point) -> bool:
        level = self._replace(centre=(0, 0), tilt=-self.tilt)
        across, down = level.point(point[0] - self.centre[0], point[1] - self.centre[1])
        return abs(across) < self.width / 2 and abs(down) < self.height / 2


def outlines(pixels: bytes, width: int, shortest: float) -> list[Outline]:
    """The outlines of the outermost patches that are at least `shortest` wide. Each pixel is a byte."""
    found = [_rectangle(_hull(patch)) for patch in _patches(pixels, width) if len(patch) >= 4 * shortest]
    outer: list[Outline] = []
    for outline in sorted(found, key=lambda each: -each.area):
        # The dark rim of a scanner's glass surrounds every card, and must not count as containing them.
        framing = outline.area > 0.93 * len(pixels)
        if outline.width >= shortest and not framing and not any(o.holds(outline.centre) for o in outer):
            outer.append(outline)
    return outer


def _patches(pixels: bytes, width: int) -> Iterable[list[Point]]:
    """The four corners of each row of each patch. Working by runs keeps this quick enough in Python."""
    runs: list[tuple[int, int, int]] = []
    parents: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above = 0
    for y in range(len(pixels) // width):
        row = len(runs)
        for found in _RUN.finditer(pixels[y * width : (y + 1) * width]):
            left, right = found.span()
            parents.append(this := len(runs))
            runs.append((y, left, right))
            while above < row and runs[above][2] < left:
                above += 1
            other = above
            while other < row and runs[other][1] <= right:
                parents[root(this)] = root(other)
                other += 1
        above = row
    rows: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    for run, (y, left, right) in enumerate(runs):
        patch = rows[root(run)]
        patch[y] = (patch.get(y, (left,))[0], right)
    return (
        [(x, y + down) for y, ends in patch.items() for x in ends for down in (0, 1)]
        for patch in rows.values()
    )


def _hull(points: list[Point]) -> list[Point]:
    def half(ordered: Iterable[Point]) -> list[Point]:
        chain: list[Point] = []
        for point in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        return chain[:-1]

    points = sorted(set(points))
    return half(points) + half(reversed(points))


def _turn(first: Point, second: Point, third: Point) -> float:
    return (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0])


def _rectangle(hull: Sequence[Point]) -> Outline:
    """The smallest rectangle round a convex hull, which always has a side along one of the hull's."""
    sides = list(zip(hull, [*hull[1:], hull[0]], strict=True))
    area = sum(_turn(hull[0], start, end) for start, end in sides) / 2

    def along(angle: float) -> Outline:
        sine, cosine = math.sin(angle), math.cos(angle)
        across, down = [x * cosine + y * sine for x, y in hull], [y * cosine - x * sine for x, y in hull]
        width, height = max(across) - min(across), max(down) - min(down)
        u, v = min(across) + width / 2, min(down) + height / 2
        tilt = math.degrees(angle) + (90 if width > height else 0)
        centre = (u * cosine - v * sine, u * sine + v * cosine)
        return Outline(
            centre, min(width, height), max(width, height), (tilt + 90) % 180 - 90, area / (width * height)
        )

    angles = (math.atan2(end[1] - start[1], end[0] - start[0]) for start, end in sides)
    return min(map(along, angles), key=lambda outline: outline.area)
