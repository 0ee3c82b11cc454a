"""Evaluates every candidate move on the same sampled deals, so that the luck of the deal cancels out."""

from time import monotonic
from typing import final

from game.bots.kernel.native import exported
from game.bots.kernel.round import Round
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.standings import Standings

MAX_CANDIDATES = 24 * 23 // 2
"""The most moves that can be evaluated: every pair of cards in the largest hand that discards."""


@final
class MoveEvaluator:
    def __init__(
        self, sampler: Sampler, scratch: Round, standings: Standings, steps: int, stochastic: bool
    ) -> None:
        """The sampler takes `steps` between deals. With `stochastic`, playouts draw moves by their odds."""
        self.sampler = sampler
        self.scratch = scratch
        self.standings = standings
        self.steps = steps
        self.stochastic = stochastic
        self.moves = [0] * MAX_CANDIDATES
        self.margins = [0] * MAX_CANDIDATES
        self.chances = [0] * MAX_CANDIDATES

    @exported
    def run(self, moves: list[int], deals: int, deadline: float) -> list[tuple[int, int]]:
        """Return each move's summed margin and summed chance of winning, or nothing after the deadline."""
        tried = len(moves)
        for index in range(tried):
            self.moves[index] = moves[index]
            self.margins[index] = self.chances[index] = 0
        side = self.scratch.side(self.sampler.seat)
        for _ in range(deals):
            if monotonic() > deadline:
                return []
            self.sampler.deal(self.steps)
            for index in range(tried):
                self.scratch.copy(self.sampler.now)
                self.scratch.make(self.moves[index])
                if self.stochastic:
                    self.scratch.play_out_stochastically()
                else:
                    self.scratch.play_out()
                self.margins[index] += self.scratch.margin(side)
                self.chances[index] += self.standings.chance(self.scratch, side)
        return [(self.margins[index], self.chances[index]) for index in range(tried)]


@exported
def repeat_playouts(start: Round, scratch: Round, times: int, guided: bool) -> int:
    """Run the benchmark's playouts. Returns the summed margin, so that no compiler can skip the work."""
    total = 0
    for _ in range(times):
        random_state = scratch.random_state
        scratch.copy(start)
        scratch.random_state = random_state
        # Each playout has a fresh deal, or the processor's branch predictor would learn it by heart.
        seat = 0
        for _card in range(scratch.to_play):
            scratch.draw(seat)
            seat = scratch.after(seat)
        scratch.stock_size = 0
        if guided:
            scratch.play_out()
        else:
            scratch.play_out_at_random()
        total += scratch.margin(0)
    return total
