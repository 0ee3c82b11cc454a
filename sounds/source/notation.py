"""Reads the scores. docs/making/sound.md describes how they are written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

SCORES = Path(__file__).with_name("scores")
STEPS = 8
"""In every bar."""

_NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {
    "": (0, 4, 7),
    "6": (0, 4, 7, 9),
    "maj9": (0, 4, 7, 11, 2),
    "7": (0, 4, 7, 10),
    "7#5": (0, 4, 8, 10),
    "7b9": (0, 4, 7, 10, 1),
    "7b13": (0, 4, 7, 10, 8),
    "9": (0, 4, 7, 10, 2),
    "9#5": (0, 4, 8, 10, 2),
    "9#11": (0, 4, 7, 10, 2, 6),
    "13": (0, 4, 7, 10, 2, 9),
    "m": (0, 3, 7),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m9": (0, 3, 7, 10, 2),
    "mmaj7": (0, 3, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


class ScoreError(ValueError):
    pass


@dataclass(frozen=True)
class Stroke:
    """Keys that one hand strikes together, lowest first."""

    step: int
    length: int
    keys: tuple[int, ...]


@dataclass(frozen=True)
class Bar:
    chords: tuple[frozenset[int], ...]
    """Their pitch classes. They share the bar equally."""
    right: tuple[Stroke, ...]
    """One with no keys is tied over from the bar before."""
    left: tuple[Stroke, ...]

    def chord_at(self, step: int) -> frozenset[int]:
        return self.chords[step * len(self.chords) // STEPS]


def read(name: str) -> dict[str, list[Bar]]:
    return parse((SCORES / f"{name}.txt").read_text(encoding="utf-8"))


def parse(text: str) -> dict[str, list[Bar]]:
    """Each strain's bars, by its name."""
    strains: dict[str, list[Bar]] = {}
    bars: list[Bar] = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if line.startswith("["):
                bars = strains[line.strip("[] ")] = []
            elif line.startswith("repeat "):
                name, first, last = line.removeprefix("repeat ").rsplit(maxsplit=2)
                bars += strains[name][int(first) - 1 : int(last)]
            elif line.strip() and not line.startswith("#"):
                chords, right, left = line.split("|")
                bars.append(Bar(tuple(map(_chord, chords.split())), _hand(right), _hand(left)))
        except KeyError as error:
            raise ScoreError(f"Line {number}: nothing is called {error}.") from error
        except ValueError as error:
            raise ScoreError(f"Line {number}: {error}.") from error
    return strains


def joined(hand: Sequence[Sequence[Stroke]]) -> list[Stroke]:
    """One hand's bars end to end, with their ties made and steps counted from the first."""
    strokes: list[Stroke] = []
    for index, bar in enumerate(hand):
        for stroke in bar:
            if stroke.keys:
                strokes.append(replace(stroke, step=index * STEPS + stroke.step))
            else:
                strokes[-1] = replace(strokes[-1], length=strokes[-1].length + stroke.length)
    return strokes


def wrong_notes(bars: Sequence[Bar]) -> Iterator[tuple[int, int]]:
    """The bar and key of each note outside its chord, unless it is one step long and moves on by step."""
    for hand in (joined([bar.right for bar in bars]), joined([bar.left for bar in bars])):
        for stroke, following in zip(hand, [*hand[1:], None], strict=True):
            for key in stroke.keys:
                passing = stroke.length == 1 and following and 0 < abs(following.keys[-1] - key) <= 2
                held = range(stroke.step, stroke.step + stroke.length)
                if not passing and any(key % 12 not in bars[at // STEPS].chord_at(at % STEPS) for at in held):
                    yield stroke.step // STEPS + 1, key


def _hand(text: str) -> tuple[Stroke, ...]:
    strokes, step, length = [], 0, 1
    for word in text.split():
        notes, _, written = word.partition(":")
        length = int(written or length)
        if notes != "r":
            keys = () if notes == "~" else tuple(sorted(map(_key, notes.split("+"))))
            strokes.append(Stroke(step, length, keys))
        step += length
    if step != STEPS:
        raise ValueError(f"a hand has {step} steps, not {STEPS}")
    return tuple(strokes)


def _root(word: str) -> tuple[int, str]:
    """The semitones above C of the note that a word begins with, and the rest of the word."""
    if not (found := re.fullmatch(r"([A-G])([#b]?)(.*)", word)):
        raise KeyError(word)
    return _NATURALS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def _key(word: str) -> int:
    semitones, octave = _root(word)
    return semitones + 12 * (int(octave) + 1)


def _chord(word: str) -> frozenset[int]:
    root, kind = _root(word)
    return frozenset((root + interval) % 12 for interval in _CHORDS[kind])
