"""The features that score a move in Crime Club. After any change here, train the weights again.

A feature's index is written as a number in mixed bases: `a * 4 + b` holds `a` and a `b` from 0 to 3.
"""

from typing import final

from game.bots.kernel.club_rules import CROOKS, JUSTICE, MASK
from game.bots.kernel.club_styles import ClubStyles, discarder, joker_keeper
from game.bots.kernel.native import count, count_byte, lowest
from game.bots.kernel.round import MYSTERY
from game.bots.kernel.tables import pattern

CLUB_TRICK = 0
CLUB_COLOUR = 1
CLUB_SHOWN = 2
CLUB_LEAD = 3
CLUB_GUARD = 4
DISCARD_COLOUR = 5
DISCARD_CARD = 6
DISCARD_FLOOR = 7
DISCARD_SHAPE = 8
HAND_COLOUR = 9
HAND_SHAPE = 10
HAND_DISCARDED = 11

EACH_COLOUR = 0x010101010101


def colours(cards: int) -> int:
    """Return the lowest bit of each colour in which there is a card."""
    cards |= cards >> 4
    cards |= cards >> 2
    return (cards | cards >> 1) & EACH_COLOUR


def shape(cards: int) -> int:
    """Return a number under 64 that tells how many colours of each family are held, and which Jokers."""
    held = colours(cards & (1 << JUSTICE) - 1)
    held += (held >> 8) + (held >> 16)
    return ((held & 3) * 4 + (held >> 24 & 3)) * 4 + (cards >> JUSTICE)


@final
class ClubRound(ClubStyles):
    def add_opening_choices(self) -> None:
        """Score single discards. Choosing two in turn is far less work than scoring every pair."""
        hand = cards = self.hands[self.turn]
        twins = self.twins[self.turn]
        second = self.waiting & 1
        stage = min(self.exchanges - 1, 5) * 2 + second
        period = min(self.exchanges >> 1, 2) * 2 + second
        outline = period * 64 + shape(hand)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            rank = card & 7
            held = hand >> (card & 56) & 255
            kind = 2 + rank if card >= JUSTICE else CROOKS >> card & 1
            length = min(count_byte(held) + count_byte(twins >> (card & 56) & 255) - 1, 3)
            below = min(count_byte(held & (1 << rank) - 1), 2)
            if kind < 2:
                self.feature(DISCARD_COLOUR, ((period * 2 + kind) * 256 + held) * 8 + rank)
            height = ((stage * 4 + kind) * 8 + rank) * 4 + length
            self.feature(DISCARD_CARD, (height * 3 + below) * 2 + (twins >> card & 1))
            self.feature(DISCARD_FLOOR, height * 8 + lowest(held))
            self.feature(DISCARD_SHAPE, ((outline * 4 + kind) * 4 + length) * 3 + (rank > 2) + (rank > 5))
            self.add_choice(card)

    def add_hand_features(self, place: int) -> None:
        at_first = self.final_hand - 6
        if self.exchanges == at_first:
            return
        period = (self.exchanges * 6 + at_first - 1) // at_first
        stage = period * 7 + 4 + place - MYSTERY
        if place < MYSTERY:
            stage = period * 7 + discarder(self.styles[place])
            keeper = period * 6 + joker_keeper(self.styles[place])
            self.feature(HAND_DISCARDED, 20000 + keeper * 4 + (self.hands[place] >> JUSTICE))
        # A card that was discarded a moment ago has been dealt at random, and nobody has chosen to keep it.
        cards = self.hands[place] & ~self.just_discarded
        known = self.hands[place] & self.discarded
        while known:
            card = lowest(known)
            known &= known - 1
            others = (cards & ~(1 << card)) >> (card & 56) & 255
            kind = (2 if card >= JUSTICE else CROOKS >> card & 1) * 2 + (self.just_discarded >> card & 1)
            company = min(count_byte(others), 3) * 2 + (others & (1 << (card & 7)) - 1 != 0)
            self.feature(HAND_DISCARDED, ((stage * 6 + kind) * 8 + (card & 7)) * 8 + company)
        for colour in range(6):
            self.feature(HAND_COLOUR, (stage * 2 + (colour > 2)) * 256 + (cards >> 8 * colour & 255))
        self.feature(HAND_SHAPE, (stage * 64 + shape(cards)) * 8 + min(count(self.twins[place]), 7))

    def exits(self, hand: int, out: int) -> int:
        """Count, up to 2, the colours in which the hand has the lowest card and someone else can follow."""
        some = colours(out & (1 << JUSTICE) - 1)
        out &= some * 255
        return min(count(colours(hand & (out - some) & ~out & some * 255)), 2)

    def add_card_choices(self, cards: int) -> None:
        seat = self.turn
        hand = self.hands[seat]
        out = self.live_twice & ~self.twins[seat] | self.live & ~hand
        later = self.players - 1 - self.in_trick

        lacked = lacked_twice = 0
        other = seat
        for _ in range(later):
            other = self.after(other)
            lacked_twice |= lacked & self.lacking[other]
            lacked |= self.lacking[other]

        # The seat leads (0), follows (1) or throws off (2). `mode` adds 2 if the card would take the trick.
        situation = 0 if not self.in_trick else 1 if cards & self.led else 2
        mask = (self.live >> MASK & 1) + (hand >> MASK & 1)
        stake = min(self.stake + 2 >> 2, 3)
        trick = min(later, 3) * 4 + stake
        remaining = min(count(hand) >> 1, 5)
        prospects = (remaining * 3 + self.exits(hand, out)) * 3 + mask
        voids = min(count(colours(out & (1 << JUSTICE) - 1) & ~colours(hand & (1 << JUSTICE) - 1)), 3)
        crooks_out = min(count(out & CROOKS) + 2 >> 2, 3)

        while cards:
            card = lowest(cards)
            cards &= cards - 1
            shift = card & 56
            held = hand >> shift & 255
            unseen = out >> shift & 255
            under = (1 << (card & 7)) - 1
            mode = situation + 2 * (self.beating >> card & 1)
            kind = card - JUSTICE + 2 if card >= JUSTICE else CROOKS >> card & 1
            act = mode * 4 + kind
            below = min(count_byte(unseen & under), 3)
            above = min(count_byte(unseen & ~under), 3)
            height = (act * 4 + below) * 4 + above
            shown = (lacked >> card & 1) + (lacked_twice >> card & 1)
            self.feature(CLUB_TRICK, (height * 16 + trick) * 2 + (held >> (card & 7) == 1))
            if kind < 2:
                place = count_byte((held | unseen) & under)
                self.feature(
                    CLUB_COLOUR, ((mode * 2 + kind) * 512 + pattern(held, held | unseen)) * 8 + place
                )
            self.feature(CLUB_SHOWN, ((height * 3 + shown) * 3 + mask) * 4 + crooks_out)
            self.feature(
                CLUB_LEAD,
                (((act * 54 + prospects) * 3 + min(below, 2)) * 2 + (above == 0)) * 2 + (later == 0),
            )
            self.feature(
                CLUB_GUARD, ((height * 4 + min(count_byte(held) - 1, 3)) * 4 + voids) * 6 + remaining
            )
            self.add_choice(card)
