"""The Montreal chief, round and red-whiskered in braid, medals and gilt peak, twirls his moustache with one
hand on his sword. Behind him a calèche waits outside an inn, under the tin roofs of the old town."""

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
    regalia,
)
from ...people.solids import Finish, Surface, ball, metal, tube, vector
from ...press import BLACK, Plate, box, lettering, union
from ...scenery import Drum, Wall, cloud, haze, paving, sky
from ..engraved import pictures
from .caleche import caleche
from .greystone import ASHLAR, GREYSTONE, TIN, dormers, light_up

CHIEF = Person(
    age=56, build=0.65, skin=RUDDY, blush=1, wrinkles=0.5,
    skull=Skull(1, -1, -0.2, 0.2, 0.8, pear=0.4), nose=Nose(-0.1, -0.9, 0.5, -1, 1),
    eyes=Eyes("#6c9462", -0.1, 0, lid=0.8), brows=Brows(0.9, 1.2, 0.8, 0.3, 1),
    mouth=Mouth(-0.3, 0.5, 0.7), hair=Hair("swept", "#d87438", moustache="handlebar", beard="chops"),
    hat=Hat("peaked", "#40486c", BRASS, cock=5, back=6, badge=BRASS, braid=BRASS), spectacles="monocle",
)  # fmt: skip
HORIZON = 610


def _old_town(plate: Plate) -> None:
    for radius, top, bottom in ((11, 296, 330), (18, 338, 420)):
        belfry = Drum(plate, 452 - radius, 452 + radius, TIN, horizon=HORIZON, trim=TIN)
        belfry.face(top, bottom, 0)
        belfry.windows(top + 6, top + 26, 3, sash=False)
        belfry.cap(top, top - (62 if radius < 15 else 14), TIN, 0 if radius < 15 else 0.8)
    lit = []
    for left, right, eaves, roof, bays in (
        (60, 330, 450, TIN, 7),
        (330, 470, 436, "#e08068", 4),
        (470, 600, 416, TIN, 4),
    ):
        house = Wall(plate, left, right, GREYSTONE, horizon=HORIZON, trim=ASHLAR)
        house.roof(eaves, eaves - 56, roof, (0, 0))
        lit.append(dormers(house, eaves - 12, [0.3, 0.7], 15))
        house.face(eaves, 640, 7)
        house.cornice(eaves - 1, 4, 1)
        house.face(eaves - 78, eaves + 4, 7, 0, 14 / house.span)
        house.lay(house.panel(eaves - 82, eaves - 77, -0.015, 16 / house.span), ASHLAR)
        lit.append(house.windows(eaves + 20, eaves + 50, bays, "flat") * (left > 400))
        house.windows(eaves + 72, eaves + 102, bays, "flat")
    inn = Wall(plate, 344, 470, GREYSTONE, horizon=HORIZON, trim=ASHLAR)
    inn.lay(inn.panel(549, 567, 0.1, 0.95), "#f8e8b8", 0)
    plate.ink(lettering("AUBERGE", 410, 563.5, 14, BLACK, 2))
    inn.windows(582, 632, 2, "flat", fill=0.6)
    Wall(plate, 490, 560, GREYSTONE, horizon=HORIZON, trim=ASHLAR).windows(
        548, 638, 1, fill=0.8, glass="#a8c8b0", sash=False
    )
    haze(plate, 0.36, "#ffe0c0", box(0, 420, 650, 640).soft(20))
    light_up(plate, union(lit))


def _sword() -> list[Surface]:
    """Sheathed and point down, held by the grip."""
    gold = props.polished()
    return [
        props.lathed("0,-72 12,-68 15,-58 10,-48 11,50 0,51", gold),
        tube(
            [(0, -64, 0), (44, -56, 24), (62, 0, 30), (44, 54, 20), (0, 58, 0), (-40, 58, 0), (-50, 70, 0)],
            [4, 6, 7, 6, 4],
            gold,
        ),
        props.lathed("0,58 17,58! 17,100! 0,100", gold),
        props.lathed("15,100 13,400", props.EBONY),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#78b0d8", "#c8dcd8", "#ffe8a0", "#ffc870", horizon=480)
    cloud(plate, 470, 350, 230, 19, "#fff0d8")
    paving(plate, HORIZON, 480, "#ecd4b8", 636)
    _old_town(plate)
    caleche(plate, 452, 700, 0.82)
    coat = Coat("tunic", "#4c5484", BRASS, rings=4)
    man = HalfLength(CHIEF, coat, Pose(20, -8, -4, shoulders=34), 214, 330, 116, stoop=-2)
    x, y = man.on_face(50, 60)
    twirling = Arm(
        1, (320, 620, 30), (330, 470, 150), hands.PINCH, (-0.05, -1, -0.1), (1, 0, -0.1), "#ffffff"
    )
    twirling = man.aimed(twirling, (x + 9, y - 2, 78))
    resting = Arm(-1, (76, 660, 90), (160, 668, 190), hands.GRIP, (1, 0.1, 0.15), (0, 0, 1), "#ffffff")
    man.reach(twirling, resting)
    man.add(_sword(), man.grasp(resting))
    torso = man.torso
    man.wear(regalia.epaulettes(torso), regalia.medals(torso, 4, 22, 222))
    sash = torso.shell(
        15, Finish("#d04840", 0.12, 0.5, 50, gloss=0.7), torso.piece("-156,170! -112,146! 120,620! 84,670!")
    )
    order = torso.front(-100, 336, 22)
    enamel = ball(order + vector(0, 0, 7), (12, 12, 4), metal("#3c68b8"))
    man.wear([sash, regalia.boss(order, 32, BRASS, 16, 0.26), enamel])
    man.draw(plate)


PICTURES = pictures(M6=draw)
