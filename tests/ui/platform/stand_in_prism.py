"""Stands in for prismatoid on Windows, with the priorities and habits that its source shows.

It is copied into a folder as `prism.py`. A file named after a back end says what that back end does, and one
with no file is not running. Whatever is spoken is added to `heard`.
"""

import ctypes
import faulthandler
import multiprocessing
import os
import sys
import time
from enum import IntEnum
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(__file__).parent
BackendId = IntEnum("BackendId", {"NVDA": 103, "ONE_CORE": 99, "SAPI": 98, "UIA": 97})


def note(line):
    with (FOLDER / "heard").open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")


class Backend:
    features = SimpleNamespace(supports_output=True)

    def __init__(self, name):
        self.name, self.state = name, FOLDER / name
        self.run = self.state.read_text()
        if name == "UIA" and multiprocessing.parent_process():
            raise ValueError("This process has no window.")

    @property
    def speaking(self):
        if busy := (FOLDER / "speaking").exists():
            (FOLDER / "asked").touch()
        return busy

    def output(self, text, interrupt):
        if self.state.read_text() != self.run:
            raise OSError("The screen reader was restarted.")
        (FOLDER / "process").write_text(f"{os.getpid()} {'pygame' in sys.modules}")
        if self.run == "crash":
            faulthandler.disable()
            ctypes.memset(0, 0, 1)
        if self.run == "hang":
            note("hung")
            time.sleep(60)
        if self.name == "ONE_CORE":
            interrupt |= (FOLDER / "speaking").exists()
            (FOLDER / "speaking").touch()
        note(f"{self.name}{' cuts in' * interrupt}: {text}")

    def stop(self):
        note("stop")


class Context:
    backends_count = len(BackendId)

    def id_of(self, index):
        return list(BackendId)[index]

    def priority_of(self, backend):
        return backend.value

    def create(self, backend):
        return Backend(backend.name)

    def create_best(self):
        return next(self.create(backend) for backend in BackendId if (FOLDER / backend.name).exists())
