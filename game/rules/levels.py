"""The names of the opponents' levels, which records, settings and the command line all share."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"
