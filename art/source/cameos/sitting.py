"""A sitter for a cameo, and the looks that pass over their face."""

from dataclasses import dataclass, replace

from ..people import Person, Pose
from ..press import Colour, mix

BLUE_EYES, GREEN_EYES, DARK_EYES = "#6c9cc4", "#7c9a62", "#5c3c28"


@dataclass(frozen=True)
class Sitting:
    ground: Colour
    pose: Pose
    person: Person
    level: float  # of the eyes
    width: float  # of the skull
    hunch: float = 10  # mm by which the shoulders are raised, to shorten the neck


@dataclass(frozen=True)
class Look:
    """An expression. `move` and `lift` are added to the resting face, and the rest replace its own."""

    move: tuple[float, float, float]  # degrees of turn, nod and tilt
    gaze: tuple[float, float] | None = None
    shut: float = 0
    crinkle: float = 0
    wink: float = 0
    tear: bool = False
    lift: float = 0
    frown: float = 0
    sorrow: float = 0
    quirk: float = 0
    smile: float = 0
    smirk: float = 0
    parted: float = 0
    gape: float = 0
    pucker: float = 0
    flush: float = 0  # blanched to purple in the face

    def posed(self, pose: Pose) -> Pose:
        turn, nod, tilt = self.move
        return replace(pose, turn=pose.turn + turn, nod=pose.nod + nod, tilt=pose.tilt + tilt, gaze=self.gaze)

    def worn_by(self, person: Person) -> Person:
        brows = replace(person.brows, frown=self.frown, sorrow=self.sorrow, quirk=self.quirk)
        mouth = replace(person.mouth, parted=self.parted, gape=self.gape, pucker=self.pucker)
        return replace(
            person,
            skin=mix(person.skin, "#ff8078", 0.25 * max(self.flush, 0)),
            blush=person.blush * (1 + 0.7 * self.flush),
            eyes=replace(
                person.eyes, squint=0, shut=self.shut, crinkle=self.crinkle, wink=self.wink, tear=self.tear
            ),
            brows=replace(brows, lift=brows.lift + self.lift),
            mouth=replace(mouth, smile=self.smile, smirk=self.smirk),
        )
