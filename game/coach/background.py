"""The review runs in its own process, at a lower priority than the opponents."""

import weakref
from collections.abc import Sequence

from game.coach.findings import Findings
from game.coach.rounds import rounds_of
from game.match.record import Record
from game.rules.moves import Seat
from game.system.worker import Pipe, Priority, Worker


class BackgroundReview:
    """A review that starts when it is created, and stops when it is closed or garbage-collected."""

    def __init__(self, record: Record, seat: Seat, rounds: Sequence[int]) -> None:
        self._last = rounds[-1]
        self.failed = False
        try:
            self.worker = Worker(_serve, Priority.REVIEW)
        except OSError:
            self.failed = True
        else:
            self.worker.send(record, seat, rounds)
            self._stop = weakref.finalize(self, self.worker.close)

    @property
    def working(self) -> bool:
        return not self.failed and self._stop.alive

    def poll(self) -> dict[int, Findings]:
        """Return the findings that have arrived, by round number, without waiting."""
        news = {}
        try:
            while self.working and self.worker.ready():
                number, findings = self.worker.receive()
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


def _serve(pipe: Pipe) -> None:
    from game.coach.judge import review_round  # This late import keeps the kernel out of the window.

    record, seat, rounds = pipe.recv()
    played_rounds = rounds_of(record)
    for number in rounds:
        for findings in review_round(played_rounds[number - 1], seat):
            pipe.send((number, findings))
