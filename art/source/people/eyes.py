"""An eye, painted flat: its lids, what shows between them, and the lines round it."""

import numpy as np

from ..press import Plate, Points, area, glow, mix, oval, ribbon, spline, stroke, strokes, through
from .description import EyeShape, Pose
from .head import Head
from .solids import rotation, table, vector

# The upper lid, the lower lid and the fold above them, each from the inner corner outwards.
EYES: dict[EyeShape, tuple[str, str, str]] = {
    "almond": ("-13.5,2 -8.5,-2.6 -2,-4.9 7,-3.8 13.5,0.6", "-13.5,2 -8,2.8 1,4.6 8.5,3.4 13.5,0.6",
               "-13,-0.8 -8,-5.2 0,-7 9,-5.6 15.5,-0.5"),
    "round": ("-12,2 -8.5,-3.2 -1,-5.8 7.5,-4 12,1.4", "-12,2 -7,3.8 1,5 8,3.9 12,1.4",
              "-13,-0.5 -8,-6.4 0,-8.6 9,-6.4 14,-0.5"),
    "hooded": ("-13,1.8 -8.5,-2.8 -3,-4.4 6,-2.8 13.5,1.6", "-13,1.8 -8,2.8 0,4.2 8,3.6 13.5,1.6",
               "-13,-3 -8,-5 -1,-4.6 9,-1 18,4.6"),
    "narrow": ("-13.5,2.6 -9,-1.8 -1,-3.8 8,-3.2 15,-0.4", "-13.5,2.6 -8,2.6 1,3.5 9,2.4 15,-0.4",
               "-13.5,3 -9,-2 0,-4.4 9,-3.8 16.5,-0.6"),
    "drooping": ("-13,0.6 -8.5,-2.8 -2,-3.6 7,-1.8 13,3", "-13,0.6 -8,3 0,5 8,4.9 13,3",
                 "-13,-2 -8,-7 -1,-8 8,-5 15.5,2"),
    "merry": ("-13,2.6 -8.5,-2.6 -1,-4.9 7.5,-3.2 14,2.2", "-13,2.6 -7,2.9 0,3 8,2.7 14,2.2",
              "-13,-0.5 -8,-5 0,-6.8 9,-5 16.5,1.6"),
}  # fmt: skip


class Eye:
    """The one on our left is `side` -1."""

    def __init__(self, head: Head, pose: Pose, side: int) -> None:
        person, eyes = head.person, head.person.eyes
        self.head, self.person, self.pose, self.side = head, person, pose, side
        self.size = 1.12 + 0.13 * eyes.size + 0.05 * person.soft + 0.03 * person.child
        self.tall = (
            1.03 + 0.26 * eyes.opening + 0.12 * person.soft + 0.06 * person.child - 0.08 * person.lined
        )
        self.tall *= 1 - 0.6 * max(eyes.squint * side, 0)
        self.slant = 0.02 + 0.12 * eyes.slant + 0.03 * person.soft - 0.05 * person.lined
        self.slant -= 0.09 * person.brows.sorrow
        wink = max(eyes.wink * side, 0)
        self.shut = max(eyes.shut, wink) if wink else eyes.shut
        self.crinkle = min(
            max(eyes.crinkle + (0.17 + 0.05 * person.child) * max(person.mouth.smile, 0), wink), 1
        )
        self.upper, self.lower = self._lids()

    def drawn(self, text: str, lift: float = 0, open_by: float = 1) -> Points:
        """Spline text about the middle of the eye, with x running outwards."""
        x, y = spline(text, closed=False).T * self.size
        return np.stack([self.side * (self.head.eye_x + x), y * open_by - lift - self.slant * x], axis=1)

    def _lids(self) -> tuple[Points, Points]:
        brows, (above, beneath, _) = self.person.brows, EYES[self.person.eyes.shape]
        upper, lower = self.drawn(above, open_by=self.tall), self.drawn(beneath, open_by=(self.tall + 1) / 2)
        lower = np.c_[upper[:, 0], np.interp(np.abs(upper[:, 0]), np.abs(lower[:, 0]), lower[:, 1])]
        along = (upper[:, 0] - upper[0, 0]) / (upper[-1, 0] - upper[0, 0])
        hump, chord = 4 * along * (1 - along), upper[0, 1] + (upper[-1, 1] - upper[0, 1]) * along
        # A frown presses on the inner end of the lid, and sorrow on the outer.
        upper[:, 1] += hump * (3 * max(brows.frown, 0) * (0.7 - along) + 4.5 * brows.sorrow * (along - 0.5))
        upper[:, 1] += hump * 3.6 * self.tall * self.pose.downcast
        lower[:, 1] += hump * (1.6 * self.pose.downcast + 1.5 * abs(self.shut) * (1 - self.crinkle))
        lower[:, 1] += (chord - 6 * hump - lower[:, 1]) * self.crinkle
        upper[:, 1] += (lower[:, 1] - upper[:, 1]) * self.shut * (1 if self.shut > 0 else 0.3)
        upper[:, 1] = np.minimum(upper[:, 1], lower[:, 1])
        return upper, lower

    def _ball(self, plate: Plate) -> None:
        head, person, pose = self.head, self.person, self.pose
        opening = area(np.vstack([self.upper, self.lower[::-1]]))
        plate.tint(opening, mix("#ffffff", person.skin, 0.1))
        plate.shade(opening, -0.8)
        across, down = pose.gaze or (-pose.turn if abs(pose.turn) < 48 else 0, -pose.nod)
        x = self.side * (head.eye_x - 0.2) + 10.5 * np.sin(np.radians(across))
        y = -1.3 + 8 * np.sin(np.radians(down)) + 2.5 * pose.downcast + 1.5 * max(self.shut, 0)
        # The iris is widened by as much as the turn will narrow it, so that it prints round.
        span = head.front([x - 4, x + 4], [0, 0]) @ rotation(pose.turn)
        radius = (6 + 0.3 * person.soft + 0.6 * person.child + 0.7 * min(self.shut, 0)) * self.size
        wide = radius / float(np.clip(abs(span[1, 0] - span[0, 0]) / 8, 0.72, 1.1))
        iris = oval(x, y, wide, radius)
        # The catchlight keeps below the lid, since an eye without one looks dead.
        lid = float(np.interp(abs(x - wide * 0.36), np.abs(self.upper[:, 0]), self.upper[:, 1]))
        glint = oval(x - wide * 0.36, max(y - radius * 0.3, lid + 2.7), wide * 0.23, radius * 0.22)
        plate.tint(iris * opening, mix(person.eyes.colour, "#302830", 0.15))
        plate.tint(glow(x + 1.5, y + 4.5, 6, 3.5) * iris * opening, mix(person.eyes.colour, "#ffffff", 0.4))
        pupil = oval(x, y, wide * 0.54, radius * 0.54) | iris * ~oval(x, y, wide - 0.8, radius - 0.8) * 0.85
        lid_shadow = (~opening).shift(0, 2.6).soft(0.9) * (iris * 0.6 + 0.25)
        plate.ink((pupil | lid_shadow) * opening * ~glint)
        plate.tint(glint * opening, "#ffffff")
        plate.ink(stroke(self.lower[12:], 1.05) * 0.85 | stroke(self.lower[:16], 0.7) * 0.6)

    def _lashes(self, plate: Plate) -> None:
        side, woman, closed = self.side, self.person.sex == "woman", self.shut >= 1
        tail = np.linspace(0.1, 1, 8)[:, None] * [side * 3.4, -1.2 if woman else 1.4]
        lash = np.vstack([self.upper, self.upper[-1] + tail])
        weight = table(np.linspace(0, 1, len(lash)), (0, 0.6), (0.3, 2.4), (0.72, 2.9), (1, 0.2))
        plate.ink(area(ribbon(lash - [0, 0.6], weight * (1 + 0.25 * woman + 0.25 * closed))))
        if woman and self.person.age < 55:
            curl = 1.2 if closed and self.crinkle < 0.7 else -1
            flick = np.array([(0, 0), (2.4, 1.4), (4, 3.6)]) * [side, curl]
            plate.ink(strokes([through(root + flick) for root in self.upper[32::7]], 1.3))

    def _lines(self, plate: Plate) -> None:
        person, eyes, drawn, crinkle = self.person, self.person.eyes, self.drawn, self.crinkle
        if eyes.lid > -0.8:
            lift = 1.9 + 1.3 * eyes.lid + 4 * (self.tall - 1) - 3.5 * min(self.shut, 0)
            crease = drawn(EYES[eyes.shape][2], lift)
            pen = (1.7 if eyes.shape == "hooded" else 1.2) * (0.6 if self.shut >= 1 else 1)
            plate.ink(stroke(crease, pen) * (1 - 0.25 * person.child))
            plate.shade(stroke(crease - [0, 2], 5).soft(0.8), 0.14 - 0.08 * person.soft)
        if crinkle > 0.1 + 0.1 * person.soft:  # the cheek pushes up under the eye
            cheek = drawn("-7,8.6 1,7.8 9,7.8 15,9.6", 3.5 * crinkle)
            plate.tint(stroke(cheek, 4).soft(1), mix(person.skin, "#b85c50", 0.5), min(0.3 + crinkle, 0.8))
            plate.ink(
                stroke(cheek, 0.5 + crinkle) * min(0.4 + 1.4 * crinkle, 0.85) * (1 - 0.45 * person.soft)
            )
        if (bags := max(person.lined, 0.3 * (1 - person.soft)) * (1 - 2.5 * crinkle)) > 0.2:
            plate.ink(stroke(drawn("-10,6.5 -2,9.6 6,9.6 13,6.4"), 0.35 + 0.55 * bags) * 0.8)
            plate.shade(glow(self.side * (self.head.eye_x - 3), 10, 16, 6), 0.14 * bags)
        if (creased := person.lined * 0.8 + crinkle * (0.7 - 0.5 * person.soft)) > 0.25:
            feet = ("17,0 21,-1 25,-3", "17,3 21,4 26,4.5", "15,6 19,9 22,13")
            plate.ink(strokes([drawn(foot) for foot in feet], min(creased, 1.1)) * 0.85)

    def _tear(self, plate: Plate) -> None:
        outline = spline("0,-9! 2,-3 3.8,2.5 0,6.5 -3.8,2.5 -2,-3") + vector(self.side * 40, 22)
        plate.tint(area(outline), "#c4e8ff")
        plate.shade(area(outline), -0.6)
        plate.tint(oval(self.side * 40 - 1, 24, 1.2, 2), "#ffffff")
        plate.ink(stroke(outline, 0.9) * 0.8)

    def paint(self, plate: Plate) -> None:
        person = self.person
        socket = glow(self.side * (self.head.eye_x - 5), -6, 24, 13)
        plate.shade(socket, 0.24 - 0.13 * person.soft + 0.05 * person.eyes.lid)
        plate.tint(socket, mix(person.skin, "#8a5560", 0.5), 0.5 - 0.15 * person.child)
        if self.shut < 1:
            self._ball(plate)
        self._lashes(plate)
        self._lines(plate)
        if person.eyes.tear and self.side * self.pose.turn <= 0:
            self._tear(plate)
