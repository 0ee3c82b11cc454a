"""Splits a text into lines, without the marks that mail, chat and word processors put on them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# The last choice is a byte-order mark that has been read as Windows-1252.
_INVISIBLE = re.compile("[\ufeff\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]|^ï»¿")
_OPENING_FENCE = re.compile(r"^`{3,}[\w-]*$|^`+|^[^#`]*`{3,}(?= ?format ?:)", re.IGNORECASE)
_HYPHENS = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))


class SourceLine(NamedTuple):
    number: int
    text: str
    """The line's words, with one space between them. The text is never empty."""
    depth: int
    """How many times the line has been quoted."""
    width: int
    """The length that the line had when it was wrapped, quote marks included."""
    attached: bool
    """Whether the line follows another with no blank line or fence between them."""
    is_comment: bool
    key: str
    """The text before the colon if the line could be a header, and otherwise ""."""

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


def lines_of(text: str) -> Iterator[SourceLine]:
    """The lines that hold any words."""
    fenced, previous = False, -1
    for number, raw in enumerate(_LINE_END.split(_INVISIBLE.sub("", text)), 1):
        if not raw:
            continue
        spaced = " ".join(raw.split())
        words = spaced.lstrip("> ")
        depth = spaced.count(">", 0, len(spaced) - len(words))
        was_fenced = fenced
        if "`" in words:
            if not fenced and (opening := _OPENING_FENCE.match(words)):
                fenced, previous, words = True, -1, words[opening.end() :].lstrip("> ")
            if fenced and words.endswith("`") and (words.endswith("```") or words.count("`") % 2):
                fenced, words = False, words.rstrip("` ")
        if words:
            is_comment = words[0] == "#"
            key = words.partition(":")[0].strip().lower() if ":" in words and not is_comment else ""
            yield SourceLine(number, words, depth, len(raw.rstrip()), previous == number - 1, is_comment, key)
            previous = -1 if was_fenced and not fenced else number


def hyphenated(text: str) -> str:
    """The text with a hyphen for each typographic dash."""
    return text.translate(_HYPHENS)
