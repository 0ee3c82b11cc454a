"""Paints the casebook's binding and pages, and the stamp that shows a game's result."""

import pygame
from pygame import Surface

from game.scenes.casebook.page import cover, open_pages
from game.table.geometry import Box
from game.ui.render import fonts, shapes
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.shapes import Size
from game.ui.render.theme import DISPLAY, Colour

_GUTTER = 26
_SHADE = (70, 45, 15)
_TILT = 3
_OVERSAMPLING = 2
"""A stamp is drawn this many times too large, so that rotating it leaves no jagged edge."""


def paint_book(painter: Painter) -> None:
    left, right = open_pages(painter.screen)
    painter.panel(Panel.LEATHER, cover(painter.screen))
    for page, outward in ((left, -1), (right, 1)):
        for depth, edge in ((5, "#8f7c55"), (4, "#d8c9a3"), (2.5, "#a8956c"), (1.5, "#e8dbb8")):
            painter.fill(page.moved(outward * depth, depth * 0.8), edge, 5.5)
        painter.panel(Panel.PAPER, page)
    painter.drawing(_gutter, Box(left.right - _GUTTER, left.y, 2 * _GUTTER, left.height))


def paint_stamp(painter: Painter, word: str, ink: Colour, box: Box) -> None:
    painter.drawing(_stamp, box, word.upper(), ink)


def _gutter(size: Size) -> Surface:
    surface, middle = shapes.clear(size), (size[0] - 1) / 2
    for x in range(size[0]):
        surface.fill((*_SHADE, round(150 * (1 - abs(x - middle) / middle) ** 3)), (x, 0, 1, size[1]))
    return surface


def _stamp(size: Size, word: str, ink: Colour) -> Surface:
    height = size[1] * _OVERSAMPLING * 3 // 4
    points = fonts.size_to_fit(word, DISPLAY, height * 3 // 5, size[0] * _OVERSAMPLING - 2 * height)
    letters, rule = fonts.line(word, DISPLAY, points, ink), max(height // 32, 1)
    width, gap = letters.width + height, 4 * rule
    face = shapes.outline((width, height), 6 * rule, 2 * rule, ink)
    face.blit(shapes.outline((width - 2 * gap, height - 2 * gap), 3 * rule, rule, ink), (gap, gap))
    middle = fonts.middle(DISPLAY, points) + fonts.overshoot(word, DISPLAY, points)
    face.blit(letters, (height / 2, height / 2 - middle))
    face.fill((255, 255, 255, 215), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(face, _TILT, 1), 1 / _OVERSAMPLING)
