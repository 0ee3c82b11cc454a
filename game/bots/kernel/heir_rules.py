"""The Lost Heir's rules. A card is its city times 8 plus its rank; the loose cards take the ranks of 0."""

from typing import cast, final

from game.bots.kernel.native import count
from game.bots.kernel.round import Round

HEIR = 0
BOY = 16
HEIR_WORTH = 5
BOY_WORTH = -3
UNRANKED = 0x01010101
NOBODY = -1

PASS = 64
"""The code of a pass. The code of a bid is `PASS` plus its figure."""
ACCEPT = 100
REFUSE = 101


def heir_worth(cards: int) -> int:
    return HEIR_WORTH * (cards >> HEIR & 1) + BOY_WORTH * (cards >> BOY & 1)


class HeirRules(Round):
    def __init__(
        self,
        weights: bytearray,
        players: int,
        sides: int,
        dealer: int,
        pack: int,
        highest_bid: int,
        figure_only: bool,
        city_boys: bool,
        winning_price: int,
    ) -> None:
        """`winning_price` is the number of points that the dealer's side needs to win the game."""
        Round.__init__(self, weights, players, sides, dealer, pack)
        self.highest_bid = highest_bid
        self.figure_only = figure_only
        self.loose = 0 if city_boys else UNRANKED
        self.winning_price = winning_price
        self.to_play = count(pack)

        self.bidding = True
        self.bidder = NOBODY
        self.figure = 0
        self.passes = 0
        self.contractor = NOBODY

        self.trumps = 0
        """The set of trump cards, which is empty until the first lead."""
        self.led = 0
        """The cards of the city that was led to this trick."""
        self.beating = 0
        """The cards that would take the trick as it stands."""
        self.trump_voids = 0
        """A bit for each seat that has thrown off, and so has no trumps."""

    def copy(self, other: Round) -> None:
        Round.copy(self, other)
        same: HeirRules = cast(HeirRules, other)
        self.bidding = same.bidding
        self.bidder = same.bidder
        self.figure = same.figure
        self.passes = same.passes
        self.contractor = same.contractor
        self.trumps = same.trumps
        self.led = same.led
        self.beating = same.beating
        self.trump_voids = same.trump_voids

    def opening(self) -> bool:
        return self.bidding

    @final
    def city(self, card: int) -> int:
        """Return every card of this card's city, or none for a loose card."""
        return (255 << (card & 24) & ~self.loose) * (~self.loose >> card & 1)

    def playable(self) -> int:
        hand = self.hands[self.turn]
        if not self.trumps:
            return hand & ~self.loose
        following = hand & (self.led | self.trumps) if self.led else 0
        return following or hand

    def make(self, move: int) -> None:
        if self.bidding:
            self.call(move)
        else:
            self.play(move)

    @final
    def call(self, move: int) -> None:
        if move >= ACCEPT:
            self.contractor = self.turn = self.bidder if move == ACCEPT else self.dealer
            self.bidding = False
            return
        if move == PASS:
            self.passes += 1
        else:
            self.bidder = self.turn
            self.figure = move - PASS
            self.passes = 0
        could_raise = self.players - (1 if self.bidder == NOBODY else 2)
        if self.passes >= could_raise or self.figure == self.highest_bid:
            self.bidding = self.bidder != NOBODY
            self.turn = self.dealer
        else:
            self.turn = self.after(self.turn)
            if self.turn == self.dealer:
                self.turn = self.after(self.turn)

    @final
    def play(self, card: int) -> None:
        seat = self.turn
        bit = 1 << card
        self.hands[seat] &= ~bit
        self.live &= ~bit
        self.stake += heir_worth(bit)
        city = self.city(card)
        if not self.led:
            if city or not self.in_trick:
                self.winner = seat
            if not self.trumps:
                self.trumps = city
            self.led = city
            self.beating = city & -2 * bit | self.trumps & ~city if city else ~self.loose
        elif bit & self.beating:
            self.winner = seat
            self.beating = city & -2 * bit | self.trumps & ~city
        elif not bit & (self.led | self.trumps):
            self.trump_voids |= 1 << seat
        self.to_play -= 1
        self.in_trick += 1
        self.turn = self.after(seat)
        if self.in_trick == self.players:
            self.gather()

    @final
    def gather(self) -> None:
        self.taken[self.side(self.winner)] += 1 + self.stake
        self.turn = self.winner
        self.in_trick = self.stake = self.led = self.beating = 0
        if self.stock_size:
            self.draw(self.winner)
            self.draw(self.after(self.winner))
            self.trump_voids = 0

    def skip_opening(self) -> None:
        self.bidding = False

    def failed(self, side: int) -> bool:
        if self.contractor == NOBODY or side != self.side(self.contractor):
            return False
        return self.taken[side] < self.figure

    def price(self) -> int:
        return self.figure if self.contractor == self.bidder else 0

    def points(self, side: int) -> int:
        made = self.taken[side]
        if self.contractor == NOBODY:
            return made
        if side == self.side(self.contractor):
            if made < self.figure:
                return 0
            if self.figure_only:
                made = self.figure
        sold = self.contractor != self.dealer
        return made + self.figure if sold and side == self.side(self.dealer) else made
