"""Saved games: one record for each, in `games/`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.match import text
from game.match.match import Match
from game.match.record import Record, RecordError
from game.storage.folder import cause, write_atomically
from game.words.language import _

# The menu must open at once however many games are kept, so Continue looks no further back than this.
_RECENT = 20


def read_record(path: Path) -> Match:
    """Raises `RecordError`, whatever the trouble."""
    try:
        with path.open("rb") as file:
            data = file.read(text.LARGEST_RECORD + 1)
    except FileNotFoundError:
        raise RecordError(_("There is no such file.")) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            raise RecordError(_("This is a folder, not a record.")) from None
        raise RecordError(_("The file cannot be read: {cause}.").format(cause=cause(error))) from None
    return text.read(text.decode(data))


def complaint(path: Path | str, error: RecordError) -> str:
    pattern = _("{file}, line {line}: {message}") if error.line else _("{file}: {message}")
    return pattern.format(file=path, line=error.line, message=error.message)


@dataclass(frozen=True)
class Unfinished:
    path: Path
    match: Match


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

    def to_continue(self) -> tuple[Unfinished | None, list[str]]:
        """The latest game whose result has not been seen, and what is wrong with any later file."""
        complaints = []
        for _time, path in sorted(self._dated(), reverse=True)[:_RECENT]:
            try:
                match = read_record(path)
            except RecordError as error:
                complaints.append(complaint(path.name, error))
                continue
            if not match.record.details.closed:
                return Unfinished(path, match), complaints
        return None, complaints

    def _dated(self) -> Iterator[tuple[int, Path]]:
        with suppress(OSError):
            for path in self.folder.glob("*.txt"):
                with suppress(OSError):
                    yield path.stat().st_mtime_ns, path
