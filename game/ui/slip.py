"""Crime Club's reminder slip: the ranks of both families, as the old box had them."""

from game.table.geometry import Box
from game.table.layout import RAIL
from game.ui.painter import Painter
from game.ui.panels import Panel
from game.ui.theme import ASIDE, BODY, CRIMSON, INK, OLD_BRASS, POSTER, STRONG, SUIT_COLOURS, Style, ink_on
from game.words.language import _
from game.words.names import card_name, card_title

_WIDTH, _HEIGHT = 330, 316
_ROW = 21
_SLIDING = 0.25


class Slip:
    """It is kept under the rail, and play can go on while it is out."""

    def __init__(self) -> None:
        self.out = False
        self._drawn = 0.0

    @property
    def moving(self) -> bool:
        return self._drawn != self.out

    def pull(self) -> None:
        self.out = not self.out

    def update(self, seconds: float) -> bool:
        moving = self.moving
        self._drawn = min(max(self._drawn + (seconds if self.out else -seconds) / _SLIDING, 0), 1)
        return moving

    def box(self, screen: Box) -> Box:
        hidden = (1 - self._drawn) ** 2
        return Box(screen.x + 26, RAIL + 2 - hidden * (_HEIGHT + RAIL + 20), _WIDTH, _HEIGHT)

    def paint(self, painter: Painter) -> None:
        if self._drawn:
            with painter.within(painter.screen.strip(RAIL, painter.screen.height)):
                _paint_ranks(painter, self.box(painter.screen))


def _paint_ranks(painter: Painter, box: Box) -> None:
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
            painter.fill(Box.around((x - 11 + place * 25, y), 22, 22), SUIT_COLOURS[colour], 3)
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
