"""The progress of a long task, and the exceptions that stop it."""

import threading


class DeckError(Exception):
    """A failure to import, change or print a deck, with a message for the player."""


class Cancelled(Exception):
    pass


class Progress:
    """A task's progress, which the task writes and the window reads from another thread."""

    def __init__(self) -> None:
        self.share = 0.0
        self.doing = ""
        self.cancelled = False
        self._step = (0, 1)

    def reach(self, done: int, total: int, doing: str = "") -> None:
        self.check()
        self._step, self.share, self.doing = (done, total), done / total, doing

    def within(self, share: float) -> None:
        """Report the share of the current step that is done."""
        self.check()
        done, total = self._step
        self.share = max(self.share, (done + share) / total)

    def check(self) -> None:
        # A task must not keep the program running after its window has closed.
        if self.cancelled or not threading.main_thread().is_alive():
            raise Cancelled
