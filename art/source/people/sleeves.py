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
        for start, end, reach, depth in ((-8, -2, 104, 8), (-36, -74, 92, 6.5), (26, 62, 96, 6.5)):
            a, b = elbow + start + dice.normal(0, 5), elbow + end + dice.normal(0, 9)
            knots = [(-side * 14, a), (side * reach * 0.62, b - 4), (side * reach, b + 16 * np.sign(end))]
            creases.append((knots, depth * (0.6 + 0.4 * bend)))
        drift = float(dice.normal(0, 8))
        creases += [
            ([(side * 34, 84), (side * 72 + drift, elbow * 0.52), (side * 112, elbow * 0.6)], 3.6),
            ([(side * 14, length - 118), (side * 70, length - 92 + drift), (side * 112, length - 100)], 3.6),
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
    spine = straight + (ndimage.gaussian_filter1d(straight, 4.5, axis=0) - straight) * ease(
        np.abs(np.linspace(0, length, ROWS) - to_elbow), 90, 60
    )[:, None]  # fmt: skip
    way = unit(np.gradient(spine, axis=0))
    hinge = unit(np.cross(upper, fore) + 1e-4)
    crook = np.cross(hinge, way)
    run, turn = np.meshgrid(np.linspace(0, length, ROWS), np.linspace(-np.pi, np.pi, COLUMNS), indexing="ij")
    out = crook[:, None] * np.cos(turn)[..., None] + hinge * np.sin(turn)[..., None]
    radius = girth * table(
        run, (0, 49), (to_elbow * 0.5, 49), (to_elbow, 47), (length - 70, 41), (length, 38)
    )
    # Cloth hangs in flat planes, and bunches in a zigzag towards the elbow.
    zigzag = np.abs((run / 52 + np.abs(turn) * 0.5) % 1 - 0.5) - 0.25
    radius *= 1 + 0.03 * np.cos(5 * turn + run / 90) + 0.13 * zigzag * ease(np.abs(run - to_elbow), 130, 40)
    radius *= (1 - (1 - run / (46 * girth)).clip(0) ** 2.1) ** 0.5 + 1e-3
    height, shade = creased(
        turn * GIRTH, run, _creases(to_elbow, length, float(1 - upper @ fore) * 0.7, side + 3)
    )

    def shell(lift: Floats | float, finish: Finish, keep: Floats) -> Surface:
        return Surface(
            spine[:, None] + out * (radius + lift)[..., None], finish, stack(turn * GIRTH, run), keep
        )

    slope = float(np.degrees(np.arctan2(fore[1], fore[0])))
    cloth, back = woollen(coat.colour, (slope + 150) % 180 - 90, coat.tweed), length - run
    seam = 1.3 * ease(np.abs(np.abs(turn) - 2.5), 0.06, 0.01) * ease(run, 30, 60)
    shade = np.maximum(shade, seam)
    arm = replace(shell(height, cloth, back - 14), shade=shade)
    if coat.cut == "buffalo":
        return pelt(arm, coat.colour, 34, side + 3)
    pieces = [
        arm,
        shell(2.5, replace(cloth, outline=0.8), np.minimum(back - 13, 76 - back)),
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
