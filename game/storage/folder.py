"""Where the player's files live, and how one is written so that a kill cannot harm it."""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

import platformdirs

from game.words import causes


def data_folder() -> Path:
    if home := os.environ.get("PARLOUR_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("detective-parlour", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Whenever the program or the power stops, the file is either as it was or complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def unused(wanted: Path) -> Path:
    """This path, or one like it, where there is no file yet."""
    names = chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))


def cause(error: OSError) -> str:
    """The system's own words for a failure, without the error number and the path."""
    return causes.translated(error)
