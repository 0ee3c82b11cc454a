"""Type, in pixels: fonts, fitting and line breaks."""

import re
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.assets import ART
from game.ui.theme import BOLD, Colour

_SMALLEST = 6
_UNSETTABLE = re.compile("[\0\ud800-\udfff]")


class Type(Font):
    """Takes any text. A typed word or a file's name may hold what would make pygame's own font raise."""

    def width_of(self, text: str) -> int:
        return self.size(_UNSETTABLE.sub("?", text))[0]

    def set(self, text: str, colour: Colour) -> Surface:
        return self.render(_UNSETTABLE.sub("?", text) if self.width_of(text) else " ", True, colour)


@lru_cache(maxsize=96)
def font(face: str, size: int) -> Type:
    try:
        return Type(ART / "fonts" / face, max(size, _SMALLEST))
    except (OSError, pygame.error):
        # pygame's own type is plain, but a missing file need not end a game.
        return Type(None, round(max(size, _SMALLEST) * 1.3))


@lru_cache(maxsize=256)
def face_for(text: str, face: str) -> str:
    """The web fonts hold only Western letters, and a player's name may need more."""
    western = all(letter <= "ÿ" or letter in "œŒ’“”…−" for letter in text)
    return face if western or face.endswith(".ttf") else BOLD


@lru_cache(maxsize=1024)
def size_to_fit(text: str, face: str, size: int, width: int) -> int:
    while size > _SMALLEST and font(face, size).width_of(text) > width:
        size -= 1
    return size


@lru_cache(maxsize=96)
def middle(face: str, size: int) -> float:
    """From the top of a rendered line to the middle of its capitals, which is what looks centred."""
    type_ = font(face, size)
    capital = type_.metrics("H")[0]
    assert capital
    return type_.get_ascent() - capital[3] / 2


@lru_cache(maxsize=256)
def overshoot(text: str, face: str, size: int) -> int:
    """An accented capital rises above the face's ascent, and pushes the whole rendered line down."""
    type_ = font(face, size)
    accented = "".join(letter for letter in text if letter.isupper() and not letter.isascii())
    return max([0, *(glyph[3] - type_.get_ascent() for glyph in type_.metrics(accented) if glyph)])


def line(text: str, face: str, size: int, colour: Colour) -> Surface:
    # The period face's minus is as long as an em dash.
    return font(face, size).set(text.replace("−", "–"), colour)


@lru_cache(maxsize=512)
def balanced(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """As many lines as `wrapped` gives, but of about one length."""
    lines = wrapped(text, face, size, width)
    for narrower in range(width, width // 2, -size):
        if len(trial := wrapped(text, face, size, narrower)) > len(lines):
            break
        lines = trial
    return lines


@lru_cache(maxsize=512)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrapped(part, face, size, width))
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font(face, size).width_of(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
        else:
            lines += _broken(word, face, size, width)
    return tuple(lines)


def _broken(word: str, face: str, size: int, width: int) -> list[str]:
    """A path that is too long for a line is broken after its slashes."""
    parts: list[str] = []
    for part in re.split(r"(?<=[/\\])", word):
        if parts and font(face, size).width_of(parts[-1] + part) <= width:
            parts[-1] += part
        else:
            parts.append(part)
    return parts
