"""The Mayor of Winnipeg, lean and old in top hat and chain of office, rings a handbell and cries the reward
on a scroll. Behind him snow falls on the turrets and clock tower of the red-brick City Hall."""

from ...people import (
    FAIR,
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
from ...people.solids import Finish, ball, tube, vector
from ...press import BLACK, BOLD, Plate, arc, line, oval, strokes
from ...scenery import Drum, Wall, cloud, haze, sky, snowfall
from ..engraved import pictures
from ..notice import notice
from . import gear
from .winter import drift, ledge, spruce

MAYOR = Person(
    age=76, build=-0.7, skin=FAIR, blush=0.6, wrinkles=0.5,
    skull=Skull(-0.5, 0.5, -0.6, 0.8, 1.2, ears=1.1), nose=Nose(1.4, 1, -0.4, 1.1, -0.4),
    eyes=Eyes("#7c9cb4", -0.1, 0.2, -0.4, -0.5, 0.8, shape="drooping"),
    brows=Brows(1.3, 0.8, 0.8, -0.3, colour=WHITE),
    mouth=Mouth(0.1, -0.1, 0.5, gape=0.8), hair=Hair("swept", WHITE, moustache="handlebar"),
    hat=Hat("top", "#5c5868", "#3c3844", cock=3, back=3),
)  # fmt: skip
BRICK, AXIS = "#f07858", 208


def _turret(plate: Plate, x: float, radius: float, top: int) -> None:
    turret = Drum(plate, x - radius, x + radius, BRICK)
    turret.face(top, 660, 4)
    for level in range(top + 12, 620, 46):
        turret.windows(level, level + 24, 3)
        turret.cornice(level + 32, 4, 1)
    turret.cap(top, top - radius * 2.9, "#a0b0d8", 0.35)
    ledge(turret, top, 4, 7, 7)


def _city_hall(plate: Plate) -> None:
    tower = Wall(plate, AXIS - 26, AXIS + 26, BRICK)
    cupola = Drum(plate, AXIS - 9, AXIS + 9, "#fff0d0")
    cupola.face(230, 256, 0)
    cupola.windows(234, 248, 3, sash=False)
    cupola.cap(231, 214, "#a0b0d8", 0.6, 2)
    Drum(plate, AXIS - 25, AXIS + 25, BRICK).cap(290, 250, "#a0b0d8", 1)
    tower.face(290, 420, 4)
    tower.gable(292, 268, 0.15, 0.85)
    tower.clock(310, 0.27, hour=11.9)
    tower.windows(346, 378, 3)
    tower.columns(290, 400, (0.03, 0.97), 6)
    ledge(tower, 332, 4, 8, 7)
    hall = Wall(plate, 110, 310, BRICK)
    hall.roof(424, 390, "#f0f4ff")
    hall.face(424, 660, 4)
    for top in (440, 486, 532, 578):
        hall.windows(top, top + 26, 9)
        hall.cornice(top + 32, 4, 1)
    ledge(hall, 422, 5, 30, 9)
    porch = Wall(plate, AXIS - 30, AXIS + 30, BRICK)
    porch.face(414, 660, 4)
    porch.gable(414, 380)
    for top in (424, 478, 532):
        porch.windows(top, top + 36, 2, fill=0.62)
        ledge(porch, top + 43)
    for x in (130, 286):
        _turret(plate, x, 19, 392)


def _proclamation() -> Plate:
    rows = ("$5,000", 122, 50, BOLD), ("for the", 148, 22, BOLD), ("LOST HEIR", 182, 29, BLACK)
    bill = notice((-127, 0, 95, 232), ("REWARD", 62, 48, BLACK), *rows, indent=48)
    bill.ink(line([(-112, 74), (80, 74)], 1.6))
    bill.shape(oval(8, 207, 14), "#d03838", 0.1, 0.5, outline=0.8)
    return bill


def draw(plate: Plate) -> None:
    sky(plate, "#58a0f8", "#a0ccff", "#fff0e0", tone=0.2)
    cloud(plate, 140, 330, 150, 41)
    _city_hall(plate)
    spruce(plate, 545, 660, 190)
    drift(plate, "70,640 200,646 400,640 580,646", seed=8)
    haze(plate, 0.28)
    snowfall(plate, 330, 2)
    coat = Coat("frock", "#484860", waistcoat="#c84050", tie="#484058", wing=True, fur_collar="#a87448")
    man = HalfLength(MAYOR, coat, Pose(-28, -10, -7, shoulders=-6, gaze=(-4, 0)), 338, 356, 130, lean=-7)
    ringing = Arm(1, (540, 740, 110), (518, 560, 160), hands.GRIP, (-0.45, -0.8, 0.4), (0.6, 0, 0.8))
    showing = Arm(-1, (200, 760, -10), (126, 654, 130), hands.EDGE, (-0.05, -0.15, 1), (-1, 0.05, 0))
    man.reach(ringing, showing)
    bell = man.stand(man.held(ringing) - vector(0, 12, 0), nod=16, tilt=9)
    man.add(gear.handbell(), lambda points: bell(points * 0.86))
    scroll = man.stand(man.held(showing) + vector(126, -150, -2), tilt=-3)
    paper = Finish("#fff8e4", 0.02, 0.5, 0, outline=0.9)
    rolls = [tube([(-130, y, 4), (98, y, 4)], [11, 11], paper) for y in (4, 236)]
    rolls += [tube([(-142, y, 4), (110, y, 4)], [5, 5], props.WOOD) for y in (4, 236)]
    rolls += [ball((x, y, 4), 8, props.polished()) for x in (-143, 111) for y in (4, 236)]
    man.add([*props.sheet(_proclamation(), 3), *rolls], scroll)
    man.wear(regalia.chain_of_office(man.torso, "#38986c", 310))
    man.draw(plate)
    peal = [arc(498, 400, reach, reach, start, start + 30) for reach in (62, 72) for start in (232, 276)]
    plate.ink(strokes(peal, 1.5))


PICTURES = pictures(W7=draw)
