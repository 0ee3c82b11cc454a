"""A giant of a Montreal constable, in fur cap and collar, shoulders his baton and shows the only stray
he has found, a ginger kitten. Behind him snow falls on the curling outside stairs of a greystone terrace."""

import numpy as np

from ...people import (
    RUDDY,
    SILVER,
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
from ...people.cloth import pelt, woollen
from ...people.solids import Surface, tube
from ...press import (
    BOLD,
    EVERYWHERE,
    Plate,
    area,
    lettering,
    line,
    oval,
    polygon,
    through,
    union,
)
from ...scenery import Wall, sky, snowfall
from ..engraved import pictures
from .greystone import ASHLAR, SNOW, dormers, evening, light_up, mansard, railing
from .kitten import kitten

FUR = "#8c6c58"
CONSTABLE = Person(
    age=34, build=1.3, skin=RUDDY, blush=1,
    skull=Skull(0.5, 0.7, 1.4, 1.3, cleft=1, forehead=-0.7, ears=0.6, pear=0.5),
    nose=Nose(0, -0.4, 1.2, -0.2, 1),
    eyes=Eyes("#5c3c28", -0.2, -0.7, slant=-0.4, lid=0.5), brows=Brows(0.75, 0.5, 0.7, -1),
    mouth=Mouth(0.8, 0.2, 1.3, parted=0.6), hair=Hair("cropped", "#5c4438"),
    hat=Hat("fur", FUR, cock=-4, back=5, badge=SILVER),
)  # fmt: skip
HORIZON = 640


def _stairs(plate: Plate, x: float, top: float) -> None:
    """A flight that leaves a balcony at x, top, swings out to the right and curls back to the pavement."""
    run = np.linspace(0, 1, 21)
    turn = np.radians(-20 + 215 * run)
    middle = np.c_[x + 52 * np.sin(turn), top + 250 * run]
    half = np.c_[27 + 6 * run, 7 * np.cos(turn) * np.sin(np.pi * run)]
    left, right = middle - half, middle + half
    plate.shade(area(np.vstack([left, right[::-1]])).shift(10, 14).soft(3), 0.35)
    for k in range(len(run) - 1):
        riser = np.array([left[k], right[k], right[k + 1], left[k + 1]])
        plate.shape(polygon(riser), "#7c8498", 0.42, pitch=2.4, outline=0)
    for tread in zip(left, right, strict=True):
        plate.shape(line(np.array(tread), 4.6), SNOW, outline=0.6)
    for edge in (left, right):
        plate.shape(line(through(edge), 5).shift(0, 2), "#485058", 0.5, outline=0.6)
        railing(plate, through(edge), 40, 9, 1)
        plate.shape(line(through(edge) - [0, 39], 2.2), SNOW, outline=0.4)


def _terrace(plate: Plate) -> None:
    lit, balconies = [], []
    for left, right, scales, stone, roof in (
        (70, 250, (0.62, 0.76), "#e8c8b8", "#a8b8d8"),
        (250, 400, (0.76, 0.9), "#d0ccd8", "#c88880"),
        (400, 590, (0.9, 1.06), "#ece4e0", "#88c0ac"),
    ):
        house = Wall(plate, left, right, stone, scales, horizon=HORIZON, trim=ASHLAR)
        house.lay(house.panel(228, 270, 0.02, 0.1), "#c88068", 0.2)
        house.lay(house.panel(223, 229, 0.01, 0.11), SNOW, 0)
        mansard(house, 306, 256, roof, (0.02, 0.02))
        lit.append(dormers(house, 302, [0.24, 0.6], 20))
        house.face(306, 730, 9)
        house.cornice(304, 8, 4, 16)
        house.cornice(301, 3, 5, colour=SNOW)
        lit.append(house.windows(328, 366, 1, start=0.08, end=0.36))
        house.windows(328, 366, 2, start=0.4, end=0.96)
        lit.append(house.windows(388, 460, 1, "flat", 0.1, 0.4))
        lit.append(house.windows(388, 436, 2, "flat", 0.44, 0.96))
        lit.append(house.windows(560, 630, 2, "flat"))
        house.cornice(462, 7, 0, colour="#7c8498")
        balconies.append(house)
    plate.shape(
        area("60,690! 300,694 420,700 500,694 600,704! 600,740! 60,740!"), SNOW, 0.06, 0.4, outline=0.5
    )
    evening(plate, 240, 640, "#d4d0ec")
    light_up(plate, union(lit))
    for house in balconies:
        railing(plate, house.level(462, 0.42, 0.98), 38, 7)
    _stairs(plate, 462, 466)


def _number_plate() -> Surface:
    nickel = Plate(70, 76, 4, origin=(-35, -36))
    nickel.tint(EVERYWHERE, SILVER)
    nickel.ink(lettering("POLICE", 0, -10, 12, BOLD, fit=44) | lettering("27", 0, 17, 29, BOLD))
    return props.stuffed("0,-33! 14,-27 28,-28! 27,2 18,23 0,36! -18,23 -27,2 -28,-28! -14,-27", nickel, 4)


def draw(plate: Plate) -> None:
    sky(plate, "#7c90d0", "#c8a8d0", "#ffc8a0", horizon=380, tone=0.3)
    _terrace(plate)
    snowfall(plate, 300, 1.8)
    coat = Coat("tunic", "#5468a8", buttons=SILVER)
    man = HalfLength(
        CONSTABLE, coat, Pose(22, 12, 9, shoulders=28, gaze=(-2, 22), light=1, downcast=0.7), 244, 296, 124
    )
    man.hand_size = 1.1
    shouldering = Arm(-1, (70, 680, 110), (136, 590, 205), hands.GRIP, (0.8, -0.4, 0.2), (-0.3, -0.1, 1))
    cradling = Arm(1, (396, 690, 70), (374, 660, 200), hands.PALM, (-1, 0.05, 0.2), (0, 1, -0.1))
    man.reach(shouldering, cradling)
    man.add(props.baton(), man.grasp(shouldering))
    man.add(kitten(), man.stand((312, 646, 210)))
    torso = man.torso
    angle = np.linspace(-180, 180, 12, endpoint=False)
    round_neck = torso.at(angle, 142 + 32 * np.cos(np.radians(angle))) * [1.02, 1, 1.1]
    man.wear(pelt(tube(round_neck, [25, 25], woollen(FUR), closed=True), FUR, 17))
    man.add([_number_plate()], lambda points: man.body_frame(points + torso.front(84, 246, 42)))
    man.draw(plate)
    snowfall(plate, 50, 2.3, ~(oval(270, 330, 100) | oval(270, 580, 160, 140)))


PICTURES = pictures(M1=draw)
