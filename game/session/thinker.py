"""Opponents think in a process of their own, because a busy thread would starve the window of frames."""

import logging
from collections import deque
from dataclasses import dataclass, field
from time import monotonic

from game.rules.levels import Level
from game.rules.moves import Move
from game.rules.view import View
from game.system.worker import Pipe, Priority, Worker

_log = logging.getLogger(__name__)

# A computer that cannot keep a worker alive should not pay for a new one at every move.
_FAILURES_IN_A_ROW = 5

_HUNG_AFTER = 6.0
_SLOWEST_START = 20.0
"""These are the seconds allowed for an answer, and for a worker's first, which a virus scan may delay."""

_LONGEST_SEARCH = 1.3
_LONGEST_WAIT = 2.4
"""These limit one search and all the searches between two of the person's decisions, in seconds."""


@dataclass
class TimeBudget:
    """The time that the opponents share between one of the person's decisions and the next.

    A search is a fixed amount of work, which ends well within its allowance unless the computer is slow.
    """

    seconds: float = _LONGEST_WAIT

    def allowance(self, players: int) -> float:
        return min(_LONGEST_SEARCH, self.seconds / max(2, players / 2))


@dataclass(eq=False)
class MoveRequest:
    """A request for a move. The answer is written into it, so a dropped request's answer is never seen."""

    view: View
    level: Level
    seed: int
    budget: TimeBudget = field(default_factory=TimeBudget)
    limit: float | None = None
    """The seconds allowed, for a search that does not share the opponents' time."""
    answer: Move | None = None
    cut_short: bool = False
    """Whether the time ran out before the search had done its work."""
    fallback: bool = False
    """Whether a rule of thumb answered in place of the search."""

    @property
    def allowance(self) -> float:
        return self.limit or self.budget.allowance(self.view.setup.players)


class Thinker:
    """A thinker answers requests for moves. One that answers at once needs only `ask`."""

    def ask(self, request: MoveRequest) -> None:
        raise NotImplementedError

    def ask_when_idle(self, request: MoveRequest) -> None:
        """Answer this request only when no other is waiting. It replaces the last such request."""

    def poll(self) -> None:
        """Fill in whatever answers are ready, without waiting."""

    def forget(self) -> None:
        """Drop the requests that are still waiting."""

    def close(self) -> None:
        """Stop any process that the thinker has started."""


def _serve(pipe: Pipe) -> None:
    from game.bots.choice import choose  # This late import keeps the kernel out of the window.

    while True:
        request = pipe.recv()
        started = monotonic()
        pipe.send((choose(*request), monotonic() - started))


class ProcessThinker(Thinker):
    def __init__(self) -> None:
        self._waiting: deque[MoveRequest] = deque()
        self._idle: deque[MoveRequest] = deque(maxlen=1)
        self._asked: MoveRequest | None = None
        self._worker: Worker | None = None
        self._failures = 0
        self._asked_at, self._hung_after = 0.0, _SLOWEST_START

    def ask(self, request: MoveRequest) -> None:
        self._waiting.append(request)
        self.poll()

    def ask_when_idle(self, request: MoveRequest) -> None:
        self._idle.append(request)
        self.poll()

    def poll(self) -> None:
        try:
            if self._asked and self._running().ready():
                self._asked.answer, seconds = self._running().receive()
                self._asked.cut_short = seconds >= self._asked.allowance
                self._asked.budget.seconds -= seconds
                self._asked, self._failures, self._hung_after = None, 0, _HUNG_AFTER
            if self._asked and monotonic() - self._asked_at > self._hung_after:
                raise TimeoutError
            # Requests are sent one at a time, so that a waiting one can still be dropped or overtaken.
            if (queue := self._waiting or self._idle) and not self._asked:
                self._asked = request = queue.popleft()
                self._asked_at = monotonic()
                self._running().send(request.view, request.level, request.seed, request.allowance)
        except (EOFError, OSError):
            self._failures += 1
            if self._failures <= _FAILURES_IN_A_ROW:
                _log.warning("The opponents' process failed, so a rule of thumb made this move.")
            if unanswered := self._asked:
                from game.bots import heuristics

                unanswered.answer = heuristics.casual(unanswered.view)
                unanswered.fallback = True
            self.close()

    def forget(self) -> None:
        self._waiting.clear()
        self._idle.clear()

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._asked = None
        self._hung_after = _SLOWEST_START

    def _running(self) -> Worker:
        if not self._worker:
            if self._failures >= _FAILURES_IN_A_ROW:
                raise ChildProcessError
            self._worker = Worker(_serve, Priority.OPPONENTS)
        return self._worker
