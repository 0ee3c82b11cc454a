"""A giant of a Montreal constable, in fur cap and collar, tickles the chin of the only stray he has found,
a ginger kitten. Behind him snow falls on the curling outside stairs of a greystone terrace."""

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
from ...people.neckwear import storm_collar
from ...people.solids import Surface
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
from ...scenery import Wall, haze, sky, snowfall
from ..engraved import pictures
from .greystone import ASHLAR, SNOW, dormers, evening, light_up, mansard, railing
from .kitten import kitten

FUR = "#9c7c64"
CONSTABLE = Person(
    age=42, build=0.8, skin=RUDDY, blush=0.9,
    skull=Skull(0.4, 0.1, 0.8, 0.6, 0.6, cleft=0.8, ears=0.6, pear=0.2), nose=Nose(0.3, 0, 0.7, 0, 1),
    eyes=Eyes("#5c3c28", 0.1, 0.2, shape="merry"), brows=Brows(0.75, 0.5, 0.8, -0.9),
    mouth=Mouth(0.3, 0.2, 1.5, parted=0.6), hair=Hair("parted", "#6c4c38", moustache="handlebar"),
    hat=Hat("fur", FUR, cock=-4, back=7, badge=SILVER),
)  # fmt: skip
HORIZON = 640
TICKLE = hands.Gesture(
    ((16, 30, 18, 4), (50, 70, 40, 0), (62, 80, 44, 0), (68, 80, 44, -3)), hands.POINT.thumb, (33, 156, -52)
)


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
    haze(plate, 0.3, "#f8ecec")
    snowfall(plate, 300, 1.8)
    coat = Coat("tunic", "#44548c", buttons=SILVER)
    pose = Pose(30, 6, 10, shoulders=22, gaze=(10, 16), light=1, downcast=0.2)
    man = HalfLength(CONSTABLE, coat, pose, 262, 326, 158, lean=9)
    cradling = Arm(1, (480, 800, 0), (524, 646, 130), hands.PALM, (-0.9, -0.2, 0.6), (0, 1, 0))
    tickling = Arm(-1, (100, 780, 160), (250, 630, 230), TICKLE, (0.8, -0.7, 0), (-0.5, -0.5, 0.8))
    man.reach(cradling, man.aimed(tickling, (410, 514, 240)))
    seat = man.stand((460, 612, 200), -12, tilt=-6)
    man.add(kitten(), lambda points: seat(points * 1.2))
    torso = man.torso
    man.wear(storm_collar(torso, FUR, 0.62))
    man.add([_number_plate()], lambda points: man.body_frame(points * 0.85 + torso.front(-96, 236, 30)))
    man.draw(plate)
    snowfall(plate, 50, 2.3, ~(oval(270, 350, 120) | oval(400, 540, 160, 140)))


PICTURES = pictures(M1=draw)
