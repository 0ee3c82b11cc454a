"""Finds the screens' positions through SDL directly, since pygame gives only their sizes."""

import ctypes

import pygame
from pygame import Rect

from game.ui.platform import sdl


def usable_areas() -> list[Rect]:
    """Return each screen's area without its task bar, in desktop coordinates, main screen first."""
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        sdl.library().SDL_GetDisplayUsableBounds(index, bounds)
        areas.append(Rect(*bounds))
    return areas
