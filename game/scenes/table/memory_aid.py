"""The overlay that shows the cards already seen and the voids that opponents have shown."""

from collections.abc import Sequence

from game.coach import memory
from game.coach.memory import Whereabouts
from game.rules.moves import Card, Suit
from game.rules.view import View
from game.scenes.scene import Scene, Stack
from game.table.geometry import CARD_RATIO, Box, Pose
from game.table.narrator import Narrator
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.cards import face_of
from game.ui.render.game_theme import ink_on, suit_colour
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import (
    ASIDE,
    BODY,
    BOTTLE_GREEN,
    CRIMSON,
    FADED,
    HEADING,
    IVORY,
    OLD_BRASS,
    STRONG,
    TITLE,
)
from game.ui.table.plates import paint_portrait
from game.ui.widgets.widget import Button, Widget
from game.words.language import _, all_of
from game.words.names import card_name, suit_in_a_sentence, suit_name
from game.words.pack import pack_of

_MARKS = {Whereabouts.HELD: (BOTTLE_GREEN, 180), Whereabouts.DISCARDED: (CRIMSON, 0)}
"""The colour of each badge, and the heading of its arrow: toward the player, or away."""
_CHIP = 20
_LAID_AT_ONCE = 2
"""This many cards appear in each frame, since loading them all at once would stall the window."""


class MemoryAid(Scene):
    overlay = True

    def __init__(self, stack: Stack, view: View, narrator: Narrator, portraits: Sequence[str]) -> None:
        super().__init__(stack, "close")
        self._view, self._narrator, self._portraits = view, narrator, portraits
        self._whereabouts, self._voids = memory.whereabouts(view), memory.voids(view)
        self._to_lay = list(self._whereabouts) if stack.animated else []

    @property
    def active(self) -> bool:
        return bool(self._to_lay)

    @property
    def title(self) -> str:
        lines = [_("The cards already seen")]
        out = [card for card in self._whereabouts if self._still_out(card)]
        for suit in self._view.setup.suits:
            ranks = [
                card[1]
                for card in out
                if card[1].isdigit() and card[0] == suit
                for _copy in range(self._still_out(card))
            ]
            text = _("{suit}, still out: {ranks}.") if ranks else _("{suit}: none is still out.")
            lines.append(text.format(suit=suit_name(suit), ranks=", ".join(ranks)))
        if others := [card_name(card) for card in out if not self._view.setup.rank(card)]:
            lines.append(_("Also still out: {cards}.").format(cards=all_of(others)))
        lines += [
            _("{name} is seen to lack {suits}.").format(
                name=self._narrator.name(seat), suits=all_of(list(map(suit_in_a_sentence, suits)))
            )
            for seat, suits in self._voids.items()
            if suits
        ]
        return "\n".join((*lines, self._narrator.void_rule(self._view)))

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 928, 580)

    def widgets(self) -> list[Widget]:
        box = Box(self._box.right - 204, self._box.bottom - 52, 140, 34)
        return [Button("close", _("Close"), box, self.leave, main=True)]

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.SEEN else intent)

    def update(self, seconds: float) -> bool:
        active = self.active
        del self._to_lay[:_LAID_AT_ONCE]
        return active

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(22, 0)
        pack, opponents = page._replace(width=640), Box(page.right - 222, page.y, 222, page.height)
        painter.text(_("The cards already seen"), TITLE.sized(24), pack.strip(14, 32), "left")
        self._paint_pack(painter, pack.strip(52, 480))
        self._paint_legend(painter, pack.strip(-42, 24))
        painter.fill(Box(opponents.x - 12, page.y + 22, 0.8, page.height - 44), OLD_BRASS)
        painter.text(_("Seen to lack"), HEADING, opponents.strip(18, 26), "left")
        self._paint_voids(painter, opponents.strip(52, 418))
        painter.paragraph(self._narrator.void_rule(self._view), ASIDE.sized(14), opponents.strip(472, 50))

    def _still_out(self, card: Card) -> int:
        return sum(each in (Whereabouts.UNSEEN, Whereabouts.DISCARDED) for each in self._whereabouts[card])

    def _paint_pack(self, painter: Painter, area: Box) -> None:
        """Paints a row for each suit. A card without a rank ends the row of its home suit."""
        setup = self._view.setup
        homes = pack_of(setup.game).homes
        ranked = sum(bool(setup.rank(card)) for card in self._whereabouts) // len(setup.suits)
        pitch = area.height / len(setup.suits)
        for place, suit in enumerate(setup.suits):
            row = area.strip(place * pitch, pitch)
            _paint_chip(painter, suit, Box.around((row.x + 13, row.centre[1]), 26, 26))
            cells = Box(row.x + 34, row.y, row.width - 34, pitch).columns(ranked + 1, 4)
            cards = [card for card in self._whereabouts if homes.get(card, card[0]) == suit]
            for card, cell in zip(cards, cells, strict=False):
                if card not in self._to_lay:
                    self._paint_copies(painter, card, cell if setup.suit(card) else cell.moved(6, 0))

    def _paint_copies(self, painter: Painter, card: Card, cell: Box) -> None:
        copies, setup = self._whereabouts[card], self._view.setup
        shift = 17 * (len(copies) - 1)
        width = min(cell.width - shift - 2, (cell.height - 5) / CARD_RATIO)
        for place, state in enumerate(copies):
            pose = Pose(cell.centre[0] + shift * (place - 0.5), cell.centre[1], width)
            if state is Whereabouts.PLAYED:
                label = str(setup.rank(card) or "")
                _paint_gap(painter, pose.box)
                corner = Box(pose.box.x, pose.box.y + 2, 17, 18) if shift else pose.box
                if label:
                    painter.text(label, STRONG.sized(15 if shift else 26).inked(OLD_BRASS), corner)
                else:
                    painter.sign(card.rstrip("12"), corner.centre, 13 if shift else 28, OLD_BRASS)
            else:
                painter.card(face_of(setup, card), pose)
            if state in _MARKS:
                painter.outline(pose.box.inset(-1), _MARKS[state][0], 4, 2.5)
                _paint_badge(painter, state, Box.around((pose.box.x + 8, pose.box.bottom - 9), 18, 18))

    def _paint_legend(self, painter: Painter, row: Box) -> None:
        meanings = {
            Whereabouts.UNSEEN: _("Still out"),
            Whereabouts.PLAYED: _("Played"),
            Whereabouts.HELD: _("In your hand"),
        }
        if self._view.discards:
            meanings[Whereabouts.DISCARDED] = _("Your discard, still out")
        x = row.x
        for state, meaning in meanings.items():
            sample = Box(x, row.y, 17, row.height)
            if state in _MARKS:
                _paint_badge(painter, state, Box.around(sample.centre, 18, 18))
            elif state is Whereabouts.PLAYED:
                _paint_gap(painter, sample)
            else:
                painter.card(face_of(self._view.setup, self._view.setup.pack[0]), Pose(*sample.centre, 17))
            width = min(painter.width_of(meaning, BODY), 190)
            painter.text(meaning, BODY, Box(x + 24, row.y, width, row.height), "left")
            x += width + 46

    def _paint_voids(self, painter: Painter, column: Box) -> None:
        pitch = min(column.height / len(self._voids), 66)
        for place, (seat, suits) in enumerate(self._voids.items()):
            row = column.strip(place * pitch, pitch)
            cameo = Box(row.x, row.y + 2, (pitch - 6) * 0.8, pitch - 6)
            paint_portrait(painter, self._portraits[seat - 1], cameo)
            words = Box(cameo.right + 8, row.centre[1] - 19, row.right - cameo.right - 8, 16)
            painter.text(self._narrator.plate_name(seat), STRONG.sized(14), words, "left")
            for count, suit in enumerate(suits):
                _paint_chip(painter, suit, Box(words.x + count * (_CHIP + 4), words.bottom, _CHIP, _CHIP))
            if not suits:
                painter.text(_("Nothing yet"), ASIDE.sized(14), words.moved(0, 17), "left")


def _paint_chip(painter: Painter, suit: Suit, box: Box) -> None:
    painter.fill(box, suit_colour(suit), 3)
    painter.sign(suit, box.centre, box.width * 0.76, ink_on(suit))


def _paint_gap(painter: Painter, box: Box) -> None:
    painter.fill(box, "#e6d8b6", 3)
    painter.outline(box, FADED, 3)


def _paint_badge(painter: Painter, state: Whereabouts, box: Box) -> None:
    colour, heading = _MARKS[state]
    painter.fill(box.inset(-1), IVORY, 10)
    painter.fill(box, colour, 9)
    painter.arrow(box.centre, heading, IVORY, 10)
