"""What the analysis of one seat's play has found so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from game.coach.reasons import CommonReason, Reason
from game.rules.moves import Move

MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Verdict:
    index: int
    """Of the turn among the record's entries."""
    move: Move
    best: Move
    """The move itself, unless another is better beyond the search's noise."""
    loss: float
    reason: Reason
    """For the best move."""

    @property
    def mistake(self) -> bool:
        return self.best != self.move

    @property
    def gave_up_a_win(self) -> bool:
        return self.mistake and self.reason.kind is CommonReason.SURE_WIN


@dataclass(frozen=True)
class Luck:
    """A margin, in three parts that add up to it."""

    deal: float
    """What the hand promised at the seat's first turn."""
    decisions: float
    """What mistakes cost: zero or less."""
    rest: float
    """How the unseen cards lay, and what the others did."""

    @property
    def margin(self) -> float:
        return round(self.deal + self.decisions + self.rest, 1)


@dataclass(frozen=True)
class Findings:
    decisions: int
    """How many there are to judge."""
    expected_margin: float | None = None
    verdicts: tuple[Verdict, ...] = ()

    @classmethod
    def joined(cls, rounds: Sequence[Self]) -> Self:
        """Several rounds as one."""
        margins = [each.expected_margin for each in rounds if each.expected_margin is not None]
        return cls(
            sum(each.decisions for each in rounds),
            # Rounded as each round shows it, so that the rounds add up to the game.
            sum(round(each, 1) for each in margins) if len(margins) == len(rounds) else None,
            tuple(verdict for each in rounds for verdict in each.verdicts),
        )

    @property
    def progress(self) -> float:
        return (len(self.verdicts) + (self.expected_margin is not None)) / (self.decisions + 1)

    @property
    def complete(self) -> bool:
        return self.progress == 1

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first, and giving up a sure win costs more than any points."""
        mistakes = (each for each in self.verdicts if each.mistake)
        return sorted(mistakes, key=lambda each: (not each.gave_up_a_win, -each.loss))

    def verdict(self, index: int) -> Verdict | None:
        return next((each for each in self.verdicts if each.index == index), None)

    def luck(self, margin: float) -> Luck:
        # Rounded first, so that the figures shown add up.
        deal, lost = round(self.expected_margin or 0.0, 1), round(sum(each.loss for each in self.verdicts), 1)
        return Luck(deal, -lost or 0.0, round(round(margin, 1) - deal + lost, 1))
