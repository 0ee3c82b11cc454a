"""The table log: the whole game so far, in sentences."""

from functools import partial

from game.match.record import Record
from game.scenes.scene import Scene, Stack
from game.table.geometry import Box
from game.table.log import logged_events, sentence
from game.table.narrator import Narrator
from game.ui.platform.intents import Intent, Scroll
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, BODY, OLD_BRASS, TITLE
from game.ui.widgets.widget import Button, ScrollArrow, Widget
from game.words.language import _

_PAGE = 8
_STEPS: dict[Intent, int] = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -_PAGE, Key.PAGE_DOWN: _PAGE}


def sentences_of(record: Record, narrator: Narrator) -> list[str]:
    """Builds the log from the record, so that it is right after an undo or a resumed game."""
    position, sentences = record.start, []
    for entry in record.entries:
        position, events = position.apply(entry)
        view = position.view(record.details.seat)
        sentences += [sentence(narrator, event, view) for event in logged_events(events, view) if event]
    return sentences


class Log(Scene):
    overlay = True

    def __init__(self, stack: Stack, record: Record, narrator: Narrator) -> None:
        super().__init__(stack, "close")
        self.sentences = sentences_of(record, narrator) or [_("Nothing has happened yet.")]
        self.current = len(self.sentences) - 1
        """The index of the lowest line on the page, which is the one that is spoken."""

    @property
    def title(self) -> str:
        return self.sentences[self.current]

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 700, 550)

    def widgets(self) -> list[Widget]:
        box, last = self._box, len(self.sentences) - 1
        up = Box(box.right - 48, box.y + 72, 26, 34)
        down = up._replace(y=box.bottom - 106)
        return [
            ScrollArrow(
                "earlier", _("Earlier"), up, partial(self._scroll, -_PAGE), self.current > 0, heading=0
            ),
            ScrollArrow(
                "later", _("Later"), down, partial(self._scroll, _PAGE), self.current < last, heading=180
            ),
            Button("close", _("Close"), box.inset(270, 0).strip(-56, 36), self.leave, main=True),
        ]

    def handle(self, intent: Intent) -> None:
        if intent is Key.LOG:
            self.leave()
        elif isinstance(intent, Scroll):
            self._scroll(intent.steps * 2)
        elif intent in _STEPS:
            self._scroll(_STEPS[intent])
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(34, 0)
        painter.text(_("The table log"), TITLE, page.strip(18, 36), "left")
        place = _("{number} of {count}").format(number=self.current + 1, count=len(self.sentences))
        painter.text(place, ASIDE, page.strip(26, 28), "right")
        painter.fill(page.strip(62, 0.8), OLD_BRASS)
        column = Box(page.x, page.y + 70, page.width - 30, page.height - 140)
        bottom = column.bottom
        with painter.within(column.inset(-8, 0)):
            for back, text in enumerate(reversed(self.sentences[: self.current + 1])):
                height = painter.height_of(text, BODY, column.width) + 5
                line = Box(column.x, bottom - height, column.width, height)
                if back and line.y < column.y:
                    break
                if not back:
                    painter.fill(line.inset(-7, 0), "#96763a38", 4)
                painter.paragraph(text, BODY, line, "left")
                bottom = line.y

    def _scroll(self, lines: int) -> None:
        self.current = min(max(self.current + lines, 0), len(self.sentences) - 1)
