"""A Métis captain of Winnipeg, a Red River sash across his coat, times the morning train by his gold watch.
Behind him a locomotive sends up its steam in the snowy rail yard."""

from dataclasses import replace

import numpy as np

from ...people import (
    BRASS,
    RAVEN,
    Arm,
    Brows,
    Coat,
    Eyes,
    Hair,
    HalfLength,
    Hat,
    Mouth,
    Nose,
    Person,
    Pose,
    Skull,
    hands,
    props,
)
from ...people.solids import vector
from ...press import (
    EVERYWHERE,
    Plate,
    glow,
    line,
    oval,
    polygon,
)
from ...scenery import sky, smoke
from ..engraved import pictures
from . import gear
from .locomotive import locomotive
from .winter import drift, streaks

CAPTAIN = Person(
    age=44, build=0.05, skin="#f0c49c", blush=0.4, wrinkles=0.5,
    skull=Skull(0.2, 0.3, 0.2, 0.5, 1.4, pear=-0.4), nose=Nose(0.7, 0.5, 0.3, 0.7, -0.1),
    eyes=Eyes("#4c3020", 0.2, 0, lid=0.5, shape="narrow"), brows=Brows(0.6, 0.4, 0.3, 0),
    mouth=Mouth(0.3, 0.3, 0.9, lips="full"), hair=Hair("swept", RAVEN, moustache="clipped"),
    hat=Hat("peaked", "#4c6098", "#3c3c54", cock=3, back=11, badge=BRASS),
)  # fmt: skip


def _arrows() -> Plate:
    """The pattern of a finger-woven Red River sash."""
    wool = Plate(66, 520, 3)
    wool.tint(EVERYWHERE, "#ec4840")
    for k, y in enumerate(range(-20, 540, 13)):
        if colour := ("#ffffff", "#3c60c8", "", "#ffd850", "#48a070", "")[k % 6]:
            wool.tint(line([(10, y), (33, y + 24), (56, y)], 7), colour)
    return wool


def _yard(plate: Plate) -> None:
    drift(plate, "70,610 300,608 580,610", "#c8b0f0")
    plate.shape(line([(532, 350), (532, 660)], 6), "#f0e8e0", 0.1, 0.6, 90, 2.4, 0.7)
    plate.shape(polygon("530,372 490,366 490,380 530,384"), "#e85848", 0.08, outline=0.7)
    plate.tint(polygon("497,367 503,368 503,381 497,380"), "#ffffff")
    plate.shape(oval(538, 379, 6), "#ff6048", outline=1.4)
    plate.ink(polygon("528,350 532,332 536,350"))
    for y in (694, 700):
        plate.shape(line([(70, y), (580, y)], 3.5), "#8c90b0", 0.2, outline=0.7)


def draw(plate: Plate) -> None:
    sky(plate, "#80a0f0", "#e8b8e0", "#ffc8a8", "#ffe8a8", tone=0.18, horizon=600)
    streaks(plate, 400, 580, "#fff0d8", 4)
    _yard(plate)
    smoke(plate, "202,424 194,340 220,260 320,190 440,170", 15, 62, "#d8b8e0")
    locomotive(plate, 178, 542, 0.82, -32)
    plate.tint(glow(164, 472, 40), "#fffce0")
    plate.shade(glow(164, 472, 40), -0.3)
    drift(plate, "70,716 130,712 200,716 260,706 320,710 580,690", "#c8b0f0", 5)
    coat = Coat("reefer", "#40548c", tie="#3c3c54", rings=3)
    pose = Pose(-30, 9, -6, shoulders=-28, gaze=(-2, 26), downcast=0.45)
    man = HalfLength(CAPTAIN, coat, pose, 402, 306, 132, lean=-6)
    cradle = replace(
        hands.CUPPED,
        fingers=((24, 62, 44, 4), (22, 64, 44, 0), (26, 64, 42, -3), (34, 62, 40, -8)),
        thumb=((48, 44, -18), (54, 70, -36), (44, 92, -48)),
    )
    timing = Arm(-1, (326, 740, 10), (326, 622, 165), cradle, (-0.55, -1, 0.3), (-0.1, 0.3, -1))
    hanging = Arm(1, (580, 720, 20), (570, 860, 120), None)
    man.reach(timing, hanging)
    dial = man.stand(man.hand_frame(timing)(vector(2, 66, -38)), 10, -14, 150)
    man.add(props.watch(11.05), dial)
    man.add(
        [
            props.beads(
                [dial(vector(0, -58, 0)), man.at(344, 660, 225), man.at(376, 700, 170), man.at(420, 690, 70)]
            )
        ]
    )
    torso = man.torso
    breast = torso.front([120, 92, 20, -60, -130], [190, 250, 370, 480, 560], 30)
    course = np.vstack([(135, 158, 8), breast])
    sash = gear.band(course, _arrows(), 2)
    man.wear([sash])
    man.draw(plate)


PICTURES = pictures(W3=draw)
