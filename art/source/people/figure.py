"""Posing a person and putting them on a plate."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..press import EVERYWHERE, Floats, Mask, Plate
from .description import Person, Pose
from .dress import shoulders
from .engraver import engrave
from .face import paint_face
from .hair import STYLES, hair
from .hats import band_plane, hat_on
from .head import CHIN, Head
from .solids import Surface, ease, rotation, vector
from .trinkets import trinkets
from .whiskers import whiskers

PIVOT = np.array([0, 50.0, -10])  # the top of the spine
HEAD_WIDTH = 150  # mm


class Figure:
    """A person in a pose, with the middle of the head at x, y and the skull about `width` units wide."""

    def __init__(self, person: Person, pose: Pose, x: float, y: float, width: float = 175) -> None:
        self.person, self.pose, self.x, self.y, self.size = person, pose, x, y, width / HEAD_WIDTH
        self.head = Head(person)

    def head_frame(self, points: Floats) -> Floats:
        """Carries points modelled on the upright head into the pose."""
        pose = self.pose
        posed: Floats = (self.head.proportioned(points) - PIVOT) @ rotation(
            pose.turn, pose.nod, pose.tilt
        ) + PIVOT
        return posed

    def body_frame(self, points: Floats) -> Floats:
        """Carries points modelled on the shoulders into the pose. The top of the neck goes with the head."""
        pose = self.pose
        turn = pose.turn * 0.6 if pose.shoulders is None else pose.shoulders
        rise = float(self.head.proportioned(vector(0, CHIN, 0))[1]) - CHIN - 4
        body = (points - PIVOT) @ rotation(turn) + PIVOT + vector(0, rise, 0)
        follows = ease(points[..., 1], 112, 50)[..., None]
        posed: Floats = body + (self.head_frame(points) - body) * follows
        return posed

    def _on_plate(self, point: Floats) -> tuple[float, float]:
        return self.x + float(point[0]) * self.size, self.y + float(point[1]) * self.size

    def on_face(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the face falls on the plate. The eyes are at ±32, 0 and the lips at 0, 68."""
        return self._on_plate(self.head_frame(self.head.front(x, y)))

    def on_body(self, x: float, y: float, z: float = 0) -> tuple[float, float]:
        """The same for the body: the throat is at 0, 150, 40 and the shoulders at ±190, 190, -25."""
        return self._on_plate(self.body_frame(np.array([x, y, z], float)))

    def head_surfaces(self) -> list[Surface]:
        head, plane = self.head, band_plane(self.person.hat)
        skin = head.surface(paint_face(head, self.pose))
        if plane is not None:
            skin = replace(skin, keep=skin.points @ plane[:3] - plane[3] + 14)
        ears = [] if STYLES[self.person.hair.style].hangs else head.ears()
        worn = [
            skin,
            *ears,
            *hair(head, plane),
            *whiskers(head),
            *hat_on(head),
            *trinkets(head, self.pose),
        ]
        return [piece.placed(self.head_frame) for piece in worn]

    def surfaces(self) -> list[Surface]:
        return self.head_surfaces() + [piece.placed(self.body_frame) for piece in shoulders(self.person)]

    def draw(self, plate: Plate, within: Mask = EVERYWHERE, extras: Sequence[Surface] = ()) -> Mask:
        """Engrave the figure over what is on the plate, and return its silhouette.

        `extras` are further surfaces, already `placed` by one of the two frames, such as a chain of office.
        """
        surfaces = [*self.surfaces(), *extras]
        return engrave(plate, surfaces, self.x, self.y, self.size, within, self.pose.lit_side)
