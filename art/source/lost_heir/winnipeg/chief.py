"""The Winnipeg chief, red-whiskered, with a buffalo coat over his braid and medals, shoulders his snowshoes
to lead the search. Sun dogs flank the sun above the frozen Red River and St Boniface Cathedral."""

import numpy as np

from ...people import (
    BRASS,
    RUDDY,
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
    regalia,
)
from ...people.solids import vector
from ...press import Plate, arc, area, glow, oval, strokes
from ...scenery import Drum, Wall, passer_by, sky
from ...scenery.walls import ruled
from ..engraved import pictures
from . import gear
from .winter import SNOW, drift, ledge, sun_dogs

CHIEF = Person(
    age=58, build=0.3, skin=RUDDY, blush=1, freckles=True, wrinkles=0.75,
    skull=Skull(0, 0.6, 1, 1.2, 0.5, cleft=1), nose=Nose(0.6, 0, 0.5, -0.3, 0.9),
    eyes=Eyes("#6ca4cc", -0.2, -0.4, slant=-0.4), brows=Brows(1.4, 0.6, 0.3, 0),
    mouth=Mouth(0.7, -0.3, 1.1, parted=0.7), hair=Hair("swept", "#e88440", beard="chops"),
    hat=Hat("peaked", "#3c6860", "#30343c", cock=-5, back=6, badge=BRASS, braid=BRASS),
)  # fmt: skip
HORIZON = 590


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


def draw(plate: Plate) -> None:
    sky(plate, "#4c88f0", "#80b8ff", "#c8dcff", "#ffe0c8", tone=0.24, horizon=HORIZON)
    sun_dogs(plate, 454, 330, 78)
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
    man = HalfLength(CHIEF, coat, Pose(20, -7, -6, shoulders=14), 282, 326, 116, lean=-2)
    carrying = Arm(-1, (116, 700, 90), (160, 660, 230), hands.GRIP, (1, -0.3, 0.1), (0, 0, 1), "#f8ecd0")
    hanging = Arm(1, (420, 660, 0), (420, 800, 80), None)
    man.reach(carrying, hanging)
    grip = man.held(carrying)
    for aside, z in ((0, 0), (50, -30)):
        shoe = [piece.placed(lambda p: p * [0.74, 0.86, 0.8]) for piece in gear.snowshoe()]
        man.add(shoe, gear.laid(grip, grip + vector(104 + aside, 500, 110 - z)))
    torso = man.torso
    man.wear(
        regalia.aiguillette(torso), regalia.medals(torso, 4, 26), gear.open_robe(torso, "#b07c50", "#dcb488")
    )
    man.wear(regalia.collar_badges(torso, BRASS))
    man.draw(plate)


PICTURES = pictures(W6=draw)
