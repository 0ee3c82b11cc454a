"""Hands cut as stencils. Each holds something at the origin, and its forearm runs down to the right."""

from collections.abc import Callable
from itertools import pairwise

from ..paths import moved, union
from .brush import at, rounded, shape
from .lamp import Inks, Lamp

Prop = Callable[[], object]


def finger(lamp: Lamp, knots: str, width: float, skin: Inks) -> None:
    """The knots are its joints, and the bones between them are straight."""
    joints = knots.split()
    girths = [width * (1.04 - 0.3 * (i / (len(joints) - 1)) ** 1.5) for i in range(len(joints))]
    bones = zip(pairwise(joints), pairwise(girths), strict=True)
    path = union(*(rounded(" ".join(ends), *widths) for ends, widths in bones))
    lamp.sheet.fill(moved(path, 0.6, 1.8), skin.dark, 0.85)
    lamp.cut(path, skin, turn=width * 0.24)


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
    palm = "-22,-34 6,-42 32,-30 50,0 58,30 78,60! 38,88! 16,58 -18,42"
    lamp.cut(palm, skin, "-30,-50! 22,-40 24,0 30,34 22,52 50,90! -40,60!", turn=8)
    prop()
    for knots, width in (
        ("-25,34 -10,30 10,36", 16),
        ("-31,17 -13,11 16,19", 19),
        ("-34,-2 -14,-9 18,0", 21),
        ("-31,-22 -14,-30 11,-22", 21),
    ):
        finger(lamp, knots, width, skin)
    thumb = shape("56,30! 52,-4 42,-32 30,-48! 8,-52 -8,-46 -8,-37 8,-33 22,-29! 25,-8 28,16 40,36")
    lamp.sheet.fill(moved(thumb, -1.6, 1.8), skin.dark, 0.7)
    lamp.cut(thumb, skin, dark="27,-44 24,-38 24,-33/1.4", turn=6)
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
        ("6,38 -8,30 -28,32", 15),
        ("9,20 -12,10 -42,13", 18),
        ("10,0 -14,-11 -48,-7", 19),
        ("8,-21 -12,-32 -40,-29", 19),
    ):
        finger(lamp, knots, width, skin)
