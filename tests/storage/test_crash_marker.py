import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.crash_marker import CrashMarker

PROGRAM = """
import os, pathlib, sys
from game.storage.crash_marker import CrashMarker
marker = CrashMarker(pathlib.Path(sys.argv[1]))
marker.starting()
"""
NO_CORE_FILE = "import faulthandler; faulthandler._sigabrt()"


@pytest.mark.parametrize(
    ("ending", "crashed"),
    [
        ("os._exit(1)", True),
        (f"marker.working(); {NO_CORE_FILE}", True),
        ("marker.working(); os._exit(1)", False),
        ("marker.stopped()", False),
    ],
)
def test_a_crash_is_remembered_but_not_a_kill_after_the_first_frame(home, ending, crashed):
    command = [sys.executable, "-S", "-c", PROGRAM + ending, str(home)]
    subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=120, check=False)
    assert home.exists()
    assert CrashMarker(home).crashed == crashed
