"""The overlays on any scene: a passing message, and the button that leaves full screen."""

from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import CREAM
from game.ui.table.notices import paint_banner

_SHOWN = 3.0


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, _SHOWN

    def update(self, seconds: float) -> bool:
        """Count down, and return whether the message has just disappeared."""
        self._left -= seconds
        if gone := bool(self.text) and self._left <= 0:
            self.text = ""
        return gone

    def paint(self, painter: Painter) -> None:
        paint_banner(painter, painter.screen.inset(60, 0).strip(2, 32), self.text, warning=True)


def corner(screen: Box) -> Box:
    """Return the button's hit area. It reaches the screen's corner, which is the easiest place to hit."""
    return Box(screen.right - 30, -1, 31, 32)


def paint_leave_full_screen(painter: Painter) -> None:
    button = Box.around(corner(painter.screen).centre, 24, 24).moved(-1, 2)
    painter.panel(Panel.EBONY, button)
    x, y = button.centre
    for way, heading in ((-1, 135), (1, -45)):
        painter.arrow((x + way * 3.5, y + way * 3.5), heading, CREAM, 10)
