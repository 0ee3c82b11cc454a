"""Runs prismatoid's back ends in a process of their own, so that a crash spares the game."""

import ctypes
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.system.worker import Pipe, run_child

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_ANSWER_SECONDS = 15.0
"""A back end that takes longer than this to answer is treated as hung."""
_STOP_SECONDS = 0.2


class VoiceError(Exception):
    """The back end is not running, or refused the sentence."""


class CrashError(Exception):
    """The speech process died or hung."""


class Voices:
    """Calls the back ends in this process, by the names of prism's `BackendId`, from one thread only."""

    def __init__(self) -> None:
        self._context: Any = None
        self._open: dict[str, Any] = {}

    def names(self) -> list[str]:
        """List the back ends in prism's order of preference."""
        context = self._prism()
        ids = [context.id_of(index) for index in range(context.backends_count)]
        return [each.name for each in sorted(ids, key=context.priority_of, reverse=True)]

    def say(self, name: str, text: str, interrupt: bool) -> bool:
        """Speak, or return False if the sentence must be offered again when the last one is over."""
        if name in self._open:
            with suppress(Exception):  # A screen reader that was restarted needs a new connection.
                return self._send(name, text, interrupt)
        try:
            context = self._prism()
            self._open[name] = context.create(sys.modules["prism"].BackendId[name])
            return self._send(name, text, interrupt)
        except Exception as error:
            self._open.pop(name, None)
            raise VoiceError(f"{name}: {error!r}") from None

    def close(self) -> None:
        while self._open:
            with suppress(Exception):  # Some readers object to being stopped when they are quiet.
                self._open.popitem()[1].stop()

    def _send(self, name: str, text: str, interrupt: bool) -> bool:
        backend = self._open[name]
        # OneCore has no queue: each sentence replaces the one that is playing.
        if name == "ONE_CORE" and not interrupt and backend.speaking:
            return False
        # `output` reaches a braille display too.
        (backend.output if backend.features.supports_output else backend.speak)(text, interrupt)
        return True

    def _prism(self) -> Any:  # noqa: ANN401
        if not self._context:
            import prism

            self._context = prism.Context()
        return self._context


class VoiceProcess:
    """Runs `Voices` in a child process, which the first call starts. Every call blocks."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None

    @property
    def died(self) -> bool:
        """Whether the process has ended by itself since the last call."""
        return bool(self._process and not self._process.is_alive())

    def names(self) -> list[str]:
        return list(self._call("names"))

    def say(self, name: str, text: str, interrupt: bool) -> bool:
        return bool(self._call("say", name, text, interrupt))

    def close(self) -> None:
        if process := self._process:
            self._process = None
            self._pipe.close()
            process.join(_STOP_SECONDS)
            process.kill()
            process.join()

    def _call(self, *request: object) -> Any:  # noqa: ANN401
        try:
            if not self._process:
                self._start()
            self._pipe.send(request)
            if not self._pipe.poll(_ANSWER_SECONDS):
                raise TimeoutError
            answer = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.close()
            raise CrashError from error
        if isinstance(answer, VoiceError):
            raise answer
        return answer

    def _start(self) -> None:
        import multiprocessing  # late, since the menu does not need it

        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        with theirs:
            process = spawning.Process(target=run_child, args=(_serve, theirs), name="speech", daemon=True)
            process.start()
        self._process = process


def narrator_is_running() -> bool:
    """Detect Narrator by its mutex, since it does not set Windows' flag for screen readers."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        mutex = kernel.OpenMutexW(0x100000, False, "NarratorRunning")  # SYNCHRONIZE
        return bool(mutex and kernel.CloseHandle(mutex))
    return False


def _serve(pipe: Pipe) -> None:
    voices = Voices()
    with suppress(EOFError, OSError):
        while True:
            _await_request(pipe)
            method, *arguments = pipe.recv()
            try:
                answer = getattr(voices, method)(*arguments)
            except Exception as error:
                answer = VoiceError(str(error))
            pipe.send(answer)
    voices.close()


def _await_request(pipe: Pipe) -> None:
    """On macOS, turn the main run loop until a request comes, since the system's voice depends on it."""
    if sys.platform == "darwin":
        core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
        while not pipe.poll(0.05):
            core.CFRunLoopRunInMode(mode, ctypes.c_double(0), False)
