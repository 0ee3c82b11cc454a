"""The marks of rank, modelled on a `Torso` and put on with `HalfLength.wear`."""

from collections.abc import Sequence

import numpy as np

from ..press import Colour, Floats, resample, through
from .clay import merged
from .cloth import bullion, woollen
from .coats import Torso
from .description import BRASS, SILVER
from .props import beads
from .solids import Finish, Surface, ball, metal, stack, tube, vector

RIBBONS = ("#d8443c", "#f4ecd8"), ("#4c8c58", "#f2c14e"), ("#f4ecd8", "#4a6cc0"), ("#f09a38", "#8c3050")


def _draped(torso: Torso, knots: Sequence[tuple[float, float]], lift: float, spacing: float) -> Floats:
    x, y = through(knots).T
    course = torso.front(x, y, lift)
    return resample(course, round(float(np.linalg.norm(np.diff(course, axis=0), axis=1).sum()) / spacing))


def boss(
    centre: Floats, radius: float, colour: Colour = BRASS, points: int = 12, depth: float = 0.14
) -> Surface:
    """A fluted plaque; with few points and a greater depth, a star."""
    turn, ring = np.linspace(0, 2 * np.pi, points * 8 + 1)[None, :], np.linspace(0.01, 1, 6)[:, None]
    ray = np.abs(turn * points / (2 * np.pi) % 1 - 0.5) * 2
    reach = radius * ring * (1 - depth + depth * ray)
    relief = radius * (0.25 * (1 - ring) + 0.16 * ring * ray)
    return Surface(centre + stack(reach * np.sin(turn), -reach * np.cos(turn), relief), metal(colour, 0.8))


def chain(torso: Torso, knots: Sequence[tuple[float, float]], colour: Colour = SILVER) -> list[Surface]:
    """A fine chain that lies on the coat."""
    return [beads(_draped(torso, knots, 16, 6), colour)]


def chain_of_office(torso: Torso, enamel: Colour = "#3c68b8", drop: float = 320) -> list[Surface]:
    knots = [(-118, 166), (-108, 225), (-66, drop - 30), (0, drop), (66, drop - 30), (108, 225), (118, 166)]
    course, gem = _draped(torso, knots, 32, 36), metal(enamel, 0.5)
    pendant = torso.front(0, drop + 50, 30)
    return [
        *(tube(course + vector(0, dy, -3), [2.6, 2.6], bullion(BRASS)) for dy in (-7, 7)),
        merged([boss(link, 16.5, points=8, depth=0.22) for link in course]),
        merged([ball(link + vector(0, 0, 4), (6.5, 6.5, 3), gem) for link in course]),
        tube([pendant - [0, 52, 0], pendant], [4, 4], metal(BRASS)),
        boss(pendant, 36, points=16, depth=0.2),
        ball(pendant + vector(0, 0, 6), (20, 22, 6), gem),
        boss(pendant + vector(0, 0, 12), 13, points=5, depth=0.55),
    ]


def medals(torso: Torso, count: int = 4, x: float = 42, y: float = 262) -> list[Surface]:
    pieces = []
    for k in range(count):
        middle, (ground, stripe) = x + 26 * k, RIBBONS[k % len(RIBBONS)]
        for half, colour, lift in ((12, ground, 15), (4, stripe, 16)):
            across, down = np.meshgrid(np.linspace(-half, half, 4), np.linspace(0, 38, 4))
            silk = Finish(colour, 0.06, 0.3, 90, outline=0.7 if half > 5 else 0.3)
            pieces.append(Surface(torso.front(middle + across, y + down, lift + 3), silk))
        centre = torso.front(middle, y + 51, 24)
        pieces.append(boss(centre, 14, (BRASS, SILVER)[k % 2], *((6, 0.45) if k % 3 == 0 else (14, 0.08))))
    return pieces


def aiguillette(torso: Torso, side: int = -1, colour: Colour = BRASS) -> list[Surface]:
    """Plaited cords looped from one shoulder to the breast."""
    pieces, gold = [], metal(colour, 0.6)
    for sag in (300, 350):
        knots = [(side * 138.0, 178.0), (side * 122, sag - 40), (side * 66, sag), (side * 8, 250)]
        course = _draped(torso, knots, 24, 3)
        twist = np.arange(len(course)) * 0.6
        for phase in (0, np.pi):
            wound = 3.4 * stack(np.cos(twist + phase), np.cos(twist + phase) * 0.7, np.sin(twist + phase))
            pieces.append(tube(course + wound, [3.6, 3.6], gold))
    for x in (14, 30):
        tag = torso.front([side * 8, side * x, side * (x + 2)], [250, 320, 392], 32)
        pieces.append(tube(tag, [2, 2, 2, 2.4, 5.5, 4, 0.6], gold))
    return pieces


def epaulettes(torso: Torso, colour: Colour = BRASS, fringe: bool = True) -> list[Surface]:
    pieces, lace, tip = [], bullion(colour), 178 * torso.broad
    for side in (-1, 1):
        board = [(side * (torso.neck + 18), 130, -8), (side * tip * 0.7, 150, -8), (side * tip, 174, -8)]
        pieces.append(tube(board, [3, 5, 6, 6, 1], lace, 4))
        if fringe:
            pieces.append(ball((side * tip, 178, -10), (44, 15, 50), lace))
            turn = np.linspace(-2.2, 2.2, 27)
            rim = stack(side * (tip + 45 * np.cos(turn)), 182 + 5 * np.cos(turn), 52 * np.sin(turn) - 10)
            flare = (rim - [side * tip, 182, -10]) * 0.24
            cords = [[p, p + f + [0, 16, 0], p + f + [0, 48, 0]] for p, f in zip(rim, flare, strict=True)]
            pieces.append(merged([tube(cord, [4, 4.6, 4.6, 4.6, 3], metal(colour, 0.8)) for cord in cords]))
    return pieces


def belt(
    torso: Torso, colour: Colour = "#5a4a44", buckle: Colour = SILVER, level: float = 545
) -> list[Surface]:
    leather = Finish(colour, 0.2, 0.5, 90, bend=0, gloss=0.9)
    clasp = torso.front(0, level, 19)
    return [
        torso.shell(15, leather, 23 - np.abs(torso.y - level)),
        boss(clasp, 27, buckle, 20, 0.05),
        ball(clasp + vector(0, 0, 4), (14, 14, 6), metal(buckle)),
    ]


def pockets(torso: Torso, colour: Colour, button: Colour = BRASS) -> list[Surface]:
    return [
        torso.shell(13, woollen(colour, 80), torso.pattern("46,280! 118,280! 116,362! 50,366!")),
        torso.shell(16, woollen(colour), torso.pattern("43,264! 121,264! 121,288! 82,304! 43,288!")),
        torso.studs([(-84, 287), (84, 287)], button, 19, 6.5),
    ]


def collar_badges(torso: Torso, colour: Colour = SILVER) -> list[Surface]:
    return [boss(torso.front(x, 134, 15), 9, colour, 6, 0.4) for x in (-24, 24)]
