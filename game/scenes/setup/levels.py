"""The dialog that sets a level for each opponent's seat."""

from functools import partial

from game.rules.levels import Level
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.scenes.preferences import Preferences
from game.scenes.scene import PaperOverlay, Stack
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, TITLE
from game.ui.widgets.fields import Choice
from game.ui.widgets.widget import Button, Widget
from game.words.language import _
from game.words.levels import level_meaning, level_name

_ROW = 40
_IN_A_COLUMN = 6


class SeatLevels(PaperOverlay):
    def __init__(self, stack: Stack, preferences: Preferences, setup: Setup) -> None:
        super().__init__(stack, "seat 2")
        self._preferences, self._setup = preferences, setup
        self._columns = -(-(setup.players - 1) // _IN_A_COLUMN)
        self._rows = -(-(setup.players - 1) // self._columns)
        self.size = 460 if self._columns == 1 else 800, 204 + _ROW * self._rows

    @property
    def title(self) -> str:
        return _("A level for each seat")

    def widgets(self) -> list[Widget]:
        page = self._box.inset(34, 0)
        columns = page.columns(self._columns, 40)
        rows = (column.strip(74 + _ROW * row, 31) for column in columns for row in range(self._rows))
        done = Box.around(page.strip(-60, 36).centre, 170, 36)
        return [
            *map(self._seat, self._setup.seats[1:], rows),
            Button("done", _("Done"), done, self.leave, main=True),
        ]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 0)
        painter.text(self.title, TITLE, page.strip(20, 36))
        highlighted = self.focus.highlighted(self.widgets())
        note = (highlighted and highlighted.note) or _("Seats are numbered clockwise, and yours is 1.")
        painter.paragraph(note, ASIDE.sized(16), page.strip(-128, 60))

    def _seat(self, seat: Seat, row: Box) -> Choice:
        partner = self._setup.side(seat) == self._setup.side(1)
        levels = [level for level in Level if not (partner and level is Level.BEGINNER)]
        level = self._preferences.settings.tables[self._setup.game].levels[seat - 1]
        place = levels.index(level) if level in levels else 0
        return Choice(
            f"seat {seat}",
            _("Your partner") if partner else _("Seat {number}").format(number=seat),
            row,
            note=level_meaning(levels[place]),
            values=list(map(level_name, levels)),
            chosen=place,
            choose=partial(self._choose, seat, levels),
        )

    def _choose(self, seat: Seat, levels: list[Level], place: int) -> None:
        seats = self._preferences.settings.tables[self._setup.game].seats
        self._preferences.change_table(self._setup.game, seats={**seats, str(seat): levels[place]})
