"""The furniture that words are written on: paper, ebony, brass and leather."""

from enum import Enum
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.render import pictures, shapes
from game.ui.render.shapes import Size
from game.ui.render.theme import OLD_BRASS, Colour

SHADOW = 12
"""How far a panel's surface reaches beyond the panel, in units."""


class Finish(NamedTuple):
    top: Colour
    bottom: Colour
    rule: Colour
    """Of the fine line inside the edge."""
    grained: bool = False


class Panel(Enum):
    PAPER = Finish("#ffffff", "#f6efe2", "#b8964c", grained=True)
    EBONY = Finish("#2a251b", "#110f0a", OLD_BRASS)
    LIT_EBONY = Finish("#4a3c20", "#221b0e", "#f2d385")
    BRASS = Finish("#f0d58c", "#bf9540", "#7c5d1f")
    LIT_BRASS = Finish("#fff0b8", "#dcb45a", "#7c5d1f")
    LEATHER = Finish("#96252e", "#66141c", "#d9b45f")


def panel(kind: Panel, size: Size, scale: float) -> Surface:
    finish, spread, radius = kind.value, round(SHADOW * scale), 5.5 * scale
    face = shapes.shaded(size, finish.top, finish.bottom)
    if finish.grained:
        face.blit(shapes.tiled(size, _paper()), special_flags=pygame.BLEND_RGB_MULT)
    inset = round((4 if finish.grained else 2.4) * scale)
    inner = (size[0] - 2 * inset, size[1] - 2 * inset)
    face.blit(shapes.outline(inner, radius * 0.6, max(round(scale * 0.7), 1), finish.rule), (inset, inset))
    surface = shapes.clear((size[0] + 2 * spread, size[1] + 2 * spread))
    blur = round(spread * 0.7)
    surface.blit(shapes.haze(size, radius, blur, "#000000a0"), (spread - blur, spread - blur + 2 * scale))
    surface.blit(shapes.with_corners(face, radius), (spread, spread))
    return surface


@cache
def _paper() -> Surface:
    return pictures.load("table/paper.webp")
