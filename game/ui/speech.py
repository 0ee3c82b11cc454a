"""Speaks through the player's screen reader, by way of the optional prismatoid."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Protocol

_log = logging.getLogger(__name__)

_BACKLOG = 50
"""Sentences kept for a screen reader that has stopped answering."""
_FAREWELL = 0.3
"""Seconds that closing waits for it."""


class Voice(Protocol):
    def say(self, text: str, interrupt: bool) -> None: ...
    def stop(self) -> None: ...


class _Prism:
    """The best that is running: a screen reader, or else the system's own voice."""

    def __init__(self) -> None:
        import prism

        self._context = prism.Context()
        self._reader = self._context.create_best()

    def say(self, text: str, interrupt: bool) -> None:
        # `output` reaches a braille display too.
        send = self._reader.output if self._reader.features.supports_output else self._reader.speak
        send(text, interrupt)

    def stop(self) -> None:
        self._reader.stop()


@cache
def _installed() -> bool:
    return find_spec("prism") is not None


class Speech:
    """Every call returns at once: a thread, started by the first sentence, does the talking."""

    def __init__(self, connect: Callable[[], Voice] = _Prism) -> None:
        self.enabled = False
        """While false, nothing is spoken and nothing runs."""
        self._connect = connect
        self._voice: Voice | None = None
        self._waiting: deque[tuple[str, bool]] = deque(maxlen=_BACKLOG)
        self._change = threading.Condition()
        self._thread: threading.Thread | None = None
        self._failed = self._closed = False

    @property
    def available(self) -> bool:
        """False without prismatoid, and from a sentence that could not be spoken until one that could."""
        return not self._failed and (self._connect is not _Prism or _installed())

    def say(self, text: str, *, interrupt: bool) -> None:
        """Speak after whatever is being said, or in place of it."""
        # A name from a record may hold what C strings and UTF-8 cannot.
        text = text.replace("\0", " ").encode(errors="replace").decode().strip()
        if not text or self._closed:
            return
        with self._change:
            if interrupt:
                self._waiting.clear()
            self._waiting.append((text, interrupt))
            self._change.notify()
        if not self._thread:
            self._thread = threading.Thread(target=self._talk, name="speech", daemon=True)
            self._thread.start()

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify()
        if self._thread:
            self._thread.join(_FAREWELL)

    def _talk(self) -> None:
        while sentence := self._next():
            self._deliver(*sentence)
        with suppress(Exception):  # some readers object to being stopped when they are quiet
            if self._voice:
                self._voice.stop()
        self._voice = None  # freed by the thread that made it, as Windows requires

    def _next(self) -> tuple[str, bool] | None:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._closed)
            return None if self._closed else self._waiting.popleft()

    def _deliver(self, text: str, interrupt: bool) -> None:
        # A screen reader may have been started, or restarted, since the last sentence.
        for voice in (self._voice, None) if self._voice else (None,):
            try:
                self._voice = voice or self._connect()
                self._voice.say(text, interrupt)
            except Exception as error:  # whatever a native library raises, the game goes on
                self._voice, cause = None, repr(error)
            else:
                self._failed = False
                return
        if not self._failed:
            _log.info("Cannot speak: %s", cause)
        self._failed = True
