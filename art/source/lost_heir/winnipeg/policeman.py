"""A burly Winnipeg constable in buffalo coat and fur cap blows his whistle and halts the traffic. Behind him
the lamp is lit and snow blows across the corner of Portage and Main."""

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
    oval,
    union,
)
from ...scenery import Wall, halo, haze, nightfall, sky, snowfall
from ...scenery.walls import LAMPLIGHT
from ..engraved import pictures
from . import gear
from .winter import drift, ledge, lying

CONSTABLE = Person(
    age=41, build=0.9, skin=RUDDY, blush=1, wrinkles=0.35,
    skull=Skull(0.6, -0.3, 0.5, 0.5, 1.3), nose=Nose(0.5, 0.1, 0.8, 0.2, 1),
    eyes=Eyes("#6c8ca4", 0, 0.2, 0.3, lid=-0.4, shape="round"), brows=Brows(1.2, 0.5, 0.5, 0.6),
    mouth=Mouth(-0.6, 0.5, 0, pucker=0.8),
    hair=Hair("parted", "#a07850", moustache="walrus", whisker_colour="#d8b888"),
    hat=Hat("fur", "#686070", cock=-5, back=3, badge=BRASS),
)  # fmt: skip
HORIZON = 640
HALT = replace(hands.OPEN, fingers=((0, 4, 3, 5), (0, 5, 3, 0), (2, 6, 4, -4), (2, 8, 5, -11)))


def _corner(plate: Plate) -> Mask:
    """Offices and a pillared bank. Returns the lighted windows."""
    lit = []
    for left, right, scales, top, colour, bays in (
        (170, 260, (0.7, 0.55), 300, "#f4dcb8", 5),
        (70, 170, (0.95, 0.7), 330, "#e89878", 4),
        (372, 470, (0.72, 0.8), 150, "#f4d8b0", 5),
    ):
        block = Wall(plate, left, right, colour, scales, horizon=HORIZON)
        block.face(top, 700)
        for row, level in enumerate(range(top + 26, 650, 44)):
            panes = block.windows(level, level + 26, bays, "flat" if row else "round")
            lit += [panes * block.panel(top, 700, 0.06 + 0.88 * k / bays, 0.06 + 0.88 * (k + 1) / bays)
                    for k in range(bays) if (k * 2 + row * row) % 3]  # fmt: skip
        ledge(block, top, 9, bays * 3)
    bank = Wall(plate, 412, 600, "#f0e8dc", (0.88, 1.05), horizon=HORIZON, trim="#fffaf0")
    bank.face(440, 700, 9)
    bank.lay(bank.panel(500, 670, 0.05), "#a898b0", 0.4)
    lit += [bank.windows(top, top + 54, 5, "flat", 0.06, 0.96, 0.4) for top in (520, 600)]
    bank.columns(500, 672, np.linspace(0.06, 0.96, 6).tolist(), 17)
    ledge(bank, 440)
    bank.cornice(494, 6, 1)
    ledge(bank, 472, 7, 24, 14)
    return union(lit)


def _signpost(plate: Plate) -> None:
    halo(plate, 494, 330, 52)
    plate.shape(line([(494, 352), (494, 740)], 6), "#4c7860", 0.35, 0.6, 90, 2.4, 0.7)
    for name, top, half in (("PORTAGE", 366, 52), ("MAIN", 400, 36)):
        plate.shape(box(494 - half, top, 494 + half, top + 24, 3), "#2c7858", 0.1, outline=0.9)
        plate.shape(lettering(name, 494, top + 19, 19, BLACK, 1, fit=half * 2 - 12), "#ffffff", outline=0)
        lying(plate, [(492 - half, top), (496 + half, top)], 5)
    plate.shape(oval(494, 330, 16), "#fffce0", 0, 0.15, outline=0.7)
    plate.shape(area("484,343! 504,343! 498,356! 490,356!"), "#4c7860", 0.35, 0.5, outline=0.7)
    lying(plate, arc(494, 330, 15, 15, 215, 325), 5)


def draw(plate: Plate) -> None:
    sky(plate, "#7490f0", "#b0b0f8", "#ffd0d0", tone=0.24, horizon=520)
    lit = _corner(plate)
    nightfall(plate, "#d0d0fc", tone=0.02)
    plate.tint(lit, LAMPLIGHT)
    plate.shade(lit, -0.45)
    drift(plate, "70,668 200,660 420,668 500,676 580,670")
    haze(plate, 0.34, "#e4e8ff")
    snowfall(plate, 420, 1.5, wind=0.7)
    _signpost(plate)
    coat = Coat("buffalo", "#84502c")
    pose = Pose(-14, 2, 7, shoulders=-16, light=-1)
    man = HalfLength(CONSTABLE, coat, pose, 322, 330, 146, lean=8)
    halting = Arm(-1, (110, 690, 120), (164, 510, 230), HALT, (0.05, -1, 0.2), (0, -0.2, -1), "#ffffff")
    whistle = man.stand(man.head_frame(man.head.front(0, 73)) + vector(2, 3, 16), tilt=12)
    barrel = whistle(vector(56, 16, 6)) * man.size + (man.x, man.y, 0)
    blowing = Arm(1, (540, 780, 160), (470, 560, 170), hands.PINCH, (-0.2, -1, 0), (1, -0.2, 0.2), "#ffffff")
    blowing = man.aimed(blowing, tuple(barrel))
    man.reach(halting, blowing)
    for arm in (halting, blowing):
        gauntlet = props.lathed("25,-10 35,2 42,16 45,26", Finish("#ffffff", 0.02, 0.4))
        man.add([gauntlet], laid(man.at(*arm.wrist), man.elbow(arm)))
    man.add(gear.pea_whistle(), whistle)
    man.wear(storm_collar(man.torso, "#e8c498", 0.8), muffler(man.torso, "#e04840"))
    figure = man.draw(plate)
    snowfall(plate, 70, 2.3, ~figure * ~box(440, 360, 550, 430), 0.7)


PICTURES = pictures(W1=draw)
