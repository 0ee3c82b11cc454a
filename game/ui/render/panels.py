"""Draws the panels that text is written on: paper, ebony, brass and leather."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.render import pictures, shapes
from game.ui.render.shapes import Size
from game.ui.render.theme import OLD_BRASS, Colour

SHADOW = 12
"""A panel's shadow reaches this many units beyond it."""


class PanelStyle(NamedTuple):
    top: Colour
    bottom: Colour
    rule: Colour
    """The colour of the fine line inside the edge."""
    grained: bool = False


class Panel(Enum):
    PAPER = PanelStyle("#ffffff", "#f6efe2", "#b8964c", grained=True)
    EBONY = PanelStyle("#2a251b", "#110f0a", OLD_BRASS)
    LIT_EBONY = PanelStyle("#4a3c20", "#221b0e", "#f2d385")
    BRASS = PanelStyle("#f0d58c", "#bf9540", "#7c5d1f")
    LIT_BRASS = PanelStyle("#fff0b8", "#dcb45a", "#7c5d1f")
    LEATHER = PanelStyle("#96252e", "#66141c", "#d9b45f")


def panel(size: Size, kind: Panel, scale: float) -> Surface:
    style, spread, radius = kind.value, round(SHADOW * scale), 5.5 * scale
    blur, inset = round(spread * 0.7), round((4 if style.grained else 2.4) * scale)
    core = 2 * round(radius + spread) + 1
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    if size[0] > core and not style.grained:
        return shapes.enlarged(_narrow_panel((core, size[1]), kind, scale), whole)
    face = shapes.shaded(size, style.top, style.bottom)
    if style.grained:
        shapes.cover(face, _paper(), pygame.BLEND_RGB_MULT)
    small = (min(size[0], core), min(size[1], core))
    inner = (small[0] - 2 * inset, small[1] - 2 * inset)
    rule = shapes.outline(inner, radius * 0.6, max(round(scale * 0.7), 1), style.rule)
    shapes.blit_frame(face, rule, face.get_rect().inflate(-2 * inset, -2 * inset))
    shadow = shapes.clear((small[0] + 2 * spread, small[1] + 2 * spread))
    shadow.blit(shapes.blurred(small, radius, blur, "#000000a0"), (spread - blur, spread - blur + 2 * scale))
    surface = shapes.enlarged(shadow, whole)
    surface.blit(shapes.with_corners(face, radius), (spread, spread))
    return surface


_narrow_panel = lru_cache(maxsize=16)(panel)


@cache
def _paper() -> Surface:
    return pictures.load("table/paper.webp")
