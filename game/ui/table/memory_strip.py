"""The memory aid: a strip along the top of the table that shows which cards are still out."""

from dataclasses import dataclass

from game.coach import memory
from game.coach.memory import Whereabouts
from game.rules.moves import Card, Suit
from game.rules.view import View
from game.table.geometry import Box
from game.table.narrator import Narrator
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, BRASS, CREAM, CRIMSON, FADED, INK, IVORY, STRONG
from game.ui.table.plates import paint_suit
from game.ui.widgets.widget import Highlight, Widget, focus_ring
from game.words.language import N_, _, all_of
from game.words.names import card_name, suit_in_a_sentence, suit_name

_OUT = (Whereabouts.UNSEEN, Whereabouts.DISCARDED)
_FATES = {
    Whereabouts.UNSEEN: N_("{card}: still out"),
    Whereabouts.DISCARDED: N_("{card}: still out"),
    Whereabouts.HELD: N_("{card}: in your hand"),
    Whereabouts.PLAYED: N_("{card}: played"),
}
_CAPTION, _SPECIALS = 62, 226


@dataclass(kw_only=True)
class MemoryStrip(Widget):
    view: View
    narrator: Narrator

    @property
    def spoken(self) -> tuple[str, ...]:
        whereabouts, lines = memory.whereabouts(self.view), []
        for suit in self.view.setup.suits:
            cards = self._of_suit(suit)
            ranks = [
                str(self.view.setup.rank(card)) for card in cards for at in whereabouts[card] if at in _OUT
            ]
            text = _("{suit}, still out: {ranks}.") if ranks else _("{suit}: none is still out.")
            lines.append(text.format(suit=suit_name(suit), ranks=", ".join(ranks)))
        lines += [f"{_fate(card, whereabouts[card])}." for card in self._specials]
        lines += [
            _("{name} is seen to lack {suits}.").format(
                name=self.narrator.name(seat), suits=all_of(list(map(suit_in_a_sentence, suits)))
            )
            for seat, suits in memory.voids(self.view).items()
            if suits
        ]
        return (*lines, self.note)

    @property
    def _specials(self) -> list[Card]:
        """The cards without a rank that the player watches for, which are all but the blanks."""
        setup = self.view.setup
        return [card for card in dict.fromkeys(setup.pack) if not setup.rank(card) and not card[-1].isdigit()]

    def _of_suit(self, suit: Suit) -> list[Card]:
        setup = self.view.setup
        cards = {card for card in setup.pack if setup.rank(card) and setup.suit(card) == suit}
        return sorted(cards, key=setup.rank, reverse=True)

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        painter.panel(Panel.EBONY, self.box)
        inner, suits = self.box.inset(8, 4), self.view.setup.suits
        whereabouts = memory.whereabouts(self.view)
        painter.paragraph(self.label, ASIDE.sized(14).inked(BRASS), inner._replace(width=_CAPTION))
        ranks = Box(inner.x + _CAPTION + 8, inner.y, inner.width - _CAPTION - _SPECIALS - 24, inner.height)
        groups = [
            group for down in (0, -18) for group in ranks.strip(down, 18).columns(-(-len(suits) // 2), 12)
        ]
        for suit, group in zip(suits, groups, strict=False):
            cards = self._of_suit(suit)
            pitch = min((group.width - 22) / len(cards), 26)
            paint_suit(painter, suit, group._replace(width=18))
            for place, card in enumerate(cards):
                tile = Box(group.x + 23 + place * pitch, group.y, pitch - 3, group.height)
                _paint_rank(painter, tile, self.view.setup.rank(card), whereabouts[card])
        for card, down in zip(self._specials, (0, -18), strict=False):
            row = inner.strip(down, 18)._replace(x=inner.right - _SPECIALS, width=_SPECIALS)
            paint_suit(painter, card, row._replace(width=18))
            ink = CREAM if any(at in _OUT for at in whereabouts[card]) else FADED
            words = Box(row.x + 24, row.y + 1, row.width - 24, 16)
            painter.text(_fate(card, whereabouts[card]), STRONG.sized(14).inked(ink), words, "left")
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)


def _fate(card: Card, copies: list[Whereabouts]) -> str:
    if sum(at in _OUT for at in copies) > 1:
        return _("{card}: both still out").format(card=card_name(card))
    return _(next(text for at, text in _FATES.items() if at in copies)).format(card=card_name(card))


def _paint_rank(painter: Painter, tile: Box, rank: int, copies: list[Whereabouts]) -> None:
    """Paint a tile for each copy that is still out. The player's own discard is in red."""
    out = sum(at in _OUT for at in copies)
    if out > 1:
        painter.fill(tile, BRASS, 3)
    if len(copies) > 1:
        tile = tile._replace(width=tile.width - 4)
    painter.fill(tile, IVORY if out else "#ffffff14", 3)
    ink = "#756b57" if not out else CRIMSON if Whereabouts.DISCARDED in copies else INK
    painter.text(str(rank), STRONG.sized(14).inked(ink), tile.inset(0, 2))
