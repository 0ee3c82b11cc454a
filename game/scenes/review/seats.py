"""The dialog that chooses a seat from which to replay a deal."""

from functools import partial

from game.scenes.review.state import ReviewState
from game.scenes.scene import PaperOverlay
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, TITLE
from game.ui.table.plates import paint_portrait
from game.ui.widgets.widget import Button, Widget
from game.words.language import _

_ACROSS, _CELL, _ROW = 4, 176, 112


class SeatChoice(PaperOverlay):
    def __init__(self, state: ReviewState) -> None:
        super().__init__(state.stack, f"seat {state.setup.left_of(state.seat)}")
        self._state = state
        rows = -(-state.setup.players // _ACROSS)
        self.size = _ACROSS * _CELL + 56, 190 + rows * _ROW

    @property
    def title(self) -> str:
        return _("Whose cards will you play?")

    def widgets(self) -> list[Widget]:
        state, widgets = self._state, list[Widget]()
        for seat, cell in zip(state.setup.seats, self._cells(), strict=True):
            label = _("Your own again") if seat == state.seat else state.narrator.name(seat)
            action = partial(state.take_seat, seat)
            widgets.append(Button(f"seat {seat}", label, cell.inset(8, 0).strip(-40, 32), action, size=16))
        cancel = Box.around(self._box.strip(-58, 36).centre, 170, 36)
        return [*widgets, Button("close", _("Cancel"), cancel, self.leave)]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 20)
        painter.text(self.title, TITLE.sized(24), page.strip(0, 36))
        promise = _(
            "A new game begins with this deal and the scores as they stood. "
            "The game under review is kept as it is."
        )
        painter.paragraph(promise, BODY.sized(17), page.strip(38, 50))
        for portrait, cell in zip(self._state.portraits, self._cells(), strict=True):
            paint_portrait(painter, portrait, Box.around((cell.centre[0], cell.y + 36), 52, 65))

    def _cells(self) -> list[Box]:
        box, players = self._box, self._state.setup.players
        cells = []
        for place in range(players):
            row, column = divmod(place, _ACROSS)
            left = box.centre[0] - min(_ACROSS, players - row * _ACROSS) * _CELL / 2
            cells.append(Box(left + column * _CELL, box.y + 116 + row * _ROW, _CELL, _ROW))
        return cells
