"""Paints celebration effects. Each depends only on its age, so it can be hurried or cut at any frame."""

import math

from game.table.geometry import Box, Pose
from game.ui.render.painter import Painter
from game.ui.render.theme import BRASS, CRIMSON, GLEAM, INK, IVORY, STRONG

CONFETTI = 3.2
"""The confetti has all fallen after this many seconds."""

_PAPERS = (GLEAM, BRASS, IVORY, CRIMSON, "#8cc8e8")


def paint_seal(painter: Painter, pose: Pose, age: float, worth: str, *, welcome: bool) -> None:
    """Stamp a held-up card with its worth."""
    if age > 0.45:
        seal = Box.around((pose.box.right, pose.box.y + 110), 62, 62)
        seal = seal.moved(0, -26 * max(1 - (age - 0.45) * 7, 0))
        painter.blurred(seal.moved(1, 3), "#000000a0", 8, 31)
        painter.fill(seal, GLEAM if welcome else CRIMSON, 31)
        painter.outline(seal.inset(4), INK if welcome else GLEAM, 27, 1.2)
        painter.text(worth, STRONG.sized(28).inked(INK if welcome else IVORY), seal.inset(6))


def paint_confetti(painter: Painter, age: float) -> None:
    screen = painter.screen
    for piece in range(70):
        time = (age - scatter(piece, 1) * 1.2) / (1.4 + 0.6 * scatter(piece, 2))
        if 0 < time < 1:
            x = screen.width * scatter(piece, 3) + 22 * math.sin(time * 9 + piece)
            flutter = 2 + round(4 * abs(math.sin(time * 16 + piece))) * 2
            paper = Box.around((x, (screen.height + 20) * time - 10), 9, flutter)
            painter.fill(paper, _PAPERS[piece % 5], 1.5)


def scatter(index: int, axis: int) -> float:
    """Return a repeatable number from 0 to 1. Successive ones are evenly spread and look random."""
    return (index + 1) * math.sqrt((2, 3, 7)[axis - 1]) % 1
