"""Trees and bushes: masses of leaf in three flat inks, on trunks that grip the ground."""

from random import Random
from typing import Literal

import numpy as np
import skia

from ..paths import moved
from ..press.curves import Floats, resample
from ..sheet import Sheet
from .brush import at, edge, shape, spray, taper, together
from .camera import Camera
from .light import Light

Inks = tuple[str, str, str]  # shade, body, light
Kind = Literal["oak", "elm", "poplar", "pine", "fir", "bare"]
# For a tree 100 high: the crown's bottom and half width, a clump's width and height, and how many clumps.
_CROWNS = {
    "oak": (30, 40, 19, 13, 17),
    "elm": (24, 23, 15, 11, 17),
    "poplar": (14, 6, 6.5, 15, 14),
    "pine": (62, 25, 17, 6, 8),
}
_LEAF = shape("-1,0! -0.2,-0.48 0.5,-0.34 1.1,0! 0.5,0.34 -0.2,0.48")


def clump(x: float, y: float, rx: float, ry: float, chance: Random, lobes: int = 13) -> skia.Path:
    """A scalloped mass, flatter below than above."""
    turns = (np.arange(lobes) + [chance.uniform(-0.35, 0.35) for _ in range(lobes)]) * 2 * np.pi / lobes
    corners = np.c_[np.cos(turns), np.sin(turns)] * [[chance.uniform(0.8, 1.02)] for _ in range(lobes)]
    path = skia.Path().moveTo(*corners[-1])
    for before, after in zip(np.roll(corners, 1, axis=0), corners, strict=True):
        out = (after - before)[::-1] * (0.5, -0.5) * (0.5 if after[1] > 0.4 else 1)
        path.cubicTo(*(before + out), *(after + out), *after)
    path.close()
    path.transform(skia.Matrix.Translate(x, y).preScale(rx, ry))
    return path


def leaves(
    sheet: Sheet, box: tuple[float, float, float, float], size: float, count: int, *inks: str, seed: int = 0
) -> None:
    """Single leaves, blown about or fallen within left, top, right, bottom."""
    chance = Random(seed)
    for _ in range(count):
        x, y = chance.uniform(box[0], box[2]), chance.uniform(box[1], box[3])
        sheet.fill(
            moved(_LEAF, x, y, size * chance.uniform(0.5, 1.2), chance.gauss(-15, 35)), chance.choice(inks)
        )


def foliage(
    sheet: Sheet, x: float, y: float, rx: float, ry: float, inks: Inks, side: int, seed: int = 0
) -> None:
    """One mass of leaves, lit from our left if `side` is -1. Several make a bush, a hedge or a canopy."""
    chance = Random(seed)
    span = sheet.canvas.getTotalMatrix().mapRadius(max(rx, ry))
    lobes = int(np.clip(span / 3.4, 9, 30))
    mass = clump(x, y, rx, ry, chance, lobes)
    sheet.fill(mass, inks[0])
    with sheet.inside(mass):
        if span > 30:
            spray(sheet, clump(x + side * rx * 0.2, y - ry * 0.2, rx, ry, chance), inks[1], 0.5, ry * 0.2)
        sheet.fill(clump(x + side * rx * 0.3, y - ry * 0.36, rx * 0.95, ry * 0.85, chance, lobes), inks[1])
        sheet.fill(clump(x + side * rx * 0.56, y - ry * 0.62, rx * 0.7, ry * 0.62, chance, lobes), inks[2])
    if span > 50:
        for ink, out in ((inks[0], -0.3), (inks[1], 0), (inks[2], 0.42)):
            u, v = x + side * rx * out, y - ry * (out - 0.2)
            box = (u - rx * 0.7, v - ry * 0.55, u + rx * 0.7, v + ry * 0.55)
            leaves(sheet, box, max(rx, ry) * 7 / span, int(span / 7), ink, seed=chance.randrange(999))


def _boughs(x: float, y: float, turn: float, length: float, depth: int, chance: Random) -> list[skia.Path]:
    way = np.array([np.sin(turn), -np.cos(turn)]) * length
    bend = way / 2 + way[::-1] * (1, -1) * chance.uniform(-0.12, 0.12)
    width = 0.3 * 1.62**depth
    limbs = [taper(f"{x},{y} {x + bend[0]},{y + bend[1]} {x + way[0]},{y + way[1]}", width, width * 0.62)]
    for fork in (-1, 1) if depth else ():
        onward = turn * 0.85 + fork * chance.uniform(0.2, 0.65)
        limbs += _boughs(
            x + way[0], y + way[1], onward, length * chance.uniform(0.62, 0.85), depth - 1, chance
        )
    return limbs


def _parts(kind: Kind, seed: int) -> tuple[skia.Path, list[tuple[float, float, float, float]]]:
    """The wood of a tree 100 high with its foot at the origin, and its clumps."""
    chance = Random(seed)
    if kind == "fir":
        tiers = (
            shape(
                f"0,{-y - 26}! {w * 0.45},{-y - 9} {w},{-y}! {w * 0.4},{-y - 1}!"
                f" 0,{-y + 2}! {-w * 0.4},{-y - 1}! {-w},{-y}! {-w * 0.45},{-y - 9}"
            )
            for y, w in ((8 + i * 11, 24 - i * 3 + chance.uniform(-1, 1)) for i in range(7))
        )
        return together([*tiers, shape("-2,-8! 2,-8! 3,0! -3,0!")]), []
    if kind == "bare":
        return together([taper("0,0 0,-10", 7, 3.6, 3.2), *_boughs(0, -8, 0, 26, 5, chance)]), []
    foot, half, rx, ry, count = _CROWNS[kind]
    stout = 0.55 if kind in ("poplar", "pine") else 1
    wood = [
        taper(
            f"0,0 {chance.uniform(-2, 2)},-30 0,-80",
            *(w * stout for w in (10, 5.4, 4.8, 4.4, 4, 3.6, 3, 2, 1)),
        )
    ]
    clumps = []
    for i in range(count):
        up = 1 - i / (count - 1)
        x = half * (1 - up**2.2) ** 0.6 * np.sin(i * 2.4 + seed) * (0.7 + 0.3 * min(1, up * 4))
        y, size = (
            -foot - ry * 0.6 - up * (100 - foot - ry * 1.5),
            chance.uniform(0.85, 1.15) * (1 - 0.3 * up**3),
        )
        clumps.append((x, y, rx * size, ry * size))
        wood.append(taper(f"0,{y * 0.5} {x * 0.55},{y * 0.78} {x},{y}", 2.6 * stout, 0.8))
    return together(wood), clumps


def tree(
    sheet: Sheet, kind: Kind, x: float, y: float, height: float, inks: Inks, light: Light, seed: int = 0
) -> None:
    """A tree with its foot at x, y."""
    wood, clumps = _parts(kind, seed)
    with at(sheet, x, y, height / 100):
        sheet.fill(wood, inks[0])
        edge(sheet, wood, inks[1], light.side * (7 if kind == "fir" else 1.1), 0)
        if kind == "fir":
            edge(sheet, wood, inks[2], light.side * 2, -1.5)
        for i, place in enumerate(clumps):
            foliage(sheet, *place, inks, light.side, seed * 31 + i)


def plant(
    sheet: Sheet,
    camera: Camera,
    kind: Kind,
    x: float,
    y: float,
    metres: float,
    inks: Inks,
    light: Light,
    seed: int = 0,
) -> None:
    """A tree of a true height, standing on the ground seen at x, y and throwing its shadow there."""
    wood, clumps = _parts(kind, seed)
    fall = light.cast(np.array([0, -metres / 100, 0]))
    across = np.cross(fall, (0, 1, 0)) / np.linalg.norm(fall) * metres / 100
    with skia.AutoCanvasRestore(sheet.canvas):
        sheet.canvas.saveLayerAlpha(None, 130)
        for part in (wood, *(clump(*place, Random(i)) for i, place in enumerate(clumps))):
            sheet.fill(camera.onto(part, camera.ground(x, y), across, fall), light.dark)
    tree(sheet, kind, x, y, metres * camera.metre(y), inks, light, seed)


def hedge(
    sheet: Sheet, camera: Camera, line: Floats, metres: float, inks: Inks, side: int, seed: int = 0
) -> None:
    """Bushes along a line of points on the ground, the farthest first."""
    chance = Random(seed)
    length = float(np.linalg.norm(np.diff(line, axis=0), axis=1).sum())
    for point in sorted(resample(line, int(length / metres * 1.3) + 2), key=lambda point: -point[2]):
        x, y = camera.spot(point)
        size = metres * camera.focal / point[2] * chance.uniform(0.5, 0.75)
        if -60 < x < 710 and y < 900:
            foliage(sheet, x, y - size * 0.6, size * 1.4, size, inks, side, chance.randrange(999))
