"""Hats, turned on an oval block. A hat's origin is the middle of its band."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..press import Floats, resample, rgb, spline
from .cloth import pelt
from .description import BRASS, Hat, HatStyle
from .hair import strands
from .head import Head
from .solids import Finish, Surface, ball, bump, ease, metal, rotation, stack, tube, vector

WIDE, LONG = 79.0, 101.0
AROUND = np.linspace(-np.pi, np.pi, 181)[None, :]
FORE, ASIDE = np.cos(AROUND), np.sin(AROUND)
LEATHER = Finish("#64626e", 0.34, 0.45, angle=70, gloss=1)


def _turned(profile: str, reach: Floats | float = 1) -> Floats:
    """A profile of "outwards,down" from the band, where -79 is the middle. `reach` scales any overhang."""
    out, down = resample(spline(profile, closed=False), 70).T[..., None]
    over, inward = out.clip(0) * reach, 1 + out.clip(-WIDE + 0.05, 0) / WIDE
    return stack((WIDE * inward + over) * ASIDE, down, (LONG * inward + over) * FORE)


def _overhang(points: Floats) -> Floats:
    beyond: Floats = (np.hypot(points[..., 0] / WIDE, points[..., 2] / LONG) - 1).clip(0) * 90
    return beyond


def _cloth(hat: Hat, gloss: float = 0.3) -> Finish:
    tone = 0.07 if hat.style == "helmet" and rgb(hat.colour).min() > 0.85 else 0.25  # a white summer helmet
    return Finish(hat.colour, tone, 0.56, angle=-8, bend=0.12, gloss=gloss, weave=hat.tweed)


def _band(hat: Hat, profile: str) -> Surface:
    return Surface(_turned(profile), Finish(hat.band, 0.2, 0.42, angle=90, bend=0.12, outline=0.8, gloss=0.2))


def _brim(hat: Hat, width: float, curl: float, snap: float = 0) -> list[Surface]:
    brim = _turned(f"-3,0 {width},1")
    out = _overhang(brim) / width
    brim[..., 1] += out**2 * (snap * FORE - curl * ASIDE**2) + 2 * out
    return [Surface(brim, _cloth(hat)), tube(brim[-1, :-1:4], [1.9, 1.9], _cloth(hat), closed=True)]


def _peak(length: float, droop: float, finish: Finish) -> Surface:
    reach = FORE.clip(0) ** 0.8
    peak = _turned(f"0,-2 {length},-2", reach)
    peak[..., 1] += np.linspace(0, 1, 70)[:, None] ** 1.2 * droop * reach
    # A peak faces the sky and would take no highlight, so one is laid across it.
    sheen = -0.5 * finish.gloss * bump(AROUND, np.linspace(0, 1, 70)[:, None], (0, 0.55), 0.8, 0.22)
    return Surface(peak, finish, keep=np.broadcast_to(FORE - 0.03, peak.shape[:2]), shade=sheen)


def _star(hat: Hat, y: float, z: float, radius: float, lean: float = 0) -> list[Surface]:
    if hat.badge is None:
        return []
    turn, ring = np.linspace(0, 2 * np.pi, 193)[None, :], np.linspace(0.01, 1, 5)[:, None]
    ray = np.abs(turn * 4 / np.pi % 1 - 0.5) * 2
    flutes = np.abs(turn * 12 / np.pi % 1 - 0.5) * 2
    reach = radius * ring * (0.58 + 0.3 * ray + 0.16 * flutes)
    star = stack(
        reach * np.sin(turn) * 0.9,
        y - reach * np.cos(turn),
        z + 4 - 3 * ring + ring * flutes * 1.2 - lean * reach * np.cos(turn),
    )
    return [
        Surface(star, metal(hat.badge, 0.62), shade=0.3 * (1 - ray) * ring),
        ball((0, y, z + 5), (radius * 0.38, radius * 0.44, 4), metal(BRASS)),
    ]


def _trilby(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-82 -56,-85 -34,-90 -17,-80 -6,-45 0,1")
    x, y, z = np.moveaxis(crown, -1, 0)
    crown[..., 0] *= 1 - 0.26 * bump(z, y, (62, -62), 38, 22)
    crown[..., 1] += 14 * ease(z, -10, 80) * ease(y, -50, -90)
    crown[..., 1] += 8 * bump(x, 0, (0, 0), 26, 1) * ease(y, -55, -88)
    return [Surface(crown, _cloth(hat)), _band(hat, "-1.5,-27 2,0"), *_brim(hat, 40, 11, 13)]


def _bowler(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-102 -45,-95 -16,-72 -3,-36 0,1")
    return [Surface(crown, _cloth(hat, 0.7)), _band(hat, "1,-18 2,0"), *_brim(hat, 25, 19)]


def _top(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-134 3,-131! -3,-80 -3,-35 0,1")
    silk = -0.42 * bump(AROUND, 0, (-0.6, 0), 0.22, 1) + 0 * crown[..., 0]
    return [
        Surface(crown, replace(_cloth(hat, 0.8), angle=90), shade=silk + 0.1),
        _band(hat, "-0.5,-28 2,0"),
        *_brim(hat, 30, 20),
    ]


def _boater(hat: Hat) -> list[Surface]:
    return [Surface(_turned("-79,-68 -2,-66! 0,1"), _cloth(hat)), _band(hat, "1,-32 2,0"), *_brim(hat, 44, 0)]


def _peaked(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-76 -20,-72 17,-61 19,-55 8,-42 0,-28")
    crown[..., 1] -= crown[..., 2] * 0.15 * ease(crown[..., 1], -28, -58)
    peak = _peak(42, 30, LEATHER)
    cord = _turned("3,-6 3,-5")[0, 48:133:6]
    pieces = [
        Surface(crown, _cloth(hat)),
        _band(hat, "1,-31 1,2"),
        peak,
        *_star(hat, -40, LONG + 9, 20, -0.3),
    ]
    pieces += [tube(cord, [2.6, 2.6], metal(hat.braid) if hat.braid else LEATHER)]
    pieces += [ball(end * [1.04, 1, 1.02], 5, metal(BRASS)) for end in cord[[0, -1]]]
    if hat.braid:
        pieces.append(tube(peak.points[54, 56:125:4] - [0, 1.5, 0], [1, 3.6, 3.6, 1], metal(hat.braid)))
    return pieces


def _helmet(hat: Hat) -> list[Surface]:
    dome = _turned("-79,-150 -52,-142 -22,-108 -5,-55 1,1")
    brim = _turned("0,-2 14,8 32,22", 0.45 + 0.65 * FORE**2)
    brim[..., 1] *= 0.6 + 0.4 * FORE**2
    knob = ball((0, -153, 0), (14, 11, 14), metal(hat.badge or BRASS, 0.9))
    return [
        Surface(dome, _cloth(hat, 0.7)),
        _band(hat, "1.5,-19 3,0"),
        Surface(brim, _cloth(hat)),
        knob,
        *_star(hat, -60, LONG - 4, 32, 0.2),
    ]


def _fur(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-100 -30,-95 0,-78 8,-42 9,-10 5,2 -3,2")
    fur = pelt(Surface(crown, Finish(hat.colour)), hat.colour, 15)
    return [*fur, *_star(hat, -40, LONG + 22, 20)]


def _cap(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-70 -35,-63 0,-45 12,-25 9,-11 0,0")
    rise, ahead = ease(crown[..., 1], 0, -26), ease(crown[..., 2], 10, 120)
    crown += stack(0, ahead * 22 * ease(crown[..., 1], -4, -45), ahead * rise * 24)
    seams = 0.4 * ease(np.abs(np.sin(AROUND * 4 + 0.8)), 0.16, 0) + 0 * rise
    return [
        Surface(crown, _cloth(hat, 0.1), shade=seams),
        _peak(46, 22, _cloth(hat, 0)),
        ball((0, -71, 4), (9, 4, 9), _cloth(hat)),
    ]


def _cloche(hat: Hat) -> list[Surface]:
    bell = _turned("-79,-94 -42,-86 -10,-58 4,-18 6,4 11,15 19,25")
    bell[..., 1] += ease(bell[..., 1], 2, 25) * (10 * ASIDE**2 - 11 * FORE.clip(0) ** 2)
    pieces = [Surface(bell, _cloth(hat)), _band(hat, "4,-24 7.5,-10 8.5,3")]
    if hat.badge:
        middle = np.array([69, -12, 70])
        petal = Finish(hat.badge, 0.05, 0.45, outline=0.7)
        turn = np.linspace(0, 2 * np.pi, 7, endpoint=False)
        ring = middle + 12 * stack(np.cos(turn) * 0.7, np.sin(turn), -np.cos(turn) * 0.7)
        pieces += [ball(centre, 8, petal) for centre in ring]
        pieces.append(ball(middle + vector(6, 0, 6), 6, metal(BRASS)))
    return pieces


def _beret(hat: Hat) -> list[Surface]:
    crown = _turned("-79,-70 -30,-65 10,-48 23,-30 15,-15 2,-5 1,3")
    slump = ease(crown[..., 1], -3, -30)
    side = 1 if hat.cock >= 0 else -1
    crown += stack(side * 10 * slump, slump * 17 * ease(crown[..., 0] * side, 20, 105), 0)
    stalk = tube([(side * 8, -68, 0), (side * 10, -77, 0), (side * 15, -83, 0)], [3, 2.4, 2], _cloth(hat))
    return [Surface(crown, _cloth(hat, 0.15)), _band(hat, "3,-4 3,4"), stalk]


def _bandeau(hat: Hat) -> list[Surface]:
    band = _turned("-1,-16 4,-7 3,2")
    pieces = [Surface(band, Finish(hat.colour, 0.1, 0.5, angle=80, gloss=0.7))]
    pieces += [ball(bead, 2.6, metal(hat.band, 0.4)) for bead in band[35, 30:151:3]]
    root = band[35, 112] + vector(2, 0, 4)
    plume = replace(strands(hat.badge or "#ffffff", 0.3), outline=0.55, casts=False)
    quill = resample(
        root + np.array([(0, 0, 0), (2, -34, 2), (-6, -62, 0), (-26, -80, -4), (-52, -82, -8)]), 17
    )
    for i, start in enumerate(quill[1:-1], 1):
        way = (quill[i + 1] - quill[i - 1]) / 15
        length = 9 + 15 * np.sin(i / 17 * np.pi)
        for side in (-1, 1):
            out = np.array([-way[1], way[0], 0]) * side
            barb = [
                start,
                start + (way * 0.7 + out * 0.5) * length,
                start + (way * 0.9 + out * 1.1 + [0, 0.25, 0]) * length,
            ]
            pieces.append(tube(barb, [2, 4, 3.2, 0.3], plume, 0.4))
    return [*pieces, ball(root + vector(0, 0, 3), (9, 11, 6), metal(hat.band, 0.8))]


# Each style's maker, the level of its band, and how far back it is worn.
BLOCKS: dict[HatStyle, tuple[Callable[[Hat], list[Surface]], float, float]] = {
    "trilby": (_trilby, -42, 4),
    "bowler": (_bowler, -42, 6),
    "top": (_top, -44, 5),
    "boater": (_boater, -46, 5),
    "peaked": (_peaked, -42, 6),
    "helmet": (_helmet, -38, 7),
    "fur": (_fur, -38, 6),
    "cap": (_cap, -42, 6),
    "cloche": (_cloche, -30, 9),
    "beret": (_beret, -46, 12),
    "bandeau": (_bandeau, -36, 7),
}


def _seat(hat: Hat) -> tuple[Floats, Floats]:
    _, level, back = BLOCKS[hat.style]
    return rotation(nod=-back - hat.back, tilt=hat.cock), np.array([0, level, -6.0])


def band_plane(hat: Hat | None) -> Floats | None:
    """The plane above which the hat hides the head: its downward normal, then its offset."""
    if hat is None or hat.style == "bandeau":
        return None
    matrix, centre = _seat(hat)
    return np.append(matrix[1], matrix[1] @ centre)


def hat_on(head: Head) -> list[Surface]:
    if (hat := head.person.hat) is None:
        return []
    matrix, centre = _seat(hat)
    room = [1.1, 1, 1.07] if hat.style == "bandeau" else [1, 1, 1]  # it is worn over the hair
    pieces = [piece.placed(lambda p: (p * room) @ matrix + centre) for piece in BLOCKS[hat.style][0](hat)]
    if hat.strap:
        half = head.at([80, 78, 74, 66, 50], [-42, 10, 60, 92, 110]) * [1.05, 1.02, 1]
        course = np.vstack([half, [head.at(0, 113.5) + vector(0, 2, 0)], half[::-1] * [-1, 1, 1]])
        pieces.append(tube(course, [3, 3], LEATHER))
    return pieces
