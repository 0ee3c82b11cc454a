"""The big moments. Each is a function of its age alone, so it can be hurried or cut at any frame."""

import math

from game.table.geometry import Box, Pose
from game.ui.render.painter import Painter
from game.ui.render.theme import BRASS, CRIMSON, GLEAM, INK, IVORY, STRONG

CONFETTI = 3.2
"""Seconds until the last piece has fallen."""

_PAPERS = (GLEAM, BRASS, IVORY, CRIMSON, "#8cc8e8")


def paint_seal(painter: Painter, pose: Pose, age: float, worth: str, *, welcome: bool) -> None:
    """Stamps a card that is held up with what it is worth."""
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
            painter.fill(
                Box.around((x, (screen.height + 20) * time - 10), 9, flutter), _PAPERS[piece % 5], 1.5
            )


def scatter(index: int, axis: int) -> float:
    """From 0 to 1, evenly spread but in no order that the eye can find."""
    return (index + 1) * math.sqrt((2, 3, 7)[axis - 1]) % 1
