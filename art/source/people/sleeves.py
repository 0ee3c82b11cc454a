"""Sleeves, hung between shoulder, elbow and wrist and creased by the bend of the arm."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from ..press import Floats, resample
from .cloth import Crease, bullion, creased, pelt, woollen
from .coats import Coat
from .dress import linen
from .solids import Finish, Surface, ease, stack, table, unit

ROWS, COLUMNS = 250, 171
GIRTH = 50  # the radius at which the chart round a sleeve is in true millimetres


def _creases(elbow: float, length: float, bend: float, seed: int) -> list[Crease]:
    """On a chart of distance round from the crook of the arm, and distance down from the shoulder."""
    dice = np.random.default_rng(seed)
    creases: list[Crease] = []
    for side in (-1, 1):
        # Folds fan out from the crook; others drag from the armpit and break above the cuff.
        for start, end, reach, depth in ((-4, -8, 112, 10), (-22, -78, 104, 8), (18, 70, 100, 8)):
            a, b = elbow + start + dice.normal(0, 4), elbow + end + dice.normal(0, 10)
            knots = [(-side * 10, a), (side * reach * 0.6, b), (side * reach, b + 22 * np.sign(end))]
            creases.append((knots, depth * (0.55 + 0.4 * bend)))
        drift = float(dice.normal(0, 8))
        creases += [
            ([(side * 22, 70), (side * 58 + drift, elbow * 0.45), (side * 118, elbow * 0.62)], 6.5),
            ([(side * 128, length - 84), (side * 78, length - 96 + drift), (side * 30, length - 128)], 5),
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
    spine = straight + (ndimage.gaussian_filter1d(straight, 3, axis=0) - straight) * ease(
        np.abs(np.linspace(0, length, ROWS) - to_elbow), 90, 60
    )[:, None]  # fmt: skip
    way = unit(np.gradient(spine, axis=0))
    hinge = unit(np.cross(upper, fore) + 1e-4)
    crook = np.cross(hinge, way)
    run, turn = np.meshgrid(np.linspace(0, length, ROWS), np.linspace(-np.pi, np.pi, COLUMNS), indexing="ij")
    out = crook[:, None] * np.cos(turn)[..., None] + hinge * np.sin(turn)[..., None]
    radius = girth * table(
        run, (0, 47), (to_elbow * 0.5, 50), (to_elbow, 47), (length - 70, 40), (length, 35)
    )
    # Cloth rests on top of the arm and hangs slack beneath it, in flat planes that zigzag near the elbow.
    slack = out[..., 1].clip(0) ** 3 * ease(run, 60, to_elbow) * ease(run, length, length - 120)
    zigzag = np.abs((run / 64 + np.abs(turn) * 0.5) % 1 - 0.5) - 0.25
    planes = np.abs((turn * 3 / np.pi + run / 420) % 1 - 0.5) - 0.25
    radius *= 1 + 0.2 * slack + 0.11 * planes + 0.17 * zigzag * ease(np.abs(run - to_elbow), 150, 50)
    radius *= (1 - (1 - run / (46 * girth)).clip(0) ** 2.1) ** 0.5 + 1e-3
    height, shade = creased(
        turn * GIRTH, run, _creases(to_elbow, length, float(1 - upper @ fore) * 0.7, side + 3)
    )

    # Seen from the side, true rings would be straight, so they are bowed to show the arm's roundness.
    chart = stack(turn * GIRTH, run + 15 * out[..., 2] + 9 * out[..., 0] * side + height * 0.6)

    def shell(lift: Floats | float, finish: Finish, keep: Floats) -> Surface:
        return Surface(spine[:, None] + out * (radius + lift)[..., None], finish, chart, keep)

    cloth, back = replace(woollen(coat.colour, tweed=coat.tweed), wrapped=True), length - run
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
