"""Hair: a shell over the skull, cut to a hairline, ridged into locks and combed in one of a few ways."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..press import Colour, Floats, rgb
from .description import HairStyle
from .head import CROWN, Head
from .solids import Finish, Surface, ball, bump, depth_inside, ease, normals, stack, tube, unit

# Hairlines run from the middle of the brow round to the nape, as degrees from the nose and level.
SHORT = "0,-64 20,-67 42,-68 53,-50 60,-28 71,-12 75,16! 86,17! 90,-6 104,-11 117,6 128,42 150,56 180,60"
HIGH = "0,-76 16,-80 38,-86 55,-70 60,-40 71,-16 75,16! 86,17! 90,-6 104,-11 117,6 128,42 150,56 180,60"

DRAPED = "0,-66! 18,-58 40,-42 56,-22 66,0 82,14 104,20 124,40 150,52 180,56"
RAISED = "0,-63 22,-62 44,-52 58,-30 70,-8 84,4 104,2 122,30 150,48 180,52"
BOBBED = "0,-33 25,-33 50,-31! 60,-4 58,22 42,36! 56,54 90,64 130,64 180,62"
WAVED = "0,-56 16,-48 30,-46 42,-30 54,-20 55,2 62,18 60,36 76,52 110,58 180,60"
WAVED_PARTING = "0,-56 14,-62 26,-66! 40,-52 50,-34 58,-22 58,0 64,16 63,34 78,52 110,58 180,60"
TONSURE = "68,-38 72,-14 75,16! 86,17! 90,-6 104,-11 117,6 128,42 150,56 200,60! 200,-36! 130,-42 90,-50"


@dataclass(frozen=True)
class Style:
    line: str
    comb: Literal["parting", "back", "crown"] = "parting"
    sides: float = 4  # thickness in mm
    top: float = 9
    parting: float = 0  # degrees from upright
    wave: float = 0
    locks: float = 1
    hangs: bool = False
    gloss: float = 0.7
    ragged: float = 1.8
    parted_line: str | None = None  # the hairline on the side of the parting, if it differs


STYLES: dict[HairStyle, Style] = {
    "parted": Style(SHORT, top=13, parting=28, wave=0.3),
    "sleek": Style(SHORT, sides=3, top=7, parting=17, locks=0.4, gloss=1, ragged=1.1),
    "swept": Style(SHORT, "back", sides=5, top=13, wave=0.22),
    "receding": Style(HIGH, "back", sides=6, top=7, wave=0.12),
    "bald": Style(TONSURE, "back", sides=7, top=5, wave=0.2, locks=0.6, ragged=3),
    "cropped": Style(SHORT, "crown", sides=2, top=7, locks=0, gloss=0.5, ragged=1.1),
    "tousled": Style(SHORT, sides=7, top=12, parting=30, wave=0.3, locks=1.6, ragged=3),
    "bob": Style(BOBBED, "crown", sides=9, top=8, hangs=True, locks=0.6, gloss=1, ragged=1),
    "waves": Style(
        WAVED,
        sides=10,
        top=9,
        parting=22,
        wave=1,
        locks=0.3,
        hangs=True,
        gloss=1,
        ragged=0,
        parted_line=WAVED_PARTING,
    ),
    "bun": Style(DRAPED, sides=14, top=11, wave=0.36, ragged=0.5),
    "pompadour": Style(RAISED, "back", sides=17, top=27, wave=0.3, locks=1.5, ragged=1.2),
}


def strands(colour: Colour, gloss: float = 0.6, ragged: float = 0) -> Finish:
    """Pale hair is drawn with a few light lines, dark hair with many heavy ones."""
    pale = float(rgb(colour).mean())
    return Finish(
        colour,
        0.5 - 0.22 * pale,
        0.42 - 0.1 * pale,
        pitch=2,
        outline=0.8,
        gloss=gloss,
        combed=True,
        ragged=ragged,
    )


def _combing(style: Style, points: Floats, side: int) -> tuple[Floats, Floats]:
    """Distances across the strands and along them."""
    x, y, z = np.moveaxis(points, -1, 0)
    if style.comb == "crown":
        return np.arctan2(x - 8 * side, z + 25) * 70, np.hypot(np.hypot(x, z + 25), (y - CROWN) * 1.1)
    if style.comb == "back":
        up, forward = -y * 0.82 + z * 0.5 + 22, y * 0.5 + z * 0.82
        return np.arctan2(x, up) * 85, np.arctan2(np.hypot(x, up), forward) * 90
    along = np.abs(np.arctan2(x, 30 - y) - np.radians(style.parting * side * 0.75)) * 105
    return z * 0.8 + along * 0.5 + along**2 * 0.0006, along


def _forelocks(head: Head, finish: Finish, under_hat: Floats | None) -> list[Surface]:
    """Loose locks that fall across the brow from the parting."""
    side, root = head.person.hair.parting, -92 if under_hat is None else -66
    locks = []
    for start, tip, fall in (
        (38, 58, -36),
        (28, 14, -46),
        (22, -8, -36),
        (12, -26, -40),
        (0, -44, -34),
        (-18, -62, -26),
    ):
        angles = side * np.array([start, start * 0.65 + tip * 0.35, start * 0.3 + tip * 0.7, tip])
        course = head.bare(angles, root + (fall - root) * np.array([0, 0.3, 0.7, 1]))
        lift = np.array([7, 14, 9, 4]) * (1 if under_hat is None else 0.3)
        course += unit(course) * lift[:, None]
        locks.append(tube(course, [3, 10, 9.5, 6, 0.2], finish, 0.5))
    return locks


def hair(head: Head, under_hat: Floats | None = None) -> list[Surface]:
    """`under_hat` is a plane, as a normal and an offset, above which there is no room for hair."""
    spec = head.person.hair
    style = STYLES[spec.style]
    levels = CROWN + 176 * np.linspace(0.004, 1, 170) ** 1.6
    y, angle = np.meshgrid(levels, np.linspace(-180, 180, 301), indexing="ij")
    base = head.bare(angle, y)
    if style.hangs:
        base = head.bare(angle, y - 0.75 * np.logaddexp(0, (y - 5) / 10) * 10)
        base[..., 1] = y
        base[..., ::2] *= 1 - 0.13 * ease(y, 28, 72)[..., None] ** 2  # the ends curl under

    def inside(line: str) -> Floats:
        closed = (
            line
            if line == TONSURE
            else f"-30,{line.split(maxsplit=1)[0][2:].rstrip('!')}! {line} 210,60! 210,-150! -30,-150!"
        )
        return depth_inside(closed, np.abs(angle), y)

    keep = inside(style.line)
    if style.parted_line:
        keep += (inside(style.parted_line) - keep) * ease(angle * spec.parting, -3, 3)
    across, along = _combing(style, base, spec.parting)
    swing = along / 6.2 + across / 34
    across = across + style.wave * 4 * np.sin(swing)
    thick = style.sides + (style.top - style.sides) * ease(y, -25, -80)
    if not style.hangs:
        thick *= 1 - 0.6 * ease(y, 0, 50)
    ridges = np.abs(np.sin(across / 4.4 + 1.3 * np.sin(across / 9.7)))
    thick = thick + style.locks * 1.7 * (ridges - 0.6) + style.wave * 2.8 * np.cos(swing)
    shade = 0.34 * min(style.locks, 1) * ease(ridges, 0.5, 0) - 0.12 * style.wave * np.cos(swing)
    if spec.style == "cropped":
        thick = thick + 0.7 * np.sin(across / 1.5 + np.sin(along / 3) * 2) * np.sin(along / 1.5)
    if style.comb == "parting":
        groove = bump(along, 0, (0, 0), 7, 1) * ease(base[..., 2], -60, -20)
        thick *= 1 - 0.65 * groove

        shade = shade + 0.45 * groove**6
    thick = 0.7 + thick.clip(0) * np.sqrt(1 - (1 - (keep / (7 + style.top * 0.7)).clip(0, 1)) ** 2) * ease(
        keep, -1, 5
    )
    if under_hat is not None:
        below = base @ under_hat[:3] - under_hat[3]
        thick = 0.9 + (thick - 0.9) * (0.1 + 0.9 * ease(below, 0, 24))
        keep = np.minimum(keep, below + 10)
    finish = strands(spec.colour, style.gloss, style.ragged)
    if spec.style == "cropped":
        finish = replace(finish, combed=False, curls=True, tone=0.52, pitch=3)

    cheekbone = 2 * bump(np.abs(angle), y, (62, 18), 24, 20)
    shell = base + normals(base) * (thick + cheekbone)[..., None]
    pieces = [Surface(shell, finish, stack(across, along), keep, shade)]
    plain = replace(finish, ragged=0)
    if spec.style == "tousled":
        pieces += _forelocks(head, plain, under_hat)
    if spec.style == "bun":
        pieces.append(ball((0, 12, -108), (44, 38, 32), plain))
    if spec.style == "pompadour" and under_hat is None:
        coil = [(34, -116, -25), (0, -120, 8), (-34, -116, -25), (0, -110, -62)]
        pieces.append(tube(coil, [19, 19], plain, closed=True))
    return pieces
