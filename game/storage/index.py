"""A summary of every saved game, kept so that the casebook need not replay thousands to open.

The index file is only a cache. Each of its rows holds the version of the file that it was made from, and is
used only while the file still has that version. So it may be missing, old, or overwritten by another copy
of the program, and the worst that follows is that some records are read again.
"""

import json
import zlib
from contextlib import suppress
from typing import NamedTuple

from game.games import Game
from game.match.record import RecordError
from game.storage.atomic import write_atomically
from game.storage.games import FileVersion, SavedGames, error_text, read_record
from game.storage.summary import GameOutcome, GameSummary

_VERSION = 1
"""The index's format. Raise it when the same record would be summarised differently."""
_HEADING = f"casebook index {_VERSION} {','.join(GameSummary._fields)}"
_BYTES_AT_A_TIME = 7_000
"""The size of about three records, which are replayed in about a frame."""
_COST_OF_OPENING = 200
_SAVED_EVERY = 500


class DamagedFile(NamedTuple):
    """A record that cannot be read. It is not cached: its message is translated, and the fault may pass."""

    error_text: str
    changed: float


class SummaryIndex:
    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._path = games.folder.with_name("casebook.index")
        self._versions: dict[str, FileVersion] = {}
        self.summaries: dict[str, GameSummary] = {}
        """The summary of each record, by its file's name."""
        self.damaged: dict[str, DamagedFile] = {}
        self._unread: list[str] = []
        self._unsaved = 0
        self._load()
        self.refresh()

    @property
    def total(self) -> int:
        return len(self._versions)

    @property
    def unread(self) -> int:
        return len(self._unread)

    def refresh(self) -> bool:
        """Look at the folder again, and forget whatever has changed. Returns whether anything had."""
        before, self._versions = self._versions, self._games.versions()
        if before == self._versions:
            return False
        for name, version in before.items():
            if self._versions.get(name) != version:
                self._unsaved += self.summaries.pop(name, None) is not None
                self.damaged.pop(name, None)
        unread = self._versions.keys() - self.summaries.keys() - self.damaged.keys()
        self._unread = sorted(unread, key=lambda name: (self._versions[name].changed, name))
        return True

    def read_some(self) -> None:
        """Do about a frame's work, beginning with the files changed last."""
        allowance = _BYTES_AT_A_TIME
        while self._unread and allowance > 0:
            name = self._unread.pop()
            # The version was noted before the reading, so a file that changed in between is read again.
            version = self._versions[name]
            allowance -= version.size + _COST_OF_OPENING
            try:
                self.summaries[name] = GameSummary.of(read_record(self._games.folder / name), version.seconds)
                self._unsaved += 1
            except RecordError as error:
                self.damaged[name] = DamagedFile(error_text(name, error), version.seconds)
        if not self._unread or self._unsaved >= _SAVED_EVERY:
            self.save()

    def save(self) -> None:
        """Write the index. A failure is ignored, since it costs only time."""
        if self._unsaved:
            self._unsaved = 0
            rows = [(name, self._versions[name], summary) for name, summary in self.summaries.items()]
            body = json.dumps(rows, separators=(",", ":"))
            with suppress(OSError):
                write_atomically(self._path, f"{_heading(body)}\n{body}")

    def _load(self) -> None:
        games, outcomes = {game.value: game for game in Game}, {each.value: each for each in GameOutcome}
        try:
            heading, _newline, body = self._path.read_text(encoding="ascii").partition("\n")
            if heading == _heading(body):
                for name, version, (game, outcome, *rest) in json.loads(body):
                    self._versions[name] = FileVersion(*version)
                    self.summaries[name] = GameSummary(games[game], outcomes[outcome], *rest)
        except (OSError, ValueError, TypeError, KeyError):
            self._versions.clear()
            self.summaries.clear()


def _heading(body: str) -> str:
    return f"{_HEADING} {zlib.crc32(body.encode())}"
