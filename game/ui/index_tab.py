"""The index layer: a crisp tab over a card's corner, where the printed one is too fine to read."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules.moves import Card
from game.rules.setup import Game, Setup
from game.ui import lettering, pictures, shapes
from game.ui.theme import BOLD, EBONY, INK, IVORY, POSTER, SUIT_COLOURS, Colour, ink_on
from game.words.language import signed

_STOCK = "#f8eed5"


class Index(NamedTuple):
    sign: str
    rank: str
    """Empty on a card that has no suit."""
    worth: int


def index_of(setup: Setup, card: Card) -> Index:
    suit = setup.suit(card)
    return Index(suit or card.rstrip("12"), str(setup.rank(card)) if suit else "", setup.worth(card))


def draw_tab(card: Surface, game: Game, index: Index, *, contrast: bool = False) -> None:
    tab = partial(_stark, game) if contrast else _engraved if game is Game.LOST_HEIR else _poster
    card.blit(tab(index, round(card.width * 0.232)), (round(card.width * 0.02), round(card.width * 0.024)))


def _engraved(index: Index, width: int) -> Surface:
    colour = SUIT_COLOURS[index.sign]
    tab = shapes.rounded((width, round(width * 1.98)), width * 0.16, _STOCK)
    tab.blit(shapes.outline(tab.size, width * 0.16, max(round(width * 0.04), 1), colour))
    if index.rank:
        _letter(tab, index.rank, BOLD, 1.14, 0.54, INK)
    elif index.worth:
        _letter(tab, signed(index.worth), BOLD, 0.76, 1.42, colour)
    _stamp(tab, index.sign, 0.82, 1.44 if index.rank else 0.58, colour)
    return tab


def _poster(index: Index, width: int) -> Surface:
    colour, ink = SUIT_COLOURS[index.sign], ink_on(index.sign)
    tab = shapes.rounded((width, round(width * 2.54)), 0, colour)
    tab.fill(EBONY, (0, round(width * 1.76), width, width))
    if index.rank:
        _letter(tab, index.rank, POSTER, 0.98, 0.52, ink)
    elif index.worth:
        _letter(tab, str(index.worth), POSTER, 0.62, 1.3, "#ff8a70")
    _stamp(tab, index.sign, 0.68 if index.rank else 0.88, 1.32 if index.rank else 0.56, ink)
    _stamp(tab, "revolver" if index.worth else "handcuffs", 0.74, 2.14, IVORY)
    tab.blit(shapes.outline(tab.size, width * 0.1, max(round(width * 0.035), 1), IVORY))
    return shapes.with_corners(tab, width * 0.1)


def _stark(game: Game, index: Index, width: int) -> Surface:
    """Black on white, or white on black for a card that is better not taken, above a band of its colour."""
    lost_heir = game is Game.LOST_HEIR
    costly = index.worth < 0 if lost_heir else index.worth > 0
    ground, ink = ("#000000", "#ffffff") if costly else ("#ffffff", "#000000")
    tab = shapes.rounded((width, round(width * 2.54)), 0, ground)
    tab.fill(SUIT_COLOURS[index.sign], (0, round(width * 2.08), width, width))
    if index.rank:
        _letter(tab, index.rank, POSTER, 1.2, 0.58, ink)
    elif index.worth:
        _letter(tab, signed(index.worth) if lost_heir else str(index.worth), POSTER, 0.72, 1.55, ink)
    _stamp(tab, index.sign, 0.88, 1.56 if index.rank else 0.6, ink)
    tab.blit(shapes.outline(tab.size, width * 0.1, max(round(width * 0.04), 1), ink))
    return shapes.with_corners(tab, width * 0.1)


# Sizes and heights are in widths of the tab.


def _letter(tab: Surface, text: str, face: str, size: float, height: float, colour: Colour) -> None:
    line = lettering.line(text, face, round(size * tab.width), colour)
    inked = line.subsurface(line.get_bounding_rect())
    if inked.width > (widest := tab.width * 0.8):
        inked = pygame.transform.smoothscale(inked, (widest, inked.height))
    tab.blit(inked, inked.get_rect(center=(tab.width / 2, height * tab.width)))


def _stamp(tab: Surface, sign: str, size: float, height: float, colour: Colour) -> None:
    stamp = pictures.sign(sign, round(size * tab.width), colour)
    tab.blit(stamp, stamp.get_rect(center=(tab.width / 2, height * tab.width)))
