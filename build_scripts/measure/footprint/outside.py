"""What can be measured of any program: how soon it is drawn, and what it takes while it waits."""

import time
from collections.abc import Sequence
from pathlib import Path

from build_scripts.measure.footprint.screen import Screen
from build_scripts.project import BuildError

_WATCHED = 2.5
_DRAWN = 0.5
_SETTLING = 8
_IDLING = 20


def launch(screen: Screen, command: Sequence[str]) -> float:
    """Seconds until it has drawn on half of the pixels that it will. An opening animation is not counted."""
    time.sleep(0.5)
    before, samples, start = screen.sample(), [], time.perf_counter()
    with screen.running(command):
        while (now := time.perf_counter() - start) < _WATCHED:
            samples.append((now, screen.sample()))
            time.sleep(0.005)
    final = samples[-1][1]
    changed = [place for place, value in enumerate(final) if value != before[place]]
    if not changed:
        raise BuildError(f"{command[0]} drew nothing.")
    return next(
        moment
        for moment, sample in samples
        if sum(sample[place] != before[place] for place in changed) >= _DRAWN * len(changed)
    )


def idle(pid: int) -> float:
    """Per cent of one core, with all its processes."""
    time.sleep(_SETTLING)
    before = _busy_seconds(pid)
    time.sleep(_IDLING)
    return (_busy_seconds(pid) - before) / _IDLING * 100


def memory(pid: int) -> float:
    """MiB of proportional set size, with all its processes: a page that several share counts once."""
    lines = (line for each in _family(pid) for line in (each / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def _busy_seconds(pid: int) -> float:
    threads = (thread for each in _family(pid) for thread in each.glob("task/*/schedstat"))
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _family(pid: int) -> list[Path]:
    folder = Path(f"/proc/{pid}")
    children = (int(child) for each in folder.glob("task/*/children") for child in each.read_text().split())
    return [folder, *(member for child in children for member in _family(child))]
