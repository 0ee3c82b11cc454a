"""A horse in profile, cut as jointed stencils to the scale of `cutouts`. It faces right and stands on y 0."""

from dataclasses import dataclass

import numpy as np
import skia

from ..paths import Point, disc, moved, polar, union
from ..press.curves import resample, spline
from ..sheet import Sheet, mix
from .brush import at, curve, shape, spray, taper
from .cutouts import Stance, hung, jointed, model, person
from .figures import Costume
from .light import Light, Triple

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


def _leg(foot: Triple, hind: bool) -> tuple[skia.Path, skia.Path]:
    """A leg and its hoof."""
    x, y, slope = foot
    if hind:
        hip = np.array([-78.0, -165])
        stifle = np.array(polar(-78, -165, 52, 164 - (x + 92) * 0.3))
        top, joint, end = jointed(stifle, (x, y), 58, 44, -1)
        parts = [hung(_THIGH, hip, top), hung(_GASKIN, top, joint)]
    else:
        top, joint, end = jointed((66 + (x - 66) * 0.2, -123), (x, y), 58, 42, 1)
        parts = [hung(_FOREARM, top, joint)]
    coronet = polar(x, y, 14, 180 - slope)
    pastern = hung("-5,-2 5,-2 5,8 7,15! -7,15! -4.5,7", end, np.array(coronet))
    hoof = moved(shape("-7.5,1! 6.5,-3! 13,11! -8,11!"), *coronet, turn=25 - slope)
    return union(*parts, hung(_CANNON, joint, end), pastern), hoof


def _tail(sheet: Sheet, wind: float, hair: str, light: Light) -> None:
    with at(sheet, -100, -186, turn=wind * 58):
        for i in range(7):
            lock = f"4,0 {-18 - i},{10 - i} {-20 - i * 4},52 {-14 - i * 6},88 {-16 - i * 8},{128 - i * 5}"
            sheet.fill(taper(lock, 8, 13, 11, 0), mix(hair, light.warm, 0.2) if i in (2, 5) else hair)


def _face(sheet: Sheet, colour: str, light: Light, bridled: bool) -> None:
    shade = light.shaded(colour)
    spray(sheet, disc(82, 14, 15), light.dark, 0.7, 5)
    sheet.fill(taper("14,12 34,14 40,26 30,37", 2.6), shade)
    sheet.fill(shape("21,4! 26,1 32,5! 26,8"), light.dark)
    sheet.fill(disc(26, 3.4, 0.9), light.warm)
    sheet.fill(taper("73,7 78,6 80,11", 3.4), light.dark)
    if bridled:
        for strap in ("2,-6 8,14 68,19", "58,-2 57,26", "12,-8 7,12"):
            sheet.line(curve(strap), light.dark, 2.2)
        sheet.line(disc(69, 20, 3), light.warm, 1.2)


def steed(sheet: Sheet, colour: str, hair: str, pace: Pace, light: Light, bridled: bool = True) -> None:
    x, y = pace.poll
    _tail(sheet, pace.wind, hair, light)
    for leg, hoof in (_leg(pace.fore[1], False), _leg(pace.hind[1], True)):
        model(sheet, leg, mix(colour, light.shaded(colour), 0.8), light, 4)
        model(sheet, hoof, light.dark, light, 2)
    u, v = polar(x, y, 33, pace.nod + 166)
    crest = f"20,-196 {x * 0.42 + 8},{y * 0.5 - 106} {x * 0.76},{y * 0.9 - 27} {x},{y - 4}"
    neck = shape(f"{crest}! {u},{v}! {u * 0.45 + 54},{v * 0.55 - 68} 100,-140! 40,-150!")
    head = union(shape(_HEAD), shape("4,-4! -8,-15 -21,-19! -16,-6 -6,4!"))
    legs, hooves = zip(_leg(pace.fore[0], False), _leg(pace.hind[0], True), strict=True)
    body = union(shape(_TRUNK), neck, moved(head, x, y, turn=pace.nod), *legs)
    with sheet.inside(model(sheet, body, colour, light, 12)):
        for muscle in (
            "-48,-184 -42,-152 -54,-120",
            "52,-188 44,-150 52,-112",
            f"{u - 6},{v - 12} {u * 0.45 + 42},{v * 0.55 - 78} 88,-160",
            "-102,-170 -96,-140 -100,-116",
            "96,-146 84,-132 68,-128",
        ):
            spray(sheet, taper(muscle, 13), light.shaded(colour), 0.5, 4)
            sheet.fill(taper(muscle, 2.2), light.shaded(colour), 0.7)
        for sheen in ("-92,-178 -74,-186 -58,-176", "62,-186 76,-166 80,-146", "-30,-150 -4,-142 26,-146"):
            spray(sheet, taper(sheen, 12), mix(colour, light.warm, 0.35), 0.8, 3)
        with at(sheet, x, y, turn=pace.nod):
            _face(sheet, colour, light, bridled)
    for hoof in hooves:
        model(sheet, hoof, light.dark, light, 2)
    for i, (u, v) in enumerate(resample(spline(crest, closed=False), 22)[4:]):
        sway = 212 + pace.wind * 74 + i % 3 * 5
        lock = [(u, v), polar(u, v, 14, sway + 14), polar(u, v, 24 + i % 3 * 4, sway)]
        sheet.fill(taper(lock, 10, 9, 0), mix(hair, light.warm, 0.16) if i % 4 == 1 else hair)


def rider(sheet: Sheet, costume: Costume, blanket: str, pace: Pace, light: Light) -> None:
    """The saddle, the reins and whoever holds them, to go on a `steed`."""
    sheet.fill(taper("30,-160 34,-106", 8, 8), light.dark)
    model(sheet, shape("-36,-195! 4,-194 44,-204! 48,-146! -32,-144!"), blanket, light, 4)
    model(sheet, shape("-26,-208! 2,-199 36,-210! 44,-166 24,-154 2,-170 -22,-190"), "#3c2018", light, 3)
    lean = 2 + 34 * pace.wind**2
    u, v = 44 + lean, -226
    sheet.line(
        curve(f"{pace.bit[0]},{pace.bit[1]} {pace.bit[0] / 2 + u / 2},{pace.bit[1] / 2 - 106} {u + 8},{v}"),
        light.dark,
        1.8,
    )
    ankle = (20, -120, -8)
    seat = Stance((0, -210), lean, (ankle, ankle), ((u, v), (u + 2, v - 4)), pace.wind * 34)
    person(sheet, costume, seat, light, astride=True)
    sheet.line(shape("29,-126! 34,-110! 25,-109!"), light.warm, 1.3)
