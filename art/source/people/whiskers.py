"""Moustaches, beards and bristling brows."""

from dataclasses import replace

import numpy as np

from .description import Beard, Moustache
from .face import SIDES, brow_line
from .hair import strands
from .head import Head
from .solids import Surface, bump, depth_inside, ease, normals, stack, tube

# One half of each: its spine as x and depth below the nose, and its radii from the middle outwards.
MOUSTACHES: dict[Moustache, tuple[list[tuple[float, float]], list[float]]] = {
    "pencil": ([(1.5, 12), (10, 12.5), (19, 15), (27, 18)], [1.4, 2.3, 1.7, 0.2]),
    "waxed": ([(0, 10), (13, 13), (28, 15), (40, 11), (45, 3)], [2.5, 5, 3.4, 1.6, 0.2]),
    "clipped": ([(-1, 10), (9, 11), (20, 14.5), (30, 19)], [3, 6.2, 5.6, 0.6]),
    "handlebar": ([(-1, 9), (13, 13), (30, 21), (46, 20), (57, 9)], [5, 10, 8, 4.4, 0.3]),
    "walrus": ([(-2, 10), (12, 13), (26, 21), (35, 36)], [7, 11, 9, 0.6]),
}
# Outlines as degrees from the nose and level; then thickness, and how far the beard hangs below the chin.
_CHEEKS = "-20,80! 0,80 16,79 28,68 36,55 54,46 70,28 75,4! 88,4! 94,50 125,80 200,90! 200,150! -20,150!"
BEARDS: dict[Beard, tuple[str, float, float]] = {
    "full": (_CHEEKS, 11, 22),
    "short": (_CHEEKS, 5, 5),
    "goatee": ("-20,81! 0,81 9,81 14,91 32,97 50,112 80,150! -20,150!", 5, 20),
    "chops": ("75,2! 88,2! 92,50 84,80 58,84 44,66 54,48 70,28", 10, 0),
}


def _moustache(head: Head, style: Moustache, colour: str) -> list[Surface]:
    spine, radii = MOUSTACHES[style]
    x, drop = np.array(spine).T
    mouth = head.person.mouth
    lifted = float(head.lips(0)[0] - head.mouth_line(0))
    z = head.front(np.full_like(x, 16), np.full_like(x, 60))[:, 2] + 7 - 0.3 * x.clip(0) - 0.002 * x**2
    finish = replace(strands(colour), pitch=1.7)
    pieces = []
    for side in SIDES:
        # It rides on the upper lip. A smile spreads it and takes out its droop, and dismay wilts its tips.
        smile = mouth.smile + 0.5 * mouth.smirk * side
        y = (head.nose_y + 45) / 2 + drop + 0.7 * lifted - 0.2 * max(smile, 0) * (drop - 13).clip(0)
        y -= smile * (0.003 * x**2 if smile > 0 else 13 * (x / x[-1]) ** 3 * (drop[-1] < 15) + 0.001 * x**2)
        pieces.append(tube(stack(side * x, y, z), radii, finish, flat=0.65))
        if max(radii) > 8:  # loose locks break the lower edge
            for start in (2, 8, 14, 20):
                level, depth = float(np.interp(start, x, y)), float(np.interp(start, x, z))
                lock = [
                    (start, level - 5, depth + 3),
                    (start + 5, level + 5, depth + 4),
                    (start + 13, level + 14 - 3 * max(smile, 0) + lifted, depth - 2),
                ]
                pieces.append(tube(np.multiply(lock, [side, 1, 1]), [0.5, 3.6, 3, 0.2], finish, flat=0.6))
    return pieces


def _beard(head: Head, style: Beard, colour: str) -> Surface:
    outline, thick, hang = BEARDS[style]
    angle, y = head.angle, head.y
    keep = depth_inside(outline, np.abs(angle), y)
    x = head.points[..., 0]
    clear_of_lips = np.maximum(y - head.lips(x)[1] - 6, np.abs(x) - head.mouth_width - 2)
    keep = np.where(np.abs(angle) < 70, np.minimum(keep, clear_of_lips), keep)
    across = angle * 1.05 + 2 * np.sin(y / 6 + angle / 11)
    ridges = np.abs(np.sin(across / 3.6 + np.sin(across / 8)))
    grown = ease(keep, -1, 16)
    shell = (
        head.points + normals(head.bare(angle, y)) * (0.8 + grown * thick * (0.8 + 0.25 * ridges))[..., None]
    )
    drop = (
        hang * ease(y, 78, 112) * grown * bump(shell[..., 0], 0, (0, 0), 20 if style == "goatee" else 55, 1)
    )
    shell += stack(0, drop * (0.88 + 0.12 * ridges), drop * 0.3)
    finish = replace(strands(colour, 0.4, ragged=4), outline=0.8)
    return Surface(shell, finish, stack(across, y * 2), keep, 0.3 * ease(ridges, 0.5, 0))


def whiskers(head: Head) -> list[Surface]:
    hair, brows = head.person.hair, head.person.brows
    colour = hair.whisker_colour or hair.colour
    pieces = _moustache(head, hair.moustache, colour) if hair.moustache else []
    if hair.beard:
        pieces.append(_beard(head, hair.beard, colour))
    if brows.weight > 0.8:
        finish = replace(strands(brows.colour or colour), pitch=1.6, outline=0.65)
        for side in SIDES:
            course = brow_line(head, side)
            for start in range(0, 28, 6):
                x, y = course[[start, start + 8, start + 17]].T
                pieces.append(
                    tube(head.front(x, y + np.array([2, -0.5, -3.5]), 2.5), [0.8, 3.3, 2.4, 0.2], finish, 0.7)
                )
    return pieces
