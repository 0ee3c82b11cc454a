"""Dialogs that ask for one of several answers, or for a line of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.decks.progress import DeckError
from game.scenes.scene import Command, Scene, Stack
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BODY, CRIMSON, STRONG, TITLE
from game.ui.widgets.fields import TextField
from game.ui.widgets.widget import Button, Highlight, Widget
from game.words.language import _

_LONGEST_SHOWN = 56


@dataclass(kw_only=True)
class WideField(TextField):
    shows_label = False

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        end = self.text if len(self.text) <= _LONGEST_SHOWN else f"…{self.text[-_LONGEST_SHOWN:]}"
        TextField.paint(replace(self, text=end), painter, highlight)


class Question(Scene):
    overlay = True
    height = 190

    def __init__(self, stack: Stack, heading: str, text: str, answers: Sequence[Command], focus: str) -> None:
        super().__init__(stack, focus)
        self.heading, self.text, self._answers = heading, text, answers

    @property
    def title(self) -> str:
        return f"{self.heading}\n{self.text}"

    @property
    def page(self) -> Box:
        return Box.around(self.stack.screen.centre, 560, self.height)

    def widgets(self) -> list[Widget]:
        boxes = self.page.strip(-38, 36).columns(len(self._answers) + 1, 14)
        if len(self._answers) == 1:
            boxes = self.page.strip(-38, 36).inset(90, 0).columns(2, 18)
        answers = [
            Button(key, label, box, partial(self._answer, action), main=True)
            for (key, label, action), box in zip(self._answers, boxes, strict=False)
        ]
        return [*answers, Button("close", _("Cancel"), boxes[-1], self.leave)]

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self.page.inset(-34, -22))
        painter.text(self.heading, TITLE.sized(24), self.page.strip(0, 36))
        self._paint_text(painter)

    def _paint_text(self, painter: Painter) -> None:
        painter.paragraph(self.text, BODY.sized(17), self.page.strip(42, self.height - 90))

    def _answer(self, action: Callable[[], object]) -> None:
        self.leave()
        action()


class Prompt(Question):
    """Asks for a line of text. If `use` raises `DeckError`, it stays open and shows the error."""

    height = 230

    def __init__(
        self, stack: Stack, heading: str, text: str, verb: str, line: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(stack, heading, text, [("accept", verb, lambda: use(self.line))], "line")
        self.line, self.objection = line, ""

    @property
    def title(self) -> str:
        return self.objection or super().title

    def widgets(self) -> list[Widget]:
        accept, cancel = super().widgets()
        field = WideField(
            "line",
            self.heading,
            self.page.strip(106, 34),
            accept.action,
            text=self.line,
            placeholder="",
            change=self._change,
            editing=self.focus.key == "line",
        )
        return [field, accept, cancel]

    def _paint_text(self, painter: Painter) -> None:
        painter.paragraph(self.text, BODY.sized(17), self.page.strip(40, 58))
        painter.paragraph(self.objection, STRONG.inked(CRIMSON), self.page.strip(146, 42))

    def _change(self, line: str) -> None:
        self.line, self.objection = line, ""

    def _answer(self, action: Callable[[], object]) -> None:
        self.leave()
        try:
            action()
        except DeckError as error:
            self.objection = str(error)
            self.stack.push(self)
            self.focus.key = "line"
