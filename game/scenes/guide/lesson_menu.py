"""The menu shown when a guided round is paused or ends."""

from collections.abc import Sequence

from game.scenes.scene import Command, Scene, Stack
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BODY, CRIMSON, TITLE
from game.ui.widgets.widget import Button, Widget


class LessonMenu(Scene):
    overlay = True

    def __init__(self, stack: Stack, heading: str, text: str, buttons: Sequence[Command]) -> None:
        super().__init__(stack, buttons[0][0])
        self._heading, self._text, self._exits = heading, text, buttons

    @property
    def title(self) -> str:
        return f"{self._heading}\n{self._text}"

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 480, 176 + 52 * len(self._exits))

    def widgets(self) -> list[Widget]:
        column = self._box.inset(100, 0)
        return [
            Button(key, label, column.strip(158 + 52 * place, 40), action, main=not place)
            for place, (key, label, action) in enumerate(self._exits)
        ]

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(34, 0)
        painter.text(self._heading, TITLE.inked(CRIMSON), page.strip(24, 38))
        painter.paragraph(self._text, BODY.sized(17), page.strip(68, 76))
