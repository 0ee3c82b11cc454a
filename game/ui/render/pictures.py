"""Loads the shipped pictures, by their path under `art/`."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.system.assets import ART
from game.ui.render.shapes import Size, clear
from game.ui.render.theme import FADED, Colour

_log = logging.getLogger(__name__)
_preloaded: dict[Path, Future[Surface]] = {}


def preload(*names: str | Path) -> None:
    """Start decoding pictures on another core. Each is kept until it is next loaded."""
    executor = ThreadPoolExecutor(1, "preload")
    _preloaded.update({ART / name: executor.submit(pygame.image.load, ART / name) for name in names})
    executor.shutdown(wait=False)


def load(name: str | Path) -> Surface:
    """Load a picture. A missing or damaged one becomes a plain patch, so that it cannot end a game."""
    try:
        loading = _preloaded.pop(ART / name, None)
        return (loading.result() if loading else pygame.image.load(ART / name)).convert_alpha()
    except (OSError, pygame.error) as error:
        _log.warning("The picture %s cannot be shown: %s", name, error)
        patch = clear((65, 90))
        patch.fill(FADED)
        return patch


def fitted(name: str | Path, size: Size) -> Surface:
    return pygame.transform.smoothscale(load(name), size)


@lru_cache(maxsize=96)
def sign(name: str, width: int, colour: Colour) -> Surface:
    """Return a sign in one colour. It is cached, since every face-up card shows one or two."""
    surface = fitted(f"signs/{name}.png", (width, width))
    surface.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface
