"""Sleeves, hung between shoulder, elbow and wrist and creased by the bend of the arm."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from ..press import Floats, resample
from .cloth import Crease, bullion, creased, pelt, woollen
from .coats import Coat
from .dress import linen
from .solids import Finish, Surface, ease, stack, table, unit

ROWS, COLUMNS = 230, 121
GIRTH = 50  # the radius at which the chart round a sleeve is in true millimetres


def _creases(elbow: float, length: float, bend: float, seed: int) -> list[Crease]:
    """On a chart of distance round from the crook of the arm, and distance down from the shoulder."""
    dice = np.random.default_rng(seed)
    creases: list[Crease] = []
    for side in (-1, 1):
        for start, end, reach, depth in (
            (-14, -10, 112, 8),
            (-42, -92, 100, 7),
            (30, 66, 108, 7),
            (62, 130, 80, 5),
        ):
            a, b = elbow + start + dice.normal(0, 5), elbow + end + dice.normal(0, 10)
            knots = [(-side * 14, a), (side * reach * 0.5, a * 0.72 + b * 0.28), (side * reach, b)]
            creases.append((knots, depth * (0.6 + 0.5 * bend)))
        drift = float(dice.normal(0, 10))
        creases += [
            ([(side * 20, 60), (side * 46 + drift, elbow * 0.45), (side * 98, elbow * 0.66)], 5),
            ([(side * 88, 50), (side * 112, elbow * 0.45), (side * 138 + drift, elbow * 0.85)], 4),
            ([(side * 10, length - 98), (side * 64, length - 84 + drift), (side * 122, length - 96)], 4),
            ([(side * 150, elbow + 30), (side * 122, elbow + 90), (side * 84 + drift, length - 90)], 4),
        ]
    return creases


def sleeve(
    shoulder: Floats, elbow: Floats, wrist: Floats, coat: Coat, girth: float, side: int
) -> list[Surface]:
    upper, fore = unit(elbow - shoulder), unit(wrist - elbow)
    start, end = shoulder - upper * 46 * girth, wrist - fore * 2
    to_elbow = float(np.linalg.norm(elbow - start))
    length = to_elbow + float(np.linalg.norm(end - elbow))
    straight = resample(np.array([start, elbow, end]), ROWS)
    spine = straight + (ndimage.gaussian_filter1d(straight, 7, axis=0) - straight) * ease(
        np.abs(np.linspace(0, length, ROWS) - to_elbow), 90, 60
    )[:, None]  # fmt: skip
    way = unit(np.gradient(spine, axis=0))
    hinge = unit(np.cross(upper, fore) + 1e-4)
    crook = np.cross(hinge, way)
    run, turn = np.meshgrid(np.linspace(0, length, ROWS), np.linspace(-np.pi, np.pi, COLUMNS), indexing="ij")
    out = crook[:, None] * np.cos(turn)[..., None] + hinge * np.sin(turn)[..., None]
    radius = girth * table(
        run, (0, 52), (to_elbow * 0.5, 53), (to_elbow, 49), (length - 70, 41), (length, 38)
    )
    radius *= (1 - (1 - run / (46 * girth)).clip(0) ** 2.4) ** 0.5 + 1e-3
    height, shade = creased(
        turn * GIRTH, run, _creases(to_elbow, length, float(1 - upper @ fore) * 0.7, side + 3)
    )

    def shell(lift: Floats | float, finish: Finish, keep: Floats) -> Surface:
        return Surface(
            spine[:, None] + out * (radius + lift)[..., None], finish, stack(turn * GIRTH, run), keep
        )

    slope = float(np.degrees(np.arctan2(fore[1], fore[0])))
    cloth, back = woollen(coat.colour, (slope + 150) % 180 - 90, coat.tweed), length - run
    arm = replace(shell(height, cloth, back - 14), shade=shade)
    if coat.cut == "buffalo":
        return pelt(arm, coat.colour, 34, side + 3)
    pieces = [
        arm,
        shell(2.5, replace(cloth, angle=cloth.angle + 30), np.minimum(back - 13, 76 - back)),
        shell(-5, linen(coat.linen), 30 - back),
        # The cuff is closed inside, or the background would show past the wrist.
        shell(-radius * ease(back, 26, 6) - 7, replace(cloth, tone=0.8), np.minimum(26 - back, back - 6)),
    ]
    lace = bullion(coat.braid)
    pieces += [shell(4, lace, 4.6 - np.abs(back - 32 - 15 * ring)) for ring in range(coat.rings)]
    if coat.chevrons:
        # They are turned a little to the front of the arm, where they can be seen.
        show = unit(np.array([side * 0.5, -0.2, 1]))
        middle = np.arctan2(show @ hinge, show @ crook[ROWS // 5])
        aside = np.abs((turn - middle + np.pi) % (2 * np.pi) - np.pi) * GIRTH
        for stripe in range(coat.chevrons):
            keep = np.minimum(7 - np.abs(run + aside * 0.7 - 128 - 21 * stripe), 44 - aside)
            pieces.append(shell(height.clip(0) + 2, lace, keep))
    return pieces
