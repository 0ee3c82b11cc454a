"""A child of eight or nine: a round head with a face of its own, loose hair and a short body."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from ...people import Coat, HalfLength, Person, Pose
from ...people.clay import merged
from ...people.face import SIDES, brow_line
from ...people.hair import strands
from ...people.hats import band_plane
from ...people.head import Head
from ...people.solids import Surface, bump, ease, stack, table, tube, unit, vector
from ...press import (
    EVERYWHERE,
    Floats,
    Plate,
    Points,
    area,
    glow,
    mix,
    oval,
    ribbon,
    spline,
    stroke,
    strokes,
    through,
    union,
)  # fmt: skip

_SKULL_MIDDLE = vector(0, -20, -5)


class _Head(Head):
    def _section(self, y: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        half, front, middle, back = super()._section(y)
        return half * table(y, (-60, 1.02), (10, 1), (52, 1.02), (85, 1), (114, 0.94)), front, middle, back

    def _relief(self, x: Floats, y: Floats) -> Floats:
        below = y - self.mouth_line(x)
        return np.asarray(
            self.nose(x, y) * table(y, (0, 0.4), (32, 0.95), (60, 0.95))
            - 4.5 * bump(x, y, (self.eye_x - 5, 2), 20, 14)
            + 3 * bump(x, y, (self.eye_x, 3), 14, 9)
            + 9 * bump(x, y, (44, 50), 23, 27)
            + 4 * bump(x, below, (0, -4), 18, 9)
            + 2.6 * bump(x, below, (0, 6), 13, 5)
            + 2.5 * bump(x, y, (0, 100), 17, 12)
        )


def _eye(plate: Plate, head: Head, pose: Pose, side: int) -> None:
    person = head.person
    middle, level, tall = side * (head.eye_x + 0.5), 3, 1 + 0.2 * person.eyes.opening

    def drawn(text: str) -> Points:
        return np.asarray(spline(text, closed=False) * [side, tall] + [middle, level])

    upper = drawn("-15,4 -10.5,-3.6 -1.5,-7.4 9.5,-5 16,2.4")
    lower = drawn("-15,4 -9,5.6 1,7.4 10,6 16,2.4")
    lower[:, 1] -= 1.6 * person.mouth.smile * np.sin(np.linspace(0, np.pi, len(lower)))
    opening = area(np.vstack([upper, lower[::-1]]))
    plate.tint(glow(middle - side * 3, level - 7, 25, 15), mix(person.skin, "#b86c5c", 0.5), 0.55)
    plate.shade(glow(middle - side * 7, level - 8, 20, 11), 0.09)
    plate.tint(opening, "#fcffff")
    plate.shade(opening, -0.6)
    across, down = pose.gaze or (-pose.turn, -pose.nod)
    x = middle - side * 0.4 + 11 * np.sin(np.radians(across))
    y = level - 0.8 + 9 * np.sin(np.radians(down))
    radius = 8.5
    wide = radius * (1.02 + 0.007 * max(side * pose.turn, 0))
    iris, glint = oval(x, y, wide, radius), oval(x - 3, y - 2.6, 2.2, 2.1)
    plate.tint(iris * opening, person.eyes.colour)
    plate.tint(glow(x + 1.5, y + 5.5, 7, 4.5) * iris * opening, mix(person.eyes.colour, "#ffffff", 0.55))
    pupil = oval(x, y, wide * 0.52, radius * 0.52) | iris * ~oval(x, y, wide - 0.9, radius - 0.9) * 0.8
    plate.ink((pupil | (~opening).shift(0, 3).soft(1.1) * (iris * 0.55 + 0.25)) * opening * ~glint)
    plate.tint(glint, "#ffffff")
    weight = table(np.linspace(0, 1, len(upper)), (0, 0.5), (0.3, 2.1), (0.8, 2.9), (1, 1))
    plate.ink(area(ribbon(upper - [0, 0.5], weight)) | stroke(drawn("12,-3.6 16,0.4 19.5,1.6"), 1.5))
    plate.ink(stroke(lower[12:], 0.8) * 0.7 | stroke(drawn("-13,-4 -7,-10 2,-11.8 11,-8.8 16,-4"), 1) * 0.85)
    plate.tint(stroke(drawn("-10,10 1,12 13,9"), 2.6).soft(0.9), "#d88c78", 0.4)
    brow = brow_line(head, side) + vector(0, -1)
    plate.tint(stroke(brow, 4.6).soft(0.5), person.brows.colour or person.hair.colour)
    plate.ink(
        strokes([[brow[k] + vector(0, 1.2), brow[k + 5] - vector(0, 1)] for k in range(1, 34, 3)], 0.65)
        * 0.85
    )


def _nose(plate: Plate, head: Head, pose: Pose) -> None:
    base, shadow = head.nose_y, mix(head.person.skin, "#c86850", 0.5)
    plate.tint(glow(0, base + 1, 14, 6) | glow(-pose.lit_side * 9, base - 16, 7, 22) * 0.7, shadow, 0.7)
    plate.shade(glow(0, base + 2, 14, 6) | glow(-pose.lit_side * 10, base - 16, 8, 24), 0.09)
    for side in SIDES:
        plate.ink(stroke(spline("11,-11 14,-5.5 12,-0.8", False) * [side, 1] + [0, base], 1.4) * 0.9)
        plate.ink(stroke(spline("3.4,-0.6 6.2,-2 9.4,-0.8", False) * [side, 1] + [0, base], 2.2) * 0.85)
    if abs(pose.turn) > 15:
        far = spline("4,-30 5.5,-20 9,-11 7,-3", False) * [np.sign(pose.turn), 1] + [0, base]
        plate.ink(stroke(far, 1.3) * 0.85)
    plate.tint(glow(-2, base - 11, 4.5, 5), "#ffffff", 0.7)


def _mouth(plate: Plate, head: Head) -> None:
    mouth, wide = head.person.mouth, head.mouth_width
    out = np.linspace(-1, 1, 41)
    x, meet = out * wide, head.mouth_line(out * wide)
    part = meet + 8 * mouth.parted * (1 - out**2) ** 0.8
    top = meet - (1 - 0.4 * mouth.parted) * table(np.abs(out), (0, 4.4), (0.22, 5.4), (0.6, 2.6), (0.95, 0))
    bottom = part + (1 - 0.3 * mouth.parted) * table(np.abs(out), (0, 8), (0.35, 7.4), (0.7, 3), (0.9, 0))
    lips, gap = (area(np.vstack([np.c_[x, a], np.c_[x, b][::-1]])) for a, b in ((top, bottom), (meet, part)))
    plate.tint(lips.soft(0.6), mix(head.person.skin, "#dc5c58", 0.62))
    plate.tint(glow(-2, float(part[20]) + 3.6, 8, 2.4), "#ffffff", 0.5)
    if mouth.parted:
        plate.tint(gap, "#ffffff")
        plate.shade(gap, -0.7)
        plate.ink(gap * ~oval(0, float(meet[20]) - 1, wide * 0.74, 6.4) | stroke(np.c_[x, part], 0.8))
    plate.ink(area(ribbon(np.c_[x, meet], table(np.abs(out), (0, 1.3), (0.5, 1), (0.9, 1.5), (1, 1)))) * 0.9)
    plate.tint(glow(0, float(bottom[20]) + 4, 13, 4.5), "#cc806c", 0.45)
    plate.shade(glow(0, float(bottom[20]) + 4, 15, 6), 0.16)
    for side, y in zip(SIDES, (meet[0], meet[-1]), strict=True):
        corner = through(
            [(side * (wide - 1), y - 2.4), (side * (wide + 1.2), y - 1), (side * (wide + 2), y + 1.6)]
        )
        plate.ink(stroke(corner, 0.9) * 0.7)
        plate.tint(glow(side * (wide + 2), y, 6, 8), "#d8846c", 0.4)


def _face(head: Head, pose: Pose) -> Plate:
    person, plate = head.person, Plate(180, 200, 4.5, origin=(-90, -80))
    plate.tint(EVERYWHERE, person.skin)
    cheeks = (
        glow(-43, 42, 34, 36) | glow(43, 42, 34, 36) | glow(0, 36, 17, 15) * 0.6 | glow(0, 100, 20, 14) * 0.3
    )
    plate.tint(cheeks, mix(person.skin, "#f0605c", 0.62), person.blush * 0.72)
    if person.freckles:
        spots = np.random.default_rng(3).normal((0, 27), (28, 5.5), (60, 2))
        plate.tint(union(oval(x, y, 0.85) for x, y in spots), "#b86c40", 0.7)
    for side in SIDES:
        _eye(plate, head, pose, side)
    _nose(plate, head, pose)
    _mouth(plate, head)
    return plate


class Child(HalfLength):
    """`face` is the painting, open to a smudge or two before the child is drawn."""

    def __init__(self, person: Person, coat: Coat, pose: Pose, x: float, y: float, width: float) -> None:
        super().__init__(person, coat, pose, x, y, width, lean=1)
        self.head, self.hand_size = _Head(person), 0.66
        self.face = _face(self.head, pose)
        scalp = (
            self.head.bare(self.head.angle[::2, ::2], self.head.y[::2, ::2]).reshape(-1, 3) - _SKULL_MIDDLE
        )
        self._scalp, self._reaches = KDTree(unit(scalp)), np.linalg.norm(scalp, axis=1)

    def body_frame(self, points: Floats) -> Floats:
        x, y, z = np.moveaxis(points, -1, 0)
        return super().body_frame(
            stack(x * (1 - 0.09 * ease(y, 140, 200)), y - 0.24 * np.logaddexp(0, (y - 150) / 12) * 12, z)
        )

    def head_surfaces(self) -> list[Surface]:
        skin, *rest = super().head_surfaces()
        smooth = replace(skin.finish, painting=self.face, tone=0.005, form=0.33)
        return [replace(skin, finish=smooth, shade=0), *rest]

    def _on_scalp(self, bearings: Floats, lift: Floats) -> Floats:
        about, up = np.radians(bearings).T
        ways = stack(np.sin(about) * np.cos(up), -np.sin(up), np.cos(about) * np.cos(up))
        reach = self._reaches[self._scalp.query(ways, 6)[1]].mean(axis=1)
        return np.asarray(_SKULL_MIDDLE + ways * (reach + lift)[:, None])

    def comb(self, *locks: tuple[str, float], girth: float = 9, flick: float = 5, seed: int = 0) -> None:
        """Add locks of hair. Each is a height off the scalp, after spline text of its course in degrees:
        round from the nose, and up from the brows. It is dressed as a few tresses that part at the tips.
        """
        dice, colour = np.random.default_rng(seed), self.person.hair.colour
        for shade in (mix(colour, "#a06030", 0.18), colour, mix(colour, "#fff4c8", 0.25)):
            finish, tresses = (
                replace(strands(shade, 0.8), outline=0.5, tone=0.2, form=0.42, casts=False),
                [],
            )
            for course, height in locks:
                bearings = spline(course, closed=False)
                bearings = bearings[: round(len(bearings) * dice.uniform(0.86, 1))]
                run = np.linspace(0, 1, len(bearings))
                bearings = bearings + dice.normal(0, 3.4, 2) * [1.3, 0.7] * (0.3 + run[:, None])
                lift = (
                    height * dice.uniform(0.85, 1.1) * table(run, (0, 0.3), (0.35, 1), (0.8, 0.55), (1, 0.3))
                )
                knots = self._on_scalp(bearings, lift + dice.uniform(0, flick) * ease(run, 0.75, 1.1))
                wide = girth * dice.uniform(0.7, 1.1)
                picked = knots[np.linspace(0, len(knots) - 1, 7).astype(int)]
                tresses.append(tube(picked, [wide * 0.4, wide, wide, wide * 0.62, 0.2], finish, 0.55))
            hair = merged(tresses)
            if (band := band_plane(self.person.hat)) is not None:
                hair = replace(hair, keep=hair.points @ band[:3] - band[3] - 1)
            self.add([hair], self.head_frame)
