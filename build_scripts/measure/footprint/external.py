"""Measures any program from outside: how soon it is drawn, and its processor and memory use when idle."""

import time
from collections.abc import Sequence
from pathlib import Path

from build_scripts.measure.footprint.screen import Screen
from build_scripts.project import BuildError

_WATCH_SECONDS = 2.5
_DRAWN_SHARE = 0.5
_SETTLE_SECONDS = 7
_IDLE_SECONDS = 10


def launch(screen: Screen, command: Sequence[str]) -> float:
    """Return the seconds until the program has drawn half of the pixels that it will change."""
    time.sleep(0.5)
    before, samples, start = screen.sample(), [], time.perf_counter()
    with screen.running(command):
        while (now := time.perf_counter() - start) < _WATCH_SECONDS:
            samples.append((now, screen.sample()))
            time.sleep(0.005)
    final = samples[-1][1]
    changed = [place for place, value in enumerate(final) if value != before[place]]
    if not changed:
        raise BuildError(f"{command[0]} drew nothing.")
    return next(
        moment
        for moment, sample in samples
        if sum(sample[place] != before[place] for place in changed) >= _DRAWN_SHARE * len(changed)
    )


def idle(pid: int) -> float:
    """Return the percentage of one core that the process and its descendants use."""
    time.sleep(_SETTLE_SECONDS)
    before = _busy_seconds(pid)
    time.sleep(_IDLE_SECONDS)
    return (_busy_seconds(pid) - before) / _IDLE_SECONDS * 100


def memory(pid: int) -> float:
    """Return the MiB that the process and its descendants use, counting a shared page once (PSS)."""
    lines = (line for each in _process_tree(pid) for line in (each / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def _busy_seconds(pid: int) -> float:
    threads = (thread for each in _process_tree(pid) for thread in each.glob("task/*/schedstat"))
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _process_tree(pid: int) -> list[Path]:
    folder = Path(f"/proc/{pid}")
    children = (int(child) for each in folder.glob("task/*/children") for child in each.read_text().split())
    return [folder, *(member for child in children for member in _process_tree(child))]
