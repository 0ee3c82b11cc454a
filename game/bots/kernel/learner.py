"""Training by imitation and by play, which `build_scripts.ai.train` drives. The game itself never learns."""

from math import sqrt
from typing import final

from game.bots.kernel.native import count, exported, lowest, whole
from game.bots.kernel.round import MYSTERY, NEUTRAL, PLACES, WEIGHTS, Round
from game.bots.kernel.tables import CERTAIN, NAT, odds

MOST_TRIED = 5
SET_ASIDE = -(1 << 20)
LESSON = 8
"""The points that an imitated move counts for, which puts its slopes on the scale of self-play's."""


def any_place(deal: Round, observer: int) -> int:
    while True:
        place = deal.below(PLACES)
        if place != observer and deal.hands[place]:
            return place


def any_card(deal: Round, place: int) -> int:
    cards = deal.hands[place]
    for _ in range(deal.below(count(cards))):
        cards &= cards - 1
    return lowest(cards)


@final
class Learner:
    def __init__(self, weights: bytearray, temperature: float, wildness: int) -> None:
        """The temperature is the gain in points that should multiply a move's odds by e.

        The wildness is how many opening moves in a hundred are made at random, to learn the answers to them.
        """
        self.wildness = wildness
        self.weights = weights
        self.temperature = temperature
        self.rate: float = 0.0
        self.luck = 1
        self.exact = [0.0] * WEIGHTS
        self.squares = [0.0] * WEIGHTS
        self.slopes = [0.0] * WEIGHTS
        self.tried = [0] * MOST_TRIED
        self.merits = [0] * MOST_TRIED
        self.shares = [0.0] * MOST_TRIED
        self.gains = [0.0] * MOST_TRIED
        for index in range(WEIGHTS):
            self.exact[index] = weights[index] - NEUTRAL

    @exported
    def imitate(self, table: Round, move: int, rate: float) -> None:
        """Make the plain style likelier to make this move, by the odds that the sampler reads moves with."""
        self.rate = rate
        table.studying = True
        table.plain = 1 << table.turn
        table.weigh()
        best = table.merits[table.favourite()]
        total = 0
        for index in range(table.choices):
            total += odds(best - table.merits[index] >> 1)
        for index in range(table.choices):
            share: float = odds(best - table.merits[index] >> 1) / total
            self.push(table, index, LESSON * ((table.moves[index] == move) - share))
        self.settle(table)

    @exported
    def practise(
        self, start: Round, table: Round, scratch: Round, hand: int, mystery: int, rounds: int, rate: float
    ) -> None:
        """Play rounds from a start that has the whole pack in its stock, learning from some decisions."""
        self.rate = rate
        table.studying = True
        for _ in range(rounds):
            table.copy(start)
            table.luck = self.luck
            for _card in range(mystery):
                table.draw(MYSTERY)
            for seat in range(table.players):
                for _card in range(hand):
                    table.draw(seat)
            self.play_round(table, scratch)
            self.luck = table.luck

    def play_round(self, table: Round, scratch: Round) -> None:
        observer = table.below(table.players)
        table.plain = table.guess_styles(observer)
        seen = 0
        while table.to_play:
            seen |= table.hands[observer]
            if table.fresh_hands():
                self.learn_habits(table, scratch, observer, seen)
            table.weigh()
            move = table.moves[table.fancy()]
            if self.wildness and table.opening() and table.below(100) < self.wildness:
                move = table.moves[table.below(table.choices)]
            if table.choices > 1 and not table.plain >> table.turn & 1 and table.below(table.players) < 4:
                self.learn_move(table, scratch)
            table.make(move)

    def learn_move(self, table: Round, scratch: Round) -> None:
        """Play out a few likely moves, and follow the gradient of their softened expected margin."""
        tried = min(table.choices, MOST_TRIED)
        best = SET_ASIDE
        for index in range(tried):
            choice = self.tried[index] = table.fancy()
            self.merits[index] = table.merits[choice]
            best = max(best, table.merits[choice])
            table.merits[choice] = SET_ASIDE
        total: float = 0.0
        usual: float = 0.0
        for index in range(tried):
            scratch.copy(table)
            scratch.make(table.moves[self.tried[index]])
            scratch.play_out()
            margin: float = scratch.lead(table.side(table.turn)) / (table.sides - 1)
            self.gains[index] = margin - self.temperature * self.merits[index] / NAT
            self.shares[index] = odds(best - self.merits[index] >> 1)
            total += self.shares[index]
            usual += self.shares[index] * self.gains[index]
        for index in range(tried):
            self.push(
                table, self.tried[index], self.shares[index] / total * (self.gains[index] - usual / total)
            )
        self.settle(table)

    def learn_habits(self, table: Round, deal: Round, observer: int, seen: int) -> None:
        """Learn to tell the true deal from one with two cards swapped that the observer cannot place."""
        deal.copy(table)
        deal.unstack()
        deal.studying = True
        for _ in range(8):
            here = any_place(deal, observer)
            there = any_place(deal, observer)
            one = any_card(deal, here)
            other = any_card(deal, there)
            impossible = (here == MYSTERY and seen >> other & 1) or (there == MYSTERY and seen >> one & 1)
            if here == there or impossible:
                continue
            deal.forget_choices()
            for _deal in range(2):
                deal.cue_habits(here)
                deal.cue_habits(there)
                deal.offer(0)
                deal.take(here, one)
                deal.take(there, other)
                deal.give(here, other)
                deal.give(there, one)
                one, other = other, one
            gap = deal.merits[0] - deal.merits[1]
            mistaken: float = (odds(gap) if gap > 0 else CERTAIN) / (CERTAIN + odds(max(gap, -gap)))
            self.push(deal, 0, mistaken)
            self.push(deal, 1, -mistaken)
            self.settle(deal)
        deal.studying = False

    def push(self, table: Round, choice: int, slope: float) -> None:
        for index in range(table.cue_ends[choice - 1] if choice else 0, table.cue_ends[choice]):
            self.slopes[table.cues[index]] += slope

    def settle(self, table: Round) -> None:
        """One step of AdaGrad, which lets rare cues learn quickly and common ones precisely."""
        for index in range(table.cue_count):
            cue = table.cues[index]
            slope: float = self.slopes[cue]
            if slope:
                self.slopes[cue] = 0.0
                self.squares[cue] += slope * slope
                step: float = self.rate * slope / sqrt(self.squares[cue] + 30.0)
                self.exact[cue] = min(max(self.exact[cue] + step, -127.0), 127.0)
                self.weights[cue] = whole(self.exact[cue] + NEUTRAL + 0.5)
