"""Smooth-edged shapes and soft shadows, in pixels. pygame's own rounded rectangles are jagged."""

from itertools import product
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from game.ui.render.theme import Colour

Size: TypeAlias = tuple[int, int]

_SMOOTHED_IN_A_FRAME = 1_200_000
"""Smooth scaling of more pixels than this would hold up the frame."""


def clear(size: Size, colour: Colour = "#000000") -> Surface:
    """Return a transparent surface of this colour, so that filtering leaves no dark fringe."""
    surface = Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
    if any(rgb := pygame.Color(colour).rgb):
        surface.fill((*rgb, 0))
    return surface


def with_alpha(surface: Surface) -> Surface:
    """Convert to our pixel format. `convert_alpha` needs a window's surface, and the GPU's has none."""
    converted = surface.convert(clear((1, 1)))
    converted.set_alpha(255)
    return converted


def opaque(surface: Surface) -> Surface:
    """Drop the alpha channel. A bare `convert` keeps the window's on macOS, where a blit zeroes it."""
    return surface.convert(32, 0)


def rounded(size: Size, radius: float, colour: Colour) -> Surface:
    surface = clear(size)
    surface.fill(colour)
    width, height = surface.size
    reach = min(round(radius), width // 2, height // 2)
    if reach:
        disc = clear((reach * 8, reach * 8), colour)
        pygame.draw.circle(disc, colour, (reach * 4, reach * 4), reach * 4)
        disc = pygame.transform.smoothscale(disc, (reach * 2, reach * 2))
        for x, left in ((0, 0), (width - reach, reach)):
            for y, top in ((0, 0), (height - reach, reach)):
                surface.blit(disc, (x, y), (left, top, reach, reach), pygame.BLEND_RGBA_MIN)
    return surface


def outline(size: Size, radius: float, thickness: int, colour: Colour) -> Surface:
    surface = rounded(size, radius, colour)
    hole = rounded((size[0] - 2 * thickness, size[1] - 2 * thickness), max(radius - thickness, 0), "#000000")
    surface.blit(hole, (thickness, thickness), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


def blurred(size: Size, radius: float, spread: int, colour: Colour) -> Surface:
    """Draw a blurred rounded rectangle, with `spread` pixels more on every side."""
    # Blurring is slow, and a blur loses nothing by being made small and stretched.
    step = max(spread / 7, 1)
    full = (size[0] + 2 * spread, size[1] + 2 * spread)
    small = clear((round(full[0] / step), round(full[1] / step)), colour)
    edge = round(spread / step)
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * edge, -2 * edge), 0, round(radius / step))
    small = pygame.transform.gaussian_blur(small, max(round(edge / 2.4), 1))
    return pygame.transform.smoothscale(small, full)


def shaded(size: Size, top: Colour, bottom: Colour) -> Surface:
    ends = clear((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def tiled(size: Size, tile: Surface) -> Surface:
    return cover(clear(size), tile)


def cover(surface: Surface, tile: Surface) -> Surface:
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y))
    return surface


def blit_frame(surface: Surface, frame: Surface, rect: Rect) -> None:
    """Blit a small square frame round a large rectangle, by moving its corners and stretching its sides."""
    reach = frame.width // 2
    across, down = (
        ((0, reach, start, reach), (reach, 1, start + reach, length - 2 * reach), (-reach, reach, end - reach, reach))
        for start, length, end in ((rect.x, rect.width, rect.right), (rect.y, rect.height, rect.bottom))
    )
    for (left, width, x, wide), (top, height, y, high) in product(across, down):
        if (width, height) != (1, 1):
            part = frame.subsurface(left % frame.width, top % frame.height, width, height)
            surface.blit(pygame.transform.scale(part, (wide, high)), (x, y))


def with_corners(surface: Surface, radius: float) -> Surface:
    surface.blit(rounded(surface.size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def stretched(picture: Surface, rect: Rect, visible: Rect) -> Surface:
    """Return the `visible` part of a picture that is stretched to fill `rect`."""
    across, down = picture.width / rect.width, picture.height / rect.height
    part = Rect(
        (visible.x - rect.x) * across,
        (visible.y - rect.y) * down,
        visible.width * across + 1,
        visible.height * down + 1,
    )
    part = part.clip(picture.get_rect())
    work = max(visible.width * visible.height, part.width * part.height)
    scale = pygame.transform.smoothscale if work < _SMOOTHED_IN_A_FRAME else pygame.transform.scale
    return scale(picture.subsurface(part), visible.size)
