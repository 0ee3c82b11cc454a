"""Recovers what can still be replayed of a record that is cut off, zero-filled or mistyped."""

from dataclasses import fields

from game.match import text
from game.match.match import Match
from game.match.parts import parts_of
from game.match.record import Details, RecordError

_OPTIONAL_HEADERS = {each.name for each in fields(Details)}
"""The headers that have no bearing on how a record replays."""


def salvage(damaged: str) -> Match | None:
    """The match up to the first bad entry, or None if even its setup cannot be read."""
    # A disk that loses power leaves zeros where it had not yet written.
    parts = parts_of(damaged.partition("\0")[0])
    for _attempt in range(len(_OPTIONAL_HEADERS) + 2):
        try:
            return text.replay(parts)
        except RecordError as error:
            if not error.line:
                return None
            headers = [
                each for each in parts.headers if each.line != error.line or each.key not in _OPTIONAL_HEADERS
            ]
            entries = [lines for lines in parts.entries if lines[-1].number < error.line]
            if len(headers) < len(parts.headers):
                parts.headers = headers
            elif parts.entries and parts.entries[0][0].number <= error.line:
                parts.entries = entries
                parts.comments = [each for each in parts.comments if each[0] <= len(entries)]
            else:
                return None
    return None
