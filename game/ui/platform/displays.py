"""Finds the screens' positions through SDL directly, since pygame gives only their sizes."""

import ctypes
import sys

import pygame
from pygame import Rect


def usable_areas() -> list[Rect]:
    """Return each screen's area without its task bar, in desktop coordinates, main screen first."""
    # Outside Windows, a library's handle also finds the symbols of the libraries that it links to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        sdl.SDL_GetDisplayUsableBounds(index, bounds)
        areas.append(Rect(*bounds))
    return areas
