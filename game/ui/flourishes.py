"""The big moments. Each is a function of its age alone, so it can be hurried or cut at any frame."""

import math

from game.rules.crime_club.setup import MASK
from game.rules.lost_heir.setup import HEIR
from game.rules.moves import Card
from game.table.geometry import Box, Point, Pose
from game.ui.painter import Painter
from game.ui.theme import BRASS, CRIMSON, GLEAM, INK, IVORY, STRONG

CONFETTI = 3.2
"""Seconds until the last piece has fallen."""

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_PAPERS = (GLEAM, BRASS, IVORY, CRIMSON, "#8cc8e8")


def paint_behind(painter: Painter, card: Card, pose: Pose, age: float) -> None:
    if card == MASK:
        # The lights go out, and a torch finds him.
        painter.veil("#03030ac8")
        search = math.cos(min(age / 0.9, 1) * 1.5 * math.pi) * max(1 - age / 0.9, 0)
        painter.haze(Box.around((pose.x - 330 * search, pose.y), 310, 310), "#fff3c878", 36, 155)
    elif card == HEIR:
        painter.haze(pose.box.inset(-16), GLEAM + "d0", 44, 40)
    else:
        painter.haze(pose.box.inset(-16), "#c9d8e890", 44, 40)


def paint_before(painter: Painter, card: Card, pose: Pose, age: float, worth: str) -> None:
    if card == HEIR:
        _sparks(painter, (pose.x, pose.y), age)
    elif card != MASK:
        _snow(painter, pose.box.inset(-46, -10), age)
    if age > 0.45:
        seal = Box.around((pose.box.right, pose.box.y + 110), 62, 62).moved(
            0, -26 * max(1 - (age - 0.45) * 7, 0)
        )
        painter.haze(seal.moved(1, 3), "#000000a0", 8, 31)
        painter.fill(seal, GLEAM if card == HEIR else CRIMSON, 31)
        painter.outline(seal.inset(4), INK if card == HEIR else GLEAM, 27, 1.2)
        painter.text(worth, STRONG.sized(28).inked(INK if card == HEIR else IVORY), seal.inset(6))


def paint_confetti(painter: Painter, age: float) -> None:
    screen = painter.screen
    for piece in range(70):
        time = (age - _scatter(piece, 1) * 1.2) / (1.4 + 0.6 * _scatter(piece, 2))
        if 0 < time < 1:
            x = screen.width * _scatter(piece, 3) + 22 * math.sin(time * 9 + piece)
            flutter = 2 + round(4 * abs(math.sin(time * 16 + piece))) * 2
            painter.fill(
                Box.around((x, (screen.height + 20) * time - 10), 9, flutter), _PAPERS[piece % 5], 1.5
            )


def _sparks(painter: Painter, centre: Point, age: float) -> None:
    for spark in range(26):
        time = (age - 0.15 - 0.3 * _scatter(spark, 1)) / 0.85
        if 0 < time < 1:
            reach, angle = 110 + (70 + 90 * _scatter(spark, 2)) * (1 - (1 - time) ** 2), spark * _GOLDEN_ANGLE
            point = (centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle) + 24 * time**2)
            painter.sign("BLANK", point, 6 + 4 * round(6 * math.sin(math.pi * time)), GLEAM)


def _snow(painter: Painter, sky: Box, age: float) -> None:
    for flake in range(30):
        down = _scatter(flake, 1) * 0.8 - 0.25 + age * (0.3 + 0.2 * _scatter(flake, 2))
        if 0 < down < 1:
            x, y = sky.point(_scatter(flake, 3), down)
            size = 4 + flake % 3 * 1.5
            painter.fill(
                Box.around((x + 6 * math.sin(age * 4 + flake), y), size, size), "#ffffffe0", size / 2
            )


def _scatter(index: int, axis: int) -> float:
    """From 0 to 1, evenly spread but in no order that the eye can find."""
    return (index + 1) * math.sqrt((2, 3, 7)[axis - 1]) % 1
