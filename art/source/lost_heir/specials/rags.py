"""A man's cast-off coat on a child: patched, frayed at the cuffs, tied with rope and topped by a muffler."""

from dataclasses import replace

import numpy as np

from ...people import Arm
from ...people.clay import merged
from ...people.cloth import woollen
from ...people.sleeves import sleeve
from ...people.solids import Finish, Surface, ball, stack, tube, unit, vector
from ...press import EVERYWHERE, Plate, area, line, mix, moved, noise, resample, spline, strokes
from .child import Child

Patch = tuple[float, float, float, float, str]  # x, y, half its width, turn, colour; with no colour, a hole


def _tear(cloth: Plate, x: float, y: float, size: float, turn: float) -> None:
    edge = spline(
        "-1.2,0.1! -0.6,-0.25 -0.2,-0.3! -0.1,-0.42! 0.5,-0.3 1.2,-0.1! 0.6,0.2 0.2,0.24! 0.1,0.4! -0.5,0.3"
    )
    hole = area(moved(edge, x, y, size, turn))
    cloth.shape(hole, "#ffd8c0", -0.1, outline=1.5)
    threads = [
        moved(np.array([(k, -0.6), (k + 0.08, 0), (k, 0.6)]), x, y, size, turn)
        for k in (-0.5, -0.2, 0.3, 0.55)
    ]
    cloth.ink(strokes(threads, 1.3) * hole)


def _worn(colour: str, *patches: Patch) -> Plate:
    cloth = Plate(400, 820, 2, origin=(-200, 0))
    cloth.tint(EVERYWHERE, colour)
    cloth.tint((noise(14, 3) * 0.3 + 0.1).clip(), mix(colour, "#f0e0b8", 0.5))
    for x, y, size, turn, dye in patches:
        edge = moved(spline("-1,-1! 0,-0.94 1,-1.05! 0.95,0 1.04,1! 0,1.06 -0.96,0.95!"), x, y, size, turn)
        patch = area(edge)
        if not dye:
            _tear(cloth, x, y, size, turn)
            continue
        cloth.shape(patch, dye, -0.05, outline=1.1)
        for step in (-0.55, 0, 0.55):
            for bar in ([(step, -1), (step, 1)], [(-1, step), (1, step)]):
                cloth.tint(line(moved(np.array(bar), x, y, size, turn), size * 0.16) * patch, "#fff0c8", 0.4)
        tacks = resample(edge, round(size * 0.7)) - [x, y]
        cloth.ink(strokes([np.outer([0.8, 1.18], tack) + np.array([x, y]) for tack in tacks], 2))
    return cloth


def _teeth(along: np.ndarray, seed: int, size: float) -> np.ndarray:
    """The ins and outs of a torn edge."""
    stops = np.arange(-400, 400, 9)
    return np.asarray(np.interp(along, stops, np.random.default_rng(seed).uniform(0, size, len(stops))))


def ragged_sleeve(child: Child, arm: Arm, *patches: Patch) -> list[Surface]:
    """Patches are placed by distance round from the crook of the arm, and down from the shoulder."""
    whole = sleeve(child.shoulder(arm), child.elbow(arm), child.at(*arm.wrist), child.coat, 0.74, arm.side)[0]
    assert whole.chart is not None
    assert whole.keep is not None
    finish = replace(whole.finish, painting=_worn(child.coat.colour, *patches), tone=0.2)
    return [
        replace(whole, finish=finish, keep=whole.keep + 14 - _teeth(whole.chart[..., 0], arm.side + 2, 13))
    ]


def ragged_coat(child: Child, *patches: Patch) -> list[Surface]:
    """It goes over the child's own coat. Patches are placed as on the torso."""
    torso, colour = child.torso, child.coat.colour
    folds = np.sin(torso.across / 11 + np.sin(torso.y / 60) * 1.5) * np.exp(-(((torso.y - 510) / 130) ** 2))
    finish = replace(woollen(colour, gloss=0.25), tone=0.22, form=0.5, painting=_worn(colour, *patches))
    chart = stack(torso.across, torso.y)
    under = torso.shell(17 + 3 * folds, finish, torso.below - 30, shade=0.16 * (-folds).clip(0))
    edge = torso.across + 14 + _teeth(torso.y - 400, 5, 9)
    over = torso.shell(24 + 3 * folds, finish, torso.below - 30, edge, shade=0.16 * (-folds).clip(0))
    hemp, turn = Finish("#ecd090", 0.1, 0.5, 50, outline=0.6), np.linspace(-125, 125, 120)
    waist = torso.at(turn, 486 + turn * 0.08)
    waist += (
        unit((waist - vector(0, 0, -8)) * [1, 0, 2]) * (27 - 7 * np.abs(np.sin(np.radians(turn))))[:, None]
    )
    twists = [
        tube(waist[k : k + 5 : 2] + np.outer([-6, 0, 6], [0, 1, 0]), [2, 5, 2], hemp)
        for k in range(0, 114, 2)
    ]
    knot = waist[42] + vector(0, 0, 8)
    twists += [
        tube([knot, knot + vector(x, 26, 3), knot + vector(x * 1.2, 70, 0)], [4.5, 4.5], hemp)
        for x in (-11, 9)
    ]
    twists.append(ball(knot + vector(0, 0, 4), (11, 11, 7), hemp))
    buttons = [
        ball(torso.front(8, y, 29), (9, 11, 4), Finish(dye, gloss=0.8))
        for y, dye in ((350, "#f8f0d8"), (450, "#585058"))
    ]
    return [replace(under, chart=chart), replace(over, chart=chart), merged(twists), *buttons]


def muffler(child: Child, colour: str) -> list[Surface]:
    wool = Plate(80, 640, 3, origin=(-40, 0))
    wool.tint(EVERYWHERE, colour)
    for y in range(20, 640, 62):
        wool.tint(line([(-40, y), (40, y)], 13), "#fce8b8")
    wool.ink(
        strokes(
            [[(x - 2, y), (x, y + 4), (x + 2, y)] for x in range(-36, 40, 6) for y in range(0, 640, 6)], 0.8
        )
        * 0.5
    )
    finish, torso = Finish(colour, 0.08, 0.55, 30, painting=wool), child.torso

    def knitted(knots: np.ndarray, radii: list[float], flat: float, closed: bool = False) -> Surface:
        piece = tube(knots, radii, finish, flat, closed)
        assert piece.chart is not None
        return replace(piece, chart=piece.chart - [piece.chart[..., 0].mean(), 0])

    about = np.linspace(-180, 180, 12, endpoint=False)
    pieces = []
    for level, dip, reach in ((116, 16, 54), (138, 24, 70)):
        sin, cos = np.sin(np.radians(about)), np.cos(np.radians(about))
        pieces.append(
            knitted(
                stack(reach * sin, level + dip * cos + sin * (level - 126) * 0.5, reach * cos - 10),
                [17, 19, 16, 18],
                1,
                True,
            )
        )
    for x, sway, length in ((30, 34, 170), (14, -16, 230)):
        end = torso.front(
            x + sway * np.array([0, 0.5, 0.8, 1]), 168 + length * np.linspace(0, 1, 4), 30 + length / 20
        )
        pieces.append(knitted(end, [13, 23, 26, 27], 0.3))
        tassels = [
            tube(
                [end[-1] + vector(k, -3, 5), end[-1] + vector(k * 1.1 + k % 3, 30 + k % 7, 6)],
                [3, 3, 1],
                Finish(colour, outline=0.6),
            )
            for k in range(-23, 24, 8)
        ]
        pieces.append(merged(tassels))
    return [*pieces, knitted(torso.front([4, 22, 40], [178, 172, 160], 44), [8, 19, 19, 8], 0.9)]
