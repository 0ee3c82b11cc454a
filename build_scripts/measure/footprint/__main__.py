"""Runs the measurements and prints them."""

import argparse
import json
import shutil
import subprocess
import sys
import time
from statistics import median

from build_scripts.measure.footprint import external
from build_scripts.measure.footprint.screen import Screen, screen
from build_scripts.project import ROOT, BuildError

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_LAUNCHES = 7
_SOURCE = "from source"


def _programs() -> dict[str, list[str]]:
    commands = {
        _SOURCE: [sys.executable, "-m", "game"],
        "packaged": [str(ROOT / "dist/linux/detective-parlour/parlour")],
        "LSkat": ["/usr/games/lskat"],
        "Aisleriot": ["/usr/games/sol"],
    }
    if absent := [name for name, command in commands.items() if not shutil.which(command[0])]:
        print(f"Not found, and left out: {', '.join(absent)}.")
    return {name: command for name, command in commands.items() if name not in absent}


def launch() -> None:
    programs = _programs()
    with screen(*_FULL_HD) as display:
        # The programs take turns, so that changes in load affect all alike. The first turn warms the caches.
        turns = [[external.launch(display, each) for each in programs.values()] for _ in range(_LAUNCHES + 1)]
    for name, times in zip(programs, zip(*turns[1:], strict=True), strict=True):
        print(f"Launch, {name}: {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")


def first_card() -> None:
    times = [_inside("first-card", _FULL_HD)["seconds"] for _ in range(3)]
    print(f"Deal to the first card moving: {median(times):.2f} s")


def frames() -> None:
    for size in (_FULL_HD, _4K):
        kinds = ", ".join(f"{kind} {time:.1f}" for kind, time in _inside("frames", size).items())
        print(f"Frames at {size[1]}p, 99th percentile in ms: {kinds}")


def idle() -> None:
    for name, command in _programs().items():
        with screen(*_FULL_HD) as display:
            ours = name in (_SOURCE, "packaged")
            if ours:
                _without_music(display)
            with display.running(
                [*command, *(["play", "lost-heir", "--seed", "5"] if ours else [])]
            ) as program:
                time.sleep(15)
                shown, size = external.idle(program.pid), external.memory(program.pid)
                display.xdotool("getactivewindow", "windowminimize")
                minimised = external.idle(program.pid)
        print(f"Idle, {name}: {shown:.2f}% of a core, {minimised:.2f}% minimised, {size:.0f} MiB")


def growth() -> None:
    sizes = ", ".join(f"{size:.0f} MiB after {games}" for games, size in _inside("growth", _FULL_HD).items())
    print(f"Memory at 1080p: {sizes} games")


def gallery() -> None:
    found = _inside("gallery", _FULL_HD)
    print(
        "Gallery at 1080p: {first:.0f} MiB after both packs, {second:.0f} after both again".format_map(found)
    )
    print(f"Zooming, 99th percentile: {found['zoom']:.1f} ms")


def _without_music(display: Screen) -> None:
    (display.folder / "parlour").mkdir()
    (display.folder / "parlour/settings.json").write_text(json.dumps({"music": 0, "full_screen": True}))


def _inside(measure: str, size: tuple[int, int]) -> dict[str, float]:
    with screen(*size) as display:
        command = [sys.executable, "-m", "build_scripts.measure.footprint.in_process", measure]
        printed = subprocess.check_output(command, env=display.environment, cwd=ROOT, text=True)
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def main() -> None:
    measures = {
        each.__name__.replace("_", "-"): each for each in (launch, first_card, frames, idle, growth, gallery)
    }
    parser = argparse.ArgumentParser(prog="python -m build_scripts.measure.footprint")
    parser.add_argument("only", nargs="?", choices=measures, help="default: all, in about 20 minutes")
    only = parser.parse_args().only
    try:
        for measure in [measures[only]] if only else measures.values():
            measure()
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
