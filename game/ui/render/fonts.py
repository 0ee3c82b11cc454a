"""Type, in pixels: fonts, fitting and line breaks."""

import re
from bisect import bisect_right
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.system.assets import ART
from game.ui.render import scripts
from game.ui.render.scripts import TextRun
from game.ui.render.theme import BOLD, Colour

_SMALLEST = 6
_UNRENDERABLE = re.compile("[\0\ud800-\udfff]")
_NOT_WESTERN = re.compile("[^\0-ÿœŒ’“”…−]")
_PROBE_SIZE = 64
"""Large enough that no letter has just the measurements of a font's missing-letter box."""
_SQUEEZE = 0.7
"""A word that fits a line at this share of its size is set smaller, and a longer one is broken."""


@lru_cache(maxsize=128)
def font(face: str, size: int, script: str = "", right_to_left: bool = False) -> Font:
    """`face` is one of ours, or the whole path of one of the system's."""
    try:
        loaded = Font(ART / "fonts" / face, max(size, _SMALLEST))
    except (OSError, pygame.error):
        # pygame's own type is plain, but a missing file need not end a game.
        loaded = Font(None, round(max(size, _SMALLEST) * 1.3))
    if script:
        loaded.set_script(script)
    if right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


@lru_cache(maxsize=512)
def runs(text: str, face: str) -> tuple[TextRun, ...]:
    # A typed word or a file's name may hold what would make pygame's font raise.
    text = _UNRENDERABLE.sub("?", text)
    if not _NOT_WESTERN.search(text):
        return (TextRun(text, face),)
    return tuple(scripts.runs(text, face, lambda letter: _face_with(letter, face)))


@lru_cache(maxsize=4096)
def _face_with(letter: str, face: str) -> str:
    if not letter.isprintable() or not _NOT_WESTERN.match(letter) or _has(face, letter):
        return face
    return next(
        (path for path in scripts.system_fonts(letter, bold=face == BOLD) if _has(path, letter)), face
    )


def _has(face: str, letter: str) -> bool:
    """SDL_ttf measures a missing letter as the font's box, and so it does U+FFFF, which is no letter."""
    wanted, box = font(face, _PROBE_SIZE).metrics(f"{letter}\uffff")
    return wanted not in (None, box)


def _font_of(run: TextRun, size: int) -> Font:
    return font(run.face, size, run.script, run.right_to_left)


def width_of(text: str, face: str, size: int) -> int:
    return sum(_font_of(run, size).size(run.text)[0] for run in runs(text, face))


@lru_cache(maxsize=256)
def face_for(text: str, face: str) -> str:
    """The web fonts hold only Western letters, and a player's name may need more."""
    return BOLD if _NOT_WESTERN.search(text) and not face.endswith(".ttf") else face


@lru_cache(maxsize=1024)
def size_to_fit(text: str, face: str, size: int, width: int, least: int = _SMALLEST) -> int:
    while size > max(least, _SMALLEST) and width_of(text, face, size) > width:
        size -= 1
    return size


@lru_cache(maxsize=256)
def elided(text: str, face: str, size: int, width: int) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if width_of(text, face, size) <= width:
        return text
    return _start_that_fits(text, face, size, width - width_of("…", face, size)).rstrip(" …") + "…"


def _start_that_fits(text: str, face: str, size: int, width: int) -> str:
    """At least one letter, and never one without its marks."""
    # No letter is narrower than a fifth of its size.
    letters = list(scripts.clusters(text[: max(width, size) * 5 // max(size, 1)]))
    counts = range(1, len(letters) + 1)
    count = bisect_right(counts, width, key=lambda count: width_of("".join(letters[:count]), face, size))
    return "".join(letters[: max(count, 1)])


@lru_cache(maxsize=96)
def middle(face: str, size: int) -> float:
    """From the top of a rendered line to the middle of its capitals, which is what looks centred."""
    loaded = font(face, size)
    capital = loaded.metrics("H")[0]
    assert capital
    return loaded.get_ascent() - capital[3] / 2


@lru_cache(maxsize=256)
def overshoot(text: str, face: str, size: int) -> int:
    """An accented capital or a taller font rises above the face's ascent, and pushes the whole line down."""
    return max(_baseline(run, size) for run in runs(text, face)) - font(face, size).get_ascent()


def _baseline(run: TextRun, size: int) -> int:
    """From the top of the rendered run."""
    loaded = _font_of(run, size)
    accented = "".join(letter for letter in run.text if letter.isupper() and not letter.isascii())
    return max([loaded.get_ascent(), *(glyph[3] for glyph in loaded.metrics(accented) if glyph)])


def line(text: str, face: str, size: int, colour: Colour) -> Surface:
    # The period face's minus is as long as an em dash.
    parts = runs(text.replace("−", "–"), face)
    images = [_rendered(run, size, colour) for run in parts]
    if len(images) == 1:
        return images[0]
    baselines = [_baseline(run, size) for run in parts]
    tops = [max(baselines) - baseline for baseline in baselines]
    height = max(top + image.height for top, image in zip(tops, images, strict=True))
    whole, x = Surface((sum(image.width for image in images), height), pygame.SRCALPHA), 0
    for top, image in zip(tops, images, strict=True):
        x += whole.blit(image, (x, top)).width
    return whole


def _rendered(run: TextRun, size: int, colour: Colour) -> Surface:
    """pygame raises for a text that has no width."""
    loaded = _font_of(run, size)
    width, height = loaded.size(run.text)
    return loaded.render(run.text, True, colour) if width else Surface((1, height), pygame.SRCALPHA)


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
        if lines and width_of(longer := f"{lines[-1]} {word}", face, size) <= width:
            lines[-1] = longer
        else:
            lines += _broken(word, face, size, width)
    return tuple(lines)


def _broken(word: str, face: str, size: int, width: int) -> list[str]:
    """A word that is too long for a line is broken after its slashes, or else where the line is full."""
    parts: list[str] = []
    for part in re.split(r"(?<=[/\\])", word):
        if parts and width_of(parts[-1] + part, face, size) <= width:
            parts[-1] += part
        elif width_of(part, face, size) * _SQUEEZE <= width:
            parts.append(part)
        else:
            rest = part
            while rest:
                parts.append(_start_that_fits(rest, face, size, width))
                rest = rest[len(parts[-1]) :]
    return parts
