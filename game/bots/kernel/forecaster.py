"""Plays each candidate move out on the same sampled deals, and counts what happens, for the coach.

The search needs only margins, so it has a leaner loop of its own in `evaluator.py`.
"""

from typing import final

from game.bots.kernel.evaluator import MAX_CANDIDATES
from game.bots.kernel.native import exported
from game.bots.kernel.round import SEATS, Round
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.standings import Standings

SKIP_OPENING = -1
"""This stands in for a move: the seat leads at once, as if it had won the auction."""

# Each candidate has a row of sums. `game.bots.forecast` says what they mean.
SUM_MARGIN = 0
SUM_CHANCE = 1
SUM_SCORE = 2
SUM_TAKEN = 3
SUM_TRICKS = 4
SUM_THIS_TRICK = 5
SUM_THIS_POINTS = 6
SUM_CLEAN = 7
SUM_LEADS = 8
SUM_OWN_FAILURE = 9
SUM_RIVAL_FAILURE = 10
SUM_PRICE = 11
# These sums have one place for each card.
CARD_CODES = 50
SUM_CAPTURED = 12
SUM_CAPTURED_NOW = SUM_CAPTURED + CARD_CODES
SUM_WINS = SUM_CAPTURED_NOW + CARD_CODES
SUM_HAUL = SUM_WINS + CARD_CODES
SUM_FIRST_CARD = SUM_HAUL + CARD_CODES
ROW_OF_SUMS = SUM_FIRST_CARD + CARD_CODES
ALL_SUMS = MAX_CANDIDATES * ROW_OF_SUMS


@final
class Forecaster:
    def __init__(
        self, sampler: Sampler, scratch: Round, standings: Standings, steps: int, stochastic: bool
    ) -> None:
        """The parameters are those of `MoveEvaluator`."""
        self.sampler = sampler
        self.scratch = scratch
        self.standings = standings
        self.steps = steps
        self.stochastic = stochastic
        self.side = scratch.side(sampler.seat)
        self.moves = [0] * MAX_CANDIDATES
        self.sums = [0] * ALL_SUMS
        self.trick = [0] * SEATS
        """The cards that a playout has added to the trick in progress."""
        self.own_card = 0

    @exported
    def run(self, moves: list[int], deals: int) -> list[tuple[int, int]]:
        """Add more deals. Return each move's margin and chance of winning, summed over all deals so far."""
        tried = len(moves)
        for index in range(tried):
            self.moves[index] = moves[index]
        for _ in range(deals):
            self.sampler.deal(self.steps)
            for index in range(tried):
                self.scratch.copy(self.sampler.now)
                self.follow(self.moves[index], index * ROW_OF_SUMS)
                self.count_result(index * ROW_OF_SUMS)
        return [
            (self.sums[index * ROW_OF_SUMS + SUM_MARGIN], self.sums[index * ROW_OF_SUMS + SUM_CHANCE])
            for index in range(tried)
        ]

    @exported
    def row(self, candidate: int) -> list[int]:
        return [self.sums[candidate * ROW_OF_SUMS + index] for index in range(ROW_OF_SUMS)]

    def next_move(self) -> int:
        table: Round = self.scratch
        table.score_moves()
        return table.moves[table.sample_choice() if self.stochastic else table.best_choice()]

    def follow(self, move: int, row: int) -> None:
        table: Round = self.scratch
        if move == SKIP_OPENING:
            table.skip_opening()
            move = self.next_move()
        while table.opening():
            table.make(move)
            move = self.next_move()
        self.sums[row + SUM_LEADS] += table.side(table.turn) == self.side
        self.sums[row + SUM_FIRST_CARD + move] += 1
        tricks = size = 0
        while table.to_play:
            if table.turn == self.sampler.seat:
                self.own_card = move
            self.trick[size] = move
            size += 1
            before = table.taken[self.side]
            table.make(move)
            if not table.in_trick:
                if table.side(table.turn) == self.side:
                    self.count_trick(row, size, table.taken[self.side] - before, tricks == 0)
                tricks += 1
                size = 0
            if table.to_play:
                move = self.next_move()

    def count_trick(self, row: int, size: int, points: int, first: bool) -> None:
        """Count a trick that the seat's side has just taken."""
        self.sums[row + SUM_TRICKS] += 1
        for index in range(size):
            self.sums[row + SUM_CAPTURED + self.trick[index]] += 1
            self.sums[row + SUM_CAPTURED_NOW + self.trick[index]] += first
        if first:
            self.sums[row + SUM_THIS_TRICK] += 1
            self.sums[row + SUM_THIS_POINTS] += points
        if self.scratch.turn == self.sampler.seat:
            self.sums[row + SUM_WINS + self.own_card] += 1
            self.sums[row + SUM_HAUL + self.own_card] += points

    def count_result(self, row: int) -> None:
        table: Round = self.scratch
        side = self.side
        self.sums[row + SUM_MARGIN] += table.margin(side)
        self.sums[row + SUM_CHANCE] += self.standings.chance(table, side)
        self.sums[row + SUM_SCORE] += table.points(side)
        self.sums[row + SUM_TAKEN] += table.taken[side]
        self.sums[row + SUM_CLEAN] += table.taken[side] == self.sampler.now.taken[side]
        self.sums[row + SUM_PRICE] += table.price()
        for each in range(table.sides):
            self.sums[row + (SUM_OWN_FAILURE if each == side else SUM_RIVAL_FAILURE)] += table.failed(each)
