"""Splits a line into runs of one font, script and direction, since SDL_ttf can shape only such a run."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

import pygame

_FAMILIES = (
    # Windows.
    "segoeui", "microsoftyahei", "yugothicregular", "msgothic", "microsoftjhenghei", "malgungothic",
    "nirmalaui", "leelawadeeui", "ebrima", "gadugi", "myanmartext", "microsofthimalaya", "segoeuisymbol",
    # macOS.
    "geezapro", "pingfang", "hiraginosansgb", "applesdgothicneo", "thonburi", "kohinoor", "arialunicode",
    # Linux.
    "notoserif", "notosans", "notosanscjksc", "notosanscjkjp", "sourcehansans", "wenquanyimicrohei",
    "wenquanyizenhei", "droidsansfallback", "nanumgothic", "ipagothic", "dejavusans", "freeserif", "loma",
    "arial", "tahoma", "unifont",
)  # fmt: skip
"""Only these fonts of wide coverage are tried, since opening every installed font would take seconds."""
_SCRIPT_CODES = {
    "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo",
    "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "ORIYA": "Orya", "SYRIAC": "Syrc", "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}  # fmt: skip
"""The ISO 15924 codes of the shaped scripts whose code is not the first four letters of their name."""

_RIGHT_TO_LEFT = re.compile(r"R(?:[0 ]*(?:[RD]|\(R[RD0 ]*\)))*")
"""Matches a right-to-left phrase in the letters of `_direction_class`, within a left-to-right sentence."""


class TextRun(NamedTuple):
    text: str
    face: str
    script: str = ""
    right_to_left: bool = False


def runs(text: str, face: str, face_with: Callable[[str], str]) -> Iterator[TextRun]:
    """Yield the runs from left to right. `face_with` gives the font for a letter that `face` may lack."""
    letters = list(clusters(unicodedata.normalize("NFC", text)))

    def cut(part: list[str], in_phrase: bool) -> list[TextRun]:
        def setting(cluster: str) -> tuple[str, str, bool]:
            font = face_with(cluster[0])
            script = _script(cluster[0]) if font != face else ""
            code = _SCRIPT_CODES.get(script, script[:4].title() if len(script) > 3 else "")
            # Numbers read from left to right in every script.
            return font, code, in_phrase and not cluster[0].isdigit()

        return [TextRun("".join(group), *key) for key, group in groupby(part, setting)]

    done = 0
    for phrase in _RIGHT_TO_LEFT.finditer("".join(_direction_class(cluster[0]) for cluster in letters)):
        yield from cut(letters[done : phrase.start()], False)
        yield from reversed(cut(letters[phrase.start() : phrase.end()], True))
        done = phrase.end()
    yield from cut(letters[done:], False)


def clusters(text: str) -> Iterator[str]:
    """Yield each letter with the marks and joiners that follow it."""
    start = 0
    for place, letter in enumerate(text):
        if place and unicodedata.category(letter) not in ("Mn", "Mc", "Me", "Cf"):
            yield text[start:place]
            start = place
    if text:
        yield text[start:]


def system_fonts(letter: str, *, bold: bool) -> Iterator[str]:
    """Yield the files of the installed fonts that may have this letter, the likeliest first."""
    installed, script = _installed(), _script(letter).lower()
    own = (f"notosans{script}", f"notoserif{script}", f"lohit{script}", f"{script}sangammn")
    for family in (*(own if len(script) > 2 else ()), *_FAMILIES):
        if family in installed and (path := pygame.font.match_font(family, bold)):
            yield path


@cache
def _installed() -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns on a system that lists no fonts.
        return frozenset(pygame.font.get_fonts())


def _script(letter: str) -> str:
    """Return the letter's script, which is the first word of its name, as in ARABIC LETTER ALEF."""
    return unicodedata.name(letter, "").removeprefix("EXTENDED ").replace("-", " ").partition(" ")[0]


def _direction_class(letter: str) -> str:
    """Classify a letter: R reads right to left, D is an Eastern digit, and L ends a phrase."""
    direction = unicodedata.bidirectional(letter)
    if direction in ("R", "AL"):
        return "R"
    if letter.isdigit():
        return "0" if letter.isascii() else "D"
    if letter in "()":
        return letter
    return "L" if direction == "L" or letter in ",:;·/\\" else " "
