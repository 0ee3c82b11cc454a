"""Deleting a game only moves it to `deleted/DAY/`, where it is kept for a month."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.storage.atomic import rename, unused

DAYS_KEPT = 30


@dataclass(frozen=True)
class DeletedGame:
    original_path: Path
    path: Path

    def restore(self) -> Path:
        """Move the game back, under a new name if its old one has been taken. Raises `OSError`."""
        return _move(self.path, self.original_path)


@dataclass(frozen=True)
class Trash:
    folder: Path

    def take(self, path: Path, today: date) -> DeletedGame:
        """Move a game here, and erase those deleted over a month ago. Raises `OSError`."""
        deleted = DeletedGame(path, _move(path, self.folder / today.isoformat() / path.name))
        for day in self.folder.iterdir():
            with suppress(ValueError, OSError):
                if (today - date.fromisoformat(day.name)).days > DAYS_KEPT and not day.is_symlink():
                    _empty(day)
        return deleted


def _empty(day: Path) -> None:
    for path in day.iterdir():
        if path.suffix.lower() == ".txt":
            path.unlink()
    day.rmdir()


def _move(path: Path, wanted: Path) -> Path:
    """Move a file to this path, or to a numbered one if it is taken."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    return rename(path, unused(wanted))
