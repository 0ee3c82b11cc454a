"""The last phase of a game, which shows the winner and the standings and offers a rematch."""

from collections.abc import Callable

from game.scenes.phases.phase import PhaseScene
from game.scenes.table_controller import TableController
from game.table.geometry import Box
from game.table.layout import TOP_BAR
from game.table.noises import Noise
from game.ui.platform.intents import Intent, Press
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, CRIMSON, INK, OLD_BRASS, STRONG, TITLE
from game.ui.table.flourishes import CONFETTI, paint_confetti
from game.ui.table.plates import paint_portrait
from game.ui.table.score_sheet import OWN_SIDE
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, Widget
from game.words.language import _, number

_ROW = 26


class Winner(PhaseScene):
    clears_table = True

    def __init__(
        self,
        controller: TableController,
        focus: Focus,
        *,
        rematch: Callable[[], None],
        review: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(controller, focus)
        self._rematch, self._review, self._leave = rematch, review, leave
        sides = len(self.view.setup.sides)
        self._columns = 1 if sides <= 4 else 2
        self._rows = -(-sides // self._columns)
        won = self.view.seat in controller.narrator.champions(self.view)
        self._age = 0.0 if won and controller.stack.animated else CONFETTI
        controller.stack.noises.append(Noise.WON if won else Noise.LOST)

    @property
    def active(self) -> bool:
        return self._age < CONFETTI

    def take(self, intent: Intent) -> bool:
        if isinstance(intent, Key | Press):
            self._age = CONFETTI
        return False

    def update(self, seconds: float) -> bool:
        active, self._age = self.active, self._age + seconds
        return active

    def spoken(self) -> str:
        return " ".join(self.controller.narrator.result(self.view))

    def paint_over(self, painter: Painter) -> None:
        if self.active:
            paint_confetti(painter, self._age)

    @property
    def first(self) -> str:
        return "rematch"

    @property
    def _box(self) -> Box:
        layout = self.controller.layout
        return Box.around((layout.width / 2, (layout.rail.y + TOP_BAR) / 2), 560, 340 + _ROW * self._rows)

    def widgets(self) -> list[Widget]:
        again, review, leave = self._box.inset(30, 0).strip(-64, 40).columns(3, 14)
        return [
            Button("rematch", _("Rematch"), again, self._rematch, main=True),
            Button("review", _("Review the game"), review, self._review),
            Button("leave", _("Leave the table"), leave, self._leave),
        ]

    def banner(self) -> str:
        return ""

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page, narrator = self._box.inset(36, 0), self.controller.narrator
        seats = narrator.champions(self.view)
        width = min(112, page.width / len(seats) - 8)
        for place, seat in enumerate(seats):
            centre = (page.centre[0] + (place - (len(seats) - 1) / 2) * (width + 8), page.y + 96)
            paint_portrait(
                painter, self.controller.portraits[seat - 1], Box.around(centre, width, width * 1.25)
            )
        headline, remark = narrator.result(self.view)
        painter.text(headline, TITLE.sized(32).inked(CRIMSON), page.strip(172, 42))
        painter.paragraph(remark, ASIDE.sized(17), page.strip(214, 34))
        painter.fill(page.strip(252, 0.8), OLD_BRASS)
        columns = page.inset(90 if self._columns == 1 else 0, 0).columns(self._columns, 44)
        for place, side in enumerate(narrator.standings(self.view)):
            row = columns[place // self._rows].strip(260 + place % self._rows * _ROW, _ROW)
            if side == self.view.side:
                painter.fill(row.inset(-8, 1), OWN_SIDE, 4)
            style = STRONG.sized(17).inked(CRIMSON if self.view.setup.members(side)[0] in seats else INK)
            painter.text(narrator.side_name(side), style, row._replace(width=row.width - 50), "left")
            painter.text(number(self.view.scores[side - 1]), style, row, "right")
