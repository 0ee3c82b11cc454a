"""Loads fonts, and measures, wraps and renders text. Sizes are in pixels."""

import re
from bisect import bisect_right
from functools import lru_cache
from threading import Lock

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
"""At this size, no real letter has the same measurements as a font's missing-letter box."""
_SQUEEZE = 0.7
"""A word that fits a line at this share of its size is set smaller, and a longer one is broken."""
_OPENING = Lock()
"""Cards are lettered on other threads, and FreeType can open or close only one font at a time."""


def font(face: str, size: int, script: str = "", right_to_left: bool = False) -> Font:
    """Load a font. `face` is the name of one of ours, or the full path of a system font."""
    with _OPENING:
        return _opened(face, size, script, right_to_left)


def forget() -> None:
    _opened.cache_clear()


@lru_cache(maxsize=128)
def _opened(face: str, size: int, script: str, right_to_left: bool) -> Font:
    try:
        loaded = Font(ART / "fonts" / face, max(size, _SMALLEST))
    except (OSError, pygame.error):
        # A missing file falls back to pygame's own font, so that it cannot end a game.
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
    candidates = scripts.system_fonts(letter, bold=face == BOLD)
    return next((path for path in candidates if _has(path, letter)), face)


def _has(face: str, letter: str) -> bool:
    """Whether the font has the letter. A missing one has the same metrics as U+FFFF, a non-character."""
    wanted, box = font(face, _PROBE_SIZE).metrics(f"{letter}\uffff")
    return wanted not in (None, box)


def _font_of(run: TextRun, size: int) -> Font:
    return font(run.face, size, run.script, run.right_to_left)


def width_of(text: str, face: str, size: int) -> int:
    return sum(_font_of(run, size).size(run.text)[0] for run in runs(text, face))


@lru_cache(maxsize=256)
def face_for(text: str, face: str) -> str:
    """Replace a web font, which has only Western letters, if the text needs others."""
    return BOLD if _NOT_WESTERN.search(text) and not face.endswith(".ttf") else face


@lru_cache(maxsize=1024)
def size_to_fit(text: str, face: str, size: int, width: int, least: int = _SMALLEST) -> int:
    while size > max(least, _SMALLEST) and width_of(text, face, size) > width:
        size -= 1
    return size


@lru_cache(maxsize=256)
def elided(text: str, face: str, size: int, width: int) -> str:
    """Return the text, or as much of it as fits before an ellipsis."""
    if width_of(text, face, size) <= width:
        return text
    return _start_that_fits(text, face, size, width - width_of("…", face, size)).rstrip(" …") + "…"


def _start_that_fits(text: str, face: str, size: int, width: int) -> str:
    """Return the longest start that fits. It has at least one letter, and splits none from its marks."""
    # No letter is narrower than a fifth of its size.
    letters = list(scripts.clusters(text[: max(width, size) * 5 // max(size, 1)]))
    counts = range(1, len(letters) + 1)
    count = bisect_right(counts, width, key=lambda count: width_of("".join(letters[:count]), face, size))
    return "".join(letters[: max(count, 1)])


@lru_cache(maxsize=96)
def middle(face: str, size: int) -> float:
    """Measure from the top of a rendered line to the middle of its capitals, which looks centred."""
    loaded = font(face, size)
    capital = loaded.metrics("H")[0]
    assert capital
    return loaded.get_ascent() - capital[3] / 2


@lru_cache(maxsize=256)
def overshoot(text: str, face: str, size: int) -> int:
    """Measure how far an accented capital or a taller font pushes the rendered line down."""
    return max(_baseline(run, size) for run in runs(text, face)) - font(face, size).get_ascent()


def _baseline(run: TextRun, size: int) -> int:
    """Measure from the top of the rendered run to its baseline."""
    loaded = _font_of(run, size)
    accented = "".join(letter for letter in run.text if letter.isupper() and not letter.isascii())
    return max([loaded.get_ascent(), *(glyph[3] for glyph in loaded.metrics(accented) if glyph)])


def line(text: str, face: str, size: int, colour: Colour) -> Surface:
    # Our text font's minus is as long as an em dash, so an en dash replaces it.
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
    """Render one run, even one of no width, for which pygame would raise."""
    loaded = _font_of(run, size)
    width, height = loaded.size(run.text)
    return loaded.render(run.text, True, colour) if width else Surface((1, height), pygame.SRCALPHA)


@lru_cache(maxsize=512)
def balanced(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Wrap into as many lines as `wrapped` does, but of about equal length."""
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
