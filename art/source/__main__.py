"""Redraw pictures: `python -m art.source decks/lost-heir/T7 signs`."""

import argparse
from pathlib import Path

from .catalogue import catalogue
from .files import ART, contact_sheet, location, save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.source", description="Redraw the game's pictures.")
    parser.add_argument(
        "names", nargs="+", metavar="NAME", help="a picture (decks/lost-heir/T7), a folder (signs) or all"
    )
    parser.add_argument(
        "--out", type=Path, default=ART, metavar="DIR", help="use this folder in place of art/"
    )
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE", help="draw nothing; make a contact sheet of the files on disk"
    )
    parser.add_argument(
        "--width", type=int, default=260, help="pixels across each picture on the sheet (260)"
    )
    arguments = parser.parse_args()
    if arguments.width < 1:
        parser.error("--width must be at least 1")

    pictures = catalogue()
    chosen: list[str] = []
    for wanted in arguments.names:
        found = [
            name for name in pictures if wanted == "all" or f"{name}/".startswith(f"{wanted.rstrip('/')}/")
        ]
        if not found:
            folders = sorted({name.rpartition("/")[0] or name for name in pictures})
            parser.error(f"nothing is called {wanted}; try all, {', '.join(folders)}")
        chosen += [name for name in found if name not in chosen]

    if arguments.sheet:
        if missing := [name for name in chosen if not location(name, arguments.out).exists()]:
            parser.error(f"not drawn yet: {', '.join(missing)}")
        try:
            contact_sheet(chosen, arguments.out, arguments.width).save(arguments.sheet)
        except (OSError, ValueError) as error:
            parser.error(f"cannot make {arguments.sheet}: {error}")
    else:
        for name in chosen:
            print(save(name, pictures[name](), arguments.out), flush=True)


if __name__ == "__main__":
    main()
