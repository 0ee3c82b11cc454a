"""Plays a score as a person might: phrased, the tune brought out, and never quite on the beat."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate
from random import Random

import numpy as np

from .notation import STEPS, Bar, Stroke, joined

_PHRASE = 4 * STEPS


class Instrument(IntEnum):
    """By General MIDI program."""

    PIANO = 0
    CELESTA = 8
    VIBRAPHONE = 11


@dataclass(frozen=True)
class Manner:
    step: float
    """Seconds."""
    lilt: float = 0
    """How late every second step falls, in steps."""
    rubato: float = 0
    """How far the pace gives at the ends of a phrase."""
    spread: float = 0.004
    """Seconds between the notes of a chord."""
    pedal: bool = False
    under: int = 17
    """How much softer than the tune the left hand is, in MIDI velocity. The bass is half that."""


@dataclass(frozen=True)
class Passage:
    bars: Sequence[Bar]
    touch: int
    """The tune's usual MIDI velocity."""
    lead: Instrument = Instrument.PIANO
    """What plays the right hand."""
    octave: int = 0
    pace: float = 1


@dataclass(frozen=True)
class Note:
    start: float
    end: float
    key: int
    velocity: int
    instrument: Instrument


@dataclass(frozen=True)
class Performance:
    notes: list[Note]
    pedals: list[tuple[float, float]]
    """When the pedal goes down and comes up."""
    seconds: float


def perform(passages: Sequence[Passage], manner: Manner, lead_in: float) -> Performance:
    """The lead-in is taken from the last bar's time, so that a loop keeps its beat."""
    chance = Random(0)
    notes: list[Note] = []
    pedals: list[tuple[float, float]] = []
    now = lead_in
    for passage in passages:
        times = list(accumulate(_step_lengths(passage, manner, chance), initial=now))
        for stroke in joined([bar.right for bar in passage.bars]):
            notes += _right(stroke, times, passage, manner, chance)
        for stroke in joined([bar.left for bar in passage.bars]):
            notes += _left(stroke, times, passage, manner, chance)
        if manner.pedal:
            pedals += _pedals(passage.bars, times)
        now = times[-1]
    return Performance(notes, pedals, now - lead_in)


def _arch(step: int) -> float:
    """0 at the ends of a phrase and 1 at its height."""
    return math.sin(math.pi * (step % _PHRASE + 0.5) / _PHRASE)


def _step_lengths(passage: Passage, manner: Manner, chance: Random) -> Iterator[float]:
    count, drift = len(passage.bars) * STEPS, 0.0
    for step in range(count):
        drift = 0.9 * drift + chance.gauss(0, 0.004)
        closing = max(0, 1 - (count - 1 - step) / STEPS) ** 2
        give = manner.rubato * (0.64 - _arch(step) + 2 * closing)
        lilt = -manner.lilt if step % 2 else manner.lilt
        yield manner.step / passage.pace * (1 + give + drift) * (1 + lilt)


def _right(
    stroke: Stroke, times: list[float], passage: Passage, manner: Manner, chance: Random
) -> Iterator[Note]:
    syncopated = stroke.step % 2 == 1 and stroke.length > 1
    stress = 5 if syncopated else 2 if stroke.length > 1 else -3 if stroke.step % 2 else 0
    height = float(np.clip(0.4 * (stroke.keys[-1] - 74), -3, 3))
    velocity = passage.touch + 9 * (_arch(stroke.step) - 0.64) + stress + height
    start, end = times[stroke.step] + chance.gauss(0, 0.005), times[stroke.step + stroke.length] - 0.012
    for index, key in enumerate(stroke.keys):
        under = 0 if key == stroke.keys[-1] else 12
        struck = round(velocity - under + chance.gauss(0, 1.8))
        yield Note(
            max(start + index * manner.spread, 0), end, key + 12 * passage.octave, struck, passage.lead
        )


def _left(
    stroke: Stroke, times: list[float], passage: Passage, manner: Manner, chance: Random
) -> Iterator[Note]:
    bass = stroke.step % (STEPS // 2) == 0 and stroke.keys[0] < 54
    velocity = passage.touch + 5 * (_arch(stroke.step) - 0.64) - manner.under / (2 if bass else 1)
    start = times[stroke.step] + chance.gauss(0, 0.005)
    end = start + (times[stroke.step + stroke.length] - start) * (0.92 if bass else 0.72)
    for index, key in enumerate(stroke.keys):
        struck = round(velocity + chance.gauss(0, 1.8))
        yield Note(max(start + index * manner.spread / 2, 0), end, key, struck, Instrument.PIANO)


def _pedals(bars: Sequence[Bar], times: list[float]) -> Iterator[tuple[float, float]]:
    """Up as each chord is struck and down just after, so that no harmony runs into the next."""
    for index, bar in enumerate(bars):
        length = STEPS // len(bar.chords)
        for step in range(index * STEPS, (index + 1) * STEPS, length):
            yield times[step] + min(0.14, (times[step + 1] - times[step]) / 2), times[step + length]
