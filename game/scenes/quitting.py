"""Quits the program, after asking about anything that would be lost."""

from game.match import text
from game.scenes.dialog import Dialog
from game.scenes.saving import Saving
from game.scenes.scene import Stack
from game.ui.platform import clipboard
from game.ui.widgets.widget import Button, Widget
from game.words.causes import cause
from game.words.language import _, ngettext


def ask_to_quit(stack: Stack, saving: Saving) -> None:
    if not stack.scenes or isinstance(stack.top, QuitDialog):
        return
    saving.retry_saving()
    if saving.saver.unsaved:
        stack.push(UnsavedGames(stack, saving))
    elif any(scene.unsaved for scene in stack.scenes):
        question = _("The work on your pack is not finished, and will not be kept.")
        stack.push(QuitDialog(stack, _("Quit now?"), question, (_("Quit anyway"), stack.quit)))
    else:
        stack.quit()


class QuitDialog(Dialog):
    """A request to close the window is ignored while one of these is showing."""


class UnsavedGames(QuitDialog):
    def __init__(self, stack: Stack, saving: Saving) -> None:
        self._saving, self._records = saving, list(saving.saver.unsaved.values())
        self._next = 0
        assert saving.saver.error
        trouble = ngettext(
            "The latest moves of {count} game cannot be saved: {cause}.",
            "The latest moves of {count} games cannot be saved: {cause}.",
            len(self._records),
        )
        self._trouble = trouble.format(count=len(self._records), cause=cause(saving.saver.error))
        advice = _("Put that right and try again, or copy the record and paste it somewhere safe.")
        super().__init__(stack, _("Quit without saving?"), f"{self._trouble}\n{advice}")
        self.focus.key = "copy"
        self.size = 740, 250

    def widgets(self) -> list[Widget]:
        copy, retry, quit_, cancel = self._box.inset(30, 0).strip(-60, 36).columns(4, 12)
        return [
            Button("copy", _("Copy record"), copy, self._copy, main=True),
            Button("retry", _("Try again"), retry, self._retry),
            Button("quit", _("Quit anyway"), quit_, self.stack.quit),
            Button("close", _("Cancel"), cancel, self.leave),
        ]

    def _copy(self) -> None:
        """Copies one record at a time, since only one can be pasted back at a time."""
        count = len(self._records)
        if clipboard.write(text.write(self._records[self._next])):
            # On Linux, the clipboard is emptied when the program that filled it ends.
            number = _("Record {number} of {count}.").format(number=self._next + 1, count=count)
            copied = _("The record is on the clipboard. Paste it somewhere safe before you quit.")
            outcome = f"{number} {copied}" if count > 1 else copied
            self._next = (self._next + 1) % count
        else:
            outcome = _("The clipboard cannot be reached, so nothing was copied.")
        self.text = f"{self._trouble}\n{outcome}"

    def _retry(self) -> None:
        self.leave()
        ask_to_quit(self.stack, self._saving)
        if self.stack.scenes:
            self.stack.toast.show(_("It still cannot be saved."))
