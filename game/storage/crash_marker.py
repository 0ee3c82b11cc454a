"""Remembers whether the GPU's driver has crashed the program, so that it is not tried again unasked."""

import faulthandler
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class CrashMarker:
    """A file that is empty unless the program died while starting a renderer, or crashed while using one.

    A kill or a power cut after the first frame leaves it empty.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / "renderer-crash.log"
        self._file: BinaryIO | None = None
        self._starting = self._handling_faults = False

    @property
    def crashed(self) -> bool:
        with suppress(OSError):
            return self._path.stat().st_size > 0
        return False

    def starting(self) -> None:
        """Note that a renderer is about to be made. Raises `OSError`."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file, self._starting = self._path.open("ab", buffering=0), True
        self._file.write(b"The renderer had yet to show its first frame.\n")
        # A developer who has asked for tracebacks keeps them.
        if not faulthandler.is_enabled():
            faulthandler.enable(self._file)
            self._handling_faults = True

    def working(self) -> None:
        if self._file and self._starting:
            self._starting = False
            with suppress(OSError):
                self._file.truncate(0)

    def stopped(self) -> None:
        """Note that the renderer has been destroyed without a crash."""
        if self._handling_faults:
            faulthandler.disable()
            self._handling_faults = False
        if self._file:
            self._file.close()
            self._file = None
            self.forget()

    def forget(self) -> None:
        if not self._file:
            with suppress(OSError):
                self._path.unlink()
