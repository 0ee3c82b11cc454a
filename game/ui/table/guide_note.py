"""Paints the guide's note and its pointing hand."""

import pygame
from pygame import Surface

from game.table.geometry import Box
from game.ui.render import shapes
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.shapes import Size
from game.ui.render.theme import BRASS, CRIMSON, GLEAM, INK, IVORY, STRONG

_HAND_SIZE = 46
_ICON_WIDTH = 50
_TEXT_STYLE = STRONG.sized(17)


def paint_note(painter: Painter, box: Box, text: str, *, reserved: float, warning: bool) -> None:
    """Paint the note, leaving a width of `reserved` on the right for a button."""
    painter.panel(Panel.PAPER, box)
    icon = box._replace(width=_ICON_WIDTH)
    painter.panel(Panel.LEATHER, icon)
    painter.drawing(_magnifier, Box.around(icon.centre, 32, 32))
    words = Box(icon.right + 12, box.y + 4, box.width - _ICON_WIDTH - 24 - reserved, box.height - 8)
    painter.paragraph(text, _TEXT_STYLE.inked(CRIMSON if warning else INK), words)


def paint_pointer(painter: Painter, target: Box, heading: int) -> None:
    """Paint a ring round the target, and a hand pointing at it: up (0), right (90), down or left."""
    painter.outline(target.inset(-6), INK + "90", 11, 5)
    painter.outline(target.inset(-5), GLEAM, 10, 3)
    paint_hand(painter, target.inset(-5), heading)


def paint_hand(painter: Painter, target: Box, heading: int) -> None:
    across, down = {0: (0.5, 1), 90: (0, 0.5), 180: (0.5, 0), 270: (1, 0.5)}[heading]
    centre = target.inset(-_HAND_SIZE / 2).point(across, down)
    painter.blurred(Box.around(centre, _HAND_SIZE * 0.8, _HAND_SIZE * 0.8), "#000000b0", 9, _HAND_SIZE * 0.4)
    painter.drawing(_hand, Box.around(centre, _HAND_SIZE, _HAND_SIZE), heading)


def _hand(size: Size, heading: int) -> Surface:
    """Draw a pointing hand. Its parts are laid out pointing right, on a grid of 100."""
    unit = size[0] * 4 / 100
    large = shapes.clear((size[0] * 4, size[1] * 4), INK)
    for x, y, width, height, radius, colour in (
        (16, 33, 42, 44, 15, IVORY),
        (38, 66, 25, 13, 7, IVORY),
        (40, 56, 27, 13, 7, IVORY),
        (42, 46, 28, 13, 7, IVORY),
        (36, 33, 61, 15, 8, IVORY),
        (24, 24, 32, 15, 8, IVORY),
        (11, 32, 11, 44, 2, IVORY),
        (2, 29, 11, 50, 2, CRIMSON),
    ):
        part = pygame.Rect(x * unit, y * unit, width * unit, height * unit)
        pygame.draw.rect(
            large, INK, part.inflate(4 * unit, 4 * unit), border_radius=round((radius + 2) * unit)
        )
        pygame.draw.rect(large, colour, part, border_radius=round(radius * unit))
    pygame.draw.ellipse(large, IVORY, (24 * unit, 29 * unit, 23 * unit, 45 * unit))
    if heading == 270:
        return pygame.transform.smoothscale(pygame.transform.flip(large, True, False), size)
    return pygame.transform.smoothscale(pygame.transform.rotate(large, 90 - heading), size)


def _magnifier(size: Size) -> Surface:
    side = size[0] * 4
    large = shapes.clear((side, side), BRASS)
    for step in range(20):
        along = side * (0.62 + step * 0.0135)
        pygame.draw.circle(large, BRASS, (along, along), side * (0.045 if step < 6 else 0.08))
    pygame.draw.circle(large, BRASS, (side * 0.38, side * 0.38), side * 0.36)
    pygame.draw.circle(large, IVORY + "58", (side * 0.38, side * 0.38), side * 0.28)
    return pygame.transform.smoothscale(large, size)
