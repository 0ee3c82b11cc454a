"""Hands cut as stencils. Each holds something at the origin, and its forearm runs down to the right."""

from collections.abc import Callable
from itertools import pairwise
from math import atan2, degrees, hypot

from ..paths import moved, slab, thickened, union
from ..press.curves import resample, spline
from .brush import at, edge, rounded, shape
from .lamp import Inks, Lamp

Prop = Callable[[], object]


def finger(lamp: Lamp, knots: str, width: float, skin: Inks) -> None:
    """The knots are its joints, and the bones between them are straight."""
    joints = knots.split()
    girths = [width * (1.04 - 0.24 * (i / (len(joints) - 1)) ** 1.5) for i in range(len(joints))]
    bones = zip(pairwise(joints), pairwise(girths), strict=True)
    path = union(*(rounded(" ".join(ends), *widths) for ends, widths in bones))
    lamp.sheet.fill(moved(path, 0.4, 1.5), skin.dark, 0.85)
    lamp.cut(path, skin, turn=width * 0.16)


def _sleeve(lamp: Lamp, cloth: Inks, cuff: Inks | None) -> None:
    """The wrist is at the origin, and the arm hangs straight down."""
    if cuff:
        lamp.cut("-29,0! 0,-4 29,0! 31,30! -31,30!", cuff, turn=18)
    else:
        lamp.dim("-33,-2! 0,-6 33,-2! 37,30! -37,30!", cloth)
    lamp.dim(
        "-37,20! 0,14 37,20! 46,90 58,150! 54,166! 66,230 70,420! -70,420! -60,200 -50,130! -52,112! -42,70",
        cloth,
        dark="-50,124 -22,150 4,196/8; 56,160 38,196 30,250/8; -34,24 0,19 34,24/3",
    )


def grip(lamp: Lamp, prop: Prop, skin: Inks, cloth: Inks, cuff: Inks | None = None, bend: float = 0) -> None:
    """The fingers come round an upright handle towards us, and the thumb closes over them.

    `bend` swings the forearm clockwise at the wrist, in degrees.
    """
    palm = "-22,-30 6,-38 34,-28 52,-2 60,28 78,60! 38,88! 18,60 -16,44"
    lamp.cut(palm, skin, "-30,-50! 22,-40 22,0 26,30 22,50 50,90! -40,60!", turn=6)
    prop()
    for knots, width in (
        ("-20,33 -10,34 9,40", 17),
        ("-26,15 -12,16 15,24", 20),
        ("-29,-4 -14,-4 18,5", 22),
        ("-27,-25 -14,-26 12,-17", 22),
    ):
        finger(lamp, knots, width, skin)
    thumb = shape("62,36! 54,0 44,-28 30,-48 10,-58 -4,-58 -8,-49 2,-41 16,-33 23,-18! 25,4 30,26 44,44")
    with lamp.sheet.inside(slab(-60, -80, 80, 20)):
        lamp.sheet.fill(moved(thumb, -1.6, 1.4), skin.dark, 0.8)
    lamp.cut(thumb, skin, "30,-42 25,-38 22,-33/2; 26,6 32,30 46,48/5")
    with at(lamp.sheet, 54, 66, turn=bend - 34):
        _sleeve(lamp, cloth, cuff)


def fist(lamp: Lamp, prop: Prop, skin: Inks, cloth: Inks, cuff: Inks | None = None) -> None:
    """The back of the hand is towards us, and the fingers curl away round an upright handle."""
    finger(lamp, "24,-14 12,-42 -6,-52", 22, skin)
    prop()
    lamp.cut(
        "0,-38 18,-40 42,-18 60,20 80,54! 38,84! 20,58 0,44",
        skin,
        "22,-22 38,0 50,28/4; 18,2 30,20 42,40/3.4; -10,44! 20,46 46,66! 40,90! 0,70",
        turn=8,
    )
    with lamp.sheet.inside(shape("-60,-70! 6,-70! 8,-30 4,0 6,30 12,60! -60,60!")):
        for knots, width in (
            ("16,38 -8,33 -21,34", 16),
            ("16,20 -12,13 -28,15", 19),
            ("16,0 -14,-8 -32,-5", 21),
            ("18,-24 -10,-30 -28,-25", 21),
        ):
            finger(lamp, knots, width, skin)
    with at(lamp.sheet, 56, 64, turn=-34):
        _sleeve(lamp, cloth, cuff)


def pinch(lamp: Lamp, prop: Prop, skin: Inks, cloth: Inks | None, cuff: Inks | None = None) -> None:
    """Finger and thumb hold something 12 units tall, and the other fingers fan out."""
    for knots, width in (
        ("88,4 92,-30 78,-58", 15),
        ("80,-6 68,-46 38,-68", 18),
        ("70,-12 44,-50 10,-54", 19),
    ):
        finger(lamp, knots, width, skin)
    prop()
    whole = union(
        shape("50,-20 72,-24 94,0 98,36 94,70 100,110! 54,116! 50,84 30,56 44,28 50,6"),
        rounded("64,-12 36,-35 13,-29 0,-12", 23, 20, 16, 13),
        rounded("60,66 30,46 14,28 1,13", 36, 24, 19, 14),
    )
    lamp.sheet.fill(moved(whole, 0.6, -1.6), skin.dark, 0.7)
    lamp.cut(whole, skin, "76,-30! 70,10 74,50 68,84 76,120! 120,120! 120,-20!; 46,26 58,44 60,66/4", turn=4)
    if cloth:
        with at(lamp.sheet, 76, 104, turn=-6):
            _sleeve(lamp, cloth, cuff)


def fingers(lamp: Lamp, skin: Inks) -> None:
    """Four fingers come from behind the upright edge of something that lies to the left of x 0."""
    for knots, width in (
        ("5,32 -8,29 -26,29", 16),
        ("8,14 -12,10 -40,11", 19),
        ("9,-5 -14,-9 -46,-8", 20),
        ("7,-24 -12,-29 -38,-28", 20),
    ):
        finger(lamp, knots, width, skin)


def aim(lamp: Lamp, prop: Prop, skin: Inks) -> None:
    """The back of a hand that levels something to our left, thumb on top. Its wrist is at 84, 0."""
    lamp.cut(rounded("52,-12 20,-26 -12,-27 -40,-22", 34, 28, 22, 17), skin, turn=5)
    prop()
    hand = union(
        shape("92,-24! 60,-26 30,-28 4,-20! 6,10 26,34 48,36 68,26 94,24!"),
        rounded("10,-12 -26,-4 -34,8 -33,30", 23, 21, 16),
        rounded("18,2 -6,13 -13,24 -12,40", 23, 21, 17),
        rounded("30,14 13,23 7,32 8,44", 21, 20, 16),
        rounded("44,22 30,30 26,43", 18, 18, 15),
    )
    lamp.sheet.fill(moved(hand, -0.6, -1.6), skin.dark, 0.8)
    lamp.cut(
        hand,
        skin,
        """26,52! 38,36 56,22 96,8! 96,60!; 22,-12 44,-12 64,-10/3; 28,0 46,-2 64,-3/3;
        38,12 52,8 66,5/3""",
        "0,0 -18,8 -24,20 -23,36/0 2.4 2.4; 16,11 1,21 -3,32 -2,46/0 2.4 2.4; 32,21 20,29 17,48/0 2.4 2.4",
    )


def spread(lamp: Lamp, skin: Inks) -> None:
    """An open palm, upright on its wrist, with the thumb to our left."""
    hand = union(
        shape("-29,70! -25,0 -34,-24 -45,-60 -44,-104 -20,-122 10,-120 38,-102 46,-66 40,-28 26,0 30,70!"),
        rounded("-32,-100 -41,-152 -42,-184 -38,-208", 26, 21, 18, 14),
        rounded("-8,-108 -7,-166 -1,-200 8,-224", 26, 22, 18, 14),
        rounded("14,-104 26,-156 37,-184 50,-204", 25, 20, 17, 13),
        rounded("31,-88 53,-124 66,-142 81,-155", 24, 18, 15, 12),
        rounded("-16,-34 -54,-58 -74,-88 -98,-104", 50, 32, 22, 16),
    )
    lamp.cut(
        hand,
        skin,
        """-42,-86 -14,-66 -2,-38 0,-10/4; -18,-98 10,-86 42,-78/3.4; -34,-90 0,-72 26,-48/2.4;
        -30,16! 30,16! 30,32! 0,38 -30,32!; -48,-152 -34,-151/2.6; -14,-166 0,-165/2.6; 20,-158 33,-153/2.6;
        47,-128 59,-120/2.4; -47,-184 -36,-183/2; -7,-201 5,-198/2; 32,-187 43,-181/2; -80,-82 -68,-93/2.4;
        -42,-116 -26,-120/2.4; -16,-128 2,-128/2.4; 10,-126 28,-119/2.4""",
        turn=8,
    )


def handcuff(lamp: Lamp, steel: Inks) -> None:
    """Closed on an upright wrist, with the eye of its lock at 56, 16."""
    lamp.dim("-28,2! 0,9 28,2! 34,11 29,23! 0,30 -29,23! -34,11", steel, "-26,9 0,16 26,9/8", turn=1.6)
    lamp.dim(slab(24, -8, 46, 38, 7), steel, "37,-4 37,14 37,34/8", "32,12 32,22/4 2", turn=1.6)


def chain(lamp: Lamp, line: str, links: int, steel: Inks) -> None:
    """Links lie flat and edgeways by turns."""
    joints = resample(spline(line, closed=False), links + 1)
    for i in (*range(0, links, 2), *range(1, links, 2)):
        (x, y), (dx, dy) = (joints[i] + joints[i + 1]) / 2, joints[i + 1] - joints[i]
        half = hypot(dx, dy) / 2 + 3
        link = slab(-half, -0.5, half, 0.5) if i % 2 else slab(-half, -10, half, 10, 10)
        iron = moved(thickened(link, 8), x, y, turn=degrees(atan2(dy, dx)))
        lamp.sheet.fill(iron, steel.shade)
        edge(lamp.sheet, iron, steel.light, 0.6, -2.4)
