"""Trees and shrubs, built up from ragged sprays of leaves."""

import numpy as np

from ..press import Colour, Plate, arc, area, areas, mix, moved, ramp, ribbon, through, union

ROUND = arc(0, 0, 1, 1)[:-1:9]
LEAVES = np.array([moved(ROUND * [3.3, 1.8], turn=turn) for turn in range(-60, 61, 15)])
TICK = np.array([(0, 0), (1.6, 0.8), (3.4, 0.3), (1.5, 1.7)])


def bush(
    plate: Plate, x: float, y: float, rx: float, ry: float, colour: Colour = "#8cb468", seed: int = 0
) -> None:
    """A mass of leaves that fills an oval, lit from the upper left."""
    dice = np.random.default_rng(seed)
    size = min(max(min(rx, ry) * 0.3, 6), 15)
    count = round(rx * ry / size**2 * 1.7) + 2
    plate.shape(
        area(ROUND * [rx * 0.85, ry * 0.85] + [x, y]),
        mix(colour, "#305058", 0.4),
        0.55,
        angle=-40,
        pitch=2.4,
        outline=0,
    )
    for reach in np.linspace(1, 0.05, count) ** 0.5:
        turn = dice.uniform(0, 2 * np.pi)
        dx, dy = reach * np.cos(turn), reach * np.sin(turn)
        centre, dark = (
            np.array([x + dx * (rx - size / 2), y + dy * (ry - size / 2)]),
            0.5 + 0.3 * dx + 0.35 * dy,
        )
        leaves = centre + dice.normal(0, 1, (46, 2)).clip(-1.7, 1.7) * [size * 0.62, size * 0.45]
        spray = areas(leaves[:, None] + LEAVES[dice.integers(0, len(LEAVES), len(leaves))])
        spray |= area(centre + ROUND * [size * 0.85, size * 0.6])
        wash = mix(mix(colour, "#fff0a0", dice.uniform(0.1, 0.4)), mix(colour, "#305058", 0.4), dark)
        plate.shape(spray, wash, 0.06 + 0.3 * dark, angle=-40, pitch=2.4, outline=0.42)
        plate.shade(spray * ramp(tuple(centre - size * 0.2), tuple(centre + size * 0.6)), 0.3)
        plate.ink(areas(leaves[:11, None] + TICK) * 0.8)


def tree(
    plate: Plate, x: float, ground: float, height: float, colour: Colour | None = "#8cb468", seed: int = 0
) -> None:
    """An elm or a maple; with no colour, bare for winter."""
    dice, limbs, tips = np.random.default_rng(seed), [], []

    def grow(start: np.ndarray, heading: float, length: float, girth: float, forks: int) -> None:
        end = start + length * np.array([np.sin(heading), -np.cos(heading)])
        course = through([start, (start + end) / 2 + dice.normal(0, length * 0.04, 2), end])
        limbs.append(area(ribbon(course, np.linspace(girth, girth * 0.68, len(course)))))
        if forks == 0:
            tips.append(end)
        for side in (-1, 1) if forks else ():
            grow(
                end,
                heading * 0.8 + side * dice.uniform(0.22, 0.55),
                length * dice.uniform(0.6, 0.8),
                girth * 0.62,
                forks - 1,
            )

    grow(np.array([x, ground]), 0, height * 0.33, height * 0.05, 3 if colour else 6)
    plate.shape(union(limbs), "#8c7460", 0.4, 0.5, 80, 2.4, 0.45)
    for k, (px, py) in enumerate(tips if colour else []):
        bush(
            plate,
            px,
            py + dice.uniform(-0.06, 0.12) * height,
            height * 0.16,
            height * 0.13,
            colour or "",
            seed + k,
        )
