"""The results of reviewing one seat's play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from game.coach.reasons import CommonReason, Reason
from game.rules.moves import Move

MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Verdict:
    index: int
    """The turn's index among the record's entries."""
    move: Move
    best: Move
    """The best move is the move made, unless another is better by more than the search's noise."""
    loss: float
    reasons: tuple[Reason, ...]
    """The reasons for the best move."""

    @property
    def mistake(self) -> bool:
        return self.best != self.move

    @property
    def gave_up_a_win(self) -> bool:
        return self.mistake and self.reasons[0].kind is CommonReason.SURE_WIN


@dataclass(frozen=True)
class Luck:
    """A round's margin, split into three parts that add up to it."""

    deal: float
    """The margin that could be expected at the seat's first turn."""
    decisions: float
    """The cost of the seat's mistakes, which is zero or negative."""
    rest: float
    """The remainder, which is due to the unseen cards and the other players."""

    @property
    def margin(self) -> float:
        return round(self.deal + self.decisions + self.rest, 1)


@dataclass(frozen=True)
class Findings:
    decisions: int
    """The number of decisions to judge."""
    expected_margin: float | None = None
    verdicts: tuple[Verdict, ...] = ()

    @classmethod
    def joined(cls, rounds: Sequence[Self]) -> Self:
        """Combine the findings of several rounds."""
        margins = [each.expected_margin for each in rounds if each.expected_margin is not None]
        return cls(
            sum(each.decisions for each in rounds),
            # Each margin is rounded as it is shown, so that the rounds add up to the game.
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
        """The mistakes, costliest first. Giving up a sure win costs more than any points."""
        mistakes = (each for each in self.verdicts if each.mistake)
        return sorted(mistakes, key=lambda each: (not each.gave_up_a_win, -each.loss))

    def verdict(self, index: int) -> Verdict | None:
        return next((each for each in self.verdicts if each.index == index), None)

    def luck(self, margin: float) -> Luck:
        # The parts are rounded first, so that the figures shown add up.
        deal, lost = round(self.expected_margin or 0.0, 1), round(sum(each.loss for each in self.verdicts), 1)
        return Luck(deal, -lost or 0.0, round(round(margin, 1) - deal + lost, 1))
