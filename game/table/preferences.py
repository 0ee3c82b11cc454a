"""How the player likes the table to be run. None of it reaches the record."""

from dataclasses import dataclass

PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long everything takes at each speed."""
PAUSES = {"short": 0.6, "medium": 1.15, "long": 2.2, "longest": 4.0}
"""Seconds for which a finished trick stays, at normal speed."""


@dataclass(frozen=True)
class TablePreferences:
    pace: float = 1
    pause: float = PAUSES["medium"]
    reduced_motion: bool = False
    """Reduced motion: the same pauses, but nothing flies."""
    ascending: bool = False
    auto_play: bool = False
    remarks: bool = False
