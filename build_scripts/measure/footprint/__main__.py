"""Runs the measurements and prints them."""

import argparse
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from build_scripts.measure.footprint import external
from build_scripts.measure.footprint.screen import Screen, screen
from build_scripts.project import ROOT, BuildError

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_LAUNCHES = 7
_PEERS = {"LSkat": ["/usr/games/lskat"], "Aisleriot": ["/usr/games/sol"]}
_NO_RASTERISER = {"LP_NO_RAST": "1"}
"""Mesa's emulated GPU then draws nothing, and leaves the cores to the game as a real one would."""


def _programs(others: Sequence[Path]) -> dict[str, list[str]]:
    commands = {
        "from source": _from_source(ROOT),
        **{str(other): _from_source(other) for other in others},
        "packaged": [str(ROOT / "dist/linux/detective-parlour/parlour")],
        **_PEERS,
    }
    if absent := [name for name, command in commands.items() if not shutil.which(command[0])]:
        print(f"Not found, and left out: {', '.join(absent)}.")
    return {name: command for name, command in commands.items() if name not in absent}


def _from_source(checkout: Path) -> list[str]:
    return ["env", "-C", str(checkout), sys.executable, "-m", "game"]


def launch(others: Sequence[Path]) -> None:
    programs = _programs(others)
    with screen(*_FULL_HD) as display:
        # The programs take turns, so that changes in load affect all alike. The first turn warms the caches.
        turns = [[external.launch(display, each) for each in programs.values()] for _ in range(_LAUNCHES + 1)]
    for name, times in zip(programs, zip(*turns[1:], strict=True), strict=True):
        print(f"Launch, {name}: {median(times):.3f} s ({min(times):.3f} to {max(times):.3f})")


def first_card(_others: Sequence[Path]) -> None:
    times = [_inside("first-card", _FULL_HD)["seconds"] for _ in range(3)]
    print(f"Deal to the first card moving: {median(times):.2f} s")


def deal(others: Sequence[Path]) -> None:
    script = str(Path(__file__).with_name("deal.py"))
    for size in (_FULL_HD, _4K):
        runs = (
            [(other, "software") for other in others] + [(ROOT, "software")] + [(ROOT, "gpu")] * (size == _4K)
        )
        for checkout, path in runs:
            found = _figures([script, path], size, checkout)
            print(f"The deal at {size[1]}p, {path}, {checkout}: {_times(found, path)}")


def frames(_others: Sequence[Path]) -> None:
    for size, path in ((_FULL_HD, "software"), (_4K, "software"), (_4K, "gpu")):
        kinds = ", ".join(f"{kind} {time:.1f}" for kind, time in _inside("frames", size, path).items())
        print(f"Frames at {size[1]}p, {path}, 99th percentile in ms: {kinds}")


def zoom(_others: Sequence[Path]) -> None:
    for size, path in ((_FULL_HD, "software"), (_4K, "software"), (_4K, "gpu")):
        print(f"Zooming at {size[1]}p, {path}: {_times(_inside('zoom', size, path), path)}")


def idle(others: Sequence[Path]) -> None:
    # The programs run in turn, since a page that two of them shared would count half for each.
    for name, command in _programs(others).items():
        with screen(*_FULL_HD) as display:
            ours = name not in _PEERS
            if ours:
                _without_music(display)
            with display.running(
                [*command, *(["play", "lost-heir", "--seed", "5"] if ours else [])]
            ) as program:
                time.sleep(20 if ours else 0)
                shown, size = external.idle(program.pid), external.memory(program.pid)
                display.xdotool("getactivewindow", "windowminimize")
                minimised = external.idle(program.pid)
        print(f"Idle, {name}: {shown:.2f}% of a core, {minimised:.2f}% minimised, {size:.0f} MiB")


def growth(_others: Sequence[Path]) -> None:
    sizes = ", ".join(f"{size:.0f} MiB after {games}" for games, size in _inside("growth", _FULL_HD).items())
    print(f"Memory at 1080p: {sizes} games")


def gallery(_others: Sequence[Path]) -> None:
    found = _inside("gallery", _FULL_HD)
    print(
        "Gallery at 1080p: {first:.0f} MiB after both packs, {second:.0f} after both again".format_map(found)
    )


def _times(found: dict[str, float], path: str) -> str:
    text = "median {median:.1f} ms, 99th percentile {slow:.1f}"
    return (text + ", or {own:.1f} without uploading textures" * (path == "gpu")).format_map(found)


def _without_music(display: Screen) -> None:
    (display.folder / "parlour").mkdir()
    (display.folder / "parlour/settings.json").write_text(json.dumps({"music": 0, "full_screen": True}))


def _inside(measure: str, size: tuple[int, int], path: str = "software") -> dict[str, float]:
    return _figures(["-m", "build_scripts.measure.footprint.in_process", measure, path], size, ROOT)


def _figures(arguments: list[str], size: tuple[int, int], checkout: Path) -> dict[str, float]:
    with screen(*size) as display:
        environment = display.environment | _NO_RASTERISER
        printed = subprocess.check_output(
            [sys.executable, *arguments], env=environment, cwd=checkout, text=True
        )
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def main() -> None:
    measures = {
        each.__name__.replace("_", "-"): each
        for each in (launch, first_card, deal, frames, zoom, idle, growth, gallery)
    }
    parser = argparse.ArgumentParser(prog="python -m build_scripts.measure.footprint")
    parser.add_argument("only", nargs="*", help=f"any of {', '.join(measures)} (default: all, in 25 minutes)")
    parser.add_argument(
        "--against",
        type=Path,
        action="append",
        default=[],
        help="a checkout to compare: launch, deal and idle",
    )
    options = parser.parse_args()
    if unknown := [name for name in options.only if name not in measures]:
        parser.error(f"There is no measure called {unknown[0]}.")
    try:
        for name in options.only or measures:
            measures[name]([other.resolve() for other in options.against])
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
