"""Learns the policy's weights for `build_scripts.ai.train`. The game itself never learns."""

from math import sqrt
from typing import final

from game.bots.kernel.native import count, exported, lowest, truncated
from game.bots.kernel.round import MYSTERY, PLACES, WEIGHT_COUNT, ZERO_WEIGHT, Round
from game.bots.kernel.styles import CASUAL, SKILLED
from game.bots.kernel.tables import CERTAIN, NAT, odds

MAX_TRIED = 5
ALREADY_TRIED = -(1 << 20)
IMITATION_POINTS = 8
"""The points that an imitated move counts for, which puts its gradients on the scale of self-play's."""


def any_place(deal: Round, observer: int) -> int:
    while True:
        place = deal.random_below(PLACES)
        if place != observer and deal.hands[place]:
            return place


def any_card(deal: Round, place: int) -> int:
    cards = deal.hands[place]
    for _ in range(deal.random_below(count(cards))):
        cards &= cards - 1
    return lowest(cards)


@final
class Learner:
    def __init__(self, weights: bytearray, temperature: float, exploration: int) -> None:
        """`temperature` is the gain in points that should multiply a move's odds by e.

        `exploration` is the percentage of opening moves made at random, to learn the answers to them.
        """
        self.exploration = exploration
        self.weights = weights
        self.temperature = temperature
        self.rate: float = 0.0
        self.random_state = 1
        self.exact = [0.0] * WEIGHT_COUNT
        self.squares = [0.0] * WEIGHT_COUNT
        self.gradients = [0.0] * WEIGHT_COUNT
        self.tried = [0] * MAX_TRIED
        self.scores = [0] * MAX_TRIED
        self.shares = [0.0] * MAX_TRIED
        self.gains = [0.0] * MAX_TRIED
        for index in range(WEIGHT_COUNT):
            self.exact[index] = weights[index] - ZERO_WEIGHT

    @exported
    def imitate(self, table: Round, move: int, rate: float) -> None:
        """Make the casual style likelier to make this move, by the odds that `Round.likelihood` uses."""
        self.rate = rate
        table.recording = True
        table.styles[table.turn] = CASUAL
        table.score_moves()
        best = table.scores[table.best_choice()]
        total = 0
        for index in range(table.choice_count):
            total += odds(best - table.scores[index] >> 1)
        for index in range(table.choice_count):
            share: float = odds(best - table.scores[index] >> 1) / total
            self.add_gradient(table, index, IMITATION_POINTS * ((table.moves[index] == move) - share))
        self.apply_gradients(table)

    @exported
    def self_play(
        self, start: Round, table: Round, scratch: Round, hand: int, mystery: int, rounds: int, rate: float
    ) -> None:
        """Play rounds from a start that has the whole pack in its stock, learning from some decisions."""
        self.rate = rate
        table.recording = True
        for _ in range(rounds):
            table.copy(start)
            table.random_state = self.random_state
            for _card in range(mystery):
                table.draw(MYSTERY)
            for seat in range(table.players):
                for _card in range(hand):
                    table.draw(seat)
            self.play_round(table, scratch)
            self.random_state = table.random_state

    def play_round(self, table: Round, scratch: Round) -> None:
        observer = table.random_below(table.players)
        for seat in range(table.players):
            table.styles[seat] = table.guess_style(seat, observer)
        seen = held = 0
        while table.to_play:
            seen |= table.hands[observer]
            if table.fresh_hands():
                scratch.note_discards(seen, held & ~table.hands[observer])
                held = table.hands[observer]
                self.learn_typical_hands(table, scratch, observer, seen)
            table.score_moves()
            move = table.moves[table.sample_choice()]
            if self.exploration and table.opening() and table.random_below(100) < self.exploration:
                move = table.moves[table.random_below(table.choice_count)]
            skilled = table.styles[table.turn] == SKILLED
            if table.choice_count > 1 and skilled and table.random_below(table.players) < 4:
                self.learn_move(table, scratch)
            table.make(move)

    def learn_move(self, table: Round, scratch: Round) -> None:
        """Play out a few likely moves, and follow the gradient of their softened expected margin."""
        tried = min(table.choice_count, MAX_TRIED)
        best = ALREADY_TRIED
        for index in range(tried):
            choice = self.tried[index] = table.sample_choice()
            self.scores[index] = table.scores[choice]
            best = max(best, table.scores[choice])
            table.scores[choice] = ALREADY_TRIED
        total: float = 0.0
        baseline: float = 0.0
        for index in range(tried):
            scratch.copy(table)
            scratch.make(table.moves[self.tried[index]])
            scratch.play_out()
            margin: float = scratch.margin(table.side(table.turn)) / (table.sides - 1)
            self.gains[index] = margin - self.temperature * self.scores[index] / NAT
            self.shares[index] = odds(best - self.scores[index] >> 1)
            total += self.shares[index]
            baseline += self.shares[index] * self.gains[index]
        for index in range(tried):
            self.add_gradient(
                table, self.tried[index], self.shares[index] / total * (self.gains[index] - baseline / total)
            )
        self.apply_gradients(table)

    def learn_typical_hands(self, table: Round, deal: Round, observer: int, seen: int) -> None:
        """Learn to tell the true deal from one with two unseen cards swapped, or with a style redrawn."""
        deal.copy(table)
        deal.unstack()
        deal.recording = True
        for _ in range(8):
            here = any_place(deal, observer)
            there = any_place(deal, observer)
            one = any_card(deal, here)
            other = any_card(deal, there)
            impossible = (here == MYSTERY and seen >> other & 1) or (there == MYSTERY and seen >> one & 1)
            if here == there or impossible:
                continue
            deal.clear_choices()
            for _deal in range(2):
                deal.add_hand_features(here)
                deal.add_hand_features(there)
                deal.add_choice(0)
                deal.take(here, one)
                deal.take(there, other)
                deal.give(here, other)
                deal.give(there, one)
                one, other = other, one
            self.prefer_first(deal)
        for _ in range(2):
            seat = deal.random_below(deal.players)
            deal.clear_choices()
            for _style in range(2):
                deal.add_hand_features(seat)
                deal.add_choice(0)
                deal.styles[seat] = deal.guess_style(seat, observer)
            deal.styles[seat] = table.styles[seat]
            self.prefer_first(deal)
        deal.recording = False

    def prefer_first(self, deal: Round) -> None:
        gap = deal.scores[0] - deal.scores[1]
        mistaken: float = (odds(gap) if gap > 0 else CERTAIN) / (CERTAIN + odds(max(gap, -gap)))
        self.add_gradient(deal, 0, mistaken)
        self.add_gradient(deal, 1, -mistaken)
        self.apply_gradients(deal)

    def add_gradient(self, table: Round, choice: int, gradient: float) -> None:
        for index in range(table.feature_ends[choice - 1] if choice else 0, table.feature_ends[choice]):
            self.gradients[table.features[index]] += gradient

    def apply_gradients(self, table: Round) -> None:
        """Take one step of AdaGrad, which learns rare features quickly and common ones precisely."""
        for index in range(table.feature_count):
            feature = table.features[index]
            gradient: float = self.gradients[feature]
            if gradient:
                self.gradients[feature] = 0.0
                self.squares[feature] += gradient * gradient
                step: float = self.rate * gradient / sqrt(self.squares[feature] + 30.0)
                self.exact[feature] = min(max(self.exact[feature] + step, -127.0), 127.0)
                self.weights[feature] = truncated(self.exact[feature] + ZERO_WEIGHT + 0.5)
