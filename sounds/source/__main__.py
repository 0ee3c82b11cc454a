"""Make sounds again: `python -m sounds.source music effects/deal`."""

import argparse

from game.system.assets import SOUNDS

from . import studio
from .catalogue import catalogue


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sounds.source", description="Make the game's sounds.")
    parser.add_argument(
        "names", nargs="+", metavar="NAME", help="all, music, effects or such as effects/deal"
    )
    names = parser.parse_args().names
    sounds = catalogue()
    starts = tuple("" if name == "all" else name for name in names)
    for start in starts:
        if not any(name.startswith(start) for name in sounds):
            parser.error(f"nothing is called {start}; try all, music or effects")
    if packages := studio.lacking():
        parser.error(f"tools are missing; on Debian, run `sudo apt install {' '.join(packages)}`")
    for name, make in sounds.items():
        if name.startswith(starts):
            studio.save(make(), SOUNDS / f"{name}.ogg")
            print(name, flush=True)


if __name__ == "__main__":
    main()
