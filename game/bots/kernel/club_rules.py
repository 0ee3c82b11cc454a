"""Crime Club's rules. A card is its colour times 8 plus its rank less one, and the Jokers come last."""

from typing import cast, final

from game.bots.kernel.native import lowest
from game.bots.kernel.round import CENTRE, MAX_CARDS, SEATS, Round

JUSTICE = 48
MASK = 49
CLUB_PACK = (1 << 50) - 1
DETECTIVES = (1 << 24) - 1
CROOKS = DETECTIVES << 24
REVOKE = 10

PAIR = 4096
"""The code of two discards made as one move is `PAIR`, plus 64 times one card, plus the other."""


def club_worth(card: int) -> int:
    return 2 * (CROOKS >> card & 1) + 10 * (card == MASK)


class ClubRules(Round):
    def __init__(
        self,
        weights: bytearray,
        players: int,
        dealer: int,
        packs: int,
        final_hand: int,
        exchanges: int,
        first: int,
        revokes_allowed: bool,
    ) -> None:
        """`exchanges` counts those still to come. Discards are simultaneous, so any seat may be `first`."""
        Round.__init__(self, weights, players, players, dealer, CLUB_PACK)
        self.final_hand = final_hand
        self.revokes_allowed = revokes_allowed
        self.to_play = final_hand * players
        self.live_twice = CLUB_PACK if packs == 2 else 0

        self.exchanges = exchanges
        self.waiting = 2 * players
        """The number of cards still to be discarded in this exchange."""
        self.centre = [0] * MAX_CARDS
        self.centre_size = 0
        if exchanges:
            self.turn = first

        self.led = 0
        """The cards that follow the lead."""
        self.beating = 0
        """The cards that would take the trick as it stands."""
        self.lacking = [0] * SEATS
        """For each seat, the cards of the colours that it has failed to follow."""

    def copy(self, other: Round) -> None:
        Round.copy(self, other)
        same: ClubRules = cast(ClubRules, other)
        self.live_twice = same.live_twice
        self.exchanges = same.exchanges
        self.waiting = same.waiting
        self.centre_size = same.centre_size
        for index in range(same.centre_size):
            self.centre[index] = same.centre[index]
        self.led = same.led
        self.beating = same.beating
        for seat in range(self.players):
            self.lacking[seat] = same.lacking[seat]

    def stack(self) -> None:
        Round.stack(self)
        while self.hands[CENTRE]:
            self.move_to_centre(CENTRE, lowest(self.hands[CENTRE]))

    def unstack(self) -> None:
        Round.unstack(self)
        while self.centre_size:
            self.centre_size -= 1
            self.give(CENTRE, self.centre[self.centre_size])

    def fresh_hands(self) -> bool:
        return self.waiting == 2 * self.players and self.to_play == self.final_hand * self.players

    def opening(self) -> bool:
        return self.exchanges != 0

    def playable(self) -> int:
        following = self.hands[self.turn] & self.led
        return following or self.hands[self.turn]

    def make(self, move: int) -> None:
        if self.exchanges:
            if move >= PAIR:
                self.discard(move >> 6 & 63)
            self.discard(move & 63)
        else:
            self.play(move)

    @final
    def move_to_centre(self, place: int, card: int) -> None:
        self.take(place, card)
        self.centre[self.centre_size] = card
        self.centre_size += 1

    @final
    def discard(self, card: int) -> None:
        self.move_to_centre(self.turn, card)
        self.waiting -= 1
        if not self.waiting & 1:
            self.turn = self.after(self.turn)
        if self.waiting:
            return
        seat = self.turn = self.after(self.dealer)
        for _ in range(self.players):
            for _card in range(3):
                if not self.stock_size:
                    self.reshuffle()
                self.draw(seat)
            seat = self.after(seat)
        self.waiting = 2 * self.players
        self.exchanges -= 1

    @final
    def reshuffle(self) -> None:
        for index in range(self.centre_size):
            self.stock[index] = self.centre[index]
        self.stock_size = self.centre_size
        self.centre_size = 0

    @final
    def play(self, card: int) -> None:
        seat = self.turn
        bit = 1 << card
        if not self.in_trick:
            self.winner = seat
            if card >= JUSTICE:
                self.led = CROOKS if card == MASK else DETECTIVES
            else:
                self.led = 255 << (card & 56)
                self.beating = self.led & -2 * bit | 1 << (MASK if bit & CROOKS else JUSTICE)
        else:
            if not bit & self.led:
                self.lacking[seat] |= self.led
                if self.revokes_allowed and self.hands[seat] & self.led:
                    self.taken[seat] += REVOKE
            if bit & self.beating:
                self.winner = seat
                self.beating = self.beating & -2 * bit if card < JUSTICE else 0
        self.take(seat, card)
        self.live &= self.live_twice | ~bit
        self.live_twice &= ~bit
        self.stake += club_worth(card)
        self.to_play -= 1
        self.in_trick += 1
        self.turn = self.after(seat)
        if self.in_trick == self.players:
            self.taken[self.winner] += self.stake
            self.turn = self.winner
            self.in_trick = self.stake = self.led = self.beating = 0

    def points(self, side: int) -> int:
        return -self.taken[side]
