"""A young, fair Montreal captain shows us his pocket watch and points to the hour: time is short. Behind him
the harbour clock tower agrees, and a liner steams along the St Lawrence at sunset."""

from ...people import (
    BRASS,
    ROSY,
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
from ...people.solids import vector
from ...press import (
    Plate,
    Points,
    arc,
    area,
    box,
    line,
    moved,
    oval,
    ramp,
    spline,
    union,
)
from ...scenery import Drum, Wall, cloud, gull, haze, sky, smoke, water
from ..engraved import pictures
from .greystone import ASHLAR, TIN, railing

CAPTAIN = Person(
    age=30, build=-0.1, skin=ROSY, blush=0.6,
    skull=Skull(-0.3, 0.4, 0.3, 0.8, 0.6, cleft=0.6), nose=Nose(0.5, 0.1, -0.5, -0.4, -0.6),
    eyes=Eyes("#5c8cb4", 0.2, 0.2), brows=Brows(0.5, 0.6, 0.6, 0, -1, "#a87840"),
    mouth=Mouth(0.1, 0.2, 0.8, -0.6),
    hair=Hair("parted", "#e0b060", moustache="clipped", whisker_colour="#b88040"),
    hat=Hat("peaked", "#fbf8f0", "#384468", cock=-7, back=5, badge=BRASS),
)  # fmt: skip
CLASP = hands.Gesture(
    ((4, 30, 44, 10), (0, 26, 44, 2), (2, 28, 44, -7), (8, 34, 44, -18)),
    ((46, 44, -16), (56, 68, -28), (46, 88, -40)),
    (0, 88, -34),
)
HORIZON, HOUR = 590, 7.35


def _tower(plate: Plate) -> None:
    stone = "#fff0dc"
    lantern = Drum(plate, 446, 476, stone, horizon=HORIZON, trim=ASHLAR)
    lantern.face(246, 290, 0)
    lantern.windows(252, 274, 4, sash=False)
    lantern.cornice(244, 3, 2)
    lantern.cap(244, 228, TIN, 0.9, 0)
    front = Wall(plate, 428, 478, stone, horizon=HORIZON, trim=ASHLAR)
    side = Wall(plate, 478, 496, stone, (1, 0.975), 0.26, HORIZON, ASHLAR)
    for wall in (side, front):
        wall.face(288, 650, 9)
        wall.lay(wall.panel(278, 290, 0.1, 0.9), stone)
        wall.lay(wall.panel(372, 590, 0.22, 0.78), stone, 0.16)
        for top in (384, 436, 488, 540):
            wall.windows(top, top + 26, 1, "flat", fill=0.2, sash=False)
        wall.cornice(288, 5, 3, 8)
        wall.cornice(352, 6, 3, 8)
        wall.cornice(594, 6, 3)
        wall.windows(612, 648, 1, fill=0.36, sash=False)
    front.clock(324, 0.38, hour=HOUR)
    x, y = side.at(0.5, 324)
    plate.shape(oval(x, y, 6, 18), "#f0ecf0", 0.1, outline=0.8)
    plate.ink(union(oval(u, v, 0.5, 0.9) for u, v in arc(x, y, 4.6, 14.5)[::6]))
    plate.ink(line([(x - 2, y + 7), (x, y), (x + 3.4, y + 7)], 1))
    for x in (430, 494, 478):
        pinnacle = Drum(plate, x - 4, x + 4, stone, horizon=HORIZON)
        pinnacle.face(274 + 6 * (x > 490), 289 + 6 * (x > 490), 0)
        plate.shape(oval(x, 270 + 6 * (x > 490), 3.5, 4.5), stone, 0.1, 0.5, outline=0.6)
    quay = Wall(plate, 380, 600, "#c8b8b8", horizon=HORIZON, trim=ASHLAR)
    quay.face(650, 676, 7)
    quay.cornice(647, 4, 1)
    railing(plate, quay.level(647), 11, 6, 0.6)
    plate.shade(box(380, 676, 600, 700) * ramp((0, 700), (0, 676)), 0.4)


def _liner(plate: Plate, x: float, y: float) -> None:
    def course(text: str, dx: float = 0) -> Points:
        return moved(spline(text), x + dx, y, 0.62)

    def part(text: str, colour: str, tone: float = 0.1, dx: float = 0) -> None:
        plate.shape(area(course(text, dx)), colour, tone, pitch=2.4, outline=0.5)

    for dx in (21, 33):
        smoke(
            plate,
            [(x + dx, y - 32), (x + dx + 7, y - 56), (x + dx + 34, y - 84)],
            3,
            13,
            "#a890b8",
            "#e8d8e0",
        )
    plate.ink(line(course("-3,-20! 12,-58! 10,-16!"), 0.6))
    for dx in (17, 29):
        part("0,-26! 2,-48! 11,-48! 9,-26!", "#e05038", dx=dx)
        part("1.6,-44! 2,-50! 11,-50! 10.6,-44!", "#484450", 0.6, dx)
    part("16,-14! 17,-24! 21,-24! 21,-30! 66,-30! 66,-23! 72,-23! 72,-14!", "#ffffff", 0)
    plate.ink(union(box(x + dx, y - 14, x + dx + 1.4, y - 11.5) for dx in range(13, 42, 3)))
    part("-4,-21! 30,-15 82,-16! 76,0! 0,0!", "#585068", 0.5)


def draw(plate: Plate) -> None:
    sky(plate, "#8088c8", "#d0a0c0", "#ffb890", "#ffe080", horizon=HORIZON, tone=0.24)
    cloud(plate, 420, 420, 260, 23, "#ffd8c0")
    cloud(plate, 130, 400, 160, 4, "#ffd0c0")
    plate.shape(
        area("60,592! 60,578! 300,580 420,574 500,562 540,570 600,578! 600,592!"),
        "#a890b8",
        0.25,
        pitch=2.5,
        outline=0.4,
    )
    water(plate, HORIZON, 740, "#d8b8b8", 3)
    _liner(plate, 503, 616)
    _tower(plate)
    for x, y, size in ((412, 196, 0.9), (396, 262, 0.6), (526, 400, 0.7)):
        gull(plate, x, y, size, x % 30 - 15)
    haze(plate, 0.14)
    coat = Coat("tunic", "#445898", rings=3)
    man = HalfLength(CAPTAIN, coat, Pose(22, 2, 6, shoulders=16, gaze=(-22, -2)), 262, 308, 137, lean=5)
    showing = Arm(1, (398, 772, 56), (398, 648, 190), CLASP, (0.05, -1, 0.05), (0.1, 0, -1))
    tapping = Arm(-1, (89, 727, 101), (212, 671, 246), hands.POINT, (1, -0.42, 0.05), (-0.1, -0.3, 1))
    man.reach(showing, tapping)
    middle = man.held(showing)
    man.add(props.watch(HOUR), man.stand(middle))
    torso = man.torso
    bow, button = middle - vector(0, 60, 4), man.body_frame(torso.front(0, 314, 18))
    slack = [bow, bow + vector(-40, -4, -40), button + vector(50, 30, 30), button]
    man.add([props.beads(slack)])
    man.wear(
        regalia.pockets(torso, coat.colour),
        regalia.collar_badges(torso, BRASS),
        regalia.epaulettes(torso, fringe=False),
    )
    man.draw(plate)


PICTURES = pictures(M3=draw)
