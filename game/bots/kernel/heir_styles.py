"""How rule players score a move in The Lost Heir."""

from typing import final

from game.bots.kernel.heir_rules import ACCEPT, BOY, HEIR, NOBODY, PASS, REFUSE, HeirRules
from game.bots.kernel.native import count_byte, lowest
from game.bots.kernel.styles import RULE_UNIT, RULE_WEIGHTS, rule_index

HEIR_CALLING = 0
HEIR_LEADING = RULE_WEIGHTS
HEIR_HELPING = 2 * RULE_WEIGHTS
HEIR_OPPOSING = 3 * RULE_WEIGHTS
HEIR_RULES = [
    # Calling. The first four add to the hand's strength, half of which is the most that it promises.
    -6, -4, -2, 0,  # any call
    -4, -1, 1, 3,  # a bid to a rival dealer
    0, 2, 3, 5,  # a bid to a partner
    -5, -2, 0, 2,  # a refusal
    -40, -40, -40, 0,  # outbidding or refusing a partner
    -5, -5, -5, 2,  # each point above the least raise, to a rival dealer
    -5, -5, 2, 2,  # the same to a partner
    # Leading.
    3, 3, 1, -2,  # the rank
    -20, -6, 6, 20,  # a trump
    0, 10, 24, 24,  # the best card left of its city
    0, 0, 3, -3,  # each card held of the city
    -50, -50, -30, 0,  # the Heir
    -30, -15, 5, 25,  # the Wrong Boy
    -20, -8, 0, 10,  # a blank
    # Playing to a partner's trick.
    -30, 10, 40, 40,  # the Heir, before the last to play
    0, 0, 4, 8,  # a blank
    -10, -10, 0, 8,  # beating the partner
    0, 0, 30, 50,  # securing the Heir with the best card left
    0, 0, 0, 0,
    0, 0, 0, 0,
    0, 0, 0, 0,
    # Playing to a rival's trick.
    30, 30, 30, 0,  # taking a plain trick by following
    -5, 25, 45, 45,  # taking a plain trick by trumping
    -50, -50, -50, 25,  # taking the Wrong Boy
    0, 0, 0, 6,  # the rank of a card that takes a plain trick, before the last to play
    0, 6, 6, 6,  # the same when the Heir is in it
    0, 30, 30, 30,  # the Wrong Boy
    0, 0, 4, 8,  # a blank
]  # fmt: skip
DECISIVE = 60
"""The weight of a move that every rule player makes or avoids."""


def heir_rule(style: int, weight: int) -> int:
    return HEIR_RULES[rule_index(style, weight)]


class HeirStyles(HeirRules):
    @final
    def city_strength(self, shift: int) -> int:
        """Rate, under 24, the cards that the seat to act holds of one city."""
        held = (self.hands[self.turn] & ~self.loose) >> shift & 255
        return 2 * count_byte(held) + 3 * (held >> 7) + 2 * (held >> 6 & 1) + (held >> 5 & 1)

    @final
    def may_refuse(self) -> bool:
        """No playout turns down a rival's price that wins the game."""
        return self.figure < self.winning_price or self.side(self.bidder) == self.side(self.dealer)

    def add_rule_choices(self, style: int) -> None:
        if self.bidding:
            self.add_rule_calls(style)
            return
        cards = self.playable()
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            score = self.rule_following(style, card) if self.in_trick else self.rule_leading(style, card)
            self.score = score * RULE_UNIT
            self.add_choice(card)

    @final
    def add_rule_calls(self, style: int) -> None:
        strength = 0
        for shift in range(0, 32, 8):
            strength = max(strength, self.city_strength(shift))
        side = self.side(self.turn)
        friendly = self.side(self.dealer) == side
        answering = self.turn == self.dealer
        strength += heir_rule(style, HEIR_CALLING) + heir_rule(style, HEIR_CALLING + 1 + friendly + answering)
        strength = min(strength, self.highest_bid + 4)
        base = 6
        if self.bidder != NOBODY and self.side(self.bidder) == side:
            base += heir_rule(style, HEIR_CALLING + 4)
        self.add_choice(ACCEPT if answering else PASS)
        if answering:
            if self.may_refuse():
                self.score = (base + 4 * min(strength - 2 * self.figure, 1)) * RULE_UNIT
                self.add_choice(REFUSE)
            return
        for figure in range(self.figure + 1, self.highest_bid + 1):
            jump = (figure - self.figure - 1) * heir_rule(style, HEIR_CALLING + 5 + friendly)
            self.score = (base + 7 * min(strength - 2 * figure, 0) + jump) * RULE_UNIT
            self.add_choice(PASS + figure)

    @final
    def rule_leading(self, style: int, card: int) -> int:
        city = self.city(card)
        if not card & 7:
            return heir_rule(style, HEIR_LEADING + (4 if card == HEIR else 5 if card == BOY else 6))
        hand = self.hands[self.turn]
        best = self.live & ~hand & city & -(2 << card) == 0
        score = (card & 7) * heir_rule(style, HEIR_LEADING) + best * heir_rule(style, HEIR_LEADING + 2)
        if not self.trumps:
            return score // 3 + 10 * self.city_strength(card & 24)
        score += (self.trumps >> card & 1) * heir_rule(style, HEIR_LEADING + 1)
        return score + (count_byte((hand & city) >> (card & 24)) - 1) * heir_rule(style, HEIR_LEADING + 3)

    @final
    def rule_following(self, style: int, card: int) -> int:
        """Every rule player keeps its high cards and its trumps, unless it has a use for one."""
        last = self.in_trick == self.players - 1
        trump = self.trumps >> card & 1
        beats = self.beating >> card & 1
        blank = card & 7 == 0
        score = -3 * (card & 7) - 20 * trump
        if self.side(self.winner) == self.side(self.turn):
            if card == HEIR:
                return DECISIVE if last else heir_rule(style, HEIR_HELPING)
            if card == BOY:
                return -DECISIVE
            score += blank * heir_rule(style, HEIR_HELPING + 1) + beats * heir_rule(style, HEIR_HELPING + 2)
            best = self.live & ~self.hands[self.turn] & self.trumps & -(2 << card) == 0
            securing = self.stake > 0 and not last and trump and best
            return score + securing * heir_rule(style, HEIR_HELPING + 3)
        if card == HEIR:
            return -DECISIVE
        if card == BOY:
            return heir_rule(style, HEIR_OPPOSING + 5)
        if not beats:
            return score + blank * heir_rule(style, HEIR_OPPOSING + 6)
        if self.stake < 0:
            return score + heir_rule(style, HEIR_OPPOSING + 2)
        if not last:
            score += (card & 7) * heir_rule(style, HEIR_OPPOSING + 3 + (self.stake > 0))
        if self.stake:
            return score + DECISIVE + 30 * trump * (1 - last)
        return score + heir_rule(style, HEIR_OPPOSING + (trump & (self.led != self.trumps)))
