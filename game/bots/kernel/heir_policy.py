"""The features that score a move in The Lost Heir. After any change here, train the weights again.

A feature's index is written as a number in mixed bases: `a * 4 + b` holds `a` and a `b` from 0 to 3.
"""

from typing import final

from game.bots.kernel.heir_rules import ACCEPT, BOY, HEIR, NOBODY, PASS, REFUSE
from game.bots.kernel.heir_styles import HeirStyles
from game.bots.kernel.native import count, count_byte, lowest
from game.bots.kernel.tables import pattern

HEIR_TRICK = 0
HEIR_TRUMPS = 1
HEIR_CITY = 2
HEIR_SHOWN = 3
HEIR_CONTRACT = 4
HEIR_PLAIN = 5
HEIR_NAMING = 6
CALL_FIGURE = 7
CALL_RAISE = 8
CALL_STANDING = 9
CALL_SUPPORT = 10
CALL_HAND = 11

HONOURS = 0xC0C0C0C0
"""The set of the Mayors and Chiefs."""


@final
class HeirRound(HeirStyles):
    def card_status(self, hand: int, card: int) -> int:
        """Return 0 if the card has been played, 1 if it is unseen, and 2 if it is in this hand."""
        return (self.live >> card & 1) + (hand >> card & 1)

    def seats_from(self, first: int, seat: int) -> int:
        return seat - first if seat >= first else seat - first + self.players

    def add_opening_choices(self) -> None:
        hand = self.hands[self.turn]
        strength = best = 0
        for shift in range(0, 32, 8):
            each = self.city_strength(shift)
            if each > strength:
                strength = each
                best = 255 << shift
        support = min(count(hand & HONOURS & ~best), 5) * 4 + (hand >> HEIR & 1) * 2 + (hand >> BOY & 1)
        if self.turn != self.dealer:
            self.add_call(PASS, 0, strength, support)
            for figure in range(self.figure + 1, self.highest_bid + 1):
                self.add_call(PASS + figure, figure, strength, support)
            return
        self.add_call(ACCEPT, 0, strength, support)
        if self.may_refuse():
            self.add_call(REFUSE, self.figure, strength, support)

    def add_call(self, move: int, figure: int, strength: int, support: int) -> None:
        """Add a call to the choices. `figure` is the points that it would promise, or 0 for none."""
        role = self.figure_only * 4 + self.seats_from(self.dealer, self.turn)
        auction = role * 4 + (0 if self.bidder == NOBODY else self.seats_from(self.dealer, self.bidder))
        promises = min(figure, 1)
        rise = min(figure - self.figure, 3) + 1 if figure else 0
        self.feature(CALL_FIGURE, (role * 21 + figure) * 24 + strength)
        self.feature(CALL_RAISE, (auction * 21 + self.figure) * 5 + rise)
        self.feature(CALL_STANDING, ((auction * 21 + self.figure) * 24 + strength) * 2 + promises)
        self.feature(CALL_SUPPORT, (role * 21 + figure) * 24 + support)
        self.feature(CALL_HAND, ((auction * 12 + (strength >> 1)) * 24 + support) * 2 + promises)
        self.add_choice(move)

    def add_first_leads(self, cards: int) -> None:
        hand = self.hands[self.turn]
        boys = (hand >> HEIR & 1) * 2 + (hand >> BOY & 1)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            held = (hand & ~self.loose) >> (card & 24) & 255
            home = 0 if self.loose else card >> 3
            self.feature(HEIR_NAMING, held * 8 + (card & 7))
            self.feature(HEIR_NAMING, 2048 + held)
            self.feature(HEIR_NAMING, 4096 + ((boys * 4 + home) * 9 + count_byte(held)) * 8 + (card & 7))
            self.add_choice(card)

    def add_card_choices(self, cards: int) -> None:
        if not self.trumps:
            self.add_first_leads(cards)
            return
        seat = self.turn
        hand = self.hands[seat]
        out = self.live & ~hand
        side = self.side(seat)
        trump_shift = lowest(self.trumps) & 24

        ours = self.in_trick != 0 and self.side(self.winner) == side
        order = self.in_trick * 2 + ours
        trick = order * 3 + (self.stake > 0) + 2 * (self.stake < 0)
        over_led = min(count(out & self.beating & ~self.trumps), 2)
        over_trumps = min(count_byte((out & self.beating & self.trumps) >> trump_shift), 2)
        threat = (trick * 3 + over_led) * 3 + over_trumps

        boys = self.card_status(hand, HEIR) * 3 + self.card_status(hand, BOY)
        trumps_out = min(count_byte((out & self.trumps) >> trump_shift), 4)
        trumps_held = min(count_byte((hand & self.trumps) >> trump_shift), 3)
        trumps = ((order * 9 + boys) * 5 + trumps_out) * 4 + trumps_held
        voids = (self.trump_voids | self.trump_voids << self.players) >> seat + 1 & (
            1 << self.players - 1
        ) - 1
        shown = (self.in_trick * 8 + voids) * 9 + boys

        contract_state = 0
        if self.contractor != NOBODY:
            holder = self.side(self.contractor)
            contract_state = 1 + (holder == side) + 2 * (self.taken[holder] < self.figure)
        contract = (trick * 5 + contract_state) * 4 + min(self.to_play - 1 >> 3, 3)
        leading = self.in_trick == 0

        while cards:
            card = lowest(cards)
            cards &= cards - 1
            shift = card & 24
            city = self.city(card)
            held = (hand & city) >> shift
            unseen = (out & city) >> shift
            under = (1 << (card & 7)) - 1
            trump = self.trumps >> card & 1
            beats = self.beating >> card & 1
            kind = (card == HEIR) + 2 * (card == BOY)
            kind = (kind if kind or city else 3) * 2 + trump
            act = kind * 2 + beats
            above = min(count_byte(unseen & ~under), 3)
            cheaper = held & under & (self.beating >> shift if beats else 255) != 0
            self.feature(HEIR_TRICK, ((threat * 16 + act) * 4 + above) * 2 + cheaper)
            self.feature(HEIR_TRUMPS, trumps * 16 + act)
            place = count_byte((held | unseen) & under)
            self.feature(HEIR_CITY, ((leading * 2 + trump) * 512 + pattern(held, held | unseen)) * 8 + place)
            self.feature(HEIR_SHOWN, ((shown * 16 + act) * 2 + (above == 0)) * 3 + min(count_byte(unseen), 2))
            self.feature(HEIR_CONTRACT, (contract * 16 + act) * 2 + (above == 0))
            self.feature(HEIR_PLAIN, ((trick * 16 + act) * 4 + above) * 4 + min(count_byte(held), 3))
            self.add_choice(card)
