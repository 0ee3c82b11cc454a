"""Where a guided round can lead: offered when it is paused, and when it ends."""

from collections.abc import Callable, Sequence

from game.scenes.scene import Scene, Stack
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BODY, CRIMSON, TITLE
from game.ui.widgets.widget import Button, Widget

Way = tuple[str, str, Callable[[], object]]


class LessonMenu(Scene):
    overlay = True

    def __init__(self, stack: Stack, heading: str, text: str, ways: Sequence[Way]) -> None:
        super().__init__(stack, ways[0][0])
        self._heading, self._text, self._ways = heading, text, ways

    @property
    def title(self) -> str:
        return f"{self._heading}\n{self._text}"

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 480, 176 + 52 * len(self._ways))

    def widgets(self) -> list[Widget]:
        column = self._box.inset(100, 0)
        return [
            Button(key, label, column.strip(158 + 52 * place, 40), action, main=not place)
            for place, (key, label, action) in enumerate(self._ways)
        ]

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(34, 0)
        painter.text(self._heading, TITLE.inked(CRIMSON), page.strip(24, 38))
        painter.paragraph(self._text, BODY.sized(17), page.strip(68, 76))
