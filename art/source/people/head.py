"""The form of a head. Its origin lies between the ears, level with the eyes."""

import numpy as np
from numpy.typing import ArrayLike

from ..press import EVERYWHERE, Floats, Plate, area, mix, resample, spline, stroke
from .description import Person
from .solids import Finish, Surface, bump, ease, stack, table

CROWN, CHIN, LIPS = -106.0, 114.0, 68.0


def flesh(person: Person, painting: Plate | None = None, angle: float = 24) -> Finish:
    tone, form = 0.045 - 0.02 * person.soft, 0.46 - 0.19 * person.soft
    return Finish(person.skin, tone, form, angle, 2.0, bend=-0.42, gloss=0.4, flesh=True, painting=painting)


class Head:
    """A stack of level sections, with the features raised on the front."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.eye_x = 31.5 + 3 * person.eyes.spacing + 0.5 * person.soft
        self.nose_y = 47 + 3 * person.nose.length
        self.nose_width = 17 + 5 * person.nose.width - 3 * person.soft
        mouth = person.mouth
        stretch = mouth.smile * (3.5 if mouth.smile > 0 else 1.5)
        self.mouth_width = (25.5 + 4.5 * mouth.width - 2.5 * person.soft + stretch) * (1 - 0.4 * mouth.pucker)
        down = -np.cos(np.linspace(0.01, np.pi - 0.01, 250))
        about = np.linspace(-1, 1, 261)  # columns crowd towards the face, where the detail is
        self.y, self.angle = np.meshgrid(
            (CROWN + CHIN) / 2 + down * (CHIN - CROWN) / 2, 75 * about + 105 * about**3, indexing="ij"
        )
        self.points = self.at(self.angle, self.y)

    def proportioned(self, points: Floats) -> Floats:
        """Everything on the head is modelled for one skull, then stretched to this person's."""
        person = self.person
        x, y, z = np.moveaxis(points, -1, 0)
        middle = (
            0.1 * person.skull.length + 0.08 * person.nose.length - 0.09 * person.soft - 0.2 * person.child
        )
        lower = (
            0.13 * person.skull.length
            + 0.06 * person.skull.chin
            - 0.03
            - 0.07 * person.soft
            - 0.12 * person.child
        )
        drop = middle * 45 * ease(y, 2, 56) + lower * np.logaddexp(0, (y - 68) / 5) * 5
        slope = person.skull.forehead * 7 * ease(y, -15, -90) * ease(z, -20, 80)
        drop = drop + person.mouth.gape * (6 * ease(y, 66, 90) + 6 * ease(y, 86, 112))
        drop = drop + 4 * person.child * ease(y, -60, -10) * ease(y, 75, 5)  # a child's eyes are set low
        broad = 1 + 0.09 * person.skull.width + 0.16 * person.skull.pear * (ease(y, -50, 85) - 0.4)
        return stack(x * broad, y + drop, z + slope)

    def _section(self, y: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Half the width, and z at the front, the widest point and the back."""
        person, skull = self.person, self.person.skull
        jaw = 7.5 * skull.jaw - 2 - 6 * person.soft + 7.5 * person.build + 4 * person.child
        cheek = 5.5 * person.build - person.soft + 2.5 * person.child + 1.2 * max(person.mouth.smile, 0)
        chin = 6 * skull.chin - 2 - 2 * person.soft - 3 * person.mouth.gape
        half = table(
            y, (-106, 76), (-35, 73), (-5, 70), (18, 70 + cheek / 2), (48, 65 + cheek + jaw * 0.3),
            (76, 58 + jaw), (95, 44 + jaw * 0.95), (114, 29 + jaw * 0.6), smooth=5,
        )  # fmt: skip
        brow = (-106, 88 + 5 * person.soft), (-40, 90), (-16, 92 - 2 * person.soft), (2, 89)
        muzzle = (25, 90), (50, 93), (68, 93), (86, 90 + chin / 2), (100, 91 + chin), (114, 93 + chin)
        front = table(y, *brow, *muzzle, smooth=3)
        # A soft jaw sweeps up to the ear in one curve, where a man's has a corner.
        sweep = 8.5 * person.soft * bump(y, 0, (80, 0), 24, 1)
        middle = table(y, (-106, -8), (-35, -8), (25, 12), (70, 20), (95, 48), (114, 70 + chin), smooth=6)
        back = table(
            y, (-106, -102), (-20, -101), (20, -88), (50, -52), (72, -12), (95, 18), (114, 36), smooth=5
        )
        middle, back = middle + sweep, back + sweep
        dome = np.sqrt(1 - ((-24 - y) / (-24 - CROWN)).clip(0, 1) ** 2.1)
        ends = dome * np.sqrt(1 - ((y - 96) / (CHIN - 96)).clip(0, 1) ** 2.6)
        return half * ends, middle + (front - middle) * ends, middle, middle + (back - middle) * ends

    def bare(self, angle: ArrayLike, y: ArrayLike) -> Floats:
        """The featureless head, `angle` degrees round from the nose."""
        y = np.asarray(y, float)
        half, front, middle, back = self._section(y)
        sin, cos = np.sin(np.radians(angle)), np.cos(np.radians(angle))
        flatness = table(y, (-100, 2), (-25, 2.8), (22, 2.8), (65, 1.9), (114, 2.2), smooth=6)
        z = np.where(cos > 0, (front - middle) * np.sqrt(1 - np.abs(sin) ** flatness), (middle - back) * cos)
        return stack(half * sin, y, middle + z)

    def at(self, angle: ArrayLike, y: ArrayLike) -> Floats:
        points = self.bare(angle, y)
        x, level = points[..., 0], points[..., 1]
        points[..., 2] += self._relief(np.abs(x), level) * ease(np.abs(angle), 88, 55)
        cheekbones = 0.03 * (1 + self.person.skull.cheekbones) * (1 - self.person.child)
        points[..., 0] *= 1 + cheekbones * bump(np.abs(angle), level, (58, 20), 24, 16)
        points[..., 0] *= 1 + 0.24 * self.person.mouth.puff * bump(np.abs(angle), level, (56, 56), 34, 23)
        return points

    def front(self, x: ArrayLike, y: ArrayLike, lift: float = 0) -> Floats:
        """The point of the face that is seen at x, y from straight ahead."""
        half = self._section(np.asarray(y, float))[0]
        points = self.at(np.degrees(np.arcsin(np.clip(np.divide(x, half), -1, 1))), y)
        points[..., 2] += lift
        return points

    def mouth_line(self, x: ArrayLike) -> Floats:
        """The level where the lips meet."""
        mouth, out = self.person.mouth, np.clip(np.divide(x, self.mouth_width), -1.2, 1.2)
        bow = 0.9 * bump(out, 0, (0, 0), 0.17, 1) - 0.5 * bump(np.abs(out), 0, (0.32, 0), 0.2, 1)
        bow *= max(1 - 1.5 * (mouth.parted + mouth.gape), 0)  # an open lip is drawn smooth
        smirk = mouth.smirk * (3 * out * np.abs(out) + np.sign(mouth.smirk) * out**2)
        level: Floats = LIPS + bow + mouth.smile * (1.4 - 6.4 * out**2) * (1 - 0.4 * mouth.pucker) - smirk
        return level

    def lips(self, x: ArrayLike) -> tuple[Floats, Floats]:
        """The levels of the upper lip's lower edge and the lower lip's upper edge."""
        mouth, level = self.person.mouth, self.mouth_line(x)
        out = np.clip(np.divide(x, self.mouth_width), -1, 1)
        rounded = float(np.clip(mouth.pucker + 0.6 * mouth.gape - 0.3 * mouth.smile, 0, 1))
        gap = (8 * mouth.parted + 17 * mouth.gape) * (1 - out**2) ** (0.85 - 0.35 * rounded)
        rise = 0.4 - 0.12 * min(mouth.gape, 1)  # the upper lip's share of the gap
        return level - rise * gap, level + (1 - rise) * gap

    def nose(self, x: Floats, y: Floats) -> Floats:
        nose, base, wide = self.person.nose, self.nose_y, self.nose_width
        reach = 23 + 7 * nose.size - 4 * self.person.soft - 2 * self.person.child
        bridge = (-12, 0), (-2, 1.5 + nose.hook), (base * 0.4, reach * 0.52 + 4.4 * nose.hook)
        end = (
            (base - 11, reach * 0.97),
            (base - 6.5 + nose.hook, reach),
            (base - 1 + nose.hook / 2, reach * 0.6),
        )
        ridge = table(y, *bridge, *end, (base + 3, 0), (base + 9, 0), smooth=1.2)
        tip = wide * (0.7 + 0.17 * nose.bulb)
        spread = table(
            y, (-10, 9), (6, 7.5), (base - 22, wide * 0.56), (base - 8, tip), (base + 2, tip * 0.65)
        )
        wing = np.exp(-((((x - wide * 0.6) / (wide * 0.42)) ** 2 + ((y - base + 6.5) / 7) ** 2) ** 1.6))
        height: Floats = ((ridge * np.exp(-((x / spread) ** 2.4))) ** 3 + (wing * reach * 0.5) ** 3) ** (
            1 / 3
        )
        return height

    def _relief(self, x: Floats, y: Floats) -> Floats:
        person, skull, smile = self.person, self.person.skull, max(self.person.mouth.smile, 0)
        bone, full = 1 - 0.55 * person.soft, 1 + 0.35 * person.mouth.fullness + 0.15 * person.soft
        full *= 1 + 0.5 * person.mouth.pucker - 0.2 * smile
        gaunt = max(0.45 * bone - 0.6 * person.build + 0.3 * person.lined - 0.3 * person.soft, -0.4)
        gaunt -= 0.25 * smile + 0.6 * person.child
        upper, lower = self.lips(x)
        dropped, lip = float(self.lips(0)[1]) - LIPS, self.mouth_width
        # The cheek ends in a soft step, along the fold from the nose to the corner of the mouth.
        fold = x - table(
            y, (self.nose_y - 14, self.nose_width - 2), (62, self.mouth_width + 5), (90, self.mouth_width + 9)
        )
        pad = ease(fold, -2.5, 6) * bump(fold, y, (0, 50), 20, 19)
        # A child's cheek is fullest low down, beside the nose.
        apple = bump(x, y, (43, 30 - smile + 12 * person.child), 19 + 3 * person.child, 15 + 9 * person.child)
        return np.asarray(
            self.nose(x, y) * (1 - 0.5 * person.child * ease(y, 32, 0))
            + 3 * bone * bump(x, y, (28, -17), 24, 7)
            - (4.5 + 3.5 * bone + person.eyes.lid - person.child) * bump(x, y, (self.eye_x - 5, -2), 19, 12)
            + 5 * bump(x, y, (self.eye_x, 0.5), 13, 7.5)
            + (3 + 2 * skull.cheekbones + 2.6 * smile) * apple
            + 15 * person.mouth.puff * bump(x, y, (43, 56), 19, 21)
            - 4 * gaunt * bump(x, y, (49, 56), 14, 18)
            + (0.8 + 1.6 * smile + 1.8 * person.lined) * (1 - 0.4 * person.soft) * pad
            + 5 * full * bump(x, y - upper, (0, -3.5), lip * 0.78, 7)
            + 4.2 * full * bump(x, y - lower, (0, 6), lip * 0.62, 4.5)
            - 2.2 * bump(x, y - y.clip(upper, lower), (0, 0), lip, 1.7)
            - 1.0 * bump(x, y, (0, 56), 3, 6)
            - 1.2 * bone * bump(x, y, (0, 84 + dropped), 17, 5)
            + (3.5 + bone) * bump(x, y, (0, 99 + dropped / 4), 18, 12)
            - 2.2 * skull.cleft * bump(x, y, (0, 102), 3, 8)
        )

    def surface(self, painting: Plate) -> Surface:
        behind = np.sign(self.angle) * (np.abs(self.angle) - 80).clip(0)  # off the edge of the painting
        return Surface(
            self.points,
            flesh(self.person, painting),
            stack(self.points[..., 0] + behind, self.y),
            shade=self._jaw_shade(),
        )

    def _jaw_shade(self) -> Floats:
        """Shade under the line of the jaw, which the light alone would lose against the neck."""
        line = table(np.abs(self.angle), (0, 116), (60, 108), (85, 88), (98, 60), (104, 30), (180, 30))
        return 0.14 * (1 - 0.6 * self.person.soft) * ease(self.y - line, -6, 6)

    def ears(self) -> list[Surface]:
        person = self.person
        painting = Plate(50, 80, 4, origin=(-10, -25))
        painting.tint(EVERYWHERE, mix(person.skin, "#e8806c", 0.06 + 0.14 * person.blush))
        painting.shade(EVERYWHERE, -0.1)
        bowl, groove = (
            area("4,13 10,9.5 15,14 14,22 8,29 5,27 7,20"),
            "5,11 6,2 13,-4 20.5,-2 23.5,7 21,18 16,27",
        )
        painting.tint((bowl | stroke(groove, 4.5)).soft(0.9), mix(person.skin, "#a04838", 0.5), 0.8)
        painting.ink(stroke(groove, 1.5) | stroke("6,11 12,9 16,15 14,23 9,29", 1.1) * 0.8)
        painting.ink(stroke("2,13 6.5,18 6.5,23 4.5,27 8,30", 1.8))
        rim = spline("-3,10 1,-2 10,-9.5 21,-8 28,2 27,15 21,27 16,34 12,41 5,43 -1,37 -4,24")
        ring = np.linspace(0.01, 1, 18)[:, None]
        chart = (resample(np.vstack([rim, rim[:1]]), 60) - [9, 18]) * ring[..., None] + [9, 18]
        back, down = np.moveaxis(
            (chart - [0, 15]) * (0.92 + 0.11 * person.skull.ears - 0.08 * person.soft + 0.04 * person.lined),
            -1,
            0,
        )
        out = (
            68
            + 3 * person.build
            + back * (0.42 + 0.2 * person.skull.ears)
            + table(ring, (0, 0), (0.5, 3.5), (0.7, 2.5), (0.9, 5), (1, 2.5))
        )
        finish = flesh(person, painting, 60)
        return [
            Surface(stack(side * out, down + 14, 4 - back * 0.88 + down * 0.16), finish, chart)
            for side in (-1, 1)
        ]
