"""A barrel-chested Halifax sergeant with ginger whiskers holds his umbrella over a duck and her ducklings,
and gets wet himself. Rain falls on the fretwork bandstand of the Public Gardens."""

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
    props,
    regalia,
)
from ...people.solids import Finish, Surface, laid, stack, tube
from ...press import Mask, Plate, arc, area, areas, box, line, moved, oval, polygon, spline, strokes, union
from ...scenery import Wall, bush, cloud, haze, rain, sky
from ...scenery.walls import ruled
from ..engraved import pictures

SERGEANT = Person(
    age=52, build=0.9, skin=RUDDY, blush=0.9,
    skull=Skull(0.4, -0.2, 0.5, 0.3, 0.5, ears=0.5, pear=0.3), nose=Nose(0.5, 0, 0.5, -0.2, 1.1),
    eyes=Eyes("#5c8c74", 0, 0.2, shape="merry"), brows=Brows(0.75, 0.6, 0.9, -0.6),
    mouth=Mouth(0.3, 0.1, 1.5, parted=0.7), hair=Hair("parted", "#e08440", beard="chops"),
    hat=Hat("peaked", "#5c6888", "#44485c", cock=-3, back=10, badge=BRASS),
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
        plate.shape(slope, GREEN, shade, pitch=2.5, outline=0.7)
        plate.ink(
            ruled((np.c_[x + edge * girth, 364 - 82 * rise] for edge in np.linspace(left, right, 7)), 0.4)
        )
    lantern = Wall(plate, x - 13, x + 13, CREAM, horizon=HORIZON)
    lantern.face(262, 284, 0)
    lantern.windows(267, 280, 3, sash=False)
    lantern.cornice(283, 3, 3, colour=GREEN)
    lantern.roof(262, 238, GREEN, (0.5, 0.5))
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
    slack = np.abs(np.cos(about * 5))
    reach = out * (1 - 0.09 * slack * out)
    silk = stack(156 * reach * np.sin(about), 100 * reach**2.6, 156 * reach * np.cos(about))
    ribs, steel = silk[::3, 8::16].swapaxes(0, 1), props.polished("#e8ecf4")
    crook = [(0, length - 60, 0), (0, length + 50, 0), (-24, length + 88, 0), (-54, length + 56, 0)]
    return [
        Surface(silk, Finish("#e85848", 0.04, 0.42, 20, 4.6, casts=False), shade=0.12 * slack**2),
        *(tube(rib * 1.02 - [0, 1, 0], [0.6, 0.9], props.EBONY) for rib in ribs),
        tube([(0, -34, 0), (0, 2, 0)], [2, 5], steel),
        tube([(0, 8, 0), (0, length, 0)], [4, 4], props.WOOD),
        tube(crook, [9, 11, 11, 9], props.WOOD),
    ]


def _duck(plate: Plate, x: float, y: float, size: float, grown: bool) -> None:
    """It stands at x, y and looks up to our right."""

    def part(text: str) -> Mask:
        return area(moved(spline(text), x, y, size))

    for foot in ("-9,-14! -5,-14! -5,-4! 6,0! -10,0!", "4,-14! 8,-14! 8,-4! 20,-1! 3,0!"):
        plate.shape(part(foot), "#f89838", outline=0.7)
    if grown:
        body = "-50,-52! -30,-46 -6,-50 8,-54 7,-74 12,-92 27,-94 33,-82 25,-68 33,-44 26,-18 0,-10 -32,-20"
        bill, wing, eye = (
            "29,-92! 40,-96 53,-98! 50,-91 32,-81!",
            "-38,-42! -10,-43 12,-38 8,-24 -16,-24",
            -86,
        )
    else:
        body = "-40,-48! -20,-44 -4,-50! -8,-72 6,-88 26,-84 32,-66 22,-52! 28,-32 14,-12 -20,-15"
        bill, wing, eye = "27,-80! 48,-82! 44,-73 31,-66!", "-24,-38! 2,-38 4,-26 -12,-25", -73
    plate.shape(part(body), "#ffffff" if grown else "#ffe070", 0.02, 0.4, 30, 2.6, 1)
    plate.shape(part(bill), "#f89838", outline=0.8)
    plate.ink(strokes([moved(spline(wing, False)[14:], x, y, size)], 1.7))
    plate.ink(oval(x + 20 * size, y + eye * size, 2.2))


def draw(plate: Plate) -> None:
    sky(plate, "#94acc8", "#c0d4e0", "#f0f4dc", tone=0.28, horizon=460)
    cloud(plate, 330, 240, 260, 31, "#e8ecf0")
    bush(plate, 540, 470, 60, 110, "#80b080", 3)
    bush(plate, 180, 470, 130, 80, "#88b484", 6)
    plate.shape(box(60, 536, 590, 740), "#88bc68", 0.22, pitch=2.6, outline=0.4)
    _bandstand(plate, 200)
    _flower_bed(plate, 150, 556, 80, "#f87868", 2)
    haze(plate, 0.3, "#e4f0e8", box(0, 0, 650, 572))
    rain(plate, 460, -0.2, ~polygon("100,490 330,450 330,730 84,730"))
    kerb = Wall(plate, 60, 400, "#e0d4c0")
    kerb.face(700, 740, 14)
    kerb.cornice(694, 9)
    plate.distant = False
    _duck(plate, 152, 695, 1.12, True)
    for x in (212, 250):
        _duck(plate, x, 695, 0.48, False)
    coat = Coat("tunic", "#48588c", buttons=BRASS, chevrons=3, braid="#fbe08c")
    pose = Pose(-28, 8, -10, shoulders=-32, gaze=(-8, 20), downcast=0.2)
    man = HalfLength(SERGEANT, coat, pose, 404, 296, 122, lean=-8)
    crown, fist = (212, 398, 150), (242, 556, 120)
    man.reach(
        man.gripping(-1, (350, 670, 20), fist, tuple(np.subtract(crown, fist))),
        Arm(1, (540, 640, 60), (520, 780, 0), None),
    )
    top, hand = man.at(*crown), man.at(*fist)
    man.add(_umbrella(float(np.linalg.norm(hand - top))), laid(top, hand))
    man.wear(regalia.collar_badges(man.torso, BRASS), regalia.pockets(man.torso, coat.colour))
    man.draw(plate)
    rain(plate, 70, -0.2, box(330, 130, 570, 730) * ~oval(382, 324, 80), 3)


PICTURES = pictures(H2=draw)
