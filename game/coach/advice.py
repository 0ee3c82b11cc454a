"""The judge's answer for one decision, from which the hint, the tutor and the review all read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from game.coach.reasons import Reason
from game.rules.moves import Move
from game.words.language import NP_, pgettext


class Grade(Enum):
    # Translators: these are marks on a card, with room for about six letters.
    BEST = NP_("a choice", "best")
    CLOSE = NP_("a choice", "close")
    COSTLY = NP_("a choice", "costly")

    @property
    def word(self) -> str:
        return pgettext("a choice", self.value)


@dataclass(frozen=True)
class Rating:
    grade: Grade
    points: float
    """The expected margin for the round. More is better in every game."""
    loss: float
    """What the move gives up against the best, in points. Only a costly move's is beyond doubt."""
    reasons: tuple[Reason, ...]
    """These set the best move against this one. For the best move itself, they are the hint's."""


@dataclass(frozen=True)
class Advice:
    best: Move
    reasons: tuple[Reason, ...]
    ratings: Mapping[Move, Rating] = field(default_factory=dict)
    """The moves that were weighed, the best first. There are none if there was no search."""

    def mistake(self, move: Move) -> Rating | None:
        rating = self.ratings.get(move)
        return rating if rating and rating.grade is Grade.COSTLY else None
