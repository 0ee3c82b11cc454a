"""The moments that the opponents react to, with a face or a remark. Each game lists its own."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.words.voices import Lines


class Mood(StrEnum):
    """A value is the ending of a portrait's name."""

    PLEASED = "pleased"
    DISMAYED = "dismayed"


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """Something that one seat has done in everyone's sight."""

    lines: Lines = field(default_factory=dict)
    rivals_lines: Lines = field(default_factory=dict)
    mood: Mood | None = None
    """The mood of the seat, and of its partner."""
    rivals_mood: Mood | None = None
    small_talk: bool = False
    """Whether this happens so often that it is remarked on only half the time."""
