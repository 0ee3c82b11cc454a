"""Walls in perspective, and what is built into them.

A place on a wall is `u`, from 0 at its left end to 1 at its right, and a level `y`. The level is the plate's
own y wherever the wall's scale is 1, and draws in towards the horizon as the wall recedes.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..press import Colour, Mask, Plate, Points, area, line, mix, noise, oval, polygon, ramp, stroke, union

Arch = Literal["round", "pointed", "flat"]
STONE, SLATE, COPPER, GLASS, LAMPLIGHT = "#f6e8cc", "#9aa0b4", "#8cc8ac", "#6c7c98", "#ffd870"
PITCH = 2.5


def ruled(courses: Iterable[Points], width: float) -> Mask:
    return union(line(course, width) for course in courses)


@dataclass
class Wall:
    """`scales` are those at the two ends: (1, 0.8) recedes to the right. `shade` is 0.25 out of the sun."""

    plate: Plate
    left: float
    right: float
    colour: Colour
    scales: tuple[float, float] = (1, 1)
    shade: float = 0
    horizon: float = 620
    trim: Colour = STONE

    def at(self, u: ArrayLike, y: ArrayLike) -> Points:
        along, level = np.broadcast_arrays(np.asarray(u, float), np.asarray(y, float))
        near, far = (1 - along) / self.scales[0], along / self.scales[1]
        x = (self.left * near + self.right * far) / (near + far)
        return np.stack([x, self.horizon + (level - self.horizon) / (near + far)], axis=-1)

    @property
    def span(self) -> float:
        """The wall's true length, as a guide to proportions."""
        return (self.right - self.left) * max(self.scales) / min(self.scales) ** 2

    def level(self, y: float, start: float = 0, end: float = 1) -> Points:
        return self.at(np.linspace(start, end, 17), y)

    def panel(self, top: float, bottom: float, start: float = 0, end: float = 1) -> Mask:
        return area(np.vstack([self.level(top, start, end), self.level(bottom, end, start)]))

    def lay(
        self, mask: Mask, colour: Colour, tone: float = 0.1, outline: float = 0.6, angle: float = 90
    ) -> None:
        """Put a shape on the wall, in the wall's light."""
        colour = mix(colour, "#70688c", self.shade * 0.5)
        self.plate.shape(mask, colour, tone + self.shade, angle=angle, pitch=PITCH, outline=outline)

    def _coursed(self, mask: Mask, top: float, bottom: float, course: float, colour: Colour) -> None:
        dice = np.random.default_rng(round(abs(self.left * 7 + top)))
        levels, count = np.arange(top, bottom, course).tolist(), max(round(self.span / course / 2.1), 2)
        joints, blocks = [], []
        for row, y in enumerate(levels):
            for u in ((np.arange(count) + row % 2 / 2) / count).tolist():
                if (luck := dice.random()) < 0.55:
                    joints.append(self.at(u, [y, y + course]))
                if luck < 0.2:
                    blocks.append(
                        area(self.at(u + np.array([0, 1, 1, 0]) / count, [y, y, y + course, y + course]))
                    )
        self.plate.tint(union(blocks[::2]) * mask, mix(colour, "#604040", 0.4), 0.5)
        self.plate.tint(union(blocks[1::2]) * mask, "#fff4dc", 0.35)
        worn = (noise(3, 8) * 0.22 + 0.55).clip()
        self.plate.ink(ruled([*(self.level(y) for y in levels), *joints], 0.45) * mask * worn)

    def face(self, top: float, bottom: float, course: float = 6, start: float = 0, end: float = 1) -> None:
        """Masonry in courses `course` high, or a plain wall if that is 0."""
        mask = self.panel(top, bottom, start, end)
        self.lay(mask, self.colour, 0.09, 0.75)
        if course:
            self._coursed(mask, top, bottom, course, self.colour)

    def cornice(
        self, y: float, height: float = 4, jut: float = 2, brackets: int = 0, colour: Colour = ""
    ) -> None:
        """A projecting band with its top at y, and the shadow that it throws."""
        over = jut / (self.right - self.left)
        self.plate.shade(self.panel(y + height, y + height + 1.5 + jut * 1.5), 0.4)
        if brackets:
            steps = (np.arange(brackets) + 0.25) / brackets
            teeth = union(self.panel(y, y + height + jut * 1.4, u, u + 0.5 / brackets) for u in steps)
            self.lay(teeth, colour or self.trim, 0, 0.45)
        self.lay(self.panel(y, y + height, -over, 1 + over), colour or self.trim, 0, 0.55)
        if height > 4:
            self.plate.ink(line(self.level(y + height * 0.4, -over, 1 + over), 0.45))

    def _opening(self, u: float, half: float, top: float, bottom: float, arch: Arch) -> Points:
        across = np.linspace(-1, 1, 17)
        rise = min(half * self.span, (bottom - top) * 0.6)
        drop = {
            "round": rise * (1 - np.sqrt(1 - across**2)),
            "pointed": rise * (1.73 - np.sqrt(4 - (np.abs(across) + 1) ** 2)),
            "flat": 0 * across,
        }[arch]
        return np.vstack([self.at(u + across * half, top + drop), self.at([u + half, u - half], bottom)])

    def windows(
        self,
        top: float,
        bottom: float,
        count: int,
        arch: Arch = "round",
        start: float = 0.06,
        end: float = 0.94,
        fill: float = 0.52,
        glass: Colour = GLASS,
        sash: bool = True,
    ) -> Mask:
        """A row of openings with surrounds, sills and reveals. Returns the glass, for lighting it."""
        bay = (end - start) / count
        middles, half = (start + bay * (np.arange(count) + 0.5)).tolist(), bay * fill / 2
        rim = min(half * self.span * 0.45, 5)
        wide = half + rim / self.span
        heads = [self._opening(u, wide, top - rim, top + (bottom - top) * 0.5, arch) for u in middles]
        lights = [self._opening(u, half, top, bottom, arch) for u in middles]
        sills = union(self.panel(bottom, bottom + 2, u - wide, u + wide) for u in middles)
        if arch == "flat":
            self.lay(
                union(self.panel(top - rim * 1.3, top, u - wide, u + wide) for u in middles),
                self.trim,
                0,
                0.45,
            )
        else:
            self.lay(union(area(head) for head in heads), self.trim, 0, 0.45)
            if rim > 2.4:
                pairs = zip(heads, lights, strict=True)
                self.plate.ink(
                    ruled((np.array([a[k], b[k]]) for a, b in pairs for k in range(1, 17, 2)), 0.4)
                )
        panes = union(area(light) for light in lights)
        self.plate.shape(panes, glass, 0.48 if sash else 0.75, angle=55, pitch=PITCH, outline=0.5)
        self.plate.ink(panes * ~union(area(light + np.array([1.4, 1.8])) for light in lights) * 0.9)
        if sash:
            bars = [self.at(u, [top + 2, bottom]) for u in middles if half * self.span > 3.5]
            bars += [self.level(top * 0.5 + bottom * 0.5, u - half, u + half) for u in middles]
            self.plate.shape(ruled(bars, 0.9) * panes, self.trim, outline=0)
            panes *= ~ruled(bars, 1.3)
        self.lay(sills, self.trim, 0, 0.45)
        return panes

    def roof(
        self, eaves: float, ridge: float, colour: Colour = SLATE, hips: tuple[float, float] = (0.1, 0.1)
    ) -> None:
        """A slated slope, drawn in at each end by `hips`. At (0.5, 0.5) it is the face of a spire."""
        over = 2 / (self.right - self.left)
        slope = area(np.vstack([self.level(eaves, -over, 1 + over), self.level(ridge, 1 - hips[1], hips[0])]))
        self.lay(slope, colour, 0.2, 0.75, 70)
        self._coursed(slope, ridge, eaves, 4, colour)

    def gable(self, base: float, apex: float, start: float = 0, end: float = 1, course: float = 5) -> None:
        corners = self.at([start, (start + end) / 2, end], [base, apex, base])
        self.plate.shade(polygon(corners + np.array([5, 0])) * ~polygon(corners), 0.25)
        self.lay(polygon(corners), self.colour, 0.09, 0)
        self._coursed(polygon(corners), apex, base, course, self.colour)
        self.plate.shade(line(corners + np.array([0, 5]), 3) * polygon(corners), 0.4)
        self.lay(line(corners, 2.8), self.trim, 0, 0.55)
        self.finial((start + end) / 2, apex, 9)

    def finial(self, u: float, y: float, height: float = 14) -> None:
        x, foot = self.at(u, y).tolist()
        self.plate.ink(stroke([(x, foot + 2), (x, foot - height)], 1.5) | oval(x, foot - height * 0.4, 1.7))

    def battlements(self, y: float, count: int, height: float = 8) -> None:
        steps = np.arange(count) / (count - 0.4)
        self.lay(
            union(self.panel(y - height, y + 1, u, u + 0.6 / (count - 0.4)) for u in steps), self.trim, 0.05
        )

    def columns(self, top: float, bottom: float, places: Iterable[float], width: float = 6) -> None:
        for u in places:
            half = width / self.span / 2
            shaft = self.panel(top, bottom, u - half, u + half)
            self.lay(shaft, self.trim, 0.02)
            self.plate.shade(self.panel(top, bottom, u + half * 0.2, u + half), 0.3)
            for y in (top, bottom - width * 0.4):
                self.lay(self.panel(y, y + width * 0.4, u - half * 1.35, u + half * 1.35), self.trim, 0, 0.5)

    def clock(self, y: float, radius: float, u: float = 0.5, hour: float = 10.15) -> None:
        """`radius` is a share of the wall's length."""

        def dial(turns: ArrayLike, reach: ArrayLike) -> Points:
            angle, out = np.multiply(turns, 2 * np.pi), np.multiply(reach, radius)
            return self.at(u + out * np.sin(angle), y - out * self.span * np.cos(angle))

        circle = np.linspace(0, 1, 49)
        self.lay(area(dial(circle, 1.2)), self.trim, 0.2)
        self.lay(area(dial(circle, 1)), "#ffffff", -0.1)
        self.plate.ink(ruled((dial(mark / 12, [0.68, 0.92]) for mark in range(12)), 1.1))
        self.plate.ink(line(dial(circle, 0.62), 0.4))
        self.plate.ink(line(dial(hour / 12, [-0.1, 0.52]), 1.7) | line(dial(hour % 1, [-0.15, 0.82]), 1.2))


@dataclass
class Tapered(Wall):
    """One face of a tower that narrows towards the x of its `axis`, by `batter` a unit above `foot`."""

    axis: float = 325
    foot: float = 620
    batter: float = 0.002

    def at(self, u: ArrayLike, y: ArrayLike) -> Points:
        points = super().at(u, y)
        points[..., 0] += (self.axis - points[..., 0]) * (self.foot - points[..., 1]) * self.batter
        return points


class Drum(Wall):
    """A round tower, whose courses arch the more the higher they are."""

    def at(self, u: ArrayLike, y: ArrayLike) -> Points:
        along, level = np.broadcast_arrays(np.asarray(u, float), np.asarray(y, float))
        radius, turn = (self.right - self.left) / 2, along.clip(0, 1) * np.pi
        x = self.left + radius * (1 - np.cos(turn)) + 2 * radius * (along - along.clip(0, 1))
        return np.stack([x, level + np.sin(turn) * radius * (level - self.horizon) / 1100], axis=-1)

    @property
    def span(self) -> float:
        return (self.right - self.left) * np.pi / 2

    def lay(
        self, mask: Mask, colour: Colour, tone: float = 0.1, outline: float = 0.6, angle: float = 90
    ) -> None:
        super().lay(mask, colour, tone, outline, angle)
        self.plate.shade(mask * ramp((self.left * 0.6 + self.right * 0.4, 0), (self.right, 0)), 0.42)

    def cap(
        self, eaves: float, apex: float, colour: Colour = COPPER, swell: float = 0, jut: float = 3
    ) -> None:
        """A cone, or as `swell` rises to 1 a dome."""
        x, rise = (self.left + self.right) / 2, np.linspace(0, 1, 24)[:, None]
        girth = (1 - rise) ** 1.15 * (1 - swell) + swell * np.sqrt(1 - rise**2)
        foot = self.at(np.linspace(0, 1, 13), eaves)
        foot[:, 0] = x + (foot[:, 0] - x) * (1 + 2 * jut / (self.right - self.left))
        ribs = [np.hstack([x + (px - x) * girth, py + (apex - py) * rise]) for px, py in foot]
        self.plate.shade(self.panel(eaves, eaves + 5), 0.4)
        self.lay(area(np.vstack([foot, ribs[-1], ribs[0][::-1]])), colour, 0.08, 0.75, 15)
        self.plate.ink(ruled((rib[:-3] for rib in ribs[2:-1:2]), 0.45) * 0.8)
        self.plate.ink(stroke([(x, apex + 3), (x, apex - 16)], 1.6) | oval(x, apex - 4, 2))
