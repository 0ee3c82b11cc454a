"""The Mayor of Montreal, dapper with a waxed black moustache, raises his top hat and holds up the notice
of the reward. Behind him are the mansard roofs and the campanile of the Hôtel de Ville."""

import numpy as np

from ...people import (
    OLIVE,
    RAVEN,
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
from ...people.hats import BLOCKS
from ...people.solids import Finish, Surface, ball, rotation, tube, vector
from ...press import BLACK, BOLD, ITALIC, Plate, union
from ...scenery import Drum, Wall, bush, cloud, haze, sky
from ...scenery.walls import COPPER
from ..engraved import pictures
from ..notice import notice
from .greystone import ASHLAR, dormers, evening, light_up, mansard

MAYOR = Person(
    age=44, build=0.1, skin=OLIVE, blush=0.55, wrinkles=0.3,
    skull=Skull(-0.2, 0.1, -0.9, 0.5, 0.9, forehead=0.5, pear=-0.7), nose=Nose(0.7, 0.3, -0.3, 0.7),
    eyes=Eyes("#4c3428", 0.3, 0.2, slant=0.3), brows=Brows(0.5, 1.2, 0.9, -0.1),
    mouth=Mouth(0.3, 0.1, 1.3, parted=0.8), hair=Hair("sleek", RAVEN, -1, moustache="waxed"),
)  # fmt: skip
HORIZON, STONE = 680, "#ece0d8"


def _hotel_de_ville(plate: Plate) -> None:
    def block(left: float, right: float, colour: str = STONE) -> Wall:
        return Wall(plate, left, right, colour, horizon=HORIZON, trim=ASHLAR)

    campanile = Drum(plate, 205, 231, COPPER, horizon=HORIZON, trim=COPPER)
    campanile.face(244, 300, 0)
    campanile.windows(252, 278, 3, sash=False)
    campanile.cornice(284, 4, 3)
    campanile.cap(245, 218, swell=0.7)
    lit = []
    for wall, eaves, ridge, bays, hip in (
        (block(100, 340), 410, 368, 9, 0),
        (block(88, 142), 400, 346, 2, 0.2),
        (block(294, 348), 400, 346, 2, 0.2),
        (block(174, 262), 378, 298, 3, 0.24),
    ):
        plate.shade(wall.panel(eaves, 730).shift(6, 0), 0.3)
        mansard(wall, eaves, ridge, COPPER, (hip, hip))
        if bays != 3:
            dormers(wall, eaves - 4, np.linspace(0, 1, bays + 1)[1:-1].tolist(), 13)
        wall.face(eaves, 730)
        for top in range(eaves + 20, 700, 60):
            glass = wall.windows(top, top + 34, bays, fill=0.44)
            lit += [glass] if bays == 3 else []
            if hip:
                wall.columns(top - 10, top + 44, np.linspace(0.06, 0.94, bays + 1), 5)
            wall.cornice(top + 44, 5, 2)
        wall.cornice(eaves - 1, 7, 3, bays * 4)
    clock = block(200, 236, ASHLAR)
    clock.face(340, 377, 0)
    clock.gable(340, 326, -0.1, 1.1)
    clock.clock(358, 0.36, hour=6.9)
    evening(plate, 400, 720)
    light_up(plate, union(lit))


def _proclamation() -> list[Surface]:
    """A scroll that hangs from its roller, which is at the origin."""
    rows = ("5 000 $", 100, 46, BOLD), ("à qui trouvera", 130, 22, ITALIC), ("L’HÉRITIER", 164, 28, BLACK)
    bill = notice((-100, 0, 100, 192), ("RÉCOMPENSE", 52, 38, BLACK), *rows)
    paper = Finish("#fffdf4", 0.02, 0.5, 0, outline=0.9)
    return [
        *props.sheet(bill, 3),
        tube([(-112, 0, 0), (112, 0, 0)], [8, 8], props.WOOD),
        tube([(-101, 192, 8), (101, 194, 8)], [13, 13], paper),
        *(ball((x, 0, 0), 11, props.polished()) for x in (-116, 116)),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#8898d8", "#e0b8d0", "#ffd0a0", "#ffe0a0", horizon=480)
    cloud(plate, 170, 340, 220, 13, "#fff0e0")
    bush(plate, 480, 560, 110, 120, "#e8a058", 3)
    bush(plate, 530, 690, 60, 70, "#b8a860", 5)
    _hotel_de_ville(plate)
    haze(plate, 0.22)
    coat = Coat("frock", "#484868", "#38344c", "#fff8ec", "#ffffff", wing=True, bow=True)
    man = HalfLength(MAYOR, coat, Pose(-18, 3, -12, shoulders=-10, light=-1), 336, 402, 130, lean=-12)
    doffing = Arm(1, (560, 560, 190), (510, 350, 90), hands.PINCH, (-0.35, -1, -0.1), (1, -0.3, 0))
    showing = Arm(-1, (220, 760, 60), (190, 560, 130), hands.GRIP, (-0.3, -0.8, 0.5), (0, -0.6, -0.8))
    doffing, showing = man.aimed(doffing, (430, 304, 90)), man.aimed(showing, (196, 488, 190))
    man.reach(doffing, showing)
    lie = rotation(0, -4, 8)
    hat = BLOCKS["top"][0](Hat("top", "#c8c4d0", "#b83840"))
    lining = ball((0, -2, 0), (78, 3, 100), Finish("#a04048", 0.4, 0.2))
    man.add([*hat, lining], man.stand(man.held(doffing) - vector(104, -4, 44) @ lie, 0, -4, 8))
    fist, roller = man.held(showing), man.at(204, 540, 230)
    man.add(_proclamation(), man.stand(roller, tilt=-2))
    cord = Finish("#d04040", 0.1, 0.4, outline=0.6)
    man.add([tube([fist, roller + vector(x, -x / 28, 0)], [2.6, 2.6], cord) for x in (-104, 104)])
    man.wear(regalia.chain_of_office(man.torso, "#c83840", 300))
    man.draw(plate)


PICTURES = pictures(M7=draw)
