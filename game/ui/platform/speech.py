"""Speaks through the player's screen reader, by way of the optional prismatoid."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

from game.ui.platform import voices

_log = logging.getLogger(__name__)

_BACKLOG = 50
"""At most this many sentences wait for a screen reader that has stopped answering."""
_CLOSING_SECONDS = 0.3
_BUSY_SECONDS = 0.05
"""A voice that has no queue is asked this often whether it has finished."""
_RECHECK_SECONDS = 3.0
"""A back end is used for this long before the better ones are tried again."""

_LAST_RESORTS = ("UIA", "SAPI", "ONE_CORE", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
"""These back ends are tried last, in this order. UIA reaches Narrator, and the rest are voices."""
_NEED_THE_WINDOW = ("UIA", "VOICE_OVER")
"""These back ends post accessibility notifications from a window, so they must run in our process."""
_LIBRARY = "prism"
"""This name is listed among the crashed back ends when the library itself fails to load."""


class _Sentence(NamedTuple):
    text: str
    interrupt: bool


@cache
def _installed() -> bool:
    return find_spec("prism") is not None


class Speech:
    """Speaks without blocking. A thread, started by the first sentence, deals with the back ends."""

    def __init__(self) -> None:
        self._enabled = False
        self._thread: _SpeechThread | None = None
        self._crashed: set[str] = set()

    @property
    def enabled(self) -> bool:
        """Whether speech is on. While it is off, no thread or process runs."""
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        if self._thread and not enabled:
            self._thread.end()
            self._thread = None

    @property
    def available(self) -> bool:
        """Whether prismatoid is installed and the latest sentence, if any, could be spoken."""
        return _installed() and not (self._thread and self._thread.failed)

    def say(self, text: str, *, interrupt: bool) -> None:
        """Speak after whatever is being said, or in place of it."""
        # A name from a record may hold what C strings and UTF-8 cannot.
        text = text.replace("\0", " ").encode(errors="replace").decode().strip()
        if text and self._enabled and _installed():
            if not self._thread:
                self._thread = _SpeechThread(self._crashed)
                self._thread.start()
            self._thread.add(_Sentence(text, interrupt))

    def close(self) -> None:
        thread, self.enabled = self._thread, False
        if thread:
            thread.join(_CLOSING_SECONDS)


class _SpeechThread(threading.Thread):
    """Gives each sentence to the best back end that takes it. One that has crashed is never tried again."""

    def __init__(self, crashed: set[str]) -> None:
        super().__init__(name="speech", daemon=True)
        self.failed = False
        self._crashed = crashed
        self._here, self._process = voices.Voices(), voices.VoiceProcess()
        self._current, self._chosen_at = "", 0.0
        self._waiting: deque[_Sentence] = deque(maxlen=_BACKLOG)
        self._change = threading.Condition()
        self._ended = False

    def add(self, sentence: _Sentence) -> None:
        with self._change:
            if sentence.interrupt:
                self._waiting.clear()
            self._waiting.append(sentence)
            self._change.notify()

    def end(self) -> None:
        with self._change:
            self._ended = True
            self._change.notify()

    def run(self) -> None:
        while sentence := self._next():
            done = self._deliver(sentence)
            with self._change:
                if not done:
                    self._change.wait(_BUSY_SECONDS)
                elif self._waiting[0] is sentence:
                    self._waiting.popleft()
        self._here.close()
        self._process.close()

    def _next(self) -> _Sentence | None:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._ended)
            return None if self._ended else self._waiting[0]

    def _deliver(self, sentence: _Sentence) -> bool:
        """Returns False if the sentence must wait for the one before it."""
        if self._process.died:
            self._process.close()
            self._note_crash(self._current or _LIBRARY)
        causes: list[str] = []
        for name in self._candidates(causes):
            try:
                done = (self._here if name in _NEED_THE_WINDOW else self._process).say(name, *sentence)
            except voices.VoiceError as error:
                causes.append(str(error))
            except voices.CrashError:
                self._note_crash(name)
            else:
                self._current, self.failed = name, False
                return done
        if not self.failed:
            _log.info("Cannot speak: %s", "; ".join(causes))
        self.failed = True
        return True

    def _candidates(self, causes: list[str]) -> Iterator[str]:
        if self._current and time.monotonic() - self._chosen_at < _RECHECK_SECONDS:
            yield self._current
        self._chosen_at = time.monotonic()
        try:
            names = [] if _LIBRARY in self._crashed else self._process.names()
        except voices.VoiceError as error:
            causes.append(str(error))
            return
        except voices.CrashError:
            self._note_crash(_LIBRARY)
            return
        readers = [name for name in names if name not in _LAST_RESORTS]
        for name in (*readers, *(name for name in _LAST_RESORTS if name in names)):
            # UIA takes sentences whether or not anything is listening.
            if name not in self._crashed and (name != "UIA" or voices.narrator_is_running()):
                yield name

    def _note_crash(self, name: str) -> None:
        _log.warning("Speech through %s crashed or hung, and will not be tried again.", name)
        self._crashed.add(name)
        self._current = ""
