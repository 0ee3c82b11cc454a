"""Neck and shoulders, and the clothes on them: shells at different heights, each cut to a pattern."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ..press import Colour, Floats, mix, resample
from .cloth import pelt
from .description import BRASS, Dress, Person
from .hair import strands
from .head import flesh
from .solids import (
    Finish,
    Surface,
    ball,
    bump,
    depth_inside,
    ease,
    metal,
    normals,
    stack,
    table,
    tube,
    vector,
)

HEM = 330.0


class Bust:
    """The body from inside the skull to the chest, in the head's millimetres."""

    def __init__(self, person: Person, hem: float = HEM, rows: int = 150, columns: int = 201) -> None:
        self.person = person
        self.neck = 49 + (9 - 3 * person.soft) * person.build - 12 * person.soft
        levels = 25 + (hem - 25) * np.linspace(0, 1, rows) ** 1.25
        self.y, self.angle = np.meshgrid(levels, np.linspace(-180, 180, columns), indexing="ij")
        self.points = self.at(self.angle, self.y)
        self.x, self.z = np.abs(self.points[..., 0]), self.points[..., 2]
        self.outward = normals(self.points)
        # Depth below the top of a shirt collar, which dips towards the throat.
        self.below = self.y - 101 - 0.36 * (self.z.clip(None, 45) + 15)
        self.behind = (np.abs(self.angle) - 88) / 2

    def _section(self, y: ArrayLike) -> tuple[Floats, Floats, Floats]:
        neck, person = self.neck, self.person
        broad = 1 + 0.07 * person.build - 0.15 * person.soft - 0.1 * person.child
        slope = (160, 128 * broad), (180, 182 * broad), (215, 210 * broad), (HEM, 226 * broad)
        half = table(y, (25, neck + 3), (90, neck), (122, neck + 2), (140, neck + 20), *slope, smooth=4)
        throat = neck - 10 + 6 * max(person.build, 0)
        front = table(
            y,
            (25, throat + 8),
            (100, throat + 3),
            (140, throat - 3),
            (170, 52),
            (230, 84),
            (HEM, 102),
            smooth=6,
        )
        back = table(
            y, (25, -neck - 22), (85, -neck - 13), (130, -neck - 28), (190, -112), (HEM, -124), smooth=6
        )
        return half, (front + back) / 2, (front - back) / 2

    def at(self, angle: ArrayLike, y: ArrayLike) -> Floats:
        half, middle, deep = self._section(y)
        return stack(half * np.sin(np.radians(angle)), y, middle + deep * np.cos(np.radians(angle)))

    def front(self, x: ArrayLike, y: ArrayLike, lift: float = 0) -> Floats:
        angle = np.degrees(np.arcsin(np.clip(np.divide(x, self._section(y)[0]), -1, 1)))
        return np.asarray(self.at(angle, y) + vector(0, 0, lift))

    def pattern(self, outline: str) -> Floats:
        """Depth inside a piece drawn on our right half of the chest, and mirrored."""
        return np.asarray(np.minimum(depth_inside(outline, self.x, self.y), -self.behind))

    def shell(
        self, lift: Floats | float, finish: Finish, *keep: Floats, shade: Floats | float = 0
    ) -> Surface:
        points = self.points + self.outward * np.asarray(lift)[..., None]
        return Surface(points, finish, None, np.minimum.reduce(keep), shade)


def _cloth(dress: Dress, angle: float = -24, gloss: float = 0.1) -> Finish:
    return Finish(dress.colour, 0.18, 0.6, angle, 3.4, gloss=gloss, weave=dress.tweed)


def linen(colour: Colour) -> Finish:
    return Finish(colour, 0.02, 0.36, 20, 2.2, outline=0.9, bend=-0.1)


def _body(bust: Bust, dress: Dress, *keep: Floats) -> Surface:
    folds = bump(bust.x + (bust.y - 190) * 0.1, 0, (160, 0), 5, 1) * ease(bust.y, 175, 240)
    drape = np.sin(bust.x / 9 + bust.y / 22) * ease(bust.x, 70, 130) * ease(bust.y, 170, 230)
    return bust.shell(7 - 6 * folds + drape, _cloth(dress), *keep, shade=folds * 0.4)


def necktie(bust: Bust, dress: Dress) -> list[Surface]:
    silk = Finish(dress.trim, 0.14, 0.5, 50, gloss=0.4)
    if dress.bow:
        knot = bust.front(0, 146, 13)
        wings = [
            tube([knot, knot + vector(side * 38, 1, -8)], [4, 9, 14, 15, 3], silk, 0.35) for side in (-1, 1)
        ]
        return [*wings, ball(knot + vector(0, 0, 3), (7, 8, 6), silk)]
    blade = tube(bust.front([0, 0, 0, 0], [156, 190, 250, 334], 3), [6, 14, 18, 20], silk, 0.2)
    return [blade, tube(bust.front([0, 0], [135, 162], 3), [12, 12.5, 10, 6], replace(silk, angle=-30), 0.55)]


def shirt_collar(bust: Bust, dress: Dress) -> list[Surface]:
    n = bust.neck
    if dress.wing:
        collar = [
            bust.shell(
                3.5,
                linen(dress.linen),
                bust.below + 3,
                27 - bust.below,
                bust.x + bust.behind.clip(0) * 9 - (14 - bust.below) * 0.5,
            )
        ]
        collar.append(bust.shell(7, linen(dress.linen), bust.pattern("2,134! 12,116! 30,134!")))
    else:
        points = bust.pattern(f"-0.5,131! 1.5,90! 90,90! 90,140! {n - 6},150! 29,174! 12,146")
        band = np.maximum(points, np.minimum(bust.behind + 12, 30 - bust.below))
        dip = bust.below - 13 * ease(bust.x + bust.behind.clip(0) * 9, 34, -8)
        collar = [bust.shell(4 + 3 * ease(bust.below, 0, 25), linen(dress.linen), dip, band)]
    return collar


def _suit(bust: Bust, dress: Dress) -> list[Surface]:
    n = bust.neck
    opening = bust.pattern(f"-20,90! {n + 4},90! {n + 1},140 {n - 12},190 0,285! -20,285!")
    lapel = bust.pattern(
        f"0,90! {n + 16},90! {n + 30},150 {n + 38},176! {n + 20},186! {n + 42},194! 8,310! 0,310!"
    )
    nape = np.minimum(bust.behind + 3, 42 - bust.below)
    return [
        bust.shell(1.5, linen(dress.linen), bust.below - 13, 75 - bust.x),
        *shirt_collar(bust, dress),
        *necktie(bust, dress),
        _body(bust, dress, bust.below - 16, -opening - 2),
        bust.shell(12, _cloth(dress, 58, 0.2), bust.below - 14, -opening, np.maximum(lapel, nape)),
    ]


def _tunic(bust: Bust, dress: Dress) -> list[Surface]:
    seam = bust.x + bust.behind.clip(0) * 9
    return [
        _body(bust, dress, bust.below - 22),
        bust.shell(3, _cloth(dress), bust.below - 2, 30 - bust.below),
        bust.shell(8, linen(dress.trim), bust.below + 1, 5 - bust.below, seam - 2),
        bust.shell(7.5, _cloth(dress, 10), bust.below - 2, 30 - bust.below, seam - 1.5),
        bust.shell(9, _cloth(dress), bust.pattern("-9,140! 12,140! 12,340! -9,340!"), bust.below - 30),
        *(ball(bust.front(0, y, 12), (8, 8, 4), metal(BRASS, 0.8)) for y in (172, 218, 264, 310)),
    ]


def _cassock(bust: Bust, dress: Dress) -> list[Surface]:
    return [
        bust.shell(4, linen(dress.linen), bust.below - 2, 32 - bust.below),
        bust.shell(5.5, replace(_cloth(dress, 80), colour=dress.trim), bust.below - 25, 90 - bust.x),
        _body(
            bust,
            dress,
            bust.below - 20,
            -bust.pattern(f"-20,90! {bust.neck + 2},90! {bust.neck - 6},170 20,290! -20,290!"),
        ),
    ]


def _jersey(bust: Bust, dress: Dress) -> list[Surface]:
    roll = bust.shell(
        5 + 6 * bump(bust.below, 0, (17, 0), 14, 1),
        replace(strands(dress.linen, 0), pitch=4),
        bust.below,
        36 - bust.below,
    )
    coat = _suit(bust, dress)[-2:]
    return [
        replace(roll, chart=stack(bust.angle, bust.y)),
        bust.shell(4, replace(linen(dress.linen), tone=0.2, angle=90), bust.below - 30, 85 - bust.x),
        *coat,
    ]


def _frock(bust: Bust, dress: Dress) -> list[Surface]:
    neckline = -bust.pattern("-20,90! 66,90! 64,150 44,186 0,204 -20,204!")
    edge = np.minimum(neckline, bust.below - 36)
    return [_body(bust, dress, edge - 1), bust.shell(9, linen(dress.trim), edge, 8 - edge)]


def _flat_collar(bust: Bust, dress: Dress, outline: str) -> list[Surface]:
    opening = -bust.pattern(f"-20,90! {bust.neck + 2},90! {bust.neck - 6},138 0,160! -20,160!")
    collar = np.maximum(bust.pattern(outline), np.minimum(bust.behind + 3, 50 - bust.below))
    return [
        _body(bust, dress, bust.below - 42, opening - 4),
        bust.shell(8.5 - 5 * ease(bust.below, 42, 20), linen(dress.linen), bust.below - 20, opening, collar),
    ]


def _blouse(bust: Bust, dress: Dress) -> list[Surface]:
    return [
        *_flat_collar(bust, dress, "0,158! 20,90! 76,90! 76,150 58,176 28,186 7,175"),
        ball(bust.front(0, 166, 12), (10, 12, 5), metal(BRASS)),
        ball(bust.front(0, 166, 15), (7, 9, 4), metal(dress.trim, 0.4)),
    ]


def _lace(bust: Bust, dress: Dress) -> list[Surface]:
    """A high boned collar with a frill, and a brooch at the throat."""
    pleats = np.abs(np.sin(np.radians(bust.angle) * 15))
    lift = 3 + 4 * ease(bust.below, 14, 2) * (0.5 + pleats * 0.5)
    collar = bust.shell(lift, linen(dress.linen), bust.below - 6 + 3 * pleats, 36 - bust.below)
    return [
        replace(collar, shade=0.4 * ease(pleats, 0.5, 0)),
        _body(bust, dress, bust.below - 32),
        ball(bust.front(0, 146, 12), (11, 13, 5), metal(BRASS)),
        ball(bust.front(0, 146, 15), (8, 10, 4), metal(dress.trim, 0.4)),
    ]


def _scarf(bust: Bust, dress: Dress) -> list[Surface]:
    silk = Finish(dress.trim, 0.1, 0.5, 10, gloss=0.3)
    angle = np.linspace(-180, 180, 12, endpoint=False)
    knot = bust.front(14, 150, 16)
    pieces = [_body(bust, dress, bust.below - 26), ball(knot, (11, 10, 9), silk)]
    for level, dip in ((120, 16), (131, 17)):
        ring = bust.at(angle, level + dip * np.cos(np.radians(angle)))
        pieces.append(tube(ring, [9, 10, 8, 9], silk, closed=True))
    for way in (-30, 38):
        end = [knot, knot + vector(way * 0.6, 16, 12), knot + vector(way, 52, 24)]
        pieces.append(tube(end, [4, 12, 11, 0.5], silk, 0.35))
    return pieces


def _eton(bust: Bust, dress: Dress) -> list[Surface]:
    bow = [
        piece.placed(lambda p: p * 0.8 + vector(0, 50, 32))
        for piece in necktie(bust, replace(dress, bow=True))
    ]
    return [*_flat_collar(bust, dress, "0,158! 20,90! 84,90! 84,156 66,178 36,194!"), *bow]


def _furs(bust: Bust, dress: Dress) -> list[Surface]:
    half = [(22, 290, 98), (62, 205, 62), (80, 150, 5), (55, 120, -62)]
    stole = resample(np.array([*half, *((-x, y, z) for x, y, z in half[::-1])], float), 150)
    pieces = pelt(tube(stole[::8], [20, 27, 27, 27, 20], Finish(dress.trim)), dress.trim, 18)
    return [*_frock(bust, replace(dress, trim=mix(dress.colour, "#ffffff", 0.3))), *pieces]


def _pearls(bust: Bust, rows: int) -> list[Surface]:
    pearl, angle = metal("#ffffff", 0.55), np.linspace(-130, 130, 60)
    pieces = []
    for row in range(rows):
        drop = np.cos(np.radians(angle)).clip(0) ** 1.5
        string = bust.at(angle, 122 + row * 7 + (22 + 8 * row) * drop) * [1.05, 1, 1] + [0, -1, 4]
        count = round(float(np.linalg.norm(np.diff(string, axis=0), axis=1).sum()) / 9)
        beads = resample(string, count)
        pieces += [ball(bead, 4.7, pearl) for bead in beads if abs(bead[0]) < 63]  # clear of the dress
    return pieces


CUTS = {
    "suit": _suit,
    "tunic": _tunic,
    "cassock": _cassock,
    "jersey": _jersey,
    "frock": _frock,
    "blouse": _blouse,
    "lace": _lace,
    "scarf": _scarf,
    "eton": _eton,
    "furs": _furs,
}


def shoulders(person: Person) -> list[Surface]:
    bust, dress = Bust(person), person.dress
    skin = Surface(bust.points, flesh(person, angle=-28), keep=np.minimum(100 - bust.x, 215 - bust.y))
    if dress is None:
        return [replace(skin, keep=36 - bust.below)]
    return [skin, *CUTS[dress.cut](bust, dress), *_pearls(bust, dress.pearls)]
