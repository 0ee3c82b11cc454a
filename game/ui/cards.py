"""Card images: loaded from a deck folder, given an index and a shadow, and turned."""

import math
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules.moves import Card
from game.rules.setup import Game, Setup
from game.table.geometry import CARD_RATIO
from game.ui import pictures, shapes
from game.ui.cache import SurfaceCache
from game.ui.index_tab import Index, draw_tab, index_of
from game.ui.look import Look
from game.ui.prints import Prints
from game.ui.shapes import Size
from game.ui.theme import Colour
from game.words.exhibits import BACK

_TABLE_COPY = 390
_CORNER = 0.046
_SHADOW = 0.065
_FLYING_STEP = 1.07
_MOST_COMING = 40
_DIMMED = "#cbc8c4"


class Face(NamedTuple):
    game: Game
    code: str
    tab: Index | None = None
    """None on a card that is shown large, whose own printing can be read."""
    chosen: bool = True
    """Whether a back or lid is the one that the player has chosen, or the very one named."""


def face_of(setup: Setup, card: Card | None) -> Face:
    return Face(setup.game, card, index_of(setup, card)) if card else Face(setup.game, BACK)


class CardImages:
    def __init__(self, cache: SurfaceCache, look: Look, prints: Prints) -> None:
        self._cache, self._look, self._prints = cache, look, prints
        self._coming: dict[tuple[Face, int], Future[Surface]] = {}

    def resting(self, face: Face, width: int, angle: float, dimmed: bool) -> Surface:
        return self._cache.made(self._turned, face, width, round(angle, 1), dimmed, width)

    def moving(self, face: Face, width: float, angle: float, dimmed: bool, widest: float) -> Surface:
        """In coarse steps of size and turn, which the eye cannot follow in flight, so that many recur."""
        width = _FLYING_STEP ** round(math.log(width, _FLYING_STEP))
        turned = (face, width, round(angle / 2) * 2.0, dimmed, widest)
        return self._cache.made(self._turned, *turned) if face.code == BACK else self._turned(*turned)

    def expect(self, face: Face, widest: float) -> None:
        """Have a card loaded off the frame, since decoding one takes much of a frame's time."""
        key = (face, _master_width(widest))
        if key not in self._coming and not self._cache.holds(self._master, *key):
            if len(self._coming) > _MOST_COMING:
                del self._coming[next(iter(self._coming))]
            self._coming[key] = self._prints.submit(*self._source(*key))

    def glow(self, width: int, angle: float, colour: Colour) -> Surface:
        return self._cache.made(_glow, width, round(angle), colour)

    def _turned(self, face: Face, width: float, angle: float, dimmed: bool, widest: float) -> Surface:
        full = _master_width(widest)
        image = pygame.transform.rotozoom(self._cache.made(self._master, face, full), -angle, width / full)
        if dimmed:
            image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return image

    def _source(self, face: Face, width: int) -> tuple[Path, Size]:
        code = self._look.code(face.game, face.code) if face.chosen else face.code
        return self._look.file(face.game, code, small=width < _TABLE_COPY * 1.3), (
            width,
            round(width * CARD_RATIO),
        )

    def _master(self, face: Face, width: int) -> Surface:
        coming = self._coming.pop((face, width), None)
        card = (
            coming.result() if coming and not coming.cancel() else pictures.fitted(*self._source(face, width))
        )
        size, spread = card.size, max(round(width * _SHADOW), 2)
        if face.tab:
            draw_tab(card, face.game, face.tab, contrast=self._look.contrast)
        image = self._cache.made(shapes.haze, size, width * _CORNER, spread, "#000000b0").copy()
        image.blit(card, (spread, spread - round(spread * 0.2)))
        return image


def _master_width(widest: float) -> int:
    """Turning blurs, unless it starts from a larger picture. A few fixed sizes serve every width."""
    step: float = 2 ** (math.ceil(2 * math.log2(widest * 1.3)) / 2)
    return round(min(step, max(widest, _TABLE_COPY)))


def _glow(width: int, angle: float, colour: Colour) -> Surface:
    size = (round(width * 1.07), round(width * (CARD_RATIO + 0.07)))
    return pygame.transform.rotozoom(shapes.haze(size, width * 0.08, round(width * 0.11), colour), -angle, 1)
