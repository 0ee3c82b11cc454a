"""One game's file, which a second copy of the program may be playing on with too."""

from pathlib import Path

from game.match import text
from game.match.record import Record, RecordError
from game.storage.atomic import unused, write_atomically
from game.storage.games import read_text


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.parted = False
        """Whether this game has had to move to a file of its own."""
        self._written: str | None = None

    def save(self, record: Record) -> None:
        """Raises `OSError`. What someone else has written is never written over."""
        if self._changed_elsewhere(record):
            self.path, self.parted = unused(self.path), True
        write_atomically(self.path, text.write(record))
        # Read back, since encoding may have replaced a character.
        self._written = self._on_disk()

    def _changed_elsewhere(self, record: Record) -> bool:
        found = self._on_disk()
        if found is None or self._written is not None:
            return found not in (None, self._written)
        try:
            entries = text.read(found).record.entries
        except RecordError:
            return True
        return entries != record.entries[: len(entries)]

    def _on_disk(self) -> str | None:
        try:
            return read_text(self.path)
        except RecordError:
            return None
