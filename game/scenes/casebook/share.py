"""Copies a game's deal code or record to the clipboard."""

from collections.abc import Callable
from functools import partial

from game.match import deal_code, text
from game.match.record import Record
from game.scenes.scene import PaperOverlay, Stack
from game.ui.platform import clipboard
from game.ui.platform.intents import Intent, Press
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BODY, BOTTLE_GREEN, CRIMSON, IVORY, OLD_BRASS, STRONG, TITLE
from game.ui.widgets.widget import Button, Widget
from game.words.language import _


def code_meaning() -> str:
    return _("The code gives anyone the same table, seat, dealer and deals.")


def record_meaning() -> str:
    return _("The record holds every move so far, and shows every hand.")


def copy_code(record: Record) -> str:
    code = deal_code.code_of(record)
    return _copy(code, _("The deal code is on the clipboard.")) if code else _no_code()


def copy_record(record: Record) -> str:
    return _copy(text.write(record), _("The record is on the clipboard."))


def _copy(content: str, done: str) -> str:
    return done if clipboard.write(content) else _("The clipboard cannot be reached, so nothing was copied.")


def _no_code() -> str:
    return _("No code can bring back this game’s deals. Its record holds them all.")


class Share(PaperOverlay):
    size = 580, 300

    def __init__(self, stack: Stack, record: Record) -> None:
        self._record, self._code = record, deal_code.code_of(record)
        self._news = ""
        super().__init__(stack, "copy code" if self._code else "copy record")

    @property
    def title(self) -> str:
        return self._news or "\n".join(
            (_("Share this game"), " ".join(self._code) if self._code else _no_code())
        )

    def widgets(self) -> list[Widget]:
        code, record, done = self._box.inset(34, 0).strip(-64, 38).columns(3, 14)
        on_code, on_record = partial(self._copy, copy_code), partial(self._copy, copy_record)
        return [
            Button("copy code", _("Copy code"), code, on_code, bool(self._code), code_meaning(), main=True),
            Button("copy record", _("Copy record"), record, on_record, note=record_meaning()),
            Button("done", _("Done"), done, self.leave),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Key | Press):
            self._news = ""
        super().handle(intent)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 0)
        painter.text(_("Share this game"), TITLE, page.strip(22, 36))
        well = page.strip(76, 84)
        if self._code:
            painter.fill(well, IVORY, 5.5)
            painter.outline(well, OLD_BRASS, 5.5)
            # A long code is broken between its groups.
            short = len(self._code) < 20
            shown = self._code if short else self._code.replace("-", " ")
            painter.paragraph(shown, STRONG.sized(42 if short else 22).inked(CRIMSON), well.inset(14, 6))
        else:
            painter.paragraph(_no_code(), BODY.sized(18), well)
        highlighted = self.focus.highlighted(self.widgets())
        note = highlighted.note if highlighted and highlighted.note else code_meaning() if self._code else ""
        style = STRONG.sized(17).inked(BOTTLE_GREEN) if self._news else ASIDE.sized(17)
        painter.paragraph(self._news or note, style, page.strip(170, 56))

    def _copy(self, copy: Callable[[Record], str]) -> None:
        self._news = copy(self._record)
