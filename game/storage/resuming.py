"""Finds the game for Continue, and recovers what it can of any damaged one that it meets on the way."""

import heapq
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.match.match import Match
from game.match.record import RecordError
from game.match.salvage import salvage
from game.storage.atomic import unused, write_atomically
from game.storage.games import SavedGames, complaint, read_record, read_text
from game.words.language import _, ngettext

# The menu must open at once however many games are kept, so Continue looks no further back than this.
_RECENT = 20


@dataclass(frozen=True)
class Unfinished:
    path: Path
    match: Match


def to_continue(games: SavedGames) -> tuple[Unfinished | None, list[str]]:
    """The latest game whose result has not been seen, and what is newly wrong with any later file."""
    stamps, memo = games.stamps(), _PassedOver(games.folder.with_name("passed-over.json"))
    latest = heapq.nlargest(_RECENT, stamps, key=lambda name: (stamps[name].changed, name))
    marks = {name: f"{name} {stamps[name].changed} {stamps[name].size}" for name in latest}
    found, notices, passed = None, [], memo.marks & set(marks.values())
    for name in latest:
        if marks[name] in passed:
            continue
        path = games.folder / name
        try:
            found = Unfinished(path, read_record(path))
        except RecordError as error:
            found, outcome, settled = _recover(games, path)
            notices.append(f"{complaint(name, error)}\n{outcome}")
            if settled:
                passed.add(marks[name])
        if found and not found.match.record.details.closed:
            break
        if found:
            passed.add(marks[name])
        found = None
    memo.keep(passed)
    return found, notices


def _recover(games: SavedGames, path: Path) -> tuple[Unfinished | None, str, bool]:
    """The recovered copy, a sentence on it, and whether there is no use in trying again."""
    untouched = _("The file has been left as it is.")
    try:
        match = salvage(read_text(path))
        if not match:
            return None, untouched, True
        copy = unused(path.with_stem(f"{path.stem}-recovered"))
        games.save(copy, match.record)
    except (RecordError, OSError):
        return None, untouched, False
    count = len(match.record.entries)
    recovered = ngettext(
        "{count} whole entry has been recovered into a copy.",
        "{count} whole entries have been recovered into a copy.",
        count,
    )
    return Unfinished(copy, match), f"{recovered.format(count=count)} {untouched}", True


class _PassedOver:
    """The files already known to be finished or damaged, which need be neither read nor reported again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self.marks = set(map(str, json.loads(path.read_bytes())))
        except (OSError, ValueError, TypeError, RecursionError):
            self.marks = set()

    def keep(self, marks: set[str]) -> None:
        if marks != self.marks:
            with suppress(OSError):
                write_atomically(self._path, json.dumps(sorted(marks)))
