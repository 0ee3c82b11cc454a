"""A barrel-chested Halifax sergeant with ginger whiskers shelters under an umbrella and holds out a hand to
show how tall the boy is. Rain falls on the fretwork bandstand of the Public Gardens."""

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
from ...people.solids import Finish, Surface, laid, stack, tube
from ...press import Plate, arc, area, areas, box, line, oval, polygon, union
from ...scenery import Wall, bush, cloud, haze, rain, sky
from ...scenery.walls import ruled
from ..engraved import pictures
from .capes import OPEN, cape

SERGEANT = Person(
    age=52, build=0.9, skin=RUDDY, blush=0.9,
    skull=Skull(0.4, -0.2, 0.5, 0.3, 0.5, ears=0.5, pear=0.3), nose=Nose(0.5, 0, 0.5, -0.2, 1.1),
    eyes=Eyes("#5c8c74", 0, 0.2, shape="merry"), brows=Brows(1, 0.6, 0.9, -0.3, -0.7),
    mouth=Mouth(0.2, 0.1, 1.1), hair=Hair("parted", "#e08440", moustache="walrus", beard="chops"),
    hat=Hat("peaked", "#5c6888", "#44485c", cock=-3, back=5, badge=BRASS),
)  # fmt: skip
HORIZON, RED, GREEN, CREAM, YELLOW = 560, "#e05848", "#60a884", "#fff8e0", "#f8cc58"


def _bay(wall: Wall) -> None:
    """One side of the bandstand, from its gable down to its skirt."""
    plate, turn = wall.plate, np.linspace(0, np.pi, 25)
    arch = wall.at(0.5 - 0.43 * np.cos(turn), 420 - 36 * np.sin(turn))
    spandrels = area(np.vstack([wall.at([1, 1, 0, 0], [420, 364, 364, 420]), arch]))
    piercings = [
        wall.at(u + 0.04 * np.cos(turn * 2), y + 3.4 * np.sin(turn * 2))
        for u, y in ((0.14, 385), (0.86, 385))
    ]
    wall.lay(spandrels, YELLOW, 0.03)
    wall.lay(areas(piercings), RED, 0.2, 0.45)
    wall.lay(line(arch, 3), RED, 0.05, 0.45)
    wall.lay(union(oval(x, y + 4, 1.7) for x, y in arch[2:-2:2].tolist()), CREAM, 0, 0.4)
    wall.lay(union(wall.panel(478, 506, u, u + 0.05) for u in np.arange(0.08, 0.95, 0.113)), CREAM, 0, 0.45)
    wall.cornice(474, 4, 0, colour=RED)
    wall.lay(wall.panel(506, 548), GREEN, 0.14)
    lattice = (wall.at([u, u + way], [510, 548]) for u in np.arange(-0.4, 1.4, 0.14) for way in (-0.4, 0.4))
    plate.shape(ruled(lattice, 1.1) * wall.panel(510, 548), CREAM, outline=0)
    wall.cornice(504, 5, 2)
    wall.columns(368, 506, (0.02, 0.98), 5)
    wall.cornice(360, 7, 3, 9, GREEN)
    gable = wall.at([0.14, 0.5, 0.86], [360, 326, 360])
    wall.lay(polygon(gable), YELLOW, 0.05)
    plate.ink(
        ruled((wall.at([0.5, 0.5 + 0.19 * np.cos(a)], [359, 359 - 19 * np.sin(a)]) for a in turn[::3]), 0.6)
    )
    wall.lay(line(gable, 3.4), CREAM, 0, 0.55)
    wall.finial(0.5, 326, 12)


def _bandstand(plate: Plate, x: float) -> None:
    plate.shape(box(x - 86, 364, x + 86, 402), "#6c8c80", 0.5, pitch=2.5, outline=0)
    plate.shape(
        union(box(x + dx - 2, 400, x + dx + 2, 506) for dx in (-56, 18, 60)), "#c8c8b8", 0.3, outline=0.5
    )
    rise = np.linspace(0, 1, 20)
    girth = 0.13 + 0.87 * (1 - rise) ** 1.7
    for left, right, shade in ((-102, -42, 0.06), (42, 102, 0.3), (-42, 42, 0.14)):
        hips = [np.c_[x + edge * girth, 364 - 82 * rise] for edge in (left, right)]
        slope = area(np.vstack([hips[0], hips[1][::-1]]))
        plate.shape(slope, RED, shade, pitch=2.5, outline=0.7)
        plate.ink(
            ruled((np.c_[x + edge * girth, 364 - 82 * rise] for edge in np.linspace(left, right, 7)), 0.4)
        )
    lantern = Wall(plate, x - 13, x + 13, CREAM, horizon=HORIZON)
    lantern.face(262, 284, 0)
    lantern.windows(267, 280, 3, sash=False)
    lantern.cornice(283, 3, 3, colour=GREEN)
    lantern.roof(262, 238, RED, (0.5, 0.5))
    lantern.finial(0.5, 238, 18)
    for left, right, scales, shade in (
        (-90, -38, (0.95, 1), 0.04),
        (38, 90, (1, 0.95), 0.2),
        (-38, 38, (1, 1), 0),
    ):
        _bay(Wall(plate, x + left, x + right, CREAM, scales, shade, HORIZON, CREAM))


def _flower_bed(plate: Plate, x: float, y: float, width: float, colour: str, seed: int) -> None:
    bush(plate, x, y, width, 14, "#78a868", seed)
    blooms = np.random.default_rng(seed).uniform((-0.9, -14), (0.9, 5), (round(width), 2))
    plate.shape(areas(arc(x + u * width, y + v, 2.5, 2.2) for u, v in blooms), colour, outline=0.4)


def _umbrella(length: float) -> list[Surface]:
    """Open, with its crown at the origin and the hand `length` below it."""
    out, about = np.meshgrid(np.linspace(0.01, 1, 40), np.linspace(0, 2 * np.pi, 161), indexing="ij")
    slack = np.abs(np.sin(about * 5))
    reach = out * (1 - 0.1 * slack * out)
    silk = stack(236 * reach * np.sin(about), 110 * reach**2.3 + 8 * slack * out, 236 * reach * np.cos(about))
    ribs, steel = silk[::6, :-1:16].swapaxes(0, 1), props.polished("#e8ecf4")
    crook = [(0, length - 60, 0), (0, length + 50, 0), (-24, length + 88, 0), (-54, length + 56, 0)]
    return [
        Surface(silk, Finish("#68a098", 0.1, 0.5, 20, 4.6, casts=False), shade=0.12 * np.sin(about * 5) ** 2),
        *(tube(rib * 1.04 * [1, 1.08, 1] + [0, 3, 0], [2.2, 1.6], steel) for rib in ribs),
        *(tube([rib[3] + [0, 4, 0], (0, 120, 0)], [1.4, 1.4], steel) for rib in ribs),
        tube([(0, 0, 0), (0, length, 0)], [5, 5], props.WOOD),
        tube(crook, [9, 11, 11, 9], props.WOOD),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#8c9cb0", "#b8c8d0", "#e8f0dc", tone=0.34, horizon=460)
    cloud(plate, 330, 240, 260, 31, "#d8dce4")
    cloud(plate, 500, 330, 200, 33, "#d8dce4")
    bush(plate, 520, 470, 80, 110, "#80b080", 3)
    bush(plate, 180, 470, 130, 80, "#88b484", 6)
    haze(plate, 0.35, "#dce8e4")
    plate.shape(box(60, 536, 590, 740), "#a0cc78", 0.18, pitch=2.6, outline=0.4)
    _bandstand(plate, 200)
    _flower_bed(plate, 150, 556, 80, "#f87868", 2)
    _flower_bed(plate, 130, 712, 80, "#fce070", 4)
    rain(plate, 420, -0.24)
    coat = Coat("tunic", "#5870a8", buttons=BRASS, chevrons=3, braid="#fbe08c")
    pose = Pose(-24, 5, -5, shoulders=-8, gaze=(6, -4), light=-1)
    man = HalfLength(SERGEANT, coat, pose, 384, 338, 114, lean=-3)
    showing = Arm(-1, (290, 700, -10), (226, 662, 160), hands.FLAT, (-1, -0.16, 0.55), (0, -0.85, 0.5))
    crown, fist = (452, 206, -130), (462, 596, 190)
    man.reach(showing, man.gripping(1, (540, 680, 60), fist, tuple(np.subtract(crown, fist))))
    top, hand = man.at(*crown), man.at(*fist)
    man.add(_umbrella(float(np.linalg.norm(hand - top))), laid(top, hand))
    man.wear(cape(man.torso, "#505874", "#c8605c", (OPEN, OPEN), hem=640, clasp=BRASS))
    man.draw(plate)


PICTURES = pictures(H2=draw)
