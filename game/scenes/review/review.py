"""The review scene: a top bar of commands above either the findings or the cards."""

from functools import partial

from game.coach import commentary
from game.match.match import Match
from game.scenes.navigation import Navigation
from game.scenes.review.findings_page import FindingsPage
from game.scenes.review.state import ReviewState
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
        """Reviews round `number`, or else every finished round. An unfinished one raises `ValueError`."""
        super().__init__(stack, FindingsPage.first)
        self.state = ReviewState(stack, navigation, settings, match, number)
        self.music = match.record.game

    @property
    def title(self) -> str:
        state = self.state
        verdict = commentary.summary(state.findings) if state.findings.complete else ""
        return f"{self._heading}\n{verdict}".strip()

    @property
    def page(self) -> FindingsPage | StepsPage:
        return (StepsPage if self.state.stepping else FindingsPage)(self.state, self.stack.screen)

    def widgets(self) -> list[Widget]:
        state, count = self.state, len(self.state.rounds)
        number = 0 if self._showing_whole_game else state.round.number
        links: list[ButtonSpec] = [
            ("whole", _("Whole game"), state.show_whole_game, count > 1 and not self._showing_whole_game),
            ("earlier", _("Earlier round"), partial(state.turn_to, number - 1), number > 1),
            (
                "later",
                _("Later round") if number else _("Round by round"),
                partial(state.turn_to, number + 1),
                number < count,
            ),
            ("close", _("Close"), self.leave, True),
        ]
        return [*self.page.widgets(), *top_bar_links(self.stack.screen, links)]

    def handle(self, intent: Intent) -> None:
        stepping = self.state.stepping
        if intent is Key.BACK and stepping:
            self.state.stepping = False
        elif not self.page.take(intent):
            super().handle(intent)
        # A control that has just gone, or been disabled, must not take the focus with it.
        if self.state.stepping != stepping or not self.focus.focused(self.widgets()):
            self.focus.key = self.page.first

    def update(self, seconds: float) -> bool:
        return self.state.poll()

    def paint(self, painter: Painter) -> None:
        paint_table(painter, self.state.setup.game, self._heading, 300)
        self.page.paint(painter)

    def leave(self) -> None:
        self.state.close()
        super().leave()

    @property
    def _showing_whole_game(self) -> bool:
        return self.state.whole_game and not self.state.stepping

    @property
    def _heading(self) -> str:
        if self._showing_whole_game:
            return _("Case review: the whole game")
        heading = _("Case review: round {number} of {count}")
        return heading.format(number=self.state.round.number, count=len(self.state.rounds))
