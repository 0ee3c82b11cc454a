"""The player's preferences for the table. None of them affects the record."""

from dataclasses import dataclass

PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""The factor on every duration at each speed."""
PAUSES = {"short": 0.6, "medium": 1.15, "long": 2.2, "longest": 4.0}
"""The seconds for which a finished trick stays, at normal speed."""


@dataclass(frozen=True)
class TablePreferences:
    pace: float = 1
    pause: float = PAUSES["medium"]
    reduced_motion: bool = False
    """Whether cards appear in their places without flying. The pauses stay the same."""
    ascending: bool = False
    auto_play: bool = False
    remarks: bool = False
    tutor: bool = False
    memory: bool = False
    """Whether the memory aid is open."""
