"""The scoring phase, which shows the score sheet at the end of a round."""

import math
from collections.abc import Callable
from functools import partial

from game.rules.view import Phase
from game.scenes.phases.phase import PhaseScene
from game.scenes.table_controller import TableController
from game.table.geometry import Box
from game.table.narrator import narration_of
from game.table.noises import Noise
from game.ui.platform.intents import Intent, Press, Scroll
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.table.result_sheet import ResultSheet
from game.ui.table.score_sheet import ScoreSheet
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, ScrollArrow, Widget
from game.words.language import _

_BEFORE_COUNTING = 0.3
_COUNTING = 1.2
_TURNING = 1.1


class Scoring(PhaseScene):
    clears_table = True

    def __init__(self, controller: TableController, focus: Focus, *, review: Callable[[], None]) -> None:
        super().__init__(controller, focus)
        self._review = review
        self.scrolled = 0
        focus.key = "next"
        self._mystery = len(self.view.sheets[-1].mystery)
        self._length = _COUNTING + (_TURNING if self._mystery else 0)
        self._age = 0.0 if controller.stack.animated else self._length
        controller.stack.noises.append(Noise.SCORE)
        outcome = narration_of(self.view.setup.game).outcome(self.view)
        self._remark = controller.talk.on(*outcome) if outcome and controller.preferences.remarks else None
        if self._remark:
            controller.stack.news.append(controller.quoted(self._remark))

    @property
    def active(self) -> bool:
        return self._age < self._length

    @property
    def first(self) -> str:
        return "next"

    @property
    def _sheet(self) -> ScoreSheet:
        screen = self.controller.layout.above_rail
        counted = min(max(self._age - _BEFORE_COUNTING, 0) / (_COUNTING - _BEFORE_COUNTING), 1)
        turned = (self._age - _COUNTING) / _TURNING * self._mystery if self.active else math.inf
        narrator, portraits = self.controller.narrator, self.controller.portraits
        return ScoreSheet(
            self.view, narrator, portraits, screen, self.scrolled, counted, turned, self._remark
        )

    def update(self, seconds: float) -> bool:
        if not self.active:
            return False
        before, self._age = self._sheet, self._age + seconds
        if self._sheet.totals != before.totals:
            self.controller.stack.noises.append(Noise.TICK)
        if self._mystery and before.turned <= 0 < self._sheet.turned:
            self.controller.stack.noises.append(Noise.MYSTERY)
        return True

    def widgets(self) -> list[Widget]:
        session, sheet = self.controller.session, self._sheet
        if session.skipping:
            return [
                Button("next", _("Playing on…"), Box.around(sheet.buttons.centre, 200, 36), enabled=False)
            ]
        label = _("And the winner is…") if self.view.phase is Phase.OVER else _("Next round")
        offers = [("next", label, session.dismiss_sheet), ("review", _("Review the round"), self._review)]
        if session.can_skip:
            offers.append(("skip", _("Skip to the end"), session.skip_to_end))
        boxes = Box.around(sheet.buttons.centre, 210 * len(offers), 36).columns(len(offers), 16)
        widgets: list[Widget] = [
            Button(key, text, box, action, main=key == "next")
            for (key, text, action), box in zip(offers, boxes, strict=True)
        ]
        if sheet.hidden_rounds:
            up = Box(sheet.earlier.x - 20, sheet.earlier.y, 18, 22)
            down = up._replace(y=sheet.earlier.bottom - 22)
            more, less = self.scrolled < sheet.hidden_rounds, self.scrolled > 0
            widgets += [
                ScrollArrow("earlier", _("Earlier rounds"), up, partial(self._scroll, 1), more, heading=0),
                ScrollArrow("later", _("Later rounds"), down, partial(self._scroll, -1), less, heading=180),
            ]
        return widgets

    def take(self, intent: Intent) -> bool:
        if isinstance(intent, Key | Press):
            self._age = self._length
        if isinstance(intent, Scroll):
            self._scroll(-intent.steps)
        elif intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            self._scroll(3 if intent is Key.PAGE_UP else -3)
        return False

    def banner(self) -> str:
        return ""

    def paint(self, painter: Painter) -> None:
        sheet = self._sheet
        sheet.paint(painter)
        if self.view.phase is Phase.OVER:
            ResultSheet(self.view, sheet.narrator, sheet.portraits, sheet.screen).preload(painter)

    def _scroll(self, rounds: int) -> None:
        self.scrolled = min(max(self.scrolled + rounds, 0), self._sheet.hidden_rounds)
