"""The Halifax chief, hawk-nosed in monocle, medals and scarlet-lined cape, stands stiffly at the salute as
the noon gun fires. Its smoke rolls from the ramparts of the Citadel, under the flags of the signal mast."""

import numpy as np

from ...people import (
    BRASS,
    ROSY,
    WHITE,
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
    regalia,
)
from ...people.solids import Surface, tube
from ...press import Plate, Points, area, box, line, moved, oval, spline, strokes
from ...scenery import Wall, cloud, sky, smoke
from ...scenery.walls import ruled
from ..engraved import pictures
from .capes import OPEN, cape

CHIEF = Person(
    age=63, build=-0.2, skin=ROSY, blush=0.7, wrinkles=0.85,
    skull=Skull(-0.2, 0.5, 1.1, 1.3, 0.8, cleft=1), nose=Nose(1.4, 0.4, -0.1, 1.7, -0.3),
    eyes=Eyes("#6c8ca4", -0.1, -0.1, lid=0.8), brows=Brows(1.2, 0.5, 0, 1, colour=WHITE),
    mouth=Mouth(0, -0.2, 0.2), hair=Hair("sleek", WHITE, moustache="handlebar"), spectacles="monocle",
    hat=Hat("peaked", "#50546c", "#e8c060", back=11, badge=BRASS, braid=BRASS),
)  # fmt: skip
HORIZON, GRANITE = 600, "#d0c8bc"
SIGNALS = (("#e05040", "#ffffff"), ("#f8d050", "#4878d0"), ("#ffffff", "#e05040"), ("#4878d0", "#ffffff"))


def _signal_mast(plate: Plate, x: float, top: float, foot: float) -> None:
    """Rigged like a ship's, with a hoist of flags at one yardarm and a ball at the other."""
    tall = foot - top
    yard, reach, hounds = top + tall * 0.2, tall * 0.19, top + tall * 0.46
    ropes = [[(x, hounds), (x + out * reach, foot)] for out in (-0.9, -0.6, 0.6, 0.9)]
    ropes += [[(x, top + 6), (x + out, yard), (x + out * 0.7, foot)] for out in (-reach, reach)]
    plate.ink(ruled(map(np.array, ropes), 0.55))
    for spar, girth in (
        ([(x, top), (x, hounds)], 2.2), ([(x, hounds - 12), (x, foot)], 4),
        ([(x - reach, yard), (x + reach, yard)], 2), ([(x - 10, hounds), (x + 10, hounds)], 2.4),
    ):  # fmt: skip
        plate.shape(line(spar, girth), "#fffaf0", 0.05, outline=0.6)
    plate.shape(oval(x + reach * 0.97, yard + 16, 6), "#585460", 0.3, 0.5, pitch=2.4, outline=0.6)
    cloth = spline("0,0! 8,-1.5 16,2 24,1! 23,16! 16,17 8,13.5 0,15!")
    for k, (ground, device) in enumerate(SIGNALS[: round(tall / 56)]):
        left, level = x - reach + k * 1.3, yard + 5 + k * 19
        flag = area(moved(cloth, left, level, mirror=True))
        plate.shape(flag, ground, 0.06, pitch=2.4, outline=0.55)
        cross = box(left - 14, level - 3, left - 9, level + 20) | box(left - 25, level + 5, left, level + 10)
        plate.tint(flag * (oval(left - 12, level + 8, 4.5) if k % 2 else cross), device)


def _gun(plate: Plate, x: float, y: float) -> None:
    """On a garrison carriage that stands at x, y, firing to the right."""

    def part(text: str) -> Points:
        return moved(spline(text), x, y, 1.3, mirror=True)

    smoke(plate, [(x + 62, y - 40), (x + 88, y - 48), (x + 100, y - 72)], 10, 24)
    plate.shape(area(part("-38,-29! -56,-42! -52,-35! -72,-36! -55,-29! -63,-22!")), "#ffb838", outline=0.4)
    barrel = part("-38,-33! -34,-33! -33,-31.5! 14,-28 20,-23! 25,-21 20,-19! 13,-15 -34,-24.5! -39,-24!")
    plate.shape(area(barrel), "#686c7c", 0.25, 0.7, 8, 2.4, 0.7)
    plate.shape(
        area(part("-16,-22! 0,-21! 0,-17! 10,-16! 10,-12! 22,-11! 22,-5! -16,-5!")),
        "#c07048",
        0.15,
        outline=0.7,
    )
    for dx in (-12, 19):
        plate.shape(oval(x + dx, y - 8, 8.5), "#787480", 0.3, pitch=2.4, outline=0.7)
        plate.ink(oval(x + dx, y - 8, 2))


def _citadel(plate: Plate) -> None:
    _signal_mast(plate, 492, 230, 420)
    for left, right, scales, shade in (
        (60, 200, (1, 0.85), 0.2), (200, 380, (0.85, 1), 0), (380, 600, (1, 1), 0.1),
    ):  # fmt: skip
        wall = Wall(plate, left, right, GRANITE, scales, shade, HORIZON)
        wall.lay(wall.panel(404, 428), "#a0c070", 0.14)
        wall.face(426, 560, 7)
        wall.cornice(426, 4, 1)
        wall.windows(446, 461, round((right - left) / 36), "flat", fill=0.26, sash=False)
    plate.shade(oval(462, 420, 40, 5), 0.7)
    _gun(plate, 456, 420)
    glacis = area("60,556! 250,540 440,522 590,540! 590,740! 60,740!")
    plate.shape(glacis, "#a8cc70", 0.14, 0.4, -8, 2.6, 0.7)
    plate.shape(
        area("566,538! 520,570 530,620 470,740! 540,740! 560,630 538,574 574,540!"),
        "#f4e0b0",
        0.08,
        outline=0.5,
    )
    tufts = np.random.default_rng(2).uniform((80, 560), (570, 730), (130, 2))
    plate.ink(
        strokes([[(x + k, y), (x + k * 2 - 2, y - 5)] for x, y in tufts for k in (-1.5, 0, 1.5)], 0.7) * 0.7
    )


def _sword() -> list[Surface]:
    gilt = props.polished()
    return [
        props.lathed("0,-76 12,-72 16,-60 11,-48 12,50 36,52! 36,59! 0,60", gilt),
        props.lathed("15,60 14,400", props.EBONY),
        tube([(0, -62, 0), (44, -48, 8), (62, 4, 10), (34, 55, 4)], [3.5, 5, 5], gilt),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#70a8dc", "#a8d4ec", "#e8f4e8", horizon=480)
    cloud(plate, 170, 290, 190, 61)
    _citadel(plate)
    coat = Coat("tunic", "#444c78", "#e8c060", rings=4)
    man = HalfLength(CHIEF, coat, Pose(24, -7, 0, shoulders=4, gaze=(6, -2)), 334, 330, 130)
    saluting = Arm(-1, (118, 464, 44), (186, 356, 66), hands.FLAT, (1, -0.72, 0), (0, -0.25, -1), "#ffffff")
    resting = man.gripping(1, (516, 697, 11), (426, 702, 165), (-0.2, -1, 0), "#ffffff")
    man.reach(saluting, resting)
    man.add(_sword(), man.grasp(resting))
    torso = man.torso
    man.wear(regalia.medals(torso, 4, 26, 270), regalia.aiguillette(torso))
    man.wear(cape(torso, "#484c60", "#e84840", (OPEN, OPEN), -90, 680))
    man.draw(plate)


PICTURES = pictures(H6=draw)
