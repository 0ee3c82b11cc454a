"""Paints the opponents' thought and speech bubbles."""

from game.table.geometry import Box
from game.table.seating import SeatLayout
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, FADED, INK, IVORY, STRONG

_WORDS = ASIDE.sized(15).inked(INK)


def paint_thought(painter: Painter, place: SeatLayout, beat: int) -> None:
    cloud = Box.around(place.portrait.point(0.16, 0.1), 28, 14)
    painter.fill(Box.around((cloud.right - 7, cloud.bottom + 3), 5, 5), IVORY, 2.5)
    painter.fill(cloud, IVORY, 7)
    for dot in range(3):
        centre = (cloud.centre[0] + (dot - 1) * 7, cloud.centre[1])
        painter.fill(Box.around(centre, 4.5, 4.5), INK if dot == beat % 3 else FADED, 2.25)


def paint_remark(painter: Painter, place: SeatLayout, text: str) -> None:
    room = place.remark
    width = min(painter.width_of(text, _WORDS) + 4, room.width - 16)
    height = min(painter.height_of(text, _WORDS, width) + 10, room.height)
    beside = room.y < place.plate.y
    box = Box(room.x, room.centre[1] - height / 2 if beside else room.y, width + 16, height)
    painter.blurred(box.moved(1, 3), "#000000a0", 8)
    tail = (box.x - 3, box.centre[1]) if beside else (place.portrait.centre[0], box.y - 3)
    painter.arrow(tail, -90 if beside else 0, IVORY, 14)
    painter.fill(box, IVORY, 9)
    painter.paragraph(text, _WORDS, box.inset(8, 4))


def paint_signed_remark(painter: Painter, room: Box, text: str, speaker: str) -> None:
    """Paint a speech bubble that is far from its speaker, and so has a name and no tail."""
    box = room._replace(height=min(painter.height_of(text, _WORDS, room.width - 16) + 30, room.height))
    painter.blurred(box.moved(1, 3), "#000000a0", 8)
    painter.fill(box, IVORY, 9)
    painter.text(speaker, STRONG.sized(13), box.inset(8, 0).strip(6, 16))
    painter.paragraph(text, _WORDS, box.inset(8, 4).strip(20, box.height - 28))
