"""The dialog for an unexpected error. It saves the game, writes a log and says where."""

from game.scenes.dialog import Dialog
from game.scenes.saving import Saving
from game.scenes.scene import Stack
from game.storage.error_log import write_log
from game.words.language import _


class ErrorDialog(Dialog):
    def __init__(self, stack: Stack, saving: Saving, error: Exception) -> None:
        saved = saving.save_again()
        at_risk = [*saving.saver.unsaved.values(), saving.last_saved if saved else None]
        log = write_log(saving.folder, error, filter(None, at_risk))
        sentences = [
            _("The program has met an error of its own."),
            _("Your game is saved.") if saved else "",
            _("The details are in {file}").format(file=log) if log else _("No log could be written."),
        ]
        super().__init__(stack, _("Something has gone wrong"), "\n".join(filter(None, sentences)))
