"""People in profile, cut as jointed stencils. They face right, 125 units to the metre, with y downwards.

Place, size and flip them with `at`. A flip turns the light as well.
"""

from dataclasses import dataclass

import numpy as np
import skia
from numpy.typing import ArrayLike

from ..paths import Point, disc, moved, polar, union
from ..press.curves import Floats
from ..sheet import Sheet, mix
from .brush import at, curve, edge, rounded, shape, taper
from .figures import Costume, HatStyle
from .light import Light, Triple

_FACE = "-9,-12 2,-16 10,-11 11.5,-4 11,-2! 15.5,5! 11.5,7! 12,10 11,15 7,17 3,16! 2,24! -9,22! -8,10 -13,-1"
_HAND = "-3.4,-1! 3.4,-1! 6,4 7.4,10! 5,9.6! 4.4,13.6 0,15 -4.4,13 -4.6,7"
_SHOE = "-6,-3! 5,-3! 9,2 20,5 22,9! 3,9! 2,7.5! 1,9! -7,9!"
_HATS: dict[HatStyle, str] = {
    "helmet": "-18,1! -14,-8 -12,-22 -3,-32! -3,-36! 2,-36! 2,-32! 10,-23 13,-10 19,-4! 4,-6",
    "trilby": "-21,-9! -12,-9! -10,-23! 0,-21 9,-24! 12,-9! 23,-5! 0,-5",
    "bowler": "-19,-9! -13,-9! -11,-20 0,-25 10,-20 12,-9! 19,-10! 13,-6 -12,-5",
    "cap": "-14,-3! -17,-12 -4,-20 12,-17 17,-11! 21,-6! 6,-7",
    "peaked": "-13,-5! -17,-15! 16,-22! 12,-10! 20,-5! 6,-7",
    "cloche": "-23,9! -15,-5 -11,-17 0,-21 10,-16 13,-8 19,-4! 4,-5 -8,0",
    "top": "-19,-10! -12,-10! -14,-35! 12,-35! 11,-10! 19,-10! 12,-6 -12,-6",
}


@dataclass(frozen=True)
class Stance:
    """Each pair is the near limb, then the far one. Knees and elbows find their own places."""

    hip: Point
    lean: float
    ankles: tuple[Triple, Triple]  # x, y and the degrees that the toe points down
    wrists: tuple[Point, Point]
    wind: float = 0  # how far the skirts and scarf fly back


SPRINTING = Stance((0, -102), 27, ((-74, -58, 110), (46, -9, -4)), ((76, -146), (-30, -128)), 26)


def jointed(root: ArrayLike, end: ArrayLike, upper: float, lower: float, bend: int) -> Floats:
    """The root, middle joint and end of a limb. Hanging down, it bends forwards if `bend` is 1."""
    tip = np.asarray(end, float)
    span = float(np.linalg.norm(tip - np.asarray(root)))
    way = (tip - np.asarray(root)) / span
    span = min(span, upper + lower)
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    start, out = tip - way * span, np.sqrt(max(upper**2 - along**2, 0)) * bend
    return np.array([start, start + way * along + way[::-1] * (1, -1) * out, tip])


def hung(knots: str, start: Floats, end: Floats) -> skia.Path:
    """A shape drawn hanging down from the origin, laid from one joint towards the next."""
    dx, dy = end - start
    return moved(shape(knots), start[0], start[1], turn=float(np.degrees(np.arctan2(-dx, dy))))


def model(sheet: Sheet, path: skia.Path, colour: str, light: Light, turn: float) -> skia.Path:
    """Ink a rounded form whose edge turns from the light over `turn`."""
    sheet.fill(path, colour)
    edge(sheet, path, light.shaded(colour), -light.side * turn * 0.7, turn * 0.8, turn * 0.45)
    edge(sheet, path, mix(colour, light.warm, 0.24), light.side * turn * 0.4, -turn * 0.45, turn * 0.25)
    edge(sheet, path, mix(colour, light.rim or light.warm, 0.7), light.side * 1.1, -0.9)
    return path


def _leg(sheet: Sheet, costume: Costume, hip: Point, ankle: Triple, light: Light, dim: float) -> None:
    top, knee, foot = jointed(hip, ankle[:2], 54, 54, 1)
    leg = union(
        hung("-13,-6 0,-13 13,-4 12,26 8.5,54 0,62 -8.5,54 -12,26", top, knee),
        hung("-8,0 8,0 7,26 7,53! -7,52! -8,36 -10,16", knee, foot),
    )
    model(sheet, moved(shape(_SHOE), ankle[0], ankle[1], turn=ankle[2]), light.dark, light, 2)
    model(sheet, leg, mix(costume.trousers, light.dark, dim), light, 6)


def _arm(sheet: Sheet, costume: Costume, shoulder: Point, wrist: Point, light: Light, dim: float) -> None:
    top, elbow, end = jointed(shoulder, wrist, 37, 33, -1)
    model(sheet, hung(_HAND, end, 2 * end - elbow), costume.skin, light, 2)
    arm = union(
        hung("-9,-2 0,-9 9,-2 8.5,18 7,37 0,44 -7,37 -9,18", top, elbow),
        hung("-7,0 7,0 7,14 5.6,33! -5.6,33! -7.5,14", elbow, end),
    )
    if not dim:
        sheet.fill(moved(arm, -1, 2), light.dark, 0.4)
    model(sheet, arm, mix(costume.coat, light.dark, dim), light, 5)


def _head(sheet: Sheet, costume: Costume, light: Light) -> None:
    face = shape(_FACE)
    sheet.line(face, light.shaded(costume.skin), 1.1)
    sheet.fill(face, costume.skin)
    with sheet.inside(face):
        for shadow in ("-4,6! 0,13 7,17! 4,26! -12,26! -12,6!", "-14,-16! 14,-16! 14,-4! -14,-1!"):
            sheet.fill(shape(shadow), light.shaded(costume.skin), 0.55)
    bob = "-13,-10 4,-12 2,0 3,9! -6,13 -15,8" if costume.skirt else "-13,-10 3,-12 1,2! -3,-1! -8,9! -14,2"
    sheet.fill(shape(bob), costume.hair)
    sheet.fill(taper("5,-1 7.5,-1.4 9.4,-0.4", 1.9), light.dark)
    if costume.skirt:
        sheet.fill(taper("8,10 12.4,10", 1, 3), "#c82830")
    else:
        sheet.fill(disc(-2.4, 2.4, 2.2, 3.4), light.half(costume.skin))
        sheet.fill(taper("12,10.4 7.6,11", 1.1, 0.5), light.dark)
    if costume.moustache:
        sheet.fill(taper("12.6,7.6 9,8.4 5.6,11", 2.6, 3, 0.6), costume.hair)
    if costume.hat:
        model(sheet, shape(_HATS[costume.hat]), costume.hat_colour, light, 4)
    if costume.hat == "helmet":
        sheet.line(curve("0,-5 3,8 8,16.5"), light.dark, 0.9)
        sheet.fill(disc(8.5, -17, 2.4, 4), light.warm)


def _coat(sheet: Sheet, costume: Costume, stance: Stance, light: Light) -> None:
    hip, (x, y) = np.array(stance.hip, float), polar(*stance.hip, 20, stance.lean)
    knees = [jointed(hip, ankle[:2], 54, 54, 1)[1] for ankle in stance.ankles]
    # A rider's knees are both ahead, but the back of the coat still falls behind the saddle.
    rear = min(*knees, hip + np.array([-8, 30]), key=lambda knee: knee[0])
    back, front = (hip + (knee - hip) * costume.hem for knee in (rear, max(knees, key=lambda knee: knee[0])))
    back += (-11 - stance.wind * costume.hem * 0.6, -stance.wind * costume.hem * 0.6)
    front += (11, 2)
    wide = 15.5 * costume.girth
    cos, sin = np.cos(np.radians(stance.lean)), np.sin(np.radians(stance.lean))
    (a, b), (c, d), middle = back, front, (back + front) / 2
    skirts = shape(
        f"{x - wide * cos},{y - wide * sin}! {x + wide * cos},{y + wide * sin}! "
        f"{(x + wide + c) / 2 + 3},{(y + d) / 2 - 3} {c},{d}! "
        f"{middle[0]},{middle[1] + 9} {a},{b}! {(x - wide + a) / 2 - 2},{(y + b) / 2}"
    )
    with sheet.inside(model(sheet, skirts, costume.coat, light, 6)):
        for share in (0.22, 0.66):
            hem = back + (front - back) * share + (0, 10)
            sheet.fill(taper([(x + (share - 0.5) * wide, y), hem], 0, 2.6), light.shaded(costume.coat))
    with at(sheet, *stance.hip, turn=stance.lean):
        trunk = shape(
            f"{-wide},-12! {-wide},-20 {-wide - 3},-50 -10,-68! -9,-76! 7,-71! 9,-65 {wide + 3},-48 "
            f"{wide},-20 {wide},-12! 0,-14!"
        )
        with sheet.inside(model(sheet, trunk, costume.coat, light, 8)):
            if costume.belt:
                sheet.fill(taper("-30,-18 30,-18", 6, 6), costume.belt)
        if costume.buttons:
            for level in (-28, -38, -48, -58):
                sheet.fill(disc(wide - 1 - max(0, -level - 50) * 0.3, level, 1.5), costume.buttons)


def person(sheet: Sheet, costume: Costume, stance: Stance, light: Light, astride: bool = False) -> None:
    """If `astride`, the far leg is left out."""
    shoulder = polar(*stance.hip, 58, stance.lean)
    _arm(sheet, costume, shoulder, stance.wrists[1], light, 0.35)
    if not astride:
        _leg(sheet, costume, stance.hip, stance.ankles[1], light, 0.4)
    _leg(sheet, costume, stance.hip, stance.ankles[0], light, 0)
    with at(sheet, *polar(*stance.hip, 70, stance.lean), 1.06, stance.lean * 0.4), at(sheet, 2, -18):
        _head(sheet, costume, light)
    _coat(sheet, costume, stance, light)
    if costume.scarf:
        with at(sheet, *polar(*stance.hip, 70, stance.lean)):
            for rise in (0, 12):
                tail = f"-6,-2 -22,{rise - 4} -40,{rise - 10} {-52 - stance.wind},{rise * 1.4 - 8}"
                model(sheet, taper(tail, 5, 8, 6, 9, 1), costume.scarf, light, 2)
            model(sheet, rounded("-7,-3 0,0 7,2", 8, 8), costume.scarf, light, 2)
    _arm(sheet, costume, shoulder, stance.wrists[0], light, 0)
