"""The tutor speaks up after a costly move, and offers to take it back."""

from collections.abc import Callable

from game.coach.commentary import cost
from game.coach.reasons import sentences
from game.scenes.scene import PaperOverlay, Stack
from game.scenes.table_controller import TableController
from game.session.live import CostlyMove
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BODY, CRIMSON, STRONG, TITLE
from game.ui.table.two_moves import paint_two_moves
from game.ui.widgets.widget import Button, Widget
from game.words.language import _


class Tutor(PaperOverlay):
    size = 640, 256

    def __init__(
        self, stack: Stack, controller: TableController, costly: CostlyMove, take_back: Callable[[], None]
    ) -> None:
        # Nothing has the focus, so an Enter that was meant to hurry the cards decides nothing.
        super().__init__(stack)
        self._controller, self._costly, self._undo = controller, costly, take_back
        self._rating = costly.advice.ratings[costly.move]

    @property
    def title(self) -> str:
        return "\n".join((_("A costly move"), cost(self._rating.loss), sentences(self._rating.reasons)))

    @property
    def _box(self) -> Box:
        """The sheet lies high, so that the hand can still be seen."""
        return super()._box.moved(0, -self.stack.screen.height * 0.12)

    def widgets(self) -> list[Widget]:
        left, right = self._box.inset(110, 0).strip(-56, 36).columns(2, 18)
        return [
            Button("take back", _("Take it back"), left, self._take_back, main=True),
            Button("keep", _("Play on"), right, self.leave),
        ]

    def leave(self) -> None:
        self._controller.session.keep_move()
        super().leave()

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page, controller = self._box.inset(26, 20), self._controller
        moves, setup = (self._costly.move, self._costly.advice.best), controller.state.view.setup
        paint_two_moves(painter, Box(page.x, page.y + 8, 200, 152), *moves, setup, controller.narrator)
        words = Box(page.x + 220, page.y, page.width - 220, 170)
        painter.text(
            _("A costly move"), TITLE.sized(24), Box(words.x, words.y, words.width - 116, 32), "left"
        )
        figure = Box(words.right - 110, words.y, 110, 32)
        painter.text(cost(self._rating.loss), STRONG.sized(18).inked(CRIMSON), figure, "right")
        painter.paragraph(sentences(self._rating.reasons), BODY.sized(17), words.strip(34, 114), "left")
        painter.text(
            _("The tutor can be turned off in Settings."), ASIDE.sized(14), words.strip(150, 20), "left"
        )

    def _take_back(self) -> None:
        self.leave()
        self._undo()
