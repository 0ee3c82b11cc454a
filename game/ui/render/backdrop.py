"""Draws the table's background: lamplit baize inside a wooden border."""

import math

import pygame
from pygame import Surface

from game.games import Game
from game.table.layout import TOP_BAR
from game.ui.render import pictures, shapes
from game.ui.render.shapes import Size
from game.ui.render.theme import OLD_BRASS

_SIDE_BORDER = 14
_CORNER = 44


def backdrop(game: Game, size: Size, scale: float) -> Surface:
    wood = pygame.transform.smoothscale_by(pictures.load(f"table/wood-{game}.webp"), scale / 1.8)
    surface = shapes.opaque(shapes.tiled(size, wood))
    left, top, radius = round(_SIDE_BORDER * scale), round(TOP_BAR * scale), _CORNER * scale
    # The near border is off the screen, below the person's hand.
    area = (size[0] - 2 * left, size[1] - top + round(radius * 1.5))
    baize = shapes.tiled(area, pictures.load(f"table/baize-{game}.webp"))
    baize.blit(pygame.transform.smoothscale(_lamplight(), area), special_flags=pygame.BLEND_RGB_MULT)
    _shade_edges(baize, round(9 * scale))
    surface.blit(shapes.with_corners(baize, radius), (left, top))
    trim = max(round(1.4 * scale), 1)
    surface.blit(shapes.outline((area[0] + 2, area[1]), radius, trim, OLD_BRASS), (left - 1, top - 1))
    return surface


def wall(game: Game, size: Size) -> Surface:
    """Draw the table's cloth, darkened, as the gallery's background."""
    surface = shapes.opaque(shapes.tiled(size, pictures.load(f"table/baize-{game}.webp")))
    light = _lamplight()
    light.fill("#8c8c8c", special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(pygame.transform.smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _lamplight() -> Surface:
    light = shapes.clear((48, 32))
    for x in range(48):
        for y in range(32):
            distance = math.hypot((x - 23.5) / 24, (y - 13) / 19)
            light.set_at((x, y), [round(255 * (0.36 + 0.64 * math.exp(-1.15 * distance**2.4)))] * 3)
    return light


def _shade_edges(baize: Surface, depth: int) -> None:
    across = shapes.shaded((baize.width, depth), "#00000080", "#00000000")
    down = pygame.transform.rotate(pygame.transform.scale(across, (baize.height, depth)), 90)
    baize.blit(across)
    baize.blit(down)
    baize.blit(pygame.transform.flip(down, True, False), (baize.width - depth, 0))
