"""A whole record as text, read however people paste, retype and save it."""

import codecs
import re
from collections import defaultdict
from dataclasses import replace

from game.match.headers import Header, check_format, read_headers, write_headers
from game.match.match import Match
from game.match.notation import entry_text, quoted, read_entry
from game.match.record import IllegalRecordError, MalformedRecordError, Record
from game.rules.moves import Entry, Shuffle
from game.rules.refusals import IllegalMoveError
from game.words.language import _
from game.words.refusals import explain

LARGEST_RECORD = 4 * 1024 * 1024

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060]")
_HEADER = re.compile(r"([^:]+):(.*)")


def decode(data: bytes) -> str:
    if len(data) > LARGEST_RECORD:
        raise MalformedRecordError(_("This file is over 4 MB, which is too large to be a record."))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read(text: str) -> Match:
    """Replay a record to its end. Raises `RecordError` for the first line that is wrong."""
    headers, lines, comments = _sort_lines(text)
    check_format(headers)
    if not headers:
        if not lines:
            raise MalformedRecordError(_("This file is empty."))
        raise MalformedRecordError(_("This is not a record: one begins with “format: 1”."), lines[0][0])
    record = read_headers(headers, lines[0][0] if lines else None)
    position = record.start
    entries: list[Entry] = []
    for number, line in lines:
        if header := _HEADER.fullmatch(line):
            message = _("The header “{key}” comes after an entry. Headers must come first.")
            raise MalformedRecordError(message.format(key=quoted(header[1].strip())), number)
        try:
            entries.append(read_entry(record.game, line))
            position, _events = position.apply(entries[-1])
        except MalformedRecordError as error:
            raise MalformedRecordError(error.message, number) from None
        except IllegalMoveError as error:
            message = _("“{entry}” is not allowed. {reason}")
            message = message.format(entry=quoted(line), reason=explain(error.refusal))
            raise IllegalRecordError(message, number) from None
    return Match(replace(record, entries=tuple(entries), comments=tuple(comments)), position)


def lines_of(text: str) -> list[str]:
    return _LINE_END.split(_UNSEEN.sub("", text))


def entry_lines(text: str) -> list[int]:
    """The number of the line that each entry stands on."""
    return [number for number, _line in _sort_lines(text)[1]]


def write(record: Record) -> str:
    comments = defaultdict(list)
    for index, comment in record.comments:
        comments[min(index, len(record.entries))].append(comment)
    lines = write_headers(record)
    for index, entry in enumerate(record.entries):
        if isinstance(entry, Shuffle):
            lines.append("")
        lines += [*comments.get(index, ()), entry_text(entry)]
    return "\n".join([*lines, *comments[len(record.entries)], ""])


def _sort_lines(text: str) -> tuple[list[Header], list[tuple[int, str]], list[tuple[int, str]]]:
    """The headers, the later lines with their numbers, and the comments with their places."""
    headers: list[Header] = []
    lines: list[tuple[int, str]] = []
    comments: list[tuple[int, str]] = []
    for number, raw in enumerate(lines_of(text), 1):
        line = " ".join(raw.split())
        if line.startswith("#"):
            comments.append((len(lines), line))
        elif not lines and (header := _HEADER.fullmatch(line)):
            headers.append(Header(header[1].strip().lower(), header[2].strip(), number))
        elif line:
            lines.append((number, line))
    return headers, lines, comments
