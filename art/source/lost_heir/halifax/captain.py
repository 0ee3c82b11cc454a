"""An old Halifax captain with a white chin-curtain beard and a pipe takes the wheel of the harbour launch.
Behind him a fishing schooner heels through a green, breaking sea."""

from dataclasses import replace

from ...people import (
    BRASS,
    WHITE,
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
from ...people.beards import jaw_locks
from ...people.clay import merged
from ...people.solids import Finish, Surface, ball, metal, rotation, vector
from ...press import Plate
from ...scenery import cloud, gull, sky, water
from ..engraved import pictures
from .schooners import Schooner
from .sea import swell

CAPTAIN = Person(
    age=67, build=0.35, skin="#f4bc98", blush=1, wrinkles=1,
    skull=Skull(0.4, -0.2, 0.8, 0.6, 1.2, ears=0.8), nose=Nose(0.7, -0.1, 0.8, 0.2, 1),
    eyes=Eyes("#78a8cc", -0.3, -0.4, slant=-0.4, squint=-0.7, shape="hooded"),
    brows=Brows(1.3, 0, -0.2, 0.5, 0.7, WHITE),
    mouth=Mouth(0.5, -0.5, 0.9, 0.6), hair=Hair("swept", WHITE), pipe=True,
    hat=Hat("peaked", "#ffffff", "#44485c", cock=-6, back=6, badge=BRASS),
)  # fmt: skip
HORIZON, RIM, HANDLE = 508, 168, 240


def _wheel() -> list[Surface]:
    teak = Finish("#c8803c", 0.12, 0.6, 40, gloss=0.9)
    spoke = props.lathed(
        "0,-312 10,-307 15,-284 12,-232 8,-200 14,-192 10,-184 10,-146 14,-138 8,-128 14,-96 8,-66 10,-30",
        teak,
    )
    turns = [rotation(tilt=45 * k) for k in range(8)]
    return [
        *(replace(spoke, points=spoke.points @ turn) for turn in turns),
        props.ring(0, 0, RIM, RIM, 19, teak),
        props.ring(0, 0, RIM, RIM, 5, metal(BRASS)).placed(lambda p: p + vector(0, 0, 17)),
        merged([ball(vector(0, -RIM, 22) @ turn, 8, metal(BRASS, 0.8)) for turn in turns]),
        ball((0, 0, 6), (44, 44, 20), props.polished()),
        ball((0, 0, 24), 17, props.polished()),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#80b0d8", "#b8dce4", "#f8f0c8", tone=0.34, horizon=HORIZON)
    cloud(plate, 400, 250, 240, 41, "#e8ecf0")
    cloud(plate, 120, 420, 220, 42)
    water(plate, HORIZON, 740, "#70b0a4")
    swell(plate, HORIZON + 6, 530, "#70b8a4", 1)
    schooner = Schooner(plate, 452, 528, 180, 7)
    schooner.set_sails()
    schooner.hull()
    swell(plate, 538, 770, "#70b8a4", 2)
    for x, y, size in ((440, 290, 0.9), (496, 322, 0.6), (128, 318, 0.8)):
        gull(plate, x, y, size, x % 40 - 20)
    coat = Coat("reefer", "#445484", tie="#b84038", rings=3)
    man = HalfLength(CAPTAIN, coat, Pose(20, -5, 3, shoulders=16, gaze=(14, -2)), 262, 300, 128, lean=-8)
    helm = man.stand((318, 790, 200), 10, tilt=2)
    man.add(_wheel(), helm)
    for side, elbow, spoke in ((-1, (112, 640, 110), 0), (1, (440, 640, -70), 45)):
        out = vector(0, -HANDLE, 0) @ rotation(tilt=spoke)
        place = helm(out) * man.size + vector(man.x, man.y, 0)
        man.reach(man.gripping(side, elbow, tuple(place), tuple(helm(out * 2) - helm(out))))
    man.add(jaw_locks(man.head, WHITE, 54), man.head_frame)
    man.draw(plate)


PICTURES = pictures(H3=draw)
