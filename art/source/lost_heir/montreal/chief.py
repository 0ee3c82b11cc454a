"""The Montreal chief, round and proud in plumed cap and medals, twirls an enormous black moustache,
one hand on his heart. Behind him a calèche waits at an inn, under the tin roofs of the old town."""

from dataclasses import replace

import numpy as np

from ...people import (
    BRASS,
    OLIVE,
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
    regalia,
)
from ...people.hair import strands
from ...people.head import Head
from ...people.solids import Finish, Surface, ball, metal, tube, vector
from ...press import BLACK, Plate, box, lettering, union
from ...scenery import Drum, Wall, cloud, haze, paving, sky
from ..engraved import pictures
from .caleche import caleche
from .greystone import ASHLAR, GREYSTONE, TIN, dormers, light_up

CHIEF = Person(
    age=54, build=0.95, skin=OLIVE, blush=0.8, wrinkles=0.5,
    skull=Skull(0.8, -0.7, -0.2, 0.4, 0.8, cleft=1, pear=0.4), nose=Nose(0.7, -0.2, 0.5, 0.6, 0.8),
    eyes=Eyes("#5c3c28", 0.1, 0, lid=1.1), brows=Brows(0.9, 1.2, 0.9, 0.3, 1),
    mouth=Mouth(0, 0.5, 1.1), hair=Hair("sleek", RAVEN),
    hat=Hat("peaked", "#40486c", BRASS, cock=3, back=6, badge=BRASS, braid=BRASS),
)  # fmt: skip
HORIZON = 610


def _old_town(plate: Plate) -> None:
    for radius, top, bottom in ((11, 296, 330), (18, 338, 420)):
        belfry = Drum(plate, 452 - radius, 452 + radius, TIN, horizon=HORIZON, trim=TIN)
        belfry.face(top, bottom, 0)
        belfry.windows(top + 6, top + 26, 3, sash=False)
        belfry.cap(top, top - (62 if radius < 15 else 14), TIN, 0 if radius < 15 else 0.8)
    lit = []
    for left, right, eaves, roof, bays in (
        (60, 330, 450, TIN, 7),
        (330, 470, 436, "#e08068", 4),
        (470, 600, 416, TIN, 4),
    ):
        house = Wall(plate, left, right, GREYSTONE, horizon=HORIZON, trim=ASHLAR)
        house.roof(eaves, eaves - 56, roof, (0, 0))
        lit.append(dormers(house, eaves - 12, [0.3, 0.7], 15))
        house.face(eaves, 640, 7)
        house.cornice(eaves - 1, 4, 1)
        house.face(eaves - 78, eaves + 4, 7, 0, 14 / house.span)
        house.lay(house.panel(eaves - 82, eaves - 77, -0.015, 16 / house.span), ASHLAR)
        lit.append(house.windows(eaves + 20, eaves + 50, bays, "flat") * (left > 400))
        house.windows(eaves + 72, eaves + 102, bays, "flat")
    inn = Wall(plate, 462, 556, GREYSTONE, horizon=HORIZON, trim=ASHLAR)
    inn.lay(inn.panel(527, 545, 0.02, 1), "#f8e8b8", 0)
    plate.ink(lettering("AUBERGE", 510, 541.5, 14, BLACK, 1))
    Wall(plate, 344, 470, GREYSTONE, horizon=HORIZON, trim=ASHLAR).windows(572, 622, 2, "flat", fill=0.6)
    Wall(plate, 490, 560, GREYSTONE, horizon=HORIZON, trim=ASHLAR).windows(
        556, 638, 1, fill=0.8, glass="#a8c8b0", sash=False
    )
    haze(plate, 0.36, "#ffe0c0", box(0, 420, 650, 640).soft(20))
    light_up(plate, union(lit))


def _moustache(head: Head) -> list[Surface]:
    """Each wing is a sheaf of locks, waxed to a curl well clear of the cheek."""
    wing = np.array(
        [(0, 54, 8), (16, 58, 7), (40, 68, 0), (68, 64, -8), (88, 46, -12), (84, 28, -12), (74, 30, -12)]
    )
    wing[:, 2] += round(head.front(16, 60)[2])
    spread, finish = np.array([0.5, 0.9, 1, 0.7, 0.2, 0, 0])[:, None], replace(strands(RAVEN), outline=0.6)
    return [
        tube((wing + spread * [0, drop, 3 - abs(drop) / 2]) * [side, 1, 1], [3, 7, 6.5, 4, 2.4, 0.4], finish)
        for side in (-1, 1)
        for drop in (-5, 0, 6)
    ]


def _plume() -> list[Surface]:
    """Cock's feathers that spring from the front of the cap."""
    root, dice = vector(0, -128, 112), np.random.default_rng(4)
    feathers = [ball(root, (9, 12, 9), metal(BRASS))]
    for fan in np.linspace(-1, 1, 27):
        tall, out = dice.uniform(76, 92) - 44 * abs(fan), vector(fan * 42, 0, dice.uniform(-10, 30))
        course = [
            root,
            root + out * 0.2 - [0, tall * 0.7, 0],
            root + out * 0.7 - [0, tall, 0],
            root + out * 1.2 - [0, tall * 0.9, 0],
        ]
        finish = replace(strands("#ffffff"), tone=0.08, outline=0.55)
        feathers.append(tube(course, [2, 6, 7.5, 6, 0.4], finish, 0.6))
    return feathers


def draw(plate: Plate) -> None:
    sky(plate, "#78b0d8", "#c8dcd8", "#ffe8a0", "#ffc870", horizon=480)
    cloud(plate, 470, 350, 230, 19, "#fff0d8")
    paving(plate, HORIZON, 480, "#ecd4b8", 636)
    _old_town(plate)
    caleche(plate, 506, 690, 0.42)
    coat = Coat("tunic", "#3c4478", BRASS, rings=4)
    man = HalfLength(CHIEF, coat, Pose(-10, -6, 7, shoulders=-22), 280, 356, 126, stoop=-3)
    man.add([*_moustache(man.head), *_plume()], man.head_frame)
    tip = man.head_frame(vector(-88, 40, 84)) * man.size + vector(man.x, man.y, 0)
    twirling = Arm(
        -1, (153, 674, 121), (161, 509, 143), hands.PINCH, (0.15, -1, -0.3), (-1, 0, 0.1), "#ffffff"
    )
    resting = Arm(1, (420, 720, 0), (352, 668, 190), hands.RESTING, (-1, -0.6, -0.1), (0, 0, 1), "#ffffff")
    man.reach(man.aimed(twirling, tuple(tip)), resting)
    torso = man.torso
    man.wear(regalia.epaulettes(torso), regalia.medals(torso, 4, 22, 222))
    sash = torso.shell(
        22, Finish("#c83430", 0.2, 0.5, 50, gloss=0.15), torso.piece("-156,170! -112,146! 120,620! 84,670!")
    )
    order = torso.front(-100, 336, 30)
    enamel = ball(order + vector(0, 0, 7), (12, 12, 4), metal("#3c68b8"))
    man.wear([sash, regalia.boss(order, 32, BRASS, 16, 0.26), enamel])
    man.draw(plate)


PICTURES = pictures(M6=draw)
