"""The people in the motor cars, in metres, facing z with their feet at the origin."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..press.curves import Floats
from .clay import Clay
from .solids import Solid, Stuff, aimed, ball, lathe, rod, skin

HatStyle = Literal["helmet", "trilby", "bowler", "cap", "peaked", "cloche", "top"]
# Profiles of "radius,y", from the level of the brow.
_HATS: dict[HatStyle, str] = {
    "helmet": "0.125,-0.03! 0.102,0.01 0.094,0.11 0.055,0.19 0.016,0.21! 0.018,0.235 0,0.245",
    "trilby": "0.16,-0.005! 0.094,0.015! 0.078,0.115! 0,0.1",
    "bowler": "0.135,0.02 0.115,0.005 0.092,0.012! 0.086,0.08 0.05,0.12 0,0.128",
    "cap": "0.09,0! 0.116,0.035 0.08,0.07 0,0.085",
    "peaked": "0.092,0! 0.092,0.045! 0.125,0.08! 0,0.095",
    "cloche": "0.125,-0.045 0.098,0 0.085,0.07 0,0.11",
    "top": "0.14,0.015 0.088,0.01! 0.094,0.18! 0,0.18",
}


@dataclass(frozen=True)
class Costume:
    coat: str
    trousers: str = "#2a2430"
    hat: HatStyle | None = "trilby"
    hat_colour: str = "#2a2430"
    hem: float = 1  # 0.4 for a jacket, 1 at the knee
    skin: str = "#f4c098"
    girth: float = 1
    belt: str | None = None
    buttons: str | None = None
    scarf: str | None = None
    skirt: bool = False  # slim legs, narrow shoulders


def _way(forward: float, out: float = 0) -> Floats:
    """A bone's direction, in degrees from hanging straight down."""
    a, b = np.radians([forward, out])
    return np.array([np.sin(b), -np.cos(a) * np.cos(b), np.sin(a) * np.cos(b)])


def _head(costume: Costume) -> list[Solid]:
    flesh, felt = Stuff(costume.skin), Stuff(costume.hat_colour, 0.15)
    parts = [
        ball((0, 0.005, 0.012), (0.074, 0.112, 0.088), flesh, 2.4),
        ball((0, 0.04, -0.014), (0.08, 0.086, 0.088), Stuff("#3a2422")),
        rod([(0, 0.03, 0.09), (0, -0.022, 0.108)], (0.008, 0.017), flesh),
        rod([(0, -0.16, -0.02), (0, -0.04, -0.005)], 0.05, flesh),
        *(ball((side * 0.032, 0.022, 0.088), (0.017, 0.007, 0.01), Stuff("#3a2422")) for side in (-1, 1)),
    ]
    if costume.hat:
        hat = [lathe(_HATS[costume.hat], felt, depth=1.15)]
        if costume.hat in ("cap", "peaked"):
            hat.append(ball((0, 0.004, 0.09), (0.08, 0.01, 0.075), felt))
        if costume.hat in ("helmet", "peaked"):
            hat.append(ball((0, 0.07, 0.112), (0.024, 0.03, 0.012), Stuff("#fff0c8", shines=True)))
        parts += aimed(hat, (0, 0.052, 0), (0, 1, 0.06))
    return parts


def _skeleton(breadth: float) -> tuple[Floats, list[Floats], list[Floats]]:
    """The direction of the spine, each leg (hip, knee, ankle, toe) and each arm (shoulder, elbow, wrist)."""
    up, legs, arms = -_way(-4), [], []
    for side in (1, -1):
        steps = [
            (side * 0.085, 0, 0),
            _way(88, side * 2.28) * 0.45,
            _way(60, side * 1.14) * 0.44,
            _way(76) * 0.18,
        ]
        legs.append(np.cumsum(np.array(steps), axis=0))
        steps = [up * 0.48 + (side * breadth, 0, 0), _way(32, side * 4) * 0.3, _way(104) * 0.26]
        arms.append(np.cumsum(np.array(steps), axis=0))
    hips = (0, 0.035 - min(leg[:, 1].min() for leg in legs), 0)
    return up, [leg + hips for leg in legs], [arm + hips for arm in arms]


def motorist(costume: Costume) -> list[Solid]:
    """Seated, with both hands held out to the wheel."""
    girth, slim = costume.girth, 0.72 if costume.skirt else 1
    up, legs, arms = _skeleton(0.16 if costume.skirt else 0.185)
    hips, ahead = (legs[0][0] + legs[1][0]) / 2, np.cross((1, 0, 0), up)
    coat, trousers, parts = Clay(0.014), Clay(0.014), []
    for side, leg, arm in zip((1, -1), legs, arms, strict=True):
        flank, grasp = np.array([side, 0, 0]), arm[2] + (arm[2] - arm[1]) * 0.25
        trunk = [hips + flank * 0.05, hips + up * 0.2 + flank * 0.04, hips + up * 0.41 + flank * 0.07 * slim]
        coat.limb(trunk, np.array([0.115, 0.1 * girth, 0.105]) * girth, 0.04)
        coat.limb([hips + up * 0.55, arm[0]], [0.055, 0.055], 0.04)
        coat.limb(arm, [0.058, 0.052, 0.042], 0.012)
        trousers.limb(leg[:3], np.array([0.085, 0.066, 0.054 * slim]) * slim, 0.01)
        parts.append(
            rod(
                [leg[2] - (leg[3] - leg[2]) * 0.3 - (0, 0.03, 0), leg[3]],
                (0.036, 0.05, 0.04, 0.022),
                Stuff("#20161c", 0.3),
            )
        )
        parts.append(
            rod([arm[2], grasp + (grasp - arm[2]) * 0.6], (0.026, 0.04, 0.036, 0.018), Stuff(costume.skin))
        )

    # The skirts are a pleated cone round both thighs.
    down, about = np.meshgrid(
        np.linspace(0, 1, 14), np.linspace(0, 2 * np.pi, 64, endpoint=False), indexing="ij"
    )
    outward = np.stack([np.cos(about), 0 * about, np.sin(about)], axis=-1)
    knees = np.array([leg[1] for leg in legs]) - hips
    pull = np.exp(outward @ knees.T * 9)
    hem = (pull @ knees / pull.sum(axis=-1, keepdims=True)) * (0.7, 1.12, 1) * costume.hem
    reach = outward * (0.15, 0, 0.112) * girth * (1 + down * (0.16 + 0.09 * np.sin(about * 9)))[..., None]
    waist = hips + up * 0.14
    parts.append(skin(waist + (hem + hips - waist) * down[..., None] + reach, Stuff(costume.coat)))

    if costume.belt:
        parts += aimed(
            [lathe("0.155,-0.025 0.155,0.025", Stuff(costume.belt), 2.5, 0.78)],
            hips + up * 0.18,
            up,
            size=girth**1.6,
        )
    if costume.buttons:
        front = hips + ahead * 0.116 * girth
        parts += [
            ball(front + up * y, 0.013, Stuff(costume.buttons, shines=True)) for y in (0.26, 0.34, 0.42)
        ]
    neck = hips + up * 0.57
    if costume.scarf:
        tail = neck + np.array([(0, 0, -0.05), (0.04, -0.04, -0.18), (0.06, -0.2, -0.16)])
        parts += [
            ball(neck, (0.082, 0.045, 0.088), Stuff(costume.scarf)),
            rod(tail, 0.032, Stuff(costume.scarf)),
        ]
    parts += aimed(
        _head(costume),
        neck + up * 0.12 + ahead * 0.015,
        up + np.array([0, 1.5, 0]),
    )
    return [coat.fired(Stuff(costume.coat)), trousers.fired(Stuff(costume.trousers)), *parts]
