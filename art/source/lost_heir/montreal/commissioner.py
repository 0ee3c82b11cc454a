"""The Montreal commissioner, gaunt and silver-haired in frock coat and pince-nez, frowns over a telegraph
tape that says “Aucune trace”. Behind him the twin towers of Notre-Dame stand against the evening sky."""

import numpy as np

from ...people import (
    OLIVE,
    Arm,
    Brows,
    Coat,
    Eyes,
    Hair,
    HalfLength,
    Mouth,
    Nose,
    Person,
    Pose,
    Skull,
    hands,
)
from ...people.solids import Finish, Surface, stack, unit, vector
from ...press import (
    BLACK,
    EVERYWHERE,
    Floats,
    Plate,
    area,
    lettering,
    line,
    moved,
    ramp,
    resample,
    spline,
    through,
    union,
)
from ...scenery import Drum, Wall, bush, cloud, gull, paving, sky
from ..engraved import pictures
from .greystone import ASHLAR, evening, light_up

COMMISSIONER = Person(
    age=58, build=-0.9, skin=OLIVE, blush=0.3, wrinkles=0.8,
    skull=Skull(-0.6, 1.1, -0.2, 0.9, 1.3, forehead=0.6), nose=Nose(1.4, 0.7, -0.5, 1.5, -0.7),
    eyes=Eyes("#5c4838", 0.1, -0.8, lid=1.2), brows=Brows(0.9, 1, 0.6, 0.8, colour="#585460"),
    mouth=Mouth(-0.1, -0.7, -0.9), hair=Hair("swept", "#e4e4ee"), spectacles="pince-nez",
)  # fmt: skip
HORIZON, STONE = 690, "#f0dcc8"


def _basilica(plate: Plate) -> None:
    nave = Wall(plate, 172, 262, STONE, shade=0.08, horizon=HORIZON, trim=ASHLAR)
    nave.face(452, 700)
    nave.battlements(452, 9, 7)
    nave.cornice(451, 3, 0)
    plate.ink(line([(217, 446), (217, 418)], 2) | line([(209, 427), (225, 427)], 2))
    nave.windows(470, 516, 3, "pointed", fill=0.5, sash=False)
    for x in (191, 217, 243):
        saint = spline("0,-30 3,-27 2,-23! 5,-20 4,0! -4,0! -5,-20 -2,-23! -3,-27")
        plate.shape(area(moved(saint, x, 515)), ASHLAR, 0.05, 0.5, 90, 2.4, 0.4)
    nave.cornice(528, 4, 0)
    lit = [nave.windows(548, 690, 3, "pointed", 0.02, 0.98, 0.72, sash=False)]
    for left in (122, 260):
        side = Wall(plate, left + 52, left + 64, STONE, (1, 0.98), 0.3, HORIZON, ASHLAR)
        front = Wall(plate, left, left + 52, STONE, horizon=HORIZON, trim=ASHLAR)
        for wall in (side, front) if left > 200 else (front,):
            wall.face(290, 700)
            wall.battlements(290, 5, 7)
            wall.windows(310, 384, 1, "pointed", fill=0.5, sash=False)
            wall.windows(416, 486, 1, "pointed", fill=0.46, sash=False)
            lit.append(wall.windows(556, 620, 1, "pointed", fill=0.42))
            for y in (290, 396, 498, 532):
                wall.cornice(y, 4, 1.5)
        for top, bottom in ((322, 384), (426, 486)):
            front.lay(front.panel(top, bottom, 0.48, 0.52), ASHLAR, 0, 0.3)
            front.lay(
                union(front.panel(y, y + 1.2, 0.3, 0.7) for y in range(top + 12, bottom, 7)), STONE, 0, 0
            )
        for x in (left + 1, left + 51):
            buttress = Drum(plate, x - 5, x + 5, STONE, horizon=HORIZON, trim=ASHLAR)
            buttress.face(278, 700, 9)
            for y in (278, 396, 498):
                buttress.cornice(y, 3, 1)
            plate.shape(area(f"{x - 5},278! {x},252! {x + 5},278!"), STONE, 0.1, 0.6, 90, 2.4, 0.6)
    evening(plate, 380, 640)
    light_up(plate, union(lit) * ramp((0, 500), (0, 660)))


def _tape(knots: list[Floats], words: str, start: float) -> Surface:
    """A paper ribbon through the knots, with the words centred `start` millimetres along it."""
    spine = resample(through(knots), 400)
    run = np.r_[0, np.linalg.norm(np.diff(spine, axis=0), axis=1).cumsum()]
    paper = Plate(round(run[-1]) + 2, 32, 3, origin=(0, -16))
    paper.tint(EVERYWHERE, "#fffdf4")
    paper.ink(lettering(words, start, 6.5, 19, BLACK, 1))
    way = unit(np.gradient(spine, axis=0))
    across = unit(stack(-way[:, 1], way[:, 0], 0.5 * np.sin(run / 60)))
    offsets = np.linspace(-14, 14, 5)
    points = spine[:, None] + across[:, None] * offsets[:, None]
    finish = Finish("#ffffff", 0, 0.3, outline=0.8, painting=paper)
    return Surface(points, finish, stack(run[:, None], offsets))


def draw(plate: Plate) -> None:
    sky(plate, "#58a0b8", "#98ccc8", "#f8e8b0", "#ffc088", horizon=560)
    cloud(plate, 220, 400, 260, 31, "#ffe8d0")
    cloud(plate, 540, 420, 150, 8, "#ffe0c8")
    paving(plate, HORIZON, 210, top=698)
    bush(plate, 100, 640, 40, 80, "#a8a860", 4)
    _basilica(plate)
    for x, y, size in ((226, 250, 0.7), (250, 216, 0.55), (206, 300, 0.5)):
        gull(plate, x, y, size, x % 30 - 15)
    coat = Coat("frock", "#887090", "#585064", "#d8d0dc", "#a03848")
    pose = Pose(-38, 11, -2, shoulders=-26, gaze=(-8, 14), light=-1)
    man = HalfLength(COMMISSIONER, coat, pose, 424, 296, 126, lean=-2, stoop=3)
    far = Arm(-1, (290, 690, 10), (196, 650, 110), hands.PINCH, (-0.3, -1, 0.1), (-1, 0.2, -0.15))
    near = Arm(1, (560, 680, 100), (462, 650, 200), hands.PINCH, (-0.6, -0.8, 0.1), (0.8, -0.6, -0.1))
    man.reach(far, near)
    a, b = man.held(far), man.held(near)
    knots = [
        a + vector(-60, 240, -60),
        a + vector(-110, 120, -60),
        a + vector(-90, 10, -50),
        a,
        (a + b) / 2 + vector(0, 14, 30),
        b,
    ]
    knots += [
        b + vector(*step)
        for step in (
            (40, 30, -30),
            (10, 110, 40),
            (-50, 130, 50),
            (-50, 80, 30),
            (-10, 130, 0),
            (-30, 240, 0),
        )
    ]
    man.add([_tape(knots, "AUCUNE TRACE", 470)])
    man.draw(plate)


PICTURES = pictures(M5=draw)
