"""Writes the log of an unexpected error."""

import platform
import tempfile
import traceback
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.match import text
from game.match.record import Record
from game.storage.atomic import unused, write_atomically
from game.system.version import version


def write_log(folder: Path, error: BaseException, records: Iterable[Record]) -> Path | None:
    """Write a log, with a copy of these records, in the data folder or else the temporary one."""
    now = datetime.now().astimezone()
    parts = [
        f"Detective Parlour {version()}, Python {platform.python_version()}, {platform.platform()}",
        now.isoformat(timespec="seconds"),
        "".join(traceback.format_exception(error)),
        *map(text.write, records),
    ]
    name = f"parlour-error-{now:%Y-%m-%d-%H%M%S}.log"
    for in_data_folder in (True, False):
        with suppress(OSError):
            path = unused((folder / "logs" if in_data_folder else Path(tempfile.gettempdir())) / name)
            write_atomically(path, "\n\n".join(parts))
            return path
    return None
