"""Runs the outside programs that packaging needs, each under a time limit."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from build_scripts.project import ROOT, BuildError


class OutOfTime(BuildError):
    """A program was stopped at its time limit."""


def from_apt(packages: str) -> str:
    return f"on Debian or Ubuntu, run `sudo apt install {packages}`."


def require(advice: Mapping[str, str]) -> None:
    """Raise an error that names every missing program, each with advice on how to get it."""
    missing = [f"{name} is missing: {how}" for name, how in advice.items() if shutil.which(name) is None]
    if missing:
        raise BuildError("\n".join(missing))


def run(step: str, command: list[str], seconds: float, env: Mapping[str, str] | None = None) -> None:
    print(f"{step}...", file=sys.stderr)
    try:
        with relayed() as output:
            status = subprocess.call(
                command,
                cwd=ROOT,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=seconds,
            )
    except subprocess.TimeoutExpired:
        raise OutOfTime(f"{step} did not finish in {seconds:g} seconds.") from None
    if status != 0:
        raise BuildError(f"{step} failed with status {status}; the reason is above.")


@contextmanager
def relayed() -> Iterator[int]:
    """Yield a pipe to standard error. Under Wine 8, Python cannot start with its output sent to a file."""
    reader, writer = os.pipe()
    relay = threading.Thread(target=_relay, args=(reader,), daemon=True)
    relay.start()
    try:
        yield writer
    finally:
        os.close(writer)
        relay.join(0.5)  # Wine's services hold the pipe open after the program has ended.


def _relay(reader: int) -> None:
    while chunk := os.read(reader, 4096):
        os.write(2, chunk)
    os.close(reader)
