"""A figure down to the hips, with arms and hands, posed by points on the plate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..press import Colour, Floats, mix
from .coats import Coat, Torso, dressed
from .description import Person, Pose
from .figure import PIVOT, Figure
from .hands import GRIP, RESTING, Gesture, Triple, hand
from .sleeves import sleeve
from .solids import Frame, Surface, ease, rotation, unit, vector

UPPER_ARM, FOREARM = 258, 228  # mm, in a grown man
WRIST_BEND = 75  # degrees, at most


@dataclass(frozen=True)
class Arm:
    """Points are x and y on the plate and z towards us, all in units. The breast is at about z 70."""

    side: int  # the shoulder on our left (his right) is -1, and the other 1
    elbow: Triple  # only a hint: `HalfLength.elbow` finds where the bones let it go
    wrist: Triple
    gesture: Gesture | None = RESTING  # None if the hand is out of sight
    fingers: Triple | None = None  # the way from wrist to knuckles; by default, that of the forearm
    back: Triple = (0, 0, 1)  # roughly the way that the back of the hand faces
    glove: Colour | None = None


class HalfLength(Figure):
    """`lean` tips the trunk clockwise about the neck, and `stoop` brings the shoulders forward."""

    def __init__(
        self,
        person: Person,
        coat: Coat,
        pose: Pose,
        x: float,
        y: float,
        width: float = 112,
        lean: float = 0,
        stoop: float = 0,
    ) -> None:
        super().__init__(person, pose, x, y, width)
        self.coat, self.lean, self.stoop, self.torso = coat, lean, stoop, Torso(person)
        self.hand_size = 0.9 - 0.06 * person.soft - 0.16 * person.child
        self._pieces: list[Surface] = []

    def body_frame(self, points: Floats) -> Floats:
        pose, neck = self.pose, vector(0, 110, -10)
        turn = pose.turn * 0.6 if pose.shoulders is None else pose.shoulders
        rise = float(self.head.proportioned(vector(0, 114, 0))[1]) - 120 - 5 * self.person.build
        seat = (neck - PIVOT) @ rotation(pose.turn, pose.nod / 2, pose.tilt / 2) + PIVOT
        body = (points - neck) @ rotation(turn, self.stoop, self.lean) + seat + vector(0, rise, 0)
        posed: Floats = body + (self.head_frame(points) - body) * ease(points[..., 1], 112, 50)[..., None]
        return posed

    def at(self, x: float, y: float, z: float) -> Floats:
        """A point given in plate units, in the figure's millimetres."""
        return vector(x - self.x, y - self.y, z) / self.size

    def stand(self, where: Triple | Floats, turn: float = 0, nod: float = 0, tilt: float = 0) -> Frame:
        """A frame for an upright prop, at a point of the plate or at one returned by `held`."""
        origin = self.at(*where) if isinstance(where, tuple) else where
        return lambda points: points @ rotation(turn, nod, tilt) + origin

    def _axes(self, arm: Arm) -> Floats:
        along = unit(np.array(arm.fingers or np.subtract(arm.wrist, arm.elbow), float))
        back = unit(vector(*arm.back) - along * (along @ arm.back))
        return np.array([-arm.side * np.cross(along, back), along, back])

    def hand_frame(self, arm: Arm) -> Frame:
        """Carries points from the hand's own space into the pose."""
        axes, wrist = self._axes(arm) * self.hand_size, self.at(*arm.wrist)
        return lambda points: points @ axes + wrist

    def held(self, arm: Arm) -> Floats:
        """The point at which this hand holds things."""
        return self.hand_frame(arm)(vector(*(arm.gesture or RESTING).hold))

    def grasp(self, arm: Arm) -> Frame:
        """A frame for an upright prop in the fist, with its top on the thumb's side."""
        thumb, along, back = self._axes(arm)
        axes, origin = np.array([along, -thumb, back]), self.held(arm)
        return lambda points: points @ axes + origin

    def aimed(self, arm: Arm, target: Triple, part: Triple = (0, 0, 0)) -> Arm:
        """The arm with its wrist moved so that the hold, or this `part` of a grasped prop, is at `target`."""
        arm = replace(arm, fingers=tuple(self._axes(arm)[1]))
        miss = (self.at(*target) - self.grasp(arm)(vector(*part))) * self.size
        return replace(arm, wrist=tuple(miss + arm.wrist))

    def gripping(
        self, side: int, elbow: Triple, place: Triple, thumb: Triple, glove: Colour | None = None
    ) -> Arm:
        """An arm with its fist at `place`, round a rod that leaves it in the direction `thumb`."""
        rod, reach = unit(np.array(thumb, float)), np.subtract(place, elbow)
        along = unit(reach - rod * (reach @ rod))
        back = -side * np.cross(rod, along)
        return self.aimed(Arm(side, elbow, place, GRIP, tuple(along), tuple(back), glove), place)

    def add(self, pieces: Sequence[Surface], frame: Frame | None = None) -> None:
        self._pieces += [piece.placed(frame) if frame else piece for piece in pieces]

    def wear(self, *things: Sequence[Surface]) -> None:
        """Put on regalia modelled on `torso`."""
        for pieces in things:
            self.add(pieces, self.body_frame)

    def shoulder(self, arm: Arm) -> Floats:
        """The joint, which rises with a lifted hand."""
        shrug = float(ease(self.at(*arm.wrist)[1], 170, 0))
        return self.body_frame(
            vector(arm.side * (160 - 14 * shrug) * self.torso.broad, 226 - 34 * shrug, -14)
        )

    def elbow(self, arm: Arm) -> Floats:
        """Of the places that the two bones allow, one near the hint that strains neither wrist nor view."""
        shoulder, wrist = self.shoulder(arm), self.at(*arm.wrist)
        span, way = float(np.linalg.norm(wrist - shoulder)), unit(wrist - shoulder)
        stature = 1 - 0.05 * self.person.soft - 0.33 * self.person.child
        upper, fore = UPPER_ARM * stature, FOREARM * stature
        if not upper * 0.45 < span < upper + fore:
            raise ValueError(f"an arm cannot put its wrist {span:.0f} mm from the shoulder")
        along = (span**2 + upper**2 - fore**2) / (2 * span)
        across, turn = unit(np.cross(way, (0.01, 0, 1))), np.radians(np.arange(0, 360, 2))[:, None]
        ring = across * np.cos(turn) + np.cross(way, across) * np.sin(turn)
        places = shoulder + way * along + ring * np.sqrt(upper**2 - along**2)
        bones = unit(np.stack([places - shoulder, wrist - places]))
        foreshortened = (0.6 - np.hypot(bones[..., 0], bones[..., 1])).clip(0).sum(axis=0)
        bent = (0.6 - bones[1] @ self._axes(arm)[1]).clip(0)
        spine = self.body_frame(vector(0, 420, -10))
        buried = (170 * self.torso.broad - np.linalg.norm(places - spine, axis=1)).clip(0)
        miss = np.linalg.norm(places - self.at(*arm.elbow), axis=1)
        best = (miss + 200 * foreshortened + 80 * bent + 3 * buried).argmin()
        if (bend := np.degrees(np.arccos(bones[1, best] @ self._axes(arm)[1]))) > WRIST_BEND:
            raise ValueError(f"a wrist cannot bend by {bend:.0f} degrees")
        return np.asarray(places[best])

    def reach(self, *arms: Arm) -> None:
        for arm in arms:
            joints = self.shoulder(arm), self.elbow(arm), self.at(*arm.wrist)
            self.add(sleeve(*joints, self.coat, self.torso.broad + 0.04, arm.side))
            self.show_hand(arm)

    def show_hand(self, arm: Arm) -> None:
        """Add the hand alone, for an arm with a sleeve of its own."""
        if arm.gesture is None:
            return
        axes, forearm = self._axes(arm), unit(self.elbow(arm) - self.at(*arm.wrist))
        colour = arm.glove or mix(self.person.skin, "#e8806c", 0.05)
        slope = float(np.degrees(np.arctan2(axes[1, 1], axes[1, 0]))) + 60
        plump = 1 + 0.07 * self.person.build + 0.1 * self.person.child
        modelled = hand(
            arm.gesture, colour, axes @ forearm, bool(arm.glove), plump, slope, self.person.child == 1
        )
        self.add(modelled, self.hand_frame(arm))

    def surfaces(self) -> list[Surface]:
        body = [piece.placed(self.body_frame) for piece in dressed(self.torso, self.coat)]
        return [*self.head_surfaces(), *self._pieces, *body]
