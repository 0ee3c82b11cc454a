"""Each move tried on the same sampled deals, so that the luck of the deal cancels between them."""

from time import monotonic
from typing import final

from game.bots.kernel.native import exported
from game.bots.kernel.round import Round
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.standings import Standings

MOST_TRIALS = 24 * 23 // 2
"""Enough for every pair in the largest hand that discards."""


@final
class Trials:
    def __init__(
        self, sampler: Sampler, scratch: Round, standings: Standings, steps: int, loose: bool
    ) -> None:
        """The sampler takes this many steps between deals. Loose playouts draw each move by its odds."""
        self.sampler = sampler
        self.scratch = scratch
        self.standings = standings
        self.steps = steps
        self.loose = loose
        self.moves = [0] * MOST_TRIALS
        self.leads = [0] * MOST_TRIALS
        self.chances = [0] * MOST_TRIALS

    @exported
    def run(self, moves: list[int], deals: int, deadline: float) -> list[tuple[int, int]]:
        """Each move's total lead and total chance of the game, or nothing if the deadline passes."""
        tried = len(moves)
        for index in range(tried):
            self.moves[index] = moves[index]
            self.leads[index] = self.chances[index] = 0
        side = self.scratch.side(self.sampler.seat)
        for _ in range(deals):
            if monotonic() > deadline:
                return []
            self.sampler.deal(self.steps)
            for index in range(tried):
                self.scratch.copy(self.sampler.now)
                self.scratch.make(self.moves[index])
                if self.loose:
                    self.scratch.play_out_loosely()
                else:
                    self.scratch.play_out()
                self.leads[index] += self.scratch.lead(side)
                self.chances[index] += self.standings.chance(self.scratch, side)
        return [(self.leads[index], self.chances[index]) for index in range(tried)]


@exported
def repeat_playouts(start: Round, scratch: Round, times: int, guided: bool) -> int:
    """For the benchmark. Returns the first side's total lead, so that no compiler can skip the work."""
    total = 0
    for _ in range(times):
        luck = scratch.luck
        scratch.copy(start)
        scratch.luck = luck
        # A fresh deal each time, or the processor would learn the branches of a guided playout by heart.
        seat = 0
        for _card in range(scratch.to_play):
            scratch.draw(seat)
            seat = scratch.after(seat)
        scratch.stock_size = 0
        if guided:
            scratch.play_out()
        else:
            scratch.play_out_at_random()
        total += scratch.lead(0)
    return total
