"""The overlay that shows the last trick again."""

from game.rules.view import View
from game.scenes.scene import Scene, Stack
from game.table.geometry import Box, Pose
from game.table.narrator import Narrator
from game.ui.platform.intents import Intent, Press
from game.ui.platform.keyboard import Key
from game.ui.render.cards import face_of
from game.ui.render.painter import Painter
from game.ui.render.theme import CREAM, GLEAM, STRONG
from game.ui.table.notices import paint_banner
from game.ui.widgets.widget import Button, Widget
from game.words.language import _
from game.words.names import card_name

_IN_A_ROW = 6


class LastTrick(Scene):
    overlay = True

    def __init__(self, stack: Stack, view: View, narrator: Narrator) -> None:
        super().__init__(stack, "close")
        self._view, self._narrator = view, narrator

    @property
    def title(self) -> str:
        trick, name = self._view.tricks[-1], self._narrator.name
        plays = [f"{name(seat)}: {card_name(card)}" for seat, card in trick.plays]
        return "\n".join((*plays, self._narrator.taker(trick.winner) if trick.winner else ""))

    def widgets(self) -> list[Widget]:
        x, y = self.stack.screen.centre
        return [Button("close", _("Close"), Box.around((x, y + 246), 150, 38), self.leave, main=True)]

    def handle(self, intent: Intent) -> None:
        if intent is Key.LAST_TRICK or isinstance(intent, Press):
            self.leave()
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        painter.dim_screen()
        trick, (x, y) = self._view.tricks[-1], painter.screen.centre
        rows = 1 if len(trick.cards) <= _IN_A_ROW else 2
        across = -(-len(trick.cards) // rows)
        width = 116 if rows == 2 else min(190, 820 / across)
        for place, (seat, card) in enumerate(trick.plays):
            row, column = divmod(place, across)
            pose = Pose(
                x + (column - (across - 1) / 2) * (width + 18), y - 16 + (row - (rows - 1) / 2) * 206, width
            )
            if seat == trick.winner:
                painter.glow(pose)
            painter.card(face_of(self._view.setup, card), pose)
            style = STRONG.sized(17).inked(GLEAM if seat == trick.winner else CREAM)
            painter.text(
                self._narrator.name(seat), style, pose.box.inset(-6, 0).strip(pose.box.height + 10, 20)
            )
        if trick.winner:
            paint_banner(painter, Box.around((x, y - 240), 600, 34), self._narrator.taker(trick.winner))
