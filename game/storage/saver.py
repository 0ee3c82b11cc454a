"""Saves games as they are played, and keeps any that cannot be written until they can."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.match import text
from game.match.match import Match
from game.match.record import Record, RecordError
from game.storage.atomic import unused, write_atomically
from game.storage.games import SavedGames
from game.storage.resuming import Unfinished, note_played


@dataclass(eq=False)
class GameFile:
    """One game's file, which a second copy of the program may also be saving to."""

    path: Path
    forked: bool = False
    """Whether this game has had to move to a file of its own."""
    _written: bytes | None = None

    def write(self, record: Record) -> None:
        """Save the record, in a new file if someone else has changed this one. Raises `OSError`."""
        found = self._on_disk()
        if found and found != self._written and not self._may_overwrite(found, record):
            self.path, self.forked = unused(self.path), True
        content = text.write(record).encode(errors="replace")
        write_atomically(self.path, content)
        self._written = content

    def _on_disk(self) -> bytes | None:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            return file.read(text.LARGEST_RECORD + 1)
        return None

    def _may_overwrite(self, found: bytes, record: Record) -> bool:
        """Whether the file may be overwritten: this game was opened from it, and it has gained no move."""
        if self._written is not None:
            return False
        try:
            opened = text.read(text.decode(found)).record
        except RecordError:
            return False
        if opened.entries != record.entries[: len(opened.entries)]:
            return False
        if found != text.write(opened).encode(errors="replace"):
            # A person wrote this file, and a save would drop their layout or the message round the record.
            write_atomically(unused(self.path.with_suffix(".original")), found)
        return True


class Saver:
    """Writes on one thread, in order. Its other state belongs to the thread that calls it."""

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self.unsaved: dict[GameFile, Record] = {}
        """The records whose last save failed, the one played last at the end."""
        self.error: OSError | None = None
        """The error from the last save that failed."""
        self._writer = ThreadPoolExecutor(1, "saver")
        self._writes: deque[tuple[GameFile, Record, Future[OSError | None]]] = deque()

    def open(self, match: Match, path: Path | None = None) -> tuple[GameFile, Match]:
        """The file to save a game in, and the game with any moves that its file still lacks."""
        self.collect(wait=True)
        path = path or self._games.path_for(match.record)
        for file, record in self.unsaved.items():
            if file.path == path:
                return file, Match.of(record)
        return GameFile(path), match

    def save(self, file: GameFile, record: Record) -> bool:
        """Save a record and return True, or keep it for `retry` and return False."""
        self.save_soon(file, record)
        self.collect(wait=True)
        return file not in self.unsaved

    def save_soon(self, file: GameFile, record: Record) -> Future[OSError | None]:
        """Start saving a record. The future ends when it is on the disk, or else holds the error."""
        write = self._writer.submit(self._write, file, record)
        self._writes.append((file, record, write))
        return write

    def collect(self, *, wait: bool = False) -> None:
        """Bring `unsaved` and `error` up to date with the saves that have ended, or wait for them all."""
        while self._writes and (wait or self._writes[0][2].done()):
            file, record, write = self._writes.popleft()
            self.unsaved.pop(file, None)
            if error := write.result():
                self.unsaved[file], self.error = record, error

    def retry(self) -> None:
        self.collect(wait=True)
        for file, record in list(self.unsaved.items()):
            self.save(file, record)

    def unfinished(self) -> Unfinished | None:
        """The unfinished game played last, among those that are not saved."""
        games = (each for each in reversed(self.unsaved.items()) if not each[1].details.closed)
        return next((Unfinished(file.path, Match.of(record)) for file, record in games), None)

    def _write(self, file: GameFile, record: Record) -> OSError | None:
        try:
            file.write(record)
        except OSError as error:
            return error
        with suppress(OSError):
            note_played(self._games, file.path.name, closed=record.details.closed)
        return None
