"""Things to hold, in millimetres. Each is upright, with its origin where the hand takes it."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from ..press import (
    EVERYWHERE,
    Colour,
    Plate,
    arc,
    area,
    line,
    moved,
    oval,
    resample,
    spline,
    strokes,
    through,
)
from .clay import merged
from .description import BRASS
from .hands import WRITE
from .solids import Finish, Surface, ball, depth_inside, laid, metal, stack, tube, unit, vector

EBONY = Finish("#6a6470", 0.32, 0.55, 80, gloss=1)
WOOD = Finish("#b0703c", 0.16, 0.6, 80, gloss=0.8)
PENCIL_POINT = WRITE.hold + 48 * unit(WRITE.hold - vector(46, 66, 0))  # in the writing hand's own space


def lathed(profile: str, finish: Finish) -> Surface:
    """A turned form, from spline text of "radius,y" running downwards."""
    radius, y = resample(spline(profile, closed=False), 110).T[..., None]
    about = np.linspace(-np.pi, np.pi, 41)
    return Surface(stack(radius * np.sin(about), y, radius * np.cos(about)), finish)


def polished(colour: Colour = BRASS) -> Finish:
    return Finish(colour, 0.06, 0.75, 90, outline=0.9, bend=0, gloss=1)


def ring(x: float, y: float, rx: float, ry: float, wire: float, finish: Finish) -> Surface:
    return tube(stack(*arc(x, y, rx, ry)[:-1:4].T, 0), [wire, wire], finish, closed=True)


def sheet(painting: Plate, curl: float = 8) -> list[Surface]:
    """Paper printed with `painting`, whose units are millimetres and whose origin is the paper's."""
    across, down = np.meshgrid(np.linspace(0, 1, 40), np.linspace(0, 1, 50))
    x = painting.sheet.left / painting.scale + across * painting.width
    y = painting.sheet.top / painting.scale + down * painting.height
    wave = curl * (np.sin(across * 4 + down * 2.5) * 0.6 + np.cos(down * 6) * 0.4)
    finish = Finish("#ffffff", 0, 0.3, 8, outline=0.9, painting=painting)
    return [Surface(stack(x + wave * 0.3, y + wave * 0.25, wave), finish, stack(x, y))]


def slab(left: float, top: float, right: float, bottom: float, z: float, finish: Finish) -> Surface:
    x, y = np.meshgrid(np.linspace(left, right, 8), np.linspace(top, bottom, 8))
    return Surface(stack(x, y, z), finish)


def stuffed(outline: str, painting: Plate, plump: float = 9) -> Surface:
    """A soft flat thing, such as a mitten or a bag, cut to an outline and coloured by `painting`."""
    left, top, right, bottom = area(outline).bounds
    x, y = np.meshgrid(np.linspace(left - 2, right + 2, 70), np.linspace(top - 2, bottom + 2, 70))
    inside = depth_inside(outline, x, y)
    swell = plump * np.sqrt(1 - (1 - inside / inside.max()).clip(0, 1) ** 2)
    return Surface(stack(x, y, swell), Finish("#ffffff", 0.06, 0.5, painting=painting), stack(x, y), inside)


def notebook() -> list[Surface]:
    """Open, half filled, and held by the middle of its right edge."""
    page, dice = Plate(140, 170, 3, origin=(-140, -100)), np.random.default_rng(1)
    page.tint(EVERYWHERE, "#fffdf4")
    for y in range(-78, 66, 16):
        page.tint(line([(-140, y), (0, y)], 0.9), "#88a8d0")
        for start in (-130, -98, -66, -34) if y < -40 else ():
            run = np.linspace(0, 1, 60)
            loops = np.sin(run * dice.uniform(26, 36)) * np.interp(
                run, np.linspace(0, 1, 8), dice.uniform(1, 5, 8)
            )
            page.ink(line(np.c_[start + run * 26 + loops * 0.6, y - 4 - loops], 0.9))
    cover = Finish("#8c4838", 0.3, 0.4)
    return [
        *sheet(page, 1),
        slab(-145, -104, 4, 75, -4, cover),
        tube([(-145, -103, 1), (4, -103, 1)], [5, 5], cover),
    ]


def baton() -> list[Surface]:
    return [lathed("0,-270 15,-262 17,-230 13,-60 16,-52 11,-44 12,40 17,52 0,64", WOOD)]


def lantern(tin: Colour = BRASS) -> list[Surface]:
    """A hurricane lamp that hangs from its bail. The flame is at y 160."""
    bright, glass = polished(tin), Finish("#ffe890", 0, 0.12, 90, outline=0.7, gloss=1, casts=False)
    pieces = [
        tube([(-50, 100, 0), (-44, 34, 0), (0, 0, 0), (44, 34, 0), (50, 100, 0)], [2.6, 2.6], EBONY),
        lathed("0,52 16,55 27,68! 19,70! 20,92! 34,102 36,110! 0,110", bright),
        lathed("26,108 37,135 41,165 30,198", glass),
        lathed("0,194 34,195! 32,204! 22,208! 48,216 54,226! 54,246! 58,252! 0,253", bright),
        tube(
            [(0, 190, 42), (1, 165, 44), (-1, 134, 42)],
            [2, 10, 8, 4, 0.3],
            Finish("#ff9a30", 0, 0, outline=0.3),
            0.2,
        ),
        ball((0, 176, 47), (4.5, 11, 1), Finish("#ffffff", 0, 0, outline=0)),
    ]
    for side in (-1, 1):
        frame = [(side * 18, 82, 0), (side * 46, 92, 0), (side * 55, 125, 0), (side * 52, 224, 0)]
        pieces.append(tube(frame, [5.5, 5.5], bright))
        pieces.append(
            tube([(side * 16, 110, 34), (side * 27, 155, 36), (side * 20, 198, 28)], [1.1, 1.1], EBONY)
        )
    return pieces


def magnifier() -> list[Surface]:
    """The lens is left open, at y -135 with a radius of 42."""
    return [
        lathed("0,-60 10,-58! 9,-40 12,30 13,52 0,62", EBONY),
        lathed("4,-92 5,-76 11,-68 7,-62 12,-56 0,-54", polished()),
        ring(0, -135, 42, 42, 4.6, polished()),
    ]


def magnify(plate: Plate, x: float, y: float, radius: float, power: float = 1.5) -> None:
    """Enlarge what is already on the plate under a lens, and put a gleam on the glass."""
    lens = oval(x, y, radius)
    window = plate.sheet.cut_to(lens.bounds)
    across, down = window.grid()
    share = 1 / power + (1 - 1 / power) * (np.hypot(across - x, down - y) / radius).clip(0, 1) ** 4
    rows = (y + (down - y) * share) * plate.scale - plate.sheet.top - 0.5
    columns = (x + (across - x) * share) * plate.scale - plate.sheet.left - 0.5
    for layer in (*np.moveaxis(plate.colour, 2, 0), plate.tone, plate.key):
        layer[window.inside(plate.sheet)] = ndimage.map_coordinates(layer, [rows, columns], order=1)
    plate.tint(lens, "#e0f4f8", 0.22)
    gleams = [arc(x, y, radius * 0.82, radius * 0.82, *span) for span in ((195, 255), (20, 55))]
    plate.shape(strokes(gleams, radius * 0.1), "#ffffff", outline=0)


def telescope() -> list[Surface]:
    return [
        lathed("0,-215 30,-215! 30,-200! 26,-198! 26,-130! 29,-128! 29,-118! 0,-118", polished()),
        lathed("24,-120 17,50", WOOD),
        lathed(
            "0,48 21,48! 21,60! 15,61! 15,110! 17,111! 17,118! 11,119! 11,160! 15,163! 14,172! 0,173",
            polished(),
        ),
    ]


def telephone() -> list[Surface]:
    """A candlestick telephone held by the stem. The mouthpiece points along x, at y -112."""
    cup = (
        lathed("0,-48 29,-70! 32,-67! 15,-40 12,-24", EBONY),
        lathed("0,-26 30,-24! 32,-6! 18,8 0,12", polished()),
    )
    return [
        lathed("0,-100 8,-98 9,-84 16,-76 12,-68! 12,72! 20,84 52,98 60,110! 60,120! 0,121", polished()),
        lathed("0,-70 15,-70! 15,-56! 0,-56", EBONY),
        lathed("0,64 15,64! 18,80! 0,80", EBONY),
        tube([(-10, -58, 0), (-34, -62, 0), (-50, -74, 0)], [3.5, 3, 4.5], polished()),
        *(piece.placed(lambda p: stack(-p[..., 1], -p[..., 0] - 112, p[..., 2])) for piece in cup),
    ]


def receiver() -> list[Surface]:
    """The earpiece, with its cup at y -80 and its cord leaving at y 66."""
    return [lathed("0,-82 30,-82! 31,-68! 20,-56 14,-30 13,50 16,56 8,66 0,67", EBONY)]


def pencil(colour: Colour = "#d8483c") -> list[Surface]:
    """Its point is at y 48."""
    return [
        lathed("0,-112 4.6,-112! 4.6,28", polished(colour)),
        lathed("4.6,28 1.8,42", Finish("#f4d8a8", 0, 0.3, outline=0.7)),
        lathed("1.8,42 0.2,48", EBONY),
    ]


def pen_in_hand() -> list[Surface]:
    """A pencil as it lies in `hands.WRITE`, to be placed by `HalfLength.hand_frame`."""
    return [piece.placed(laid(vector(*WRITE.hold), PENCIL_POINT)) for piece in pencil()]


def whistle() -> list[Surface]:
    return [
        lathed("0,-44 6,-44! 5,-30! 9,-24! 9,30! 4,38 0,40", polished("#eef1f7")),
        ring(0, 44, 6, 6, 1.4, metal(BRASS)),
    ]


def beads(knots: ArrayLike, colour: Colour = BRASS) -> Surface:
    """A fine chain through the knots, for a watch or a whistle."""
    course, link = through(knots), metal(colour, 0.55)
    length = float(np.linalg.norm(np.diff(course, axis=0), axis=1).sum())
    return merged([ball(bead, 3.3, link) for bead in resample(course, round(length / 6))])


def watch(hour: float) -> list[Surface]:
    """A pocket watch with its origin at the middle of the dial and its bow at y -52."""
    dial, up = Plate(80, 80, 4, origin=(-40, -40)), np.array([(0, 0), (0, -1)])
    dial.ink(strokes((moved(up * 8 - [0, 21], turn=30 * mark) for mark in range(12)), 2.4))
    dial.ink(line(moved(up * 16, turn=30 * hour), 2.6) | line(moved(up * 25, turn=360 * hour), 1.8))
    dial.ink(oval(0, 0, 3))
    face = ball((0, 0, 4), (33, 33, 3), Finish("#ffffff", 0, 0.05, painting=dial))
    return [
        replace(face, chart=face.points[..., :2]),
        ring(0, 0, 35, 35, 5, polished()),
        ball((0, -43, 0), 6, polished()),
        ring(0, -52, 10, 8, 2, polished()),
    ]
