"""What the processes that work behind the window share."""

import os
import sys
from contextlib import suppress
from enum import Enum
from multiprocessing.process import BaseProcess
from typing import Any, Protocol


class Line(Protocol):
    """One end of a pipe, whose class differs between Windows and other systems."""

    def send(self, obj: object) -> None: ...
    def recv(self) -> Any: ...  # noqa: ANN401
    def poll(self) -> bool: ...
    def close(self) -> None: ...


class Priority(Enum):
    """Frames come first, then the opponents, then a review. Each is a niceness and a class on Windows."""

    OPPONENTS = 3, 0x4000  # BELOW_NORMAL_PRIORITY_CLASS
    REVIEW = 6, 0x40  # IDLE_PRIORITY_CLASS


def lower(process: BaseProcess, priority: Priority) -> None:
    niceness, windows_class = priority.value
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(process.sentinel), windows_class)
    elif process.pid:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
