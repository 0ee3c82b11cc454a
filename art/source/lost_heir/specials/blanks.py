"""The blanks, two frames round nothing: one of carved and gilded acanthus on plum damask, the other a wreath
of maple leaves and white trilliums, tied with ribbon."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from ...people.solids import table
from ...press import (
    EVERYWHERE,
    Mask,
    Plate,
    Points,
    arc,
    area,
    areas,
    glow,
    line,
    mix,
    moved,
    oval,
    pull,
    resample,
    ribbon,
    spline,
    stroke,
    strokes,
    union,
)  # fmt: skip
from ..engraved import QUALITY
from ..frame import framed
from .maple import AUTUMN, leaf

_X, _Y, _GOLD = 325, 450, "#fad068"
_LOBE = spline(
    "0,0! 0.3,-0.17 0.55,-0.2! 0.56,-0.12! 0.8,-0.13! 0.78,-0.05! 1,0.06! "
    "0.72,0.14! 0.72,0.2! 0.48,0.16! 0.44,0.22! 0.2,0.13"
)
_PETAL = spline("0,0! 0.3,-0.3 0.65,-0.27 1,0! 0.65,0.27 0.3,0.3")


def _quartered(course: Points) -> list[Points]:
    """A curve drawn about the middle of the card, and its three reflections."""
    return [course * [across, down] + [_X, _Y] for across in (-1, 1) for down in (-1, 1)]


def _round(rx: float, ry: float, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced places on an oval, each with the outward heading."""
    places = resample(arc(0, 0, rx, ry, -90, 270), count + 1)[:-1].tolist()
    return [(_X + x, _Y + y, float(np.degrees(np.arctan2(y / ry**2, x / rx**2)))) for x, y in places]


def _gild(plate: Plate, shape: Mask, angle: float = 40) -> None:
    plate.shade(shape.shift(2, 3).soft(1.5), 0.3)
    plate.shape(shape, _GOLD, 0.06, 0.6, angle, 2.2, 0.6)
    plate.tint(shape * ~shape.shift(-2.5, -3).soft(1.5), "#c88428", 0.8)
    plate.tint(shape * ~shape.shift(2, 2.4).soft(1), "#fff8d0", 0.8)


def _acanthus(plate: Plate, x: float, y: float, size: float, turn: float) -> None:
    outlines = _quartered(moved(_LOBE, x, y, size, turn))
    ribs = _quartered(moved(spline("0.05,0 0.5,-0.02 0.88,0.04", False), x, y, size, turn))
    _gild(plate, union(area(outline) for outline in outlines))
    plate.ink(strokes(ribs, 1.1) * 0.8)


def _volute(plate: Plate, x: float, y: float, radius: float, start: float, way: int) -> None:
    """A leafy spiral that winds in towards x, y."""
    run = np.linspace(0, 1, 90)
    turn, reach = np.radians(start + way * 600 * run), radius * (1 - 0.86 * run**0.8)
    coil = np.c_[x + reach * np.cos(turn), y + reach * np.sin(turn)]
    for k in range(42, -1, -7):
        _acanthus(
            plate, coil[k, 0], coil[k, 1], radius * (1.1 - k / 110), float(np.degrees(turn[k])) + way * 58
        )
    stem = ribbon(coil, radius * table(run, (0, 0.14), (0.3, 0.26), (1, 0.12)))
    _gild(plate, union(area(outline) for outline in _quartered(stem)))
    _gild(plate, union(oval(eye[0, 0], eye[0, 1], radius * 0.22) for eye in _quartered(coil[-1:])))


def _carved(plate: Plate) -> None:
    plate.shape(EVERYWHERE, "#a06088", 0.34, angle=90, pitch=2.8, outline=0)
    sprigs = [(x + y // 24 % 2 * 16, y) for x in range(69, 580, 32) for y in range(66, 840, 24)]
    plate.tint(
        areas(moved(_PETAL, x, y, 8, turn) for x, y in sprigs for turn in (0, 90, 180, 270)), "#d09cb4"
    )
    for volute in (
        (186, -44, 29, 110, 1),
        (168, -138, 29, 90, 1),
        (128, -222, 32, 60, 1),
        (62, -280, 30, 20, 1),
    ):
        _volute(plate, *volute)
    _gild(plate, oval(_X, _Y, 166, 246) * ~oval(_X, _Y, 156, 236))
    plate.shape(oval(_X, _Y, 156, 236), "#d09438", 0.4, pitch=2.2, outline=0.5)
    _gild(plate, union(oval(x, y, 10.5, 6.4, turn) for x, y, turn in _round(143, 223, 72)))
    _gild(plate, oval(_X, _Y, 130, 210))
    _gild(plate, union(oval(x, y, 3.6) for x, y, _ in _round(124, 204, 130)))
    plate.shape(oval(_X, _Y, 118, 198), "#ffffff", outline=0.9)
    plate.shade(oval(_X, _Y, 118, 198) * ~oval(_X + 5, _Y + 8, 118, 198).soft(4), 0.3)
    for turn, size in ((-8, 50), (-28, 60), (-48, 74), (-69, 88), (-90, 102)):
        flute = moved(spline("0,0! 0.6,-0.1 0.9,-0.125 1,0 0.9,0.125 0.6,0.1"), 0, -240, size, turn)
        _gild(plate, union(area(outline) for outline in _quartered(flute)), turn)
    for y in (_Y - 238, _Y + 238):
        _gild(plate, oval(_X, y, 19, 16))
        plate.shape(oval(_X, y, 12, 9.5), "#58b0a0", 0.06, 0.8, pitch=2, outline=0.6)


def _trillium(plate: Plate, x: float, y: float, size: float, turn: float) -> None:
    for shift, scale, colour in ((60, 1.25, "#78b060"), (0, 1, "#ffffff")):
        for heading in np.arange(3) * 120 + turn + shift:
            petal = area(moved(_PETAL, x, y, size * scale, heading))
            plate.shade(petal.shift(1.5, 2).soft(1.2), 0.3)
            plate.shape(petal, colour, 0, 0.32, heading, 2.2, 0.6)
            plate.ink(stroke(moved(np.array([(0.1, 0), (0.8, 0)]), x, y, size * scale, heading), 0.7) * 0.6)
    plate.tint(glow(x, y, size * 0.5), "#f0e080")
    plate.shape(union(oval(px, py, 2) for px, py in arc(x, y, 3.4, 3.4)[:-1:12]), "#f8b830", outline=0.4)


def _bow(plate: Plate, y: float, down: int) -> None:
    silk = "#e05860"
    for side in (-1, 1):
        tail = spline("0,0 30,22 62,26 92,50 122,52", False) * [side, down] + [_X, y]
        loop = spline("0,0 30,-24 62,-26 66,-4 36,6 0,0", False) * [side, down] + [_X, y]
        for course, swing in ((tail, 8), (loop, 6)):
            widths = 13 + 6 * np.sin(np.linspace(-1.2, swing, len(course)))
            plate.shape(area(ribbon(course, widths)), silk, 0.08, 0.6, 70, 2.2, 0.7)
            plate.tint(line(course, 1.6), "#ffe8c8")
    plate.shape(oval(_X, y, 11, 13), silk, 0.08, 0.7, 0, 2.2, 0.7)


def _wreath(plate: Plate) -> None:
    plate.shape(EVERYWHERE, "#68a8a8", 0.3, pitch=2.8, outline=0)
    plate.tint(strokes([[(_X, _Y), point] for point in arc(_X, _Y, 440, 520)[:-1]], 8), "#a8d8c8")
    plate.shape(oval(_X, _Y, 166, 258), "#ffffff", outline=0.8)
    dice = np.random.default_rng(2)
    for rx, ry, count, lean, shade in (
        (184, 280, 44, 30, 0.35),
        (166, 260, 44, 130, 0.25),
        (174, 270, 40, 80, 0),
    ):
        for x, y, turn in _round(rx, ry, count):
            colour = mix(AUTUMN[dice.integers(len(AUTUMN))], "#88b050", 0.8 if shade > 0.3 else 0)
            leaf(
                plate,
                x,
                y,
                dice.uniform(34, 44),
                turn + 90 + (lean if x < _X else -lean) + dice.normal(0, 14),
                colour,
                shade,
            )
    for k, (x, y, turn) in enumerate(_round(174, 270, 10)):
        if k % 5:
            _trillium(plate, x, y, 29, turn)
    _bow(plate, _Y - 286, 1)
    _bow(plate, _Y + 286, -1)


def _blank(code: str, draw: Callable[[Plate], None]) -> Image.Image:
    plate = Plate()
    draw(plate)
    card = framed(code, lambda sheet: sheet.paste(pull(plate)))
    card.info["quality"] = QUALITY
    return card


PICTURES = {
    f"decks/lost-heir/{code}": partial(_blank, code, draw)
    for code, draw in (("BLANK1", _carved), ("BLANK2", _wreath))
}
