"""Analysis in a process of its own, which yields to the opponents and never outlives its reader."""

import multiprocessing
import os
import signal
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.process import BaseProcess

from game.background import Line, Priority, lower
from game.coach.case import cases_of
from game.coach.findings import Findings
from game.match.record import Record
from game.rules.moves import Seat


class Analyst:
    """It starts at once, and stops when it is closed or dropped."""

    def __init__(self, record: Record, seat: Seat, rounds: Sequence[int]) -> None:
        self._last = rounds[-1]
        self.failed = False
        context = multiprocessing.get_context("spawn")
        try:
            self._line, theirs = context.Pipe(duplex=False)
            work = (theirs, record, seat, rounds)
            self.process = context.Process(target=_investigate, args=work, name="review", daemon=True)
            with theirs:
                self.process.start()
        except OSError:
            self.failed = True
        else:
            lower(self.process, Priority.REVIEW)
            self._stop = weakref.finalize(self, _stop, self.process, self._line)

    @property
    def working(self) -> bool:
        return not self.failed and self._stop.alive

    def poll(self) -> dict[int, Findings]:
        """Whatever is new, by round, without waiting."""
        news = {}
        try:
            while self.working and self._line.poll():
                number, findings = self._line.recv()
                news[number] = findings
                if findings.complete and number == self._last:
                    self.close()
        except (EOFError, OSError):
            self.close()
            self.failed = True
        return news

    def close(self) -> None:
        if self.working:
            self._stop()


def _stop(process: BaseProcess, line: Line) -> None:
    process.kill()
    process.join()
    line.close()


def _investigate(line: Line, record: Record, seat: Seat, rounds: Sequence[int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from game.coach.judge import investigate

    cases = cases_of(record)
    with suppress(BrokenPipeError):
        for number in rounds:
            for findings in investigate(cases[number - 1], seat):
                line.send((number, findings))


def _end_with_parent() -> None:
    """A window that is killed cannot stop its analyst, so the analyst watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
