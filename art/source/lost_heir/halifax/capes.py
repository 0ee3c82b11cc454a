"""Lined capes that hang over an arm or are thrown back from it, and fly in the wind."""

import numpy as np

from ...people.cloth import woollen
from ...people.coats import Torso
from ...people.regalia import boss, chain
from ...people.solids import Surface, ease, normals, stack, table, tube
from ...press import Colour

# The front edge, as a level and the degrees round from the breastbone.
Edge = tuple[tuple[float, float], ...]
DRAPED: Edge = ((132, 14), (175, 14), (260, 30), (420, 50), (700, 66))
THROWN: Edge = ((132, 14), (178, 16), (212, 42), (236, 78), (290, 102), (700, 100))
OPEN = (132, 84), (230, 92), (700, 100)  # right back, clear of the shoulder


def cape(
    torso: Torso,
    colour: Colour,
    lining: Colour,
    edges: tuple[Edge, Edge] = (DRAPED, DRAPED),
    wind: float = 0,
    hem: float = 600,
    clasp: Colour | None = None,
    tweed: bool = False,
) -> list[Surface]:
    """`edges` are on our left and our right. `wind` carries the hem that many millimetres to the right."""
    y, share = np.meshgrid(
        132 + (hem - 132) * np.linspace(0, 1, 110) ** 1.4, np.linspace(0, 1, 260), indexing="ij"
    )
    start, end = table(y, *edges[0], smooth=5), 360 - table(y, *edges[1], smooth=5)
    angle, broad = -np.radians(start + (end - start) * share), torso.broad / 0.9
    neck = (torso.neck + 26) / broad
    half = table(y, (130, neck), (148, 124), (174, 194), (220, 234), (400, 272), (700, 300), smooth=5)
    deep = table(y, (130, torso.neck + 22), (170, 96), (250, 134), (420, 166), (700, 180), smooth=6)
    waves = np.sin(share * 84 + 1.7 * np.sin(share * 31) + y / 150) * ease(y, 170, 460)
    flare = (1 + 0.07 * waves) * broad
    lee = ease(np.sin(angle) * np.sign(wind), -0.5, 1) * ((y - 190).clip(0) / (hem - 190)) ** 1.5
    points = stack(
        half * flare * np.sin(angle) + wind * lee,
        y - abs(wind) * 0.9 * lee**1.5 + 12 * waves * ease(y, hem - 200, hem),
        deep * flare * np.cos(angle) - 16,
    )
    cloth, folds = woollen(colour, 66, tweed), 0.3 * ease(waves, -0.3, -1)
    border = np.vstack([points[::3, 0], points[-1, ::2], points[::-3, -1]])
    stand = 13 + 5 * ease(torso.below, 10, 44)
    pieces = [
        Surface(points, cloth, shade=folds),
        Surface(points + 4.5 * normals(points), woollen(lining, 70), shade=folds - 0.12),
        *(tube(part, [2.6, 2.6], cloth) for part in np.array_split(border, 6)),
    ]
    if clasp:
        pieces.append(torso.shell(stand, cloth, torso.below - 16, 52 - torso.below, np.abs(torso.angle) - 26))
        pieces += [boss(torso.front(x, 178, 48), 12, clasp) for x in (-52, 52)]
        links = chain(torso, [(-50, 178), (0, 202), (50, 178)], clasp)
        pieces += [link.placed(lambda p: p + np.array([0, 0, 24])) for link in links]
    return pieces
