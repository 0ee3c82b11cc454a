"""The review's one screen: a rail of commands above either the findings or the cards."""

from functools import partial

from game.coach import commentary
from game.match.match import Match
from game.scenes.navigation import Navigation
from game.scenes.review.findings_page import FindingsPage
from game.scenes.review.inquiry import Inquiry
from game.scenes.review.steps_page import StepsPage
from game.scenes.scene import Scene, Stack
from game.storage.preferences import Settings
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.table.notices import paint_table
from game.ui.widgets.widget import ButtonSpec, Widget, top_bar_links
from game.words.language import _


class Review(Scene):
    def __init__(
        self,
        stack: Stack,
        navigation: Navigation,
        settings: Settings,
        match: Match,
        number: int | None = None,
    ) -> None:
        """Of the round with this number, counted from 1, or else of every finished round.

        Raises `ValueError` if there is no such finished round.
        """
        super().__init__(stack, FindingsPage.first)
        self.inquiry = Inquiry(stack, navigation, settings, match, number)
        self.music = match.record.game

    @property
    def title(self) -> str:
        inquiry = self.inquiry
        verdict = commentary.summary(inquiry.findings) if inquiry.findings.complete else ""
        return f"{self._heading}\n{verdict}".strip()

    @property
    def page(self) -> FindingsPage | StepsPage:
        return (StepsPage if self.inquiry.stepping else FindingsPage)(self.inquiry, self.stack.screen)

    def widgets(self) -> list[Widget]:
        inquiry, count = self.inquiry, len(self.inquiry.cases)
        number = 0 if self._surveying else inquiry.case.number
        links: list[ButtonSpec] = [
            ("whole", _("Whole game"), inquiry.survey, count > 1 and not self._surveying),
            ("earlier", _("Earlier round"), partial(inquiry.turn_to, number - 1), number > 1),
            (
                "later",
                _("Later round") if number else _("Round by round"),
                partial(inquiry.turn_to, number + 1),
                number < count,
            ),
            ("close", _("Close"), self.leave, True),
        ]
        return [*self.page.widgets(), *top_bar_links(self.stack.screen, links)]

    def handle(self, intent: Intent) -> None:
        stepping = self.inquiry.stepping
        if intent is Key.BACK and stepping:
            self.inquiry.stepping = False
        elif not self.page.take(intent):
            super().handle(intent)
        # A control that has just gone, or been disabled, must not take the focus with it.
        if self.inquiry.stepping != stepping or not self.focus.focused(self.widgets()):
            self.focus.key = self.page.first

    def update(self, seconds: float) -> bool:
        return self.inquiry.poll()

    def paint(self, painter: Painter) -> None:
        paint_table(painter, self.inquiry.setup.game, self._heading, 300)
        self.page.paint(painter)

    def leave(self) -> None:
        self.inquiry.close()
        super().leave()

    @property
    def _surveying(self) -> bool:
        return self.inquiry.whole and not self.inquiry.stepping

    @property
    def _heading(self) -> str:
        if self._surveying:
            return _("Case review: the whole game")
        heading = _("Case review: round {number} of {count}")
        return heading.format(number=self.inquiry.case.number, count=len(self.inquiry.cases))
