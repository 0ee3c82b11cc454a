"""A Black Nova Scotian constable blows his whistle and grips his baton, his cape flying. Behind him a
street lamp and the windows of St George's round church shine through the evening fog."""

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
    hands,
    props,
)
from ...people.head import Head
from ...people.solids import Surface, ball, bump, ease, stack, tube, vector
from ...press import Floats, Plate, area, glow, moved, strokes, union
from ...scenery import Drum, lamp_post, nightfall, paving, sky
from ...scenery.walls import LAMPLIGHT, SLATE, ruled
from ..engraved import pictures
from .capes import THROWN, cape
from .chains import beaded
from .grips import gripping
from .weather import fog

CONSTABLE = Person(
    age=31, build=0.15, skin="#bc8864", blush=0.25,
    skull=Skull(0, 0.2, 0.7, 0.4, 0.9, ears=-0.4), nose=Nose(-0.2, -0.2, 0.8, -0.2, 0.4),
    eyes=Eyes("#4c3020", 0.1, 0.2, 0.3), brows=Brows(0.5, 0.3, 0.2, 0.7),
    mouth=Mouth(-0.9, 0.6, 0), hair=Hair("cropped", RAVEN, moustache="pencil"),
    hat=Hat("helmet", "#64749c", "#44485c", back=5, badge=SILVER),
)  # fmt: skip
HORIZON, CLAPBOARD = 640, "#fffcf4"


class _Blowing(Head):
    """A head with its cheeks puffed out."""

    def proportioned(self, points: Floats) -> Floats:
        x, y, z = points[..., 0], points[..., 1], points[..., 2]
        puff = bump(abs(x), y, (46, 58), 22, 22) * ease(z, 10, 50)
        return super().proportioned(points + stack(puff * x * 0.2, 0, puff * 9))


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
    nightfall(plate, "#ecf0fc", tone=0)
    plate.tint(union(lit).soft(7), "#ffe8a0", 0.9)
    plate.tint(union(lit), LAMPLIGHT)
    plate.shade(union(lit), -0.6)


def _pea_whistle() -> list[Surface]:
    """The mouthpiece is at the origin, and the barrel hangs below its far end."""
    brass = props.polished()
    return [
        tube([(-4, 0, 0), (46, 0, 0)], [3.5, 6, 6.5, 6.5], brass),
        ball((44, 11, 4), (17, 17, 7), brass),
        props.ring(44, 11, 16.5, 16.5, 2, brass).placed(lambda p: p + vector(0, 0, 8)),
        props.ring(56, 29, 5, 5, 1.5, brass),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#7898c4", "#b8d4dc", "#ffe4b8", tone=0.3, horizon=480)
    fog(plate, 220, 420, 0.4, seed=3)
    paving(plate, HORIZON, 470, "#c8c8c8")
    plate.tint(glow(152, 376, 130), "#fff0b0", 0.9)
    plate.shade(glow(152, 376, 120), -0.25)
    lamp_post(plate, 152, 690, 356)
    _church(plate, 476)
    fog(plate, 470, 720, 0.7, "#e4e8ec", 5)
    coat = Coat("tunic", "#64749c", buttons=SILVER)
    man = HalfLength(CONSTABLE, coat, Pose(32, -3, 2, shoulders=16, gaze=(10, 0)), 292, 336, 112, lean=5)
    man.head = _Blowing(CONSTABLE)
    lips = man.head_frame(man.head.front(0, 68))
    way = vector(0.9, 0.26, 0.42)
    x, y, z = (lips + way * 43) * man.size + vector(man.x, man.y, 0)
    blowing = Arm(1, (424, 640, 110), (420, 500, 120), hands.PINCH, (0.1, -1, 0), (1, 0, -0.2))
    blowing = man.aimed(blowing, (x, y, z))
    waving = gripping(man, -1, (176, 640, 50), (236, 668, 220), (-0.42, -0.9, 0.1))
    man.reach(blowing, waving)
    man.add(props.baton(), man.grasp(waving))
    man.add(_pea_whistle(), man.stand(lips + vector(0, 0, 14), -14, tilt=6))
    ring = lips + vector(58, 36, 34)
    slack = [
        ring,
        ring + vector(-14, 90, 20),
        man.body_frame(man.torso.front(50, 330, 40)),
        man.body_frame(man.torso.front(0, 314, 18)),
    ]
    man.add([beaded(slack, SILVER)])
    torso = man.torso
    man.wear(cape(torso, "#4c546c", "#a8bcd8", (THROWN, THROWN), -190, 560, clasp=SILVER))
    man.draw(plate)
    blast = (moved(np.array([(0, -24), (0, -50)]), x, y - 20, turn=turn) for turn in (8, 30, 52))
    plate.shape(strokes(blast, 2.6), "#ffffff", outline=0.5)


PICTURES = pictures(H1=draw)
