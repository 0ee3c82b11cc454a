"""Sorts a text into a record's headers, entries and comments, joining the lines that were wrapped."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.match import mail
from game.match.headers import KNOWN, Header
from game.match.lines import SourceLine, hyphenated, lines_of
from game.match.notation import whole_number
from game.rules.levels import Level

_NARROWEST = 16
_NEARLY_FULL = 0.8
"""The share of the widest line at which a line counts as full, since a phone wraps by pixels."""
_CARDS_IN = {"play": 1, "discard": 2}
_PART_OF_A_DATE = re.compile(r"[0-9:+.TZ-]+")


@dataclass
class RecordParts:
    headers: list[Header]
    entries: list[list[SourceLine]]
    """The lines of each entry. Whatever else stands among the entries is here too, to be reported."""
    comments: list[tuple[int, str]]
    """Each comment with the number of entries before it."""


def parts_of(text: str) -> RecordParts:
    lines = list(lines_of(text))
    del lines[: mail.record_start(lines)]
    players = next((whole_number(line.value) or 0 for line in lines if line.key == "players"), 0)
    groups = _unwrapped(lines, players)

    parts = RecordParts([], [], [])
    head = len(list(takewhile(lambda group: group[0].key or group[0].is_comment, groups)))
    if any(group[0].key for group in groups[:head]):
        del groups[head + mail.record_end([group[0] for group in groups[head:]], players) :]
    for index, group in enumerate(groups):
        first = group[0]
        if first.is_comment:
            parts.comments.append((len(parts.entries), joined(group)))
        elif index < head:
            parts.headers.append(Header(first.key, _value(group), first.number))
        else:
            parts.entries.append(group)
    return parts


def joined(group: Sequence[SourceLine]) -> str:
    """A line that was wrapped after a hyphen had no space there."""
    pieces = (line.text + ("" if _ends_in_hyphen(line) else " ") for line in group)
    return "".join(pieces).rstrip()


def _ends_in_hyphen(line: SourceLine) -> bool:
    return hyphenated(line.text[-1]) == "-" and line.text[-2:-1].isalnum()


def _value(group: Sequence[SourceLine]) -> str:
    value = joined(group).partition(":")[2].strip()
    return value.replace(" ", "") if group[0].key == "date" and len(group) > 1 else value


def _unwrapped(lines: Sequence[SourceLine], players: int) -> list[list[SourceLine]]:
    """The lines in groups, each of which was one line before it was wrapped."""
    last = next((index for index in reversed(range(len(lines))) if mail.is_record_line(lines[index])), 0)
    # A single word may be too long to wrap, so it tells nothing about the width.
    widest = max((line.width for line in lines[: last + 1] if " " in line.text), default=0)
    full = max(_NARROWEST, _NEARLY_FULL * widest)
    groups: list[list[SourceLine]] = []
    key, in_head = "", True
    lacking = 0.0  # The commas that a list of names still lacks, or the cards that an entry does.
    for index, line in enumerate(lines):
        if not groups or line.is_comment:
            continues = False
        elif not in_head and not groups[-1][0].is_comment:
            continues = lacking > 0 and mail.is_cards(line) and not mail.is_entry(line, players)
        else:
            above = lines[index - 1]
            # Quoting a full line pushes its last word onto a short line of its own, without the mark.
            pushed = above.width + 1 + len(line.text.partition(" ")[0]) > full or above.depth < line.depth
            wrapped = line.attached and pushed and not mail.is_record_line(line)
            wrapped = wrapped and not (in_head and line.key) and not mail.is_entry(line, players)
            wrapped = wrapped and not mail.is_damaged(line)
            if groups[-1][0].is_comment:
                continues = wrapped
            else:
                continues = _header_continues(key, above, line, lacking > 0, wrapped and index < last)
        if not continues:
            groups.append([])
            key = line.key
            in_head = in_head and bool(key or line.is_comment)
            lacking = players - 1 if in_head else _cards_lacking(line)
        elif not in_head:
            lacking -= len(line.text.split())
        if in_head:
            lacking -= line.text.count(",")
        groups[-1].append(line)
    return groups


def _cards_lacking(line: SourceLine) -> float:
    """How many more cards the entry could take. A shuffle takes any number."""
    match line.text.replace(",", " ").lower().split():
        case ["shuffle", *_cards]:
            return math.inf
        case [_seat, move, *cards]:
            return _CARDS_IN.get(move, 0) - len(cards)
        case _:
            return 0


def _header_continues(
    key: str, above: SourceLine, line: SourceLine, lacks_commas: bool, wrapped: bool
) -> bool:
    if key == "date" and _PART_OF_A_DATE.fullmatch(hyphenated(line.text)):
        return line.attached or above.text.endswith(":")
    if line.key or mail.is_record_line(line):
        return False
    words = line.text.replace(",", " ").split()
    if key == "scores":
        return all(whole_number(word) is not None for word in words)
    if key == "levels":
        return all(word.lower() in list(Level) for word in words)
    if key == "names":
        return wrapped or (line.attached and (lacks_commas or above.text.endswith(",")))
    if key in KNOWN and key not in ("date", "seed"):
        return line.attached and len(words) == 1 and (above.text.endswith(":") or _ends_in_hyphen(above))
    return wrapped
