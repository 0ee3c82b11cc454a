"""Loads card images from a deck, adds an index tab and a shadow, and rotates them."""

import math
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.games import Game
from game.rules.moves import Card
from game.rules.setup import Setup
from game.table.geometry import CARD_RATIO
from game.ui.render import pictures, shapes
from game.ui.render.appearance import Appearance
from game.ui.render.cache import SurfaceCache
from game.ui.render.image_loader import ImageLoader
from game.ui.render.index_tab import CardIndex, draw_tab, index_of
from game.ui.render.shapes import Size
from game.ui.render.theme import Colour
from game.words.pack import BACK

_SMALL_COPY_WIDTH = 390
_CORNER = 0.046
_SHADOW = 0.065
_FLYING_STEP = 1.07
_UNNOTICED_TURN = 4
_MOST_LOADING = 40
_DIMMED = "#cbc8c4"


class Face(NamedTuple):
    game: Game
    code: str
    tab: CardIndex | None = None
    """The index tab, or None on a card that is large enough for its own printing to be read."""
    chosen: bool = True
    """Whether a back or lid is replaced by that of the edition that the player has chosen."""


def face_of(setup: Setup, card: Card | None) -> Face:
    return Face(setup.game, card, index_of(setup, card)) if card else Face(setup.game, BACK)


class _RestingCard(NamedTuple):
    face: Face
    width: int
    angle: float


class _Rotation(NamedTuple):
    job: Future[Surface]
    placeholder: Surface


class CardImages:
    def __init__(self, cache: SurfaceCache, appearance: Appearance, loader: ImageLoader) -> None:
        self._cache, self._appearance, self._loader = cache, appearance, loader
        self._loading: dict[tuple[Face, int], Future[Surface]] = {}
        self._rotations: dict[_RestingCard, _Rotation] = {}
        self._awaited: set[_RestingCard] = set()
        self._last_angle: dict[tuple[Face, int], float] = {}

    def resting(self, face: Face, width: int, angle: float, dimmed: bool, *, hurried: bool) -> Surface:
        """Return a smoothly rotated card. That takes a third of a frame, so when hurried a thread does it."""
        resting = _RestingCard(face, width, round(angle, 1))
        image = (
            self._placeholder(resting) if hurried and not self._cache.holds(self._smooth, resting) else None
        )
        if image is None:
            image, self._last_angle[face, width] = self._cache.made(self._smooth, resting), resting.angle
        return self._cache.made(_dimmed, image) if dimmed else image

    def moving(self, face: Face, width: float, angle: float, widest: float, width_share: float) -> Surface:
        """Return a quickly rotated card. Backs use coarse sizes and angles, so they can be cached."""
        if face.code == BACK:
            widest = min(widest, _SMALL_COPY_WIDTH)
        if face.code == BACK and width_share == 1:
            width = _FLYING_STEP ** round(math.log(width, _FLYING_STEP))
            angle = round(angle / 2) * 2.0
            return self._cache.made(self._rough, face, width, angle, _master_width(widest), 1)
        return self._rough(face, width, angle, _master_width(widest), width_share)

    def end_frame(self) -> bool:
        """Cancel the rotations that are no longer wanted, and return whether any placeholder was shown."""
        for resting in self._rotations.keys() - self._awaited:
            self._rotations.pop(resting).job.cancel()
        self._awaited.clear()
        return bool(self._rotations)

    def preload(self, face: Face, widest: float) -> None:
        """Load a card in the background, since decoding one takes much of a frame's time."""
        key = (face, _master_width(widest))
        if key not in self._loading and not self._cache.holds(self._master, *key):
            if len(self._loading) > _MOST_LOADING:
                del self._loading[next(iter(self._loading))]
            self._loading[key] = self._loader.run(pictures.fitted, *self._source(*key))

    def glow(self, width: int, angle: float, colour: Colour) -> Surface:
        return self._cache.made(_glow, width, round(angle), colour)

    def _placeholder(self, resting: _RestingCard) -> Surface | None:
        """Return a rough image to show for now, or None once the smooth one is ready."""
        face, width, angle = resting
        if resting not in self._rotations:
            last = resting._replace(angle=self._last_angle.get((face, width), math.inf))
            if abs(last.angle - angle) < _UNNOTICED_TURN and self._cache.holds(self._smooth, last):
                image = self._cache.made(self._smooth, last)
            else:
                image = self._rough(face, width, angle, _master_width(width), 1)
            master, *turn = self._rotozoom_arguments(resting)
            job = self._loader.run(pygame.transform.rotozoom, master.copy(), *turn)
            self._rotations[resting] = _Rotation(job, image)
        if self._rotations[resting].job.done():
            return None
        self._awaited.add(resting)
        return self._rotations[resting].placeholder

    def _smooth(self, resting: _RestingCard) -> Surface:
        rotation = self._rotations.pop(resting, None)
        if rotation and not rotation.job.cancel():
            return rotation.job.result()
        return pygame.transform.rotozoom(*self._rotozoom_arguments(resting))

    def _rotozoom_arguments(self, resting: _RestingCard) -> tuple[Surface, float, float]:
        full = _master_width(resting.width)
        return self._cache.made(self._master, resting.face, full), -resting.angle, resting.width / full

    def _rough(self, face: Face, width: float, angle: float, full: int, width_share: float) -> Surface:
        master, share = self._cache.made(self._master, face, full), width / full
        size = (max(master.width * share * width_share, 1), master.height * share)
        return pygame.transform.rotate(pygame.transform.smoothscale(master, size), -angle)

    def _source(self, face: Face, width: int) -> tuple[Path, Size]:
        code = self._appearance.code(face.game, face.code) if face.chosen else face.code
        file = self._appearance.file(face.game, code, small=width < _SMALL_COPY_WIDTH * 1.3)
        return file, (width, round(width * CARD_RATIO))

    def _master(self, face: Face, width: int) -> Surface:
        loading = self._loading.pop((face, width), None)
        card = (
            loading.result()
            if loading and not loading.cancel()
            else pictures.fitted(*self._source(face, width))
        )
        size, spread = card.size, max(round(width * _SHADOW), 2)
        if face.tab:
            draw_tab(card, face.game, face.tab, contrast=self._appearance.contrast)
        image = self._cache.made(shapes.blurred, size, width * _CORNER, spread, "#000000b0").copy()
        image.blit(card, (spread, spread - round(spread * 0.2)))
        return image


def _master_width(widest: float) -> int:
    """Choose the width to rotate from: larger than shown, to avoid blur, and one of a few fixed sizes."""
    step: float = 2 ** (math.ceil(2 * math.log2(widest * 1.3)) / 2)
    return round(min(step, max(widest, _SMALL_COPY_WIDTH)))


def _dimmed(image: Surface) -> Surface:
    image = image.copy()
    image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _glow(width: int, angle: float, colour: Colour) -> Surface:
    size = (round(width * 1.07), round(width * (CARD_RATIO + 0.07)))
    return pygame.transform.rotate(shapes.blurred(size, width * 0.08, round(width * 0.11), colour), -angle)
