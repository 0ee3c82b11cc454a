"""The Winnipeg chief, his long beard grey with frost, sets out to lead the search with snowshoes and field
glasses. Sun dogs flank the sun above the frozen Red River and St Boniface Cathedral."""

import numpy as np

from ...people import (
    BRASS,
    ROSY,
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
    props,
    regalia,
)
from ...people.beards import jaw_locks
from ...people.solids import Finish, Surface, laid, tube, vector
from ...press import Plate, arc, area, glow, oval, strokes
from ...scenery import SNOW, Drum, Wall, passer_by, sky
from ...scenery.walls import ruled
from ..engraved import pictures
from . import gear
from .winter import drift, ledge, sun_dogs

FROST = "#d8dce8"
CHIEF = Person(
    age=62, build=0.3, skin=ROSY, blush=0.95, wrinkles=0.85,
    skull=Skull(0.3, 0, 0.6, 0.6, 1.3), nose=Nose(0.9, 0.3, 0.4, 0.4, 0.6),
    eyes=Eyes("#6ca4cc", 0, -0.2, slant=-0.2, shape="hooded"),
    brows=Brows(1.5, 0.4, 0.5, 0, colour="#a8a8b4"),
    mouth=Mouth(0.2, 0, 0.9), hair=Hair("swept", FROST, moustache="walrus", beard="short"),
    hat=Hat("peaked", "#3c6860", "#d0483c", cock=-3, back=6, badge=BRASS, braid=BRASS),
)  # fmt: skip
HORIZON, GLOVE = 590, "#f8ecd0"


def _st_boniface(plate: Plate) -> None:
    stone = "#e0d8ec"
    front = Wall(plate, 482, 536, stone, horizon=HORIZON)
    front.face(512, 594, 5)
    front.gable(512, 486, 0.15, 0.85)
    plate.shape(oval(509, 528, 12), "#f8d088", 0.2, outline=0.9)
    plate.ink(ruled((np.array([(509, 528), tip]) for tip in arc(509, 528, 12, 12)[::6]), 0.5))
    front.windows(560, 592, 3, start=0.15, end=0.85, fill=0.6, sash=False)
    for x in (478, 540):
        tower = Wall(plate, x - 12, x + 12, stone, horizon=HORIZON)
        belfry = Drum(plate, x - 10, x + 10, stone, horizon=HORIZON)
        belfry.face(462, 490, 5)
        belfry.windows(468, 484, 3, sash=False)
        belfry.cap(463, 436, "#c8d8f0", 0.7, 1.5)
        tower.face(490, 594, 5)
        for top in (500, 546):
            tower.windows(top, top + 24, 2, sash=False)
            ledge(tower, top - 10, 3)


def _field_glasses() -> list[Surface]:
    """The origin is in the middle of the barrel on our left."""
    barrel = [
        props.lathed("0,-72 17,-72! 17,-62! 12,-60! 13,-40! 0,-40", props.polished()),
        props.lathed("0,-42 20,-42! 27,44! 0,44", props.EBONY),
        props.lathed("0,42 30,42! 30,62! 0,62", props.polished()),
    ]
    bridges = [tube([(0, y, 0), (62, y, 0)], [5, 5], props.polished()) for y in (-36, 22)]
    screw = tube([(31, -58, 0), (31, 24, 0)], [8, 4, 4, 4], props.polished())
    return [*barrel, *(piece.placed(lambda p: p + vector(62, 0, 0)) for piece in barrel), *bridges, screw]


def draw(plate: Plate) -> None:
    sky(plate, "#70a8f4", "#a0ccff", "#c8dcff", "#ffe0c8", tone=0.24, horizon=HORIZON)
    sun_dogs(plate, 476, 322, 58)
    _st_boniface(plate)
    drift(plate, "70,592 300,594 580,592", seed=6)
    river = area("380,624! 470,616 580,620! 580,690! 380,690!")
    plate.shape(river, "#d0e8ff", 0.1, pitch=2.6, outline=0.4)
    plate.tint(river * glow(456, 650, 40, 70), "#fffce0")
    plate.shape(
        strokes(
            [
                [(x, y), (x + 54, y - 1)]
                for x, y in ((440, 630), (500, 638), (452, 650), (510, 660), (460, 670))
            ],
            2.2,
        ),
        SNOW,
        outline=0,
    )
    drift(plate, "70,680 400,676 480,688 580,668", seed=7)
    for x, ground, height, colour in ((516, 640, 34, "#b07c50"), (538, 656, 42, "#c85858")):
        passer_by(plate, x, ground, height, colour, True)
    coat = Coat("tunic", "#3c7868", "#d0483c", rings=4)
    man = HalfLength(CHIEF, coat, Pose(30, -3, -2, shoulders=12, gaze=(8, 0)), 306, 312, 135, lean=-1)
    carrying = man.gripping(-1, (119, 750, 68), (238, 684, 240), (-0.3, -1, -0.1), GLOVE)
    hanging = Arm(1, (461, 716, -11), (456, 887, 68), None)
    man.reach(carrying, hanging)
    grip = man.held(carrying)
    shoe = [piece.placed(lambda p: p * [0.72, 0.84, 0.72]) for piece in gear.snowshoe()]
    for aside, z in ((116, 60), (84, 130)):
        man.add(shoe, laid(grip, grip + vector(aside, 500, z)))
    man.add(jaw_locks(man.head, FROST, 84, -14), lambda p: man.head_frame(p + vector(0, -4, 9)))
    torso = man.torso
    hung, strap = torso.front(0, 400, 44) - [31, 0, 0], Finish("#9c6038", 0.15, 0.4, outline=0.7)
    man.add(_field_glasses(), lambda p: man.body_frame(p + hung))
    for side in (-1, 1):
        course = [
            vector(side * 74, 118, -6),
            *torso.front([side * 54, side * 52], [190, 280], 28),
            hung + vector(31 + side * 48, -40, 0),
        ]
        man.wear([tube(course, [4.5, 4.5], strap, 0.4)])
    man.wear(gear.fur_stole("#a87850"), regalia.epaulettes(torso))
    man.add(regalia.medals(torso, 3, -26, 250), lambda p: man.body_frame(p + vector(0, 0, 8)))
    man.draw(plate)


PICTURES = pictures(W6=draw)
