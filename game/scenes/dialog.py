"""A question or a notice, with a button for each answer."""

from collections.abc import Callable
from functools import partial

from game.scenes.scene import PaperOverlay, Stack
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, TITLE
from game.ui.widgets.widget import Button, Widget
from game.words.language import _


class Dialog(PaperOverlay):
    def __init__(
        self, stack: Stack, title: str, text: str, offer: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        """`offer` adds a button with a label and an action. The focus starts on Cancel."""
        super().__init__(stack, "close")
        self.heading, self.text, self._offer = title, text, offer
        self.size = 540, min(176 + (len(text) // 56 + text.count("\n")) * 24, 560)

    @property
    def title(self) -> str:
        return f"{self.heading}\n{self.text}"

    def widgets(self) -> list[Widget]:
        row = self._box.inset(90, 0).strip(-60, 36)
        if not self._offer:
            return [Button("close", _("Very well"), row.inset(90, 0), self.leave, main=True)]
        (label, action), (left, right) = self._offer, row.columns(2, 18)
        return [
            Button("accept", label, left, partial(self._accept, action), main=True),
            Button("close", _("Cancel"), right, self.leave),
        ]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 20)
        painter.text(self.heading, TITLE.sized(24), page.strip(0, 36))
        painter.paragraph(self.text, BODY.sized(17), page.strip(40, page.height - 92))

    def _accept(self, action: Callable[[], object]) -> None:
        self.leave()
        action()
