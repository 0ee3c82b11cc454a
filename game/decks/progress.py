"""How far a long task has got, and the two ways in which it can stop short."""

import threading


class DeckError(Exception):
    """The message is fit to show."""


class Cancelled(Exception):
    pass


class Progress:
    """The task writes it and the window reads it, from another thread."""

    def __init__(self) -> None:
        self.share = 0.0
        self.doing = ""
        self.cancelled = False
        self._step = (0, 1)

    def reach(self, done: int, total: int, doing: str = "") -> None:
        self.check()
        self._step, self.share, self.doing = (done, total), done / total, doing

    def within(self, share: float) -> None:
        """Part of the way through a long step."""
        self.check()
        done, total = self._step
        self.share = max(self.share, (done + share) / total)

    def check(self) -> None:
        # A task must not keep the program running after its window has closed.
        if self.cancelled or not threading.main_thread().is_alive():
            raise Cancelled
