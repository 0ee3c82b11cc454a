"""A plump, sleepy-eyed Montreal detective in bowler and overcoat draws on his pipe and considers a clue, a
toy boat still dripping from the pond. Behind him the cross is lit on Mount Royal, above the autumn woods."""

import numpy as np

from ...people import (
    GOLDEN,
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
from ...people.neckwear import muffler
from ...people.solids import Finish, Surface, tube
from ...press import (
    BLACK,
    EVERYWHERE,
    Plate,
    area,
    areas,
    box,
    glow,
    lettering,
    mix,
    moved,
    polygon,
    ramp,
    spline,
    stroke,
)
from ...scenery import bush, halo, haze, sky, water
from ...scenery.walls import ruled
from ..engraved import pictures

DETECTIVE = Person(
    age=50, build=0.9, skin=GOLDEN, blush=0.8, wrinkles=0.5,
    skull=Skull(0.3, -0.3, -0.2, -0.1, 0.4, pear=0.6), nose=Nose(0.9, 0.4, 0.5, 0.6, 0.8),
    eyes=Eyes("#6c5038", 0.4, -0.3, 0.2, -0.2, 1.2, shape="drooping"), brows=Brows(0.7, 0.6, 0.8, -0.4, 1),
    mouth=Mouth(0.2, 0.3, 1.3, -0.5, lips="full"), hair=Hair("tousled", "#7c5c48", moustache="walrus"),
    hat=Hat("bowler", "#5c5868", "#44404c", cock=-6, back=13), pipe=True,
)  # fmt: skip
SHORE, WOOL = 610, "#e07860"


def _cross(plate: Plate, x: float, top: float, foot: float) -> None:
    halo(plate, x, top + 30, 64)
    bar = top + 26
    frame = polygon(
        [(x - 6, top), (x + 6, top), (x + 6, bar - 6), (x + 28, bar - 6), (x + 28, bar + 6), (x + 6, bar + 6),
         (x + 6, foot - 34), (x + 15, foot), (x - 15, foot), (x - 6, foot - 34), (x - 6, bar + 6),
         (x - 28, bar + 6), (x - 28, bar - 6), (x - 6, bar - 6)]
    )  # fmt: skip
    plate.shape(frame, "#fffce8", outline=0.9)
    braces = [
        np.array([(x - 30, y - 30 * way), (x + 30, y + 30 * way)])
        for y in np.arange(top - 34, foot + 30, 12)
        for way in (-1, 1)
    ]
    plate.ink(ruled(braces, 0.6) * frame)


def _mountain(plate: Plate) -> None:
    _cross(plate, 428, 212, 322)
    ridge = "60,440! 200,400 320,340 424,312 510,330 600,380! 600,640! 60,640!"
    plate.shape(area(ridge), "#a88890", 0.36, pitch=2.5, outline=0)
    dice, leaves = np.random.default_rng(3), ("#e87848", "#f0b048", "#c85850", "#90a068", "#e89848")
    for row, (drop, size) in enumerate(
        ((4, 14), (18, 17), (36, 20), (58, 23), (84, 26), (114, 30), (148, 34), (190, 40))
    ):
        for x in np.arange(90 + row % 2 * size, 580, size * 1.3).tolist():
            crest = float(np.interp(x, (60, 200, 320, 424, 510, 600), (440, 400, 340, 314, 330, 380)))
            if not 130 < x < 320 and (x > 130 or row < 3):  # the figure hides the rest
                colour = mix(leaves[dice.integers(5)], "#c0a0d0", 0.62 - row * 0.075)
                bush(plate, x, crest + drop + dice.normal(0, 4), size, size * 0.8, colour, round(x))
    haze(plate, 0.3, "#e8c0d0", ramp((0, 560), (0, 330)) * area(ridge).grow(14))
    bush(plate, 520, 566, 56, 50, "#d86040", 2)
    bush(plate, 430, 580, 56, 38, "#f0b848", 5)
    water(plate, SHORE, 740, "#90a8c8", 5)
    plate.shade(glow(480, SHORE, 200, 36) * box(0, SHORE, 650, 740), 0.3)


def _boat() -> list[Surface]:
    """A pond yacht, with the origin under the middle of its hull."""
    paint = Plate(240, 70, 3, origin=(-120, -60))
    paint.tint(EVERYWHERE, "#e04840")
    paint.tint(box(-120, -60, 120, -24), "#ffffff")
    paint.tint(box(-120, -60, 120, -45), "#c88850")
    paint.ink(lettering("ESPOIR", 0, -28.5, 18, BLACK, 1))
    pieces = [props.stuffed("-96,-50! 0,-48 112,-56! 84,-22 40,0 -40,2 -80,-18", paint, 22)]
    for outline, stripe in (
        ("-2,-268! -2,-72! -104,-74! -66,-170", -140),
        ("10,-250! 58,-160 104,-66! 56,-66 14,-72! 20,-160", -112),
    ):
        cloth = Plate(230, 220, 2, origin=(-115, -275))
        cloth.tint(EVERYWHERE, "#fffdf4")
        cloth.tint(box(-115, stripe, 115, stripe + 18), "#5c84d0")
        cloth.ink(ruled((np.array([(-115, y - 12), (115, y + 12)]) for y in range(-250, -60, 26)), 0.6) * 0.5)
        pieces.append(props.stuffed(outline, cloth, 8))
    cord = Finish("#70584c", 0.3, outline=0.3)
    return [
        *pieces,
        tube([(0, -6, 0), (-4, 50, 0), (-10, 92, 0)], [26, 13, 13, 9], Finish("#e04840"), 0.5),
        tube([(3, -46, 4), (3, -296, 4)], [3.6, 2.4], props.WOOD),
        tube([(3, -70, 6), (-108, -72, 6)], [2.8, 2.2], props.WOOD),
        tube([(3, -266, 0), (110, -55, 0)], [0.7, 0.7], cord),
        tube([(-100, -72, 0), (-90, -48, 0)], [0.7, 0.7], cord),
        tube([(2, -286, 0), (-18, -283, 0), (-42, -288, 0)], [9, 6, 0.3], Finish("#e04840"), 0.1),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#6078b8", "#9898d0", "#f0b0b0", "#ffd8a0", horizon=430, tone=0.34)
    _mountain(plate)
    haze(plate, 0.3, "#fce4d8")
    coat = Coat("overcoat", "#547858", "#405844", tie="#b05040", linen=WOOL, buttons="#7c5840")
    pose = Pose(36, 5, 6, shoulders=36, gaze=(12, 20), light=1, downcast=0.15)
    man = HalfLength(DETECTIVE, coat, pose, 240, 330, 152, lean=14, stoop=4)
    bearing = man.gripping(-1, (190, 750, 190), (452, 676, 200), (-0.1, -1, 0))
    man.reach(bearing)
    afloat = man.stand((452, 634, 200), 8, tilt=3)
    man.add(_boat(), lambda points: afloat(points * 0.92))
    man.wear(muffler(man.torso, WOOL, (40, 330), (-30, 380)))
    man.draw(plate)
    drop = spline("0,-9! 3.2,0 0,4 -3.2,0")
    drips = (526, 626), (528, 654), (527, 690)
    plate.shape(areas(moved(drop, x, y) for x, y in drips), "#e8f8ff", outline=0.7)
    plate.shape(stroke("366,424 376,398 366,372 380,346 374,324 384,300", 6), "#ffffff", outline=0.4)


PICTURES = pictures(M4=draw)
