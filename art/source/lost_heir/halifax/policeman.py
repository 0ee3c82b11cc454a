"""A Black Nova Scotian constable in a cape searches the night fog with the beam of his bull's-eye lantern.
Behind him shine a street lamp and the windows of St George's round church."""

import numpy as np

from ...people import (
    RAVEN,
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
    props,
)
from ...people.solids import Finish, Surface, ball, stack, tube, vector
from ...press import Plate, area, glow, polygon, ramp, strokes, union
from ...scenery import Drum, fog, halo, haze, lamp_post, nightfall, paving, sky
from ...scenery.walls import LAMPLIGHT, SLATE, ruled
from ..engraved import pictures
from .capes import THROWN, cape

CONSTABLE = Person(
    age=31, build=0.15, skin="#c89470", blush=0.25,
    skull=Skull(0, 0.2, 0.7, 0.4, 0.9, ears=-0.4), nose=Nose(-0.2, -0.2, 0.8, -0.2, 0.4),
    eyes=Eyes("#4c3020", 0.1, 0.2, 0.3), brows=Brows(0.5, 0.4, 0.5, 0.25),
    mouth=Mouth(0, 0.5, 0.7, lips="full"), hair=Hair("cropped", RAVEN, moustache="clipped"),
    hat=Hat("helmet", "#64749c", "#44485c", back=5, badge=SILVER),
)  # fmt: skip
HORIZON, CLAPBOARD = 640, "#fffcf4"


def _church(plate: Plate, x: float) -> None:
    lit = []
    for radius, eaves, foot, apex, swell, bays in (
        (15, 292, 330, 268, 1, 4), (66, 366, 430, 320, 0.75, 6), (118, 448, 668, 398, 0.3, 7),
    ):  # fmt: skip
        tier = Drum(plate, x - radius, x + radius, CLAPBOARD, horizon=HORIZON, trim=CLAPBOARD)
        if radius > 100:
            # The upper drum rises through this roof, so only the skirt of it is drawn.
            with_drum = Drum(plate, x - 66, x + 66, CLAPBOARD, horizon=HORIZON)
            skirt = area(np.vstack([tier.level(eaves, -0.02, 1.02), with_drum.level(apex + 22, 1, 0)]))
            tier.lay(skirt, SLATE, 0.2, angle=10)
            plate.ink(
                ruled(
                    (np.array([tier.at(u / 16, eaves), with_drum.at(u / 16, apex + 22)]) for u in range(17)),
                    0.5,
                )
            )
        tier.lay(tier.panel(eaves, foot), CLAPBOARD, 0.05, 0.75, 0)
        if radius < 100:
            tier.cap(eaves, apex, "#e8c060" if radius < 20 else SLATE, swell)
        tier.cornice(eaves, 5, 3, bays * 5)
        storeys = (eaves + 12,) if radius < 100 else (eaves + 26, eaves + 116)
        lit += [tier.windows(top, top + 14 + radius * 0.3, bays, fill=0.42) for top in storeys]
    tier.cornice(536, 4, 1)
    nightfall(plate, "#d4dcf4", tone=0.02)
    plate.tint(union(lit).soft(7), "#ffe8a0", 0.9)
    plate.tint(union(lit), LAMPLIGHT)
    plate.shade(union(lit), -0.6)


def _bullseye() -> list[Surface]:
    """Held by the handle behind it. The lens looks to our right from x 160."""
    brass, glass = props.polished(), Finish("#fffce0", 0, 0, outline=0.5, casts=False)
    drum = [
        props.lathed("0,-62 36,-62! 36,62! 0,62", props.EBONY),
        props.lathed("0,56 39,56! 42,70! 0,70", brass),
        props.lathed(
            "0,-112 8,-110 22,-98! 13,-97! 13,-90! 32,-78! 22,-77! 22,-70! 39,-64! 39,-56! 0,-56", brass
        ),
    ]
    hood = props.lathed("28,24 33,56! 39,58! 39,68! 30,68", brass)
    return [
        *(piece.placed(lambda p: p + vector(92, 0, 0)) for piece in drum),
        hood.placed(lambda p: stack(p[..., 1] + 92, -p[..., 0], p[..., 2])),
        ball((158, 0, 0), (20, 32, 32), glass),
        *(tube([(0, y, 0), (60, y, 0)], [5, 5], brass) for y in (-56, 56)),
        props.lathed("0,-66 9,-62 10,-50 12,0 10,50 9,62 0,66", brass),
    ]


def _beam(plate: Plate, x: float, y: float) -> None:
    fan = polygon([(x, y - 22), (x + 200, y - 120), (x + 200, y + 96), (x, y + 22)]).soft(2)
    haze(plate, 0.92, "#fff4b8", fan * (1 - ramp((x, 0), (x + 420, 0))) | glow(x, y, 70))
    rays = [[(x + 20, y + k * 8), (x + 190, y + k * 30 - 10)] for k in range(-3, 4)]
    plate.shape(strokes(rays, 2.2), "#fffef0", outline=0)


def draw(plate: Plate) -> None:
    sky(plate, "#7090d0", "#a0bce0", "#d0e0e4", tone=0.32, horizon=480)
    fog(plate, 220, 420, 0.3, "#d0dce8", 3)
    paving(plate, HORIZON, 470, "#98a4bc")
    halo(plate, 148, 366, 86)
    globes = lamp_post(plate, 148, 690, 366)
    _church(plate, 476)
    plate.tint(globes, "#fff4b0")
    plate.shade(globes, -0.5)
    fog(plate, 470, 720, 0.5, "#b8c4d8", 5)
    coat = Coat("tunic", "#4c5888", buttons=SILVER)
    man = HalfLength(CONSTABLE, coat, Pose(34, 5, 3, shoulders=22, gaze=(12, 6)), 286, 340, 134, lean=11)
    shining = man.gripping(-1, (170, 700, 70), (330, 612, 230), (-0.05, -1, 0))
    man.reach(shining, Arm(1, (400, 760, -60), (390, 880, 0), None))
    lantern = man.stand(man.held(shining), -12, tilt=-3)
    man.add(_bullseye(), lantern)
    torso = man.torso
    man.wear(cape(torso, "#4c546c", "#a8bcd8", (THROWN, THROWN), -120, 560, clasp=SILVER))
    x, y = lantern(vector(160, 0, 0))[:2] * man.size + (man.x, man.y)
    _beam(plate, x, y)
    man.draw(plate)


PICTURES = pictures(H1=draw)
