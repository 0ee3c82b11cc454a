"""Saved games: one record for each, in `games/`."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.match import text
from game.match.match import Match
from game.match.record import Record, RecordError
from game.storage.atomic import write_atomically
from game.words.causes import cause
from game.words.language import _


def read_record(path: Path) -> Match:
    """Read and replay a record's file. Every failure is raised as `RecordError`."""
    return text.read(read_text(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(text.LARGEST_RECORD + 1)
    except FileNotFoundError:
        raise RecordError(_("There is no such file.")) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            raise RecordError(_("This is a folder, not a record.")) from None
        raise RecordError(_("The file cannot be read: {cause}.").format(cause=cause(error))) from None
    return text.decode(data)


def error_text(path: Path | str, error: RecordError) -> str:
    pattern = _("{file}, line {line}: {message}") if error.line else _("{file}: {message}")
    return pattern.format(file=path, line=error.line, message=error.message)


class FileVersion(NamedTuple):
    """A file's size and times, which show a change without opening it. Times are in nanoseconds."""

    changed: int
    size: int
    ctime: int
    """The file's ctime, which a program that restores the file cannot put back."""

    @property
    def seconds(self) -> float:
        """The time of change, within the years that every system's clock can show."""
        return min(max(self.changed / 1e9, 1e5), 3e10)


@dataclass(frozen=True)
class SavedGames:
    folder: Path

    def path_for(self, record: Record) -> Path:
        """A new game's file. Its id is random, so two copies of the program never pick the same one."""
        details = record.details
        return self.folder / f"{details.date[:10]}-{record.game}-{details.id}.txt"

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder.resolve()

    @staticmethod
    def save(path: Path, record: Record) -> None:
        write_atomically(path, text.write(record))

    def versions(self) -> dict[str, FileVersion]:
        """The version of every record, by its file's name. Hidden files are the system's or an editor's."""
        versions = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".txt") and not entry.name.startswith("."):
                    with suppress(OSError):
                        if entry.is_file():
                            status = entry.stat()
                            versions[entry.name] = FileVersion(
                                status.st_mtime_ns, status.st_size, status.st_ctime_ns
                            )
        return versions
