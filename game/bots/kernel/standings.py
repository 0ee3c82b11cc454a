"""Estimates a side's chance of winning the game, once a round has been scored."""

from typing import final

from game.bots.kernel.native import exported
from game.bots.kernel.round import SEATS, Round
from game.bots.kernel.tables import CERTAIN, NAT, odds

ALREADY_PLACED = -(1 << 30)


@final
class Standings:
    def __init__(self, target: int, lowest_wins: bool, pace: int, swing: int) -> None:
        """`pace` is what the highest total gains in a round.

        `swing` is the lead that multiplies a side's odds by e, with one round to play.
        """
        self.target = target
        self.lowest_wins = lowest_wins
        self.pace = pace
        self.swing = swing
        self.before = [0] * SEATS
        self.totals = [0] * SEATS
        self.placed = 0

    @exported
    def set_total(self, side: int, score: int, placed: bool) -> None:
        self.before[side] = -score if self.lowest_wins else score
        self.placed |= placed << side

    @exported
    def chance(self, finished: Round, side: int) -> int:
        """Return the side's chance of the next place, out of `CERTAIN`. No lead is certain until the end."""
        best = nearest = ALREADY_PLACED
        for each in range(finished.sides):
            total = ALREADY_PLACED
            if not self.placed >> each & 1:
                total = self.before[each] + finished.points(each)
                nearest = max(nearest, -total if self.lowest_wins else total)
            self.totals[each] = total
            best = max(best, total)
        # `to_come` is in quarters of a round. The spread grows as its square root, which a line fits well.
        to_come = 4 * (self.target - nearest) // self.pace
        spread = self.swing * (12 + min(to_come, 40))
        field = own = 0
        for each in range(finished.sides):
            behind = best - self.totals[each]
            share = CERTAIN * (behind == 0) if nearest >= self.target else odds(behind * NAT * 14 // spread)
            field += share
            if each == side:
                own = share
        return min(own * CERTAIN // field, CERTAIN - (nearest < self.target))
