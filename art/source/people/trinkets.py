"""Spectacles, earrings and pipes."""

from dataclasses import replace

import numpy as np

from ..press import arc
from .description import BRASS, Pose, Spectacles
from .face import SIDES
from .head import Head
from .solids import Finish, Surface, ball, metal, stack, tube


def _spectacles(head: Head, style: Spectacles, near: int) -> list[Surface]:
    horn = style == "horn"
    rim = metal("#6b4030" if horn else "#e9b848", 0.66)
    wire = [1.7, 1.7] if horn or style == "monocle" else [1.15, 1.15]
    wide, tall = {"pince-nez": (19, 14.5), "monocle": (19, 19)}.get(style, (21.5, 20))
    z = 95 if style == "monocle" else 94
    pieces = []
    for side in (near,) if style == "monocle" else SIDES:
        x, y = arc(head.eye_x + 0.5, 1.5, wide, tall)[:-1:4].T
        lens = stack(side * x, y, z - (x - 12) * (0.3 if style == "monocle" else 0.2))
        pieces.append(tube(lens, wire, rim, closed=True))
        if style in ("round", "horn"):
            pieces.append(
                tube([lens[0], (side * 65, -2, 66), (side * 74, -5, 25), (side * 75, -6, -4)], wire, rim)
            )
        elif side == near:
            cord = [lens[1], (side * 68, 45, 62), (side * 76, 120, 50), (side * 66, 200, 72)]
            pieces.append(tube(cord, [0.45, 0.45], metal("#33303a", 0.2)))
    if style != "monocle":
        inner = head.eye_x - wide + 1
        pieces.append(tube([(-inner, -2, z), (0, -7, z + 2), (inner, -2, z)], wire, rim))
    return pieces


def _pipe(head: Head, side: int) -> list[Surface]:
    lips = head.front(side * 14, head.mouth_line(side * 14) + 1)

    def path(*steps: tuple[float, float, float]) -> list[list[float]]:
        return [(lips + np.multiply(step, [side, 1, 1])).tolist() for step in steps]

    briar = Finish("#a85c30", 0.2, 0.55, angle=80, gloss=0.9)
    return [
        tube(path((-1, 0, -3), (6, 4, 10), (13, 18, 18)), [2.4, 3, 3.8], replace(briar, colour="#3c3840")),
        tube(path((13, 18, 18), (19, 34, 24), (32, 42, 32)), [4, 5, 7], briar),
        tube(path((36, 49, 34), (37, 30, 35), (38, 12, 36)), [2, 12, 14.5, 14.5, 14, 12.5], briar),
        ball(path((38, 13, 36))[0], (12.5, 3.5, 12.5), metal("#4a2c22")),
    ]


def trinkets(head: Head, pose: Pose) -> list[Surface]:
    person, near = head.person, -1 if pose.turn > 0 else 1
    pieces = _spectacles(head, person.spectacles, near) if person.spectacles else []
    if person.earrings:
        for side in SIDES:
            pieces.append(ball((side * 74, 39, 4), 3.4, metal(BRASS)))
            pieces.append(
                tube([(side * 74, 42, 4), (side * 74, 66, 4)], [0.8, 1.6, 4, 5.6, 1], metal(person.earrings))
            )
    if person.pipe:
        pieces += _pipe(head, -near)
    return pieces
