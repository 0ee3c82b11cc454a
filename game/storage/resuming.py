"""Finds the game for Continue, and recovers what it can of any damaged one that it meets on the way."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.match.match import Match
from game.match.record import RecordError
from game.match.salvage import salvage
from game.storage.atomic import unused, write_atomically
from game.storage.games import FileVersion, SavedGames, error_text, read_record, read_text
from game.words.language import _, ngettext

_PLAYED, _PASSED_OVER = "played.json", "passed-over.json"
_MOST_PLAYED = 200
_CHECKED_FOR_DAMAGE = 20
"""How many of the latest games are replayed even if closed. Replaying thousands would hold up the menu."""
_CLOSED = re.compile(rb"^closed: yes\r?$", re.MULTILINE)
_CLOCK_SLACK = 60
"""The seconds by which a disk's clock may be ahead of ours."""


@dataclass(frozen=True)
class Unfinished:
    path: Path
    match: Match


def note_played(games: SavedGames, name: str, *, closed: bool) -> None:
    """Record the order in which unfinished games were played, since files' dates may be wrong.

    Raises `OSError`.
    """
    before = _read_list(games, _PLAYED)
    after = ([] if closed else [name]) + [each for each in before if each != name]
    if after != before:
        _write_list(games, _PLAYED, after[:_MOST_PLAYED])


def to_continue(games: SavedGames) -> tuple[Unfinished | None, list[str]]:
    """The latest game whose result has not been seen, and a notice for each newly found damaged record."""
    versions, known = games.versions(), set(_read_list(games, _PASSED_OVER))
    marks = {name: f"{name} {version.changed} {version.size}" for name, version in versions.items()}
    found, notices, passed = None, [], known.intersection(marks.values())
    for place, name in enumerate(_latest_first(games, versions)):
        if marks[name] in passed:
            continue
        path = games.folder / name
        try:
            closed = place >= _CHECKED_FOR_DAMAGE and _says_closed(path)
            found = None if closed else Unfinished(path, read_record(path))
            settled = not found or found.match.record.details.closed
        except RecordError as error:
            found, outcome, settled = _recover(games, path)
            notices.append(f"{error_text(name, error)}\n{outcome}")
        if settled:
            passed.add(marks[name])
        if found and not found.match.record.details.closed:
            break
        found = None
    if passed != known:
        with suppress(OSError):
            _write_list(games, _PASSED_OVER, sorted(passed))
    return found, notices


def _latest_first(games: SavedGames, versions: Mapping[str, FileVersion]) -> list[str]:
    """The files' names: those played here, then the rest by date, and last any dated in the future."""
    now = time.time() + _CLOCK_SLACK
    played = [name for name in _read_list(games, _PLAYED) if name in versions]
    by_date = sorted(versions, key=lambda name: (versions[name].seconds <= now, versions[name].changed, name))
    return list(dict.fromkeys([*played, *reversed(by_date)]))


def _says_closed(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(_CLOSED.search(file.read(4096)))
    return False


def _recover(games: SavedGames, path: Path) -> tuple[Unfinished | None, str, bool]:
    """The recovered copy, a sentence on it, and whether there is no use in trying again."""
    untouched = _("The file has been left as it is.")
    try:
        match = salvage(read_text(path))
        if not match:
            return None, untouched, True
        copy = unused(path.with_stem(f"{path.stem}-recovered"))
        games.save(copy, match.record)
        if path.name in _read_list(games, _PLAYED):
            note_played(games, copy.name, closed=match.record.details.closed)
    except (RecordError, OSError):
        return None, untouched, False
    count = len(match.record.entries)
    recovered = ngettext(
        "{count} whole entry has been recovered into a copy.",
        "{count} whole entries have been recovered into a copy.",
        count,
    )
    return Unfinished(copy, match), f"{recovered.format(count=count)} {untouched}", True


def _read_list(games: SavedGames, file: str) -> list[str]:
    """Read a JSON list of names. A damaged one counts as empty, since no game depends on it."""
    try:
        return list(map(str, json.loads(games.folder.with_name(file).read_bytes())))
    except (OSError, ValueError, TypeError, RecursionError):
        return []


def _write_list(games: SavedGames, file: str, items: list[str]) -> None:
    write_atomically(games.folder.with_name(file), json.dumps(items))
