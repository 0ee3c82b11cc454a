"""Paints a page of a book: sections of running text, each behind a coloured rule."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, OLD_BRASS, SEPIA, STRONG, Colour, Style

_GAP = 7
_CAPTION = 24
_BETWEEN = 10
_INDENT = 14
_BODY = BODY.sized(18)
_CRAMPED = 10.5


class Section(NamedTuple):
    caption: str
    colour: Colour
    paragraphs: Sequence[str]
    small: bool = False

    def style(self, body: Style) -> Style:
        return body.sized(body.size * 0.78).inked(SEPIA) if self.small else body

    def height(self, painter: Painter, body: Style, width: float) -> float:
        lines = (
            painter.height_of(text, self.style(body), width - _INDENT) + _GAP for text in self.paragraphs
        )
        return _CAPTION + sum(lines)


def room_for(painter: Painter, sections: Sequence[Section], width: float, body: Style = _BODY) -> float:
    return sum(section.height(painter, body, width) + _BETWEEN for section in sections if section.paragraphs)


def paint_sections(painter: Painter, sections: Sequence[Section], page: Box) -> None:
    """Paint the sections in the largest type that fits. An empty section is left out."""
    column = Box(page.x + _INDENT, page.y, page.width - _INDENT, page.height)
    body = _BODY
    while body.size > 8 and room_for(painter, sections, page.width, body) > page.height:
        body = body.sized(body.size - 0.5)
    if body.size < _CRAMPED:
        painter.cramped.update(text for section in sections for text in section.paragraphs)
    top = 0.0
    for section in (section for section in sections if section.paragraphs):
        style, height = section.style(body), section.height(painter, body, page.width)
        painter.fill(Box(page.x, page.y + top + 3, 3, height - _GAP - 3), section.colour)
        ink = SEPIA if section.colour == OLD_BRASS else section.colour
        painter.text(section.caption, STRONG.inked(ink), column.strip(top, 20), "left")
        top += _CAPTION
        for text in section.paragraphs:
            block = column.strip(top, painter.height_of(text, style, column.width))
            painter.paragraph(text, style, block, "left")
            top += block.height + _GAP
        top += _BETWEEN
