"""Paints the thought and speech bubbles beside an opponent's portrait."""

from game.table.geometry import Box
from game.table.layout import SeatLayout
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, FADED, INK, IVORY

_WORDS = ASIDE.sized(15).inked(INK)
_WIDEST = 170
_LONGEST_LINE = 340


def paint_thought(painter: Painter, place: SeatLayout, beat: int) -> None:
    cloud = Box.around(place.portrait.point(1.12, 0.1), 32, 16)
    painter.fill(Box.around((cloud.x + 1, cloud.bottom + 2), 6, 6), IVORY, 3)
    painter.fill(cloud, IVORY, 8)
    for dot in range(3):
        centre = (cloud.centre[0] + (dot - 1) * 8, cloud.centre[1])
        painter.fill(Box.around(centre, 5, 5), INK if dot == beat % 3 else FADED, 2.5)


def paint_remark(painter: Painter, place: SeatLayout, text: str) -> None:
    """Paint a speech bubble on the portrait's inner side, so that it stays in the window."""
    portrait, (x, y) = place.portrait, place.portrait.centre
    way = 1 if x < painter.screen.width * 0.3 else -1
    if place.speaks_upward:
        width = min(painter.width_of(text, _WORDS) + 24, _LONGEST_LINE)
        box = Box.around((x + way * max(width / 2 - 84, 0), portrait.y - 18), width, 30)
        tail, heading = (x, box.bottom + 4), 180
    else:
        width = min(painter.width_of(text, _WORDS) + 4, _WIDEST)
        size = (width + 20, painter.height_of(text, _WORDS, width) + 12)
        box = Box.around((x + way * (portrait.width / 2 + 12 + size[0] / 2), y - 6), *size)
        tail, heading = (box.centre[0] - way * (size[0] / 2 + 4), y - 4), -90 * way
    painter.blurred(box.moved(1, 3), "#000000a0", 8)
    painter.arrow(tail, heading, IVORY, 16)
    painter.fill(box, IVORY, 9)
    painter.paragraph(text, _WORDS, box.inset(10, 5))
