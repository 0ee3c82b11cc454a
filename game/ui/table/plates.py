"""Paints a seat's name plate: its portrait, name, status and dealer's tag, lit on its turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.table.geometry import Box, Point
from game.table.layout import SeatLayout
from game.table.narrator import CaptureBadge
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BOTTLE_GREEN, BRASS, CREAM, CRIMSON, GLEAM, INK, IVORY, STRONG
from game.words.language import _

_STATUS = STRONG.sized(13).inked(BRASS)
_WORTH = STRONG.sized(12.5).inked(IVORY)


@dataclass(frozen=True)
class Plate:
    name: str
    portrait: str
    status: str
    badges: Sequence[CaptureBadge]
    total: str
    """The total is empty when the score book shows it."""
    deals: bool
    to_act: bool


def paint_portrait(painter: Painter, portrait: str, box: Box) -> None:
    painter.blurred(box.inset(3).moved(0, 2), "#000000a0", 7, box.width / 2)
    painter.picture(f"portraits/{portrait}.webp", box)


def paint_plate(painter: Painter, plate: Plate, place: SeatLayout) -> None:
    box = place.plate
    if plate.to_act:
        painter.blurred(box.inset(-4), GLEAM, 10)
    painter.panel(Panel.LIT_EBONY if plate.to_act else Panel.EBONY, box)
    paint_portrait(painter, plate.portrait, place.portrait)
    words = box.inset(8, 4)
    if plate.total:
        words = Box(place.portrait.right + 2, words.y, box.right - place.portrait.right - 8, words.height)
        badge = Box.around((place.portrait.centre[0], place.portrait.bottom), 34, 19)
        painter.panel(Panel.PAPER, badge.inset(-0.5))
        painter.fill(badge.inset(2), CREAM, 3)
        painter.text(plate.total, STRONG, badge.inset(2))
    painter.text(plate.name, STRONG.inked(CREAM), words.strip(1, 16))
    _paint_status(painter, plate, words.strip(-16, 16))
    if plate.deals:
        marker = _("Dealer")
        width = painter.width_of(marker, _WORTH) + 14
        tag = Box(box.right - width + 6, box.y - 12, width, 17)
        painter.fill(tag.inset(-1), INK, 9.5)
        painter.fill(tag, BRASS, 8.5)
        painter.text(marker, _WORTH.inked(INK), tag)


def paint_call(painter: Painter, text: str, centre: Point, *, standing: bool) -> None:
    box = Box.around(centre, painter.width_of(text, STRONG) + 26, 30)
    painter.panel(Panel.LIT_BRASS if standing else Panel.PAPER, box)
    painter.text(text, STRONG, box)


def _paint_status(painter: Painter, plate: Plate, line: Box) -> None:
    widths = [painter.width_of(badge.worth, _WORTH) + 21 for badge in plate.badges]
    room = sum(widths) + 3 * len(widths)
    status = min(painter.width_of(plate.status, _STATUS) + 2, line.width - room)
    x = line.centre[0] - (status + room) / 2
    painter.text(plate.status, _STATUS, Box(x, line.y, status, line.height))
    x += status + 3
    for badge, width in zip(plate.badges, widths, strict=True):
        pill = Box(x, line.y + 0.5, width, 15)
        painter.fill(pill, BOTTLE_GREEN if badge.welcome else CRIMSON, 4)
        painter.sign(badge.sign, (x + 10, pill.centre[1]), 13, IVORY)
        painter.text(badge.worth, _WORTH, pill._replace(width=width - 2), "right")
        x += width + 3
