"""The review's one screen: a rail of commands above either the findings or the cards."""

from functools import partial

from game.coach import commentary
from game.match.match import Match
from game.scenes.parlour import Parlour
from game.scenes.review.findings_page import FindingsPage
from game.scenes.review.inquiry import Inquiry
from game.scenes.review.seats import SeatChoice
from game.scenes.review.steps_page import StepsPage
from game.scenes.scene import Scene
from game.ui.intents import Intent, Key
from game.ui.notices import paint_table
from game.ui.painter import Painter
from game.ui.widgets import Offer, Widget, rail_links
from game.words.language import _


class Review(Scene):
    def __init__(self, parlour: Parlour, match: Match, round: int) -> None:  # noqa: A002
        """Rounds count from 1, so the latest finished is `len(match.position.sheets)`.

        Raises `ValueError` for a round that is not finished.
        """
        super().__init__(parlour.stack, FindingsPage.first)
        self.inquiry = Inquiry(parlour, match, round)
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
        inquiry, number = self.inquiry, self.inquiry.case.number
        links: list[Offer] = [
            ("earlier", _("Earlier round"), partial(inquiry.turn_to, number - 1), number > 1),
            ("later", _("Later round"), partial(inquiry.turn_to, number + 1), number < len(inquiry.cases)),
            ("seats", _("Replay from another seat"), self._choose_seat, True),
            ("close", _("Close"), self.leave, True),
        ]
        return [*self.page.widgets(), *rail_links(self.stack.screen, links)]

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
        return self.inquiry.analyst.poll()

    def paint(self, painter: Painter) -> None:
        paint_table(painter, self.inquiry.setup.game, self._heading, 300)
        self.page.paint(painter)

    def leave(self) -> None:
        self.inquiry.analyst.close()
        super().leave()

    @property
    def _heading(self) -> str:
        heading = _("Case review: round {number} of {count}")
        return heading.format(number=self.inquiry.case.number, count=len(self.inquiry.cases))

    def _choose_seat(self) -> None:
        self.stack.push(SeatChoice(self.inquiry))
