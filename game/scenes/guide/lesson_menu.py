"""The menu shown when a guided round is paused or ends."""

from collections.abc import Sequence

from game.scenes.scene import Command, PaperOverlay, Stack
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, CRIMSON, TITLE
from game.ui.widgets.widget import Button, Widget


class LessonMenu(PaperOverlay):
    def __init__(self, stack: Stack, heading: str, text: str, buttons: Sequence[Command]) -> None:
        super().__init__(stack, buttons[0][0])
        self._heading, self._text, self._buttons = heading, text, buttons
        self.size = 480, 176 + 52 * len(buttons)

    @property
    def title(self) -> str:
        return f"{self._heading}\n{self._text}"

    def widgets(self) -> list[Widget]:
        column = self._box.inset(100, 0)
        return [
            Button(key, label, column.strip(158 + 52 * place, 40), action, main=not place)
            for place, (key, label, action) in enumerate(self._buttons)
        ]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 0)
        painter.text(self._heading, TITLE.inked(CRIMSON), page.strip(24, 38))
        painter.paragraph(self._text, BODY.sized(17), page.strip(68, 76))
