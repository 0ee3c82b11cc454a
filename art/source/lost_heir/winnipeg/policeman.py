"""A burly Winnipeg constable in buffalo coat and fur cap puffs out his cheeks on his whistle, and flings up
a hand to halt a motor car. The lamp is lit, and snow blows across the corner of Portage and Main."""

from dataclasses import replace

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
    props,
)
from ...people.neckwear import muffler, storm_collar
from ...people.solids import Finish, laid, vector
from ...press import (
    BLACK,
    Mask,
    Plate,
    arc,
    area,
    box,
    lettering,
    line,
    moved,
    oval,
    spline,
    union,
)
from ...scenery import Wall, halo, haze, nightfall, sky, snowfall
from ...scenery.walls import LAMPLIGHT
from ..engraved import pictures
from . import gear
from .winter import cast, drift, ledge, lying

CONSTABLE = Person(
    age=41, build=0.6, skin=RUDDY, blush=0.6, wrinkles=0.25,
    skull=Skull(0.4, -0.3, -0.1, 0.3, 0.3), nose=Nose(0.4, -0.2, 0.6, 0, 1),
    eyes=Eyes("#6c8ca4", 0.2, 0.6, 0.2, lid=-0.4, shape="round"), brows=Brows(1.2, 0.7, 0.5, 0.8),
    mouth=Mouth(-0.8, 0.8, 0, gape=0.3, pucker=1, puff=1),
    hair=Hair("parted", "#a8683c", moustache="clipped"),
    hat=Hat("fur", "#686070", cock=-5, back=7, badge=BRASS),
)  # fmt: skip
HORIZON = 640
HALT = replace(hands.OPEN, fingers=((0, 4, 3, 5), (0, 5, 3, 0), (2, 6, 4, -4), (2, 8, 5, -11)))


def _corner(plate: Plate) -> Mask:
    """Offices and a pillared bank. Returns the lighted windows."""
    lit = []
    for left, right, scales, top, colour, bays in (
        (170, 300, (0.7, 0.55), 400, "#f4dcb8", 5),
        (70, 190, (0.95, 0.7), 420, "#e89878", 4),
    ):
        block = Wall(plate, left, right, colour, scales, horizon=HORIZON)
        block.face(top, 700)
        for row, level in enumerate(range(top + 26, 650, 44)):
            panes = block.windows(level, level + 26, bays, "flat" if row else "round")
            lit += [panes * block.panel(top, 700, 0.06 + 0.88 * k / bays, 0.06 + 0.88 * (k + 1) / bays)
                    for k in range(bays) if (k * 2 + row * row) % 3]  # fmt: skip
        ledge(block, top, 9, bays * 3)
    bank = Wall(plate, 380, 600, "#f0e8dc", (0.88, 1.05), horizon=HORIZON, trim="#fffaf0")
    bank.face(540, 700, 9)
    bank.lay(bank.panel(580, 670, 0.05), "#a898b0", 0.4)
    lit.append(bank.windows(596, 650, 5, "flat", 0.06, 0.96, 0.4))
    bank.columns(580, 672, np.linspace(0.06, 0.96, 6).tolist(), 15)
    ledge(bank, 540)
    ledge(bank, 568, 7, 24, 10)
    return union(lit)


def _signpost(plate: Plate, x: float, y: float) -> None:
    """Its lamp is at x, y."""
    halo(plate, x, y, 48)
    plate.shape(line([(x, y + 22), (x, 740)], 6), "#4c7860", 0.35, 0.6, 90, 2.4, 0.7)
    for name, top, half in (("PORTAGE", y + 36, 46), ("MAIN", y + 68, 32)):
        plate.shape(box(x - half, top, x + half, top + 23, 3), "#2c7858", 0.1, outline=0.9)
        plate.shape(lettering(name, x, top + 18, 18, BLACK, 1, fit=half * 2 - 10), "#ffffff", outline=0)
        lying(plate, [(x - 2 - half, top), (x + 2 + half, top)], 5)
    plate.shape(oval(x, y, 16), "#fffce0", 0, 0.15, outline=0.7)
    plate.shape(area(moved(spline("-10,13! 10,13! 4,26! -4,26!"), x, y)), "#4c7860", 0.35, 0.5, outline=0.7)
    lying(plate, arc(x, y, 15, 15, 215, 325), 5)


def _motor_car(plate: Plate, x: float, y: float) -> None:
    """Head on, with its wheels on the level y."""

    def both(text: str) -> Mask:
        return union(area(moved(spline(text), x, y, mirror=mirror)) for mirror in (False, True))

    cast(plate, oval(x, y, 72, 6))
    plate.ink(both("0,-24! 44,-24! 44,-19! 0,-19!"))
    plate.shape(both("41,-40! 54,-40! 54,-6 47,1 41,-6"), "#585460", 0.5, 0.5, outline=0.8)
    plate.shape(box(x - 43, y - 116, x + 43, y - 30, 7), "#d04838", 0.14, 0.5, 90, 2.4, 0.9)
    plate.shape(box(x - 36, y - 108, x + 36, y - 78, 3), "#ffe8a8", 0.06, outline=0.8)
    plate.shape(oval(x + 15, y - 88, 7, 8), "#f8ccb0", outline=0.6)
    plate.ink(oval(x + 15, y - 97, 7, 6) * box(0, 0, 650, y - 93) | oval(x + 15, y - 93, 11, 1.4))
    plate.ink(
        line(arc(x + 15, y - 76, 14, 7, 195, 345), 2) | oval(x + 12.5, y - 89, 1) | oval(x + 17.5, y - 89, 1)
    )
    lying(plate, [(x - 47, y - 115), (x + 47, y - 115)], 9, 5)
    plate.shape(
        both("20,-24! 30,-44 46,-52 60,-44 62,-32! 46,-40 34,-34 28,-22!"), "#585460", 0.35, 0.6, outline=0.8
    )
    plate.shape(both("-1,-73! 12,-70 20,-62! 20,-22! -1,-22!"), BRASS, 0.02, 0.4, outline=0.8)
    plate.shape(both("-1,-64! 15,-60! 15,-27! -1,-27!"), "#787480", 0.5, angle=90, pitch=2.6, outline=0.6)
    for side in (-1, 1):
        plate.shape(oval(x + side * 33, y - 56, 11), BRASS, outline=0.8)
        plate.shape(oval(x + side * 33, y - 56, 8), "#fffef0", outline=0.5)


def _blast(plate: Plate, x: float, y: float) -> None:
    """The lines of a shrill note, from a whistle at x, y."""
    rays = [spline("36,-1! 84,-4.5! 80,0! 84,4.5! 36,1!") * [reach, 1] for reach in (0.95, 1.05, 1, 0.85)]
    for ray, turn in zip(rays, (-66, -46, -26, -6), strict=True):
        plate.shape(area(moved(ray, x, y, turn=turn)), "#ffffff", outline=0.7)


def draw(plate: Plate) -> None:
    sky(plate, "#7490f0", "#b0b0f8", "#ffd0d0", tone=0.24, horizon=520)
    lit = _corner(plate)
    nightfall(plate, "#d0d0fc", tone=0.02)
    plate.tint(lit, LAMPLIGHT)
    plate.shade(lit, -0.45)
    drift(plate, "70,668 200,660 420,668 500,676 580,670")
    haze(plate, 0.34, "#e4e8ff")
    snowfall(plate, 420, 1.5, wind=0.7)
    _signpost(plate, 140, 318)
    plate.distant = False
    _motor_car(plate, 486, 712)
    coat = Coat("buffalo", "#94603a")
    man = HalfLength(CONSTABLE, coat, Pose(16, -2, -4, shoulders=-4, light=1), 268, 352, 124, lean=-4)
    halting = Arm(1, (505, 495, 140), (470, 348, 130), HALT, (-0.05, -1, 0.05), (0, -0.1, -1), "#ffffff")
    man.reach(halting, Arm(-1, (110, 730, 0), (150, 860, 80), None))
    gauntlet = props.lathed("25,-10 37,2 50,26 60,54", Finish("#ffffff", 0.02, 0.4))
    man.add([gauntlet], laid(man.at(*halting.wrist), man.elbow(halting)))
    whistle = man.stand(man.head_frame(man.head.front(0, 69)) + vector(-1, 2, 9), -8, tilt=16)
    man.add(gear.pea_whistle(), lambda points: whistle(points * 1.15))
    ring, button = whistle(vector(80, 28, 0)), man.body_frame(man.torso.front(46, 290, 34))
    man.add([props.beads([ring, (ring + button) / 2 + vector(26, 30, 30), button])])
    man.wear(storm_collar(man.torso, "#e8c498", 0.62), muffler(man.torso, "#e04840"))
    figure = man.draw(plate)
    _blast(plate, *whistle(vector(60, 4, 0))[:2] * man.size + (man.x, man.y))
    snowfall(plate, 70, 2.3, ~figure * ~box(90, 350, 200, 412), 0.7)


PICTURES = pictures(W1=draw)
