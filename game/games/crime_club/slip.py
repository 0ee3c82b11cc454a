"""Paints the reminder slip, which lists the ranks of both families as the original box did."""

from game.table.geometry import Box
from game.ui.render.game_theme import ink_on, suit_colour
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, BODY, CRIMSON, INK, OLD_BRASS, POSTER, STRONG, Style
from game.words.language import _
from game.words.names import card_name, card_title

_ROW = 21


def paint_slip(painter: Painter, box: Box) -> None:
    painter.panel(Panel.PAPER, box)
    page = box.inset(16, 0)
    painter.text(_("The order of the cards"), Style(POSTER, 17, CRIMSON), page.strip(14, 24))
    ranks = page._replace(width=20)
    columns = Box(ranks.right, page.y, page.width - ranks.width, page.height).columns(2, 4)
    families = (("RLY", "handcuffs", "JUSTICE"), ("DPG", "revolver", "MASK"))
    for (colours, sign, joker), column in zip(families, columns, strict=True):
        x, y = column.strip(42, 24).centre
        painter.sign(sign, (x - 42, y), 24, INK)
        for place, colour in enumerate(colours):
            painter.fill(Box.around((x - 11 + place * 25, y), 22, 22), suit_colour(colour), 3)
            painter.sign(colour, (x - 11 + place * 25, y), 16, ink_on(colour))
        titles = [card_title(f"{colours[0]}{rank}") for rank in range(8, 0, -1)]
        if joker == "MASK":
            titles[-1] = _("Loot or Body")
        for place, title in enumerate([card_name(joker), *titles]):
            painter.text(title, BODY.sized(15) if place else STRONG, column.strip(76 + place * _ROW, _ROW))
    for place in range(1, 9):
        painter.text(str(9 - place), STRONG.inked(CRIMSON), ranks.strip(76 + place * _ROW, _ROW))
    for down in (71, 269):
        painter.fill(page.strip(down, 0.8), OLD_BRASS)
    text = _("Each Joker is master of its own family. A Crook card costs 2, the Masked Man 10.")
    painter.paragraph(text, ASIDE.sized(13.5), page.strip(272, 36))
