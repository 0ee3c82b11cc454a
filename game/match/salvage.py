"""What can still be replayed of a record that is cut off, zero-filled or mistyped."""

from dataclasses import fields

from game.match import text
from game.match.match import Match
from game.match.record import Details, RecordError

_DISPENSABLE = {each.name for each in fields(Details)}
"""Headers that have no bearing on how a record replays."""


def salvage(damaged: str) -> Match | None:
    """Every entry before the first bad one. None if even the table cannot be made out."""
    # A disk that loses power leaves zeros where it had not yet written.
    lines = text.lines_of(damaged.partition("\0")[0])
    for _attempt in range(len(_DISPENSABLE) + 2):
        whole = "\n".join(lines)
        try:
            return text.read(whole)
        except RecordError as error:
            if not error.line:
                return None
            key, colon, _value = lines[error.line - 1].partition(":")
            if colon and key.strip().lower() in _DISPENSABLE:
                del lines[error.line - 1]
            elif error.line in text.entry_lines(whole):
                del lines[error.line - 1 :]
            else:
                return None
    return None
