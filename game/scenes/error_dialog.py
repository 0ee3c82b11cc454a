"""After an unexpected error: the game is saved, a log is written, and the player is told where."""

from game.scenes.dialog import Dialog
from game.scenes.parlour import Parlour
from game.storage.error_log import write_log
from game.words.language import _


class ErrorDialog(Dialog):
    def __init__(self, parlour: Parlour, error: Exception) -> None:
        saved = parlour.save_again()
        at_risk = [*parlour.saver.unsaved.values(), parlour.last_saved if saved else None]
        log = write_log(parlour.folder, error, filter(None, at_risk))
        sentences = [
            _("The program has met an error of its own."),
            _("Your game is saved.") if saved else "",
            _("The details are in {file}").format(file=log) if log else _("No log could be written."),
        ]
        super().__init__(parlour.stack, _("Something has gone wrong"), "\n".join(filter(None, sentences)))
