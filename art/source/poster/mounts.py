"""A horse in profile, as one outline to the scale of `silhouettes`. It faces right and stands on y 0."""

from dataclasses import dataclass

import numpy as np
import skia
from numpy.typing import ArrayLike

from ..paths import Point, moved, polar, union
from ..press.curves import Floats, resample, spline
from ..sheet import mix
from .brush import at, shape, taper
from .lamp import Inks, Lamp, stencils
from .light import Triple

_TRUNK = (
    "40,-203 10,-193 -22,-192 -66,-202 -100,-190 -116,-160 -106,-130 -76,-114 -50,-122 -20,-111 20,-105 "
    "60,-107 88,-120 102,-148 88,-184"
)
_HEAD = "-6,-3 8,-7 30,-6 58,-1 76,1 85,7 85,17 77,19! 77,24 66,24 48,26 36,36 18,39 4,30 -6,16"
_FOREARM = "-18,-24 16,-28 17,2 11,32 7.5,50 9,58 5,66 -5,66 -8,58 -7,48 -13,24 -20,0"
_THIGH = "-32,-14 0,-30 30,-14 27,26 18,54 0,66 -26,56 -36,22"
_GASKIN = "-27,-18 16,-10 14,14 9,38 8,54 7,64 -4,66 -13,57! -9,42 -15,18"
_CANNON = "-6.5,-2 7,-2 5,10 4.6,32 7,42 2,49 -6,48 -8.5,41 -5,31 -5.4,10"


@dataclass(frozen=True)
class Pace:
    """Each leg is its fetlock's x and y and the pastern's degrees forward. A planted one has y -24."""

    fore: tuple[Triple, Triple]  # near, then far
    hind: tuple[Triple, Triple]
    poll: Point
    nod: float  # degrees that the face points down
    wind: float = 0  # up to 1, which streams the mane and tail

    @property
    def bit(self) -> Point:
        return polar(*self.poll, 72, self.nod + 106)


WALKING = Pace(((104, -24, 30), (36, -28, -20)), ((-132, -28, -10), (-52, -24, 30)), (156, -252), 52, 0.1)
PLODDING = Pace(((40, -24, 10), (108, -40, -20)), ((-54, -24, 30), (-136, -30, -24)), (168, -222), 58, 0.2)
TROTTING = Pace(((122, -72, -40), (48, -24, 20)), ((-146, -38, -40), (-48, -24, 30)), (146, -274), 62, 0.5)
GALLOPING = Pace(((172, -88, 70), (92, -72, -85)), ((-166, -32, -35), (-84, -24, 25)), (176, -246), 42, 1)
LEAPING = Pace(((140, -78, -70), (112, -70, -110)), ((-196, -62, -60), (-166, -40, -45)), (178, -252), 50, 1)


def _jointed(root: ArrayLike, end: ArrayLike, upper: float, lower: float, bend: int) -> Floats:
    """The root, middle joint and end of a limb. Hanging down, it bends forwards if `bend` is 1."""
    tip = np.asarray(end, float)
    span = float(np.linalg.norm(tip - np.asarray(root)))
    way = (tip - np.asarray(root)) / span
    span = min(span, upper + lower)
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    start, out = tip - way * span, np.sqrt(max(upper**2 - along**2, 0)) * bend
    return np.array([start, start + way * along + way[::-1] * (1, -1) * out, tip])


def _hung(knots: str, start: Floats, end: Floats) -> skia.Path:
    """A shape drawn hanging down from the origin, laid from one joint towards the next."""
    dx, dy = end - start
    return moved(shape(knots), start[0], start[1], turn=float(np.degrees(np.arctan2(-dx, dy))))


def _leg(foot: Triple, hind: bool) -> skia.Path:
    x, y, slope = foot
    if hind:
        hip = np.array([-78.0, -165])
        stifle = np.array(polar(-78, -165, 52, 164 - (x + 92) * 0.3))
        top, joint, end = _jointed(stifle, (x, y), 58, 44, -1)
        parts = [_hung(_THIGH, hip, top), _hung(_GASKIN, top, joint)]
    else:
        top, joint, end = _jointed((66 + (x - 66) * 0.2, -123), (x, y), 58, 42, 1)
        parts = [_hung(_FOREARM, top, joint)]
    coronet = polar(x, y, 14, 180 - slope)
    pastern = _hung("-5,-2 5,-2 5,8 7,15! -7,15! -4.5,7", end, np.array(coronet))
    hoof = moved(shape("-7.5,1! 6.5,-3! 13,11! -8,11!"), *coronet, turn=25 - slope)
    return union(*parts, _hung(_CANNON, joint, end), pastern, hoof)


def _crest(pace: Pace) -> str:
    x, y = pace.poll
    return f"20,-196 {x * 0.42 + 4},{y * 0.5 - 112} {x * 0.76},{y * 0.9 - 30} {x},{y - 4}"


def _hair(pace: Pace) -> list[skia.Path]:
    locks = []
    for i in range(5):
        lock = f"4,0 {-22 - i},{8 - i} {-22 - i * 6},52 {-12 - i * 9},90 {-20 - i * 11},{134 - i * 9}"
        locks.append(moved(taper(lock, 10, 17, 14, 0), -100, -186, turn=pace.wind * 58))
    for i, (x, y) in enumerate(resample(spline(_crest(pace), closed=False), 13)[3:]):
        sway = 226 + pace.wind * 64 + i % 3 * 4
        knots = [(x, y + 3), polar(x, y, 16, sway + 22), polar(x, y, 34 + i % 3 * 5, sway)]
        locks.append(taper(np.array(knots), 16, 12, 0))
    return locks


def outline(pace: Pace) -> skia.Path:
    u, v = polar(*pace.poll, 33, pace.nod + 166)
    neck = shape(f"{_crest(pace)}! {u},{v}! {u * 0.45 + 56},{v * 0.55 - 66} 100,-140! 40,-150!")
    head = moved(union(*stencils(f"{_HEAD}; 4,-4! -8,-15 -21,-19! -16,-6 -6,4!")), *pace.poll, turn=pace.nod)
    legs = [_leg(foot, hind) for hind, feet in ((False, pace.fore), (True, pace.hind)) for foot in feet]
    return union(shape(_TRUNK), neck, head, *legs, *_hair(pace))


def steed(lamp: Lamp, pace: Pace, inks: Inks, reins: Point | None = None) -> None:
    """With `reins`, the horse is bridled and they run to that point."""
    x, y = pace.poll
    planes = f"""-104,-176! -88,-192 -62,-196 -34,-187! -54,-178 -66,-150 -80,-134! -80,-168;
    56,-192! 82,-180 97,-150 88,-124! 78,-152; -50,-132! -10,-122 50,-120! 20,-112 -20,-118;
    62,-204! {x * 0.55 + 10},{y * 0.5 - 104} {x - 14},{y + 8}! {x * 0.6 + 22},{y * 0.5 - 82} 96,-172!"""
    lamp.dim(outline(pace), inks, planes, turn=1.6)
    with at(lamp.sheet, x, y, turn=pace.nod):
        lamp.ink("12,-4! 34,-3 72,3! 40,7 30,-1; 12,14! 30,14 34,26 22,33! 24,22", inks.body)
        lamp.ink("21,5! 26,2 32,6! 26,8", inks.light)
        if reins:
            lamp.ink("2,-6 8,14 68,19/1.6 1.6; 58,-2 57,26/1.6 1.6", inks.light)
    if reins:
        (a, b), (c, d) = pace.bit, reins
        lamp.ink(f"{a},{b} {(a + c) / 2},{(b + d) / 2 + 10} {c},{d}/1.8 1.8", inks.body)


def saddle_cloth(lamp: Lamp, colour: str) -> None:
    cloth = shape("-40,-196! 4,-193 48,-205! 52,-170 42,-144 0,-140 -52,-134! -42,-162")
    lamp.sheet.fill(cloth, colour)
    with lamp.sheet.inside(cloth):
        lamp.sheet.line(cloth, mix(colour, "#fff4d0", 0.7), 9)
        lamp.sheet.line(cloth, colour, 5)
