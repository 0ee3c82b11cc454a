"""A private X display whose pixels can be read, so that any program is timed in the same way."""

import mmap
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from build_scripts.project import BuildError

_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool"}
_UNUSUAL = ("SDL_", "XDG_", "WAYLAND", "PYTHON")
_SAMPLE_STEP = 4 * 1009
"""Bytes between sampled pixels. A prime number of them, so that the samples do not line up."""


@dataclass(frozen=True)
class Screen:
    environment: dict[str, str]
    folder: Path
    _pixels: mmap.mmap

    def sample(self) -> bytes:
        return self._pixels[len(self._pixels) - 3 :: -_SAMPLE_STEP]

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
    """With a window manager, and a home folder of its own."""
    if missing := [package for tool, package in _TOOLS.items() if not shutil.which(tool)]:
        raise BuildError(f"This needs a private display: run `sudo apt install {' '.join(missing)}`.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-fbdir", name]
        with _started(server, dict(os.environ), subprocess.PIPE) as xvfb:
            assert xvfb.stdout
            own = {
                "DISPLAY": f":{int(xvfb.stdout.readline())}",
                "HOME": name,
                "PARLOUR_HOME": f"{name}/parlour",
            }
            inherited = {k: v for k, v in os.environ.items() if not k.startswith(_UNUSUAL)}
            with (
                Path(name, "Xvfb_screen0").open("rb") as file,
                mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
                _started(["openbox"], inherited | own),
            ):
                time.sleep(1)
                yield Screen(inherited | own, Path(name), pixels)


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
