"""A private X display whose pixels can be read, so that any program is timed in the same way."""

import mmap
import os
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from PIL import Image

from build_scripts.project import BuildError

TIMEOUT = 120
"""The seconds to wait for anything, which is ample even on a busy machine."""

_T = TypeVar("_T")
_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool"}
_NOT_INHERITED = ("SDL_", "XDG_", "WAYLAND", "PYTHON")
_SAMPLE_STEP = 4 * 1009
"""The bytes between sampled pixels. The number of pixels is prime, so that samples do not line up."""


@dataclass(frozen=True)
class Screen:
    environment: dict[str, str]
    folder: Path
    _pixels: mmap.mmap

    def sample(self) -> bytes:
        return self._pixels[len(self._pixels) - 3 :: -_SAMPLE_STEP]

    def picture(self) -> Image.Image:
        # The buffer is an XWD file, with the size in its header and the pixels at its end.
        width, height = struct.unpack_from(">2I", self._pixels, 16)
        return Image.frombytes("RGB", (width, height), self._pixels[-4 * width * height :], "raw", "BGRX")

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        ).stdout

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        with _started(command, self.environment) as process:
            yield process


@contextmanager
def screen(width: int, height: int) -> Iterator[Screen]:
    """Start a private display, with a window manager and a home folder of its own."""
    if missing := [package for tool, package in _TOOLS.items() if not shutil.which(tool)]:
        raise BuildError(f"This needs a private display: run `sudo apt install {' '.join(missing)}`.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        server = [
            "Xvfb",
            "-noreset",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{width}x{height}x24",
            "-fbdir",
            name,
        ]
        with _started(server, dict(os.environ), subprocess.PIPE) as xvfb:
            assert xvfb.stdout
            own = {
                "DISPLAY": f":{int(xvfb.stdout.readline())}",
                "HOME": name,
                "PARLOUR_HOME": f"{name}/parlour",
            }
            inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
            with (
                Path(name, "Xvfb_screen0").open("rb") as file,
                mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
                _started(["openbox"], inherited | own),
            ):
                display = Screen(inherited | own, Path(name), pixels)
                wait_for("the window manager", lambda: display.xdotool("get_num_desktops"))
                yield display


def wait_for(what: str, condition: Callable[[], _T | None], seconds: float = TIMEOUT) -> _T:
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise BuildError(f"Waited {seconds:g} seconds in vain for {what}.")
        time.sleep(0.05)
    return answer


@contextmanager
def _started(
    command: Sequence[str], environment: dict[str, str], output: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
