"""Samples deals that fit what a seat knows, weighted by how well they explain the bids and plays seen.

A Metropolis chain moves the unseen cards between places in cycles. Drawing deals afresh and weighting them
would waste nearly all of them late in a round, when few deals explain the play. Each rival's style is
as unknown as its cards, and is sampled with them.
"""

from time import monotonic
from typing import final

from game.bots.kernel.native import exported
from game.bots.kernel.round import MAX_CARDS, PLACES, SEATS, Round
from game.bots.kernel.styles import CASUAL
from game.bots.kernel.tables import CERTAIN, NAT, odds

MAX_HISTORY = 256
REVOKE_COST = 4 * NAT
"""The log odds against dealing a card to a seat that has shown a void in its suit."""


@final
class Sampler:
    def __init__(self, start: Round, now: Round, seat: int, typical_hands: bool, reading: bool) -> None:
        """`start` holds the known cards, the played ones too. `now` is where each deal is laid out.

        `typical_hands` favours hands that players tend to keep, and `reading` those that explain the moves.
        """
        self.start = start
        self.now = now
        self.seat = seat
        self.typical_hands = typical_hands
        self.reading = reading

        self.history = [0] * MAX_HISTORY
        self.moves_seen = 0
        self.unseen = 0
        self.cards = [0] * MAX_CARDS
        self.places = [0] * MAX_CARDS
        self.allowed = [0] * MAX_CARDS
        self.doubtful = [0] * MAX_CARDS

        self.cycle = [0] * MAX_CARDS
        """The indices of the unseen cards. A step rotates the places of the first few."""
        self.likelihoods = [0.0] * SEATS
        self.proposed = [0.0] * SEATS
        self.old_styles = [0] * SEATS

    @exported
    def add_move(self, move: int) -> None:
        self.history[self.moves_seen] = move
        self.moves_seen += 1

    @exported
    def add_unseen(self, card: int, place: int, allowed: int, doubtful: int) -> None:
        """Add an unseen card at a possible place. `allowed` and `doubtful` have a bit for each place."""
        index = self.unseen
        self.cards[index] = card
        self.places[index] = place
        self.allowed[index] = allowed
        self.doubtful[index] = doubtful
        self.cycle[index] = index
        self.start.give(place, card)
        self.unseen += 1

    @exported
    def burn_in(self, steps: int, deadline: float) -> None:
        """Move the chain away from its first deal: cheaply at first, and then weighing the moves seen."""
        reading = self.reading
        self.reading = False
        self.walk_until(4 * steps, deadline)
        self.reading = reading
        if reading:
            self.compute_likelihoods((1 << SEATS) - 1)
            for seat in range(self.start.players):
                self.likelihoods[seat] = self.proposed[seat]
            self.walk_until(steps, deadline)

    def walk_until(self, steps: int, deadline: float) -> None:
        while steps and monotonic() < deadline:
            self.walk(1)
            if self.reading or not steps & 7:
                self.resample_styles()
            steps -= 1

    @exported
    def deal(self, steps: int) -> None:
        """Lay out the next deal in `now`, as it stands after the moves seen."""
        self.resample_styles()
        self.walk(steps)
        self.now.copy(self.start)
        self.now.seed(self.start.random_below(1 << 30))
        for index in range(self.moves_seen):
            self.now.make(self.history[index])
        self.now.stack()

    def resample_styles(self) -> None:
        """Guess every seat's style afresh, and keep each guess as often as it explains its hand and moves."""
        changed = 0
        for seat in range(self.start.players):
            style = self.old_styles[seat] = self.start.styles[seat]
            if not self.reading or self.start.random_below(2):
                style = self.start.guess_style(seat, self.seat)
            elif style > CASUAL:
                style = self.start.vary_style(style)
            if style != self.old_styles[seat]:
                loss = self.score_hands(1 << seat)
                self.start.styles[seat] = style
                loss -= self.score_hands(1 << seat)
                if loss > 0 and self.start.random_below(CERTAIN) >= odds(loss):
                    self.start.styles[seat] = self.old_styles[seat]
                else:
                    changed |= 1 << seat
        if not self.reading or not changed:
            return
        self.compute_likelihoods(changed)
        for seat in range(self.start.players):
            if changed >> seat & 1:
                if self.start.random_below(CERTAIN) * self.likelihoods[seat] < self.proposed[seat] * CERTAIN:
                    self.likelihoods[seat] = self.proposed[seat]
                else:
                    self.start.styles[seat] = self.old_styles[seat]

    def walk(self, steps: int) -> None:
        if self.unseen < 2:
            return
        for _ in range(steps):
            # Voids can leave two deals with no chain of swaps between them, so some cycles are longer.
            length = 2
            while length < self.unseen and self.start.random_below(5) == 0:
                length += 1
            for index in range(length):
                other = index + self.start.random_below(self.unseen - index)
                self.cycle[index], self.cycle[other] = self.cycle[other], self.cycle[index]
            self.step(length)

    def step(self, length: int) -> None:
        touched = gain = 0
        for index in range(length):
            card = self.cycle[index]
            source = self.places[card]
            target = self.places[self.cycle[index + 1 if index + 1 < length else 0]]
            if not self.allowed[card] >> target & 1:
                return
            gain += REVOKE_COST * ((self.doubtful[card] >> source & 1) - (self.doubtful[card] >> target & 1))
            touched |= 1 << source
        if not touched & touched - 1:
            return
        gain -= self.score_hands(touched)
        self.rotate(length, 1)
        gain += self.score_hands(touched)
        ratio: float = odds(-gain) / CERTAIN if gain < 0 else CERTAIN / max(odds(gain), 1)
        if self.reading:
            self.compute_likelihoods(touched)
            for seat in range(self.start.players):
                if touched >> seat & 1:
                    ratio *= self.proposed[seat] / self.likelihoods[seat]
        if self.start.random_below(CERTAIN) >= ratio * CERTAIN:
            self.rotate(length, length - 1)
        elif self.reading:
            for seat in range(self.start.players):
                if touched >> seat & 1:
                    self.likelihoods[seat] = self.proposed[seat]

    def rotate(self, length: int, turns: int) -> None:
        """Move each card of the cycle to the place of the card `turns` further on."""
        for index in range(length):
            self.start.take(self.places[self.cycle[index]], self.cards[self.cycle[index]])
        for _ in range(turns):
            first = self.places[self.cycle[0]]
            for index in range(length - 1):
                self.places[self.cycle[index]] = self.places[self.cycle[index + 1]]
            self.places[self.cycle[length - 1]] = first
        for index in range(length):
            self.start.give(self.places[self.cycle[index]], self.cards[self.cycle[index]])

    def score_hands(self, places: int) -> int:
        total = 0
        if self.typical_hands:
            for place in range(PLACES):
                if places >> place & 1:
                    total += self.start.hand_score(place)
        return total

    def compute_likelihoods(self, seats: int) -> None:
        """Set `proposed` to the chance that each of these seats moved as it did, given its sampled cards."""
        self.now.copy(self.start)
        for seat in range(self.start.players):
            self.proposed[seat] = 1.0
        for index in range(self.moves_seen):
            seat = self.now.turn
            if seats >> seat & 1 and seat != self.seat:
                self.proposed[seat] *= self.now.likelihood(self.history[index])
            self.now.make(self.history[index])
