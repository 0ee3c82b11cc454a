"""A dialog that runs a long task on a thread, with a progress bar and a Cancel button."""

import logging
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import Generic, TypeVar

from game.decks.progress import Cancelled, DeckError, Progress
from game.scenes.dialog import Dialog
from game.scenes.scene import Scene, Stack
from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, CRIMSON, OLD_BRASS, TITLE
from game.ui.widgets.widget import Button, Widget
from game.words.causes import cause
from game.words.language import _

Result = TypeVar("Result")

_log = logging.getLogger(__name__)
_REASONS_SHOWN = 5


class BackgroundTask(Scene, Generic[Result]):
    overlay = True
    unsaved = True

    def __init__(
        self, stack: Stack, heading: str, task: Callable[[Progress], Result], then: Callable[[Result], object]
    ) -> None:
        """`then` is called between frames, and only if the task succeeds."""
        super().__init__(stack, "cancel")
        self.heading, self.progress = heading, Progress()
        self._shown: object = None
        self._on_finish: Callable[[], object] = lambda: None
        # Pillow releases the GIL while it works, so the thread does not delay frames.
        self.thread = Thread(target=self._work, args=(task, then), name="packs")
        self.thread.start()

    @property
    def title(self) -> str:
        return self.heading

    @property
    def _page(self) -> Box:
        return Box.around(self.stack.screen.centre, 472, 164)

    def widgets(self) -> list[Widget]:
        box = self._page.strip(-38, 36).inset(150, 0)
        return [Button("cancel", _("Cancel"), box, self.leave, not self.progress.cancelled)]

    def leave(self) -> None:
        """Cancels the task. The scene stays until the task has stopped."""
        self.progress.cancelled = True

    def update(self, seconds: float) -> bool:
        if not self.thread.is_alive():
            self.stack.pop()
            self._on_finish()
            return True
        before, self._shown = self._shown, (self.progress.share, self.progress.doing)
        return before != self._shown

    def paint(self, painter: Painter) -> None:
        page, progress = self._page, self.progress
        painter.panel(Panel.PAPER, page.inset(-34, -22))
        painter.text(self.heading, TITLE.sized(24), page.strip(0, 36))
        gauge = page.strip(54, 14)
        painter.fill(gauge, "#96763a38", 7)
        painter.fill(gauge._replace(width=14 + (gauge.width - 14) * progress.share), CRIMSON, 7)
        painter.outline(gauge, OLD_BRASS, 7)
        doing = _("Stopping…") if progress.cancelled else progress.doing[-60:]
        painter.text(doing, ASIDE.sized(16), page.strip(78, 28))

    def _work(self, task: Callable[[Progress], Result], then: Callable[[Result], object]) -> None:
        try:
            self._on_finish = partial(then, task(self.progress))
        except Cancelled:
            pass
        except DeckError as error:
            self._fail(str(error))
        except Exception as error:
            _log.exception("%s failed", self.heading)
            reason = cause(error) if isinstance(error, OSError) else repr(error)
            self._fail(_("The work had to stop: {cause}. Nothing has been changed.").format(cause=reason))

    def _fail(self, reasons: str) -> None:
        lines = reasons.splitlines()
        if len(lines) > _REASONS_SHOWN + 1:
            more = _("Other files passed over: {count}.").format(count=len(lines) - _REASONS_SHOWN)
            lines[_REASONS_SHOWN:] = [more]
        self._on_finish = lambda: self.stack.push(
            Dialog(self.stack, _("That could not be done"), "\n".join(lines))
        )
