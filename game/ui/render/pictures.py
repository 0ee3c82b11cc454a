"""Loads the shipped pictures, by their path under `art/`."""

import logging
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.system.assets import ART
from game.ui.render.shapes import Size, clear, with_alpha
from game.ui.render.theme import FADED, Colour

_log = logging.getLogger(__name__)
_preloaded: dict[Path, Future[Surface]] = {}


def shorten_thread_turns() -> None:
    """Python lets one thread keep another waiting for 5 ms, which is a third of a frame."""
    sys.setswitchinterval(0.0003)


def preload(*names: str | Path) -> None:
    """Start decoding pictures on another core. Each is kept until it is next loaded."""
    shorten_thread_turns()
    executor = ThreadPoolExecutor(1, "preload")
    for path in (ART / name for name in names if ART / name not in _preloaded):
        _preloaded[path] = executor.submit(pygame.image.load, path)
    executor.shutdown(wait=False)


def drop_preloaded() -> None:
    _preloaded.clear()


def load(name: str | Path) -> Surface:
    return with_alpha(decode(name))


def fitted(name: str | Path, size: Size) -> Surface:
    picture = decode(name)
    # Converting holds up the other threads, so it is done at the smaller of the two sizes.
    if picture.width > size[0] and picture.get_bitsize() == 32:
        return with_alpha(pygame.transform.smoothscale(picture, size))
    picture = with_alpha(picture)
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def decode(name: str | Path) -> Surface:
    """Read a picture. A missing or damaged one becomes a plain patch, so that it cannot end a game."""
    try:
        loading = _preloaded.pop(ART / name, None)
        return loading.result() if loading else pygame.image.load(ART / name)
    except (OSError, pygame.error) as error:
        _log.warning("The picture %s cannot be shown: %s", name, error)
        patch = clear((65, 90))
        patch.fill(FADED)
        return patch


@lru_cache(maxsize=96)
def sign(name: str, width: int, colour: Colour) -> Surface:
    """Return a sign in one colour. It is cached, since every face-up card shows one or two."""
    surface = fitted(f"signs/{name}.png", (width, width))
    surface.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface
