"""Deals that fit what a seat knows, each as often as the bids and plays seen make it likely.

A Metropolis chain passes unseen cards round between their places. Drawing deals afresh and weighting them
would waste nearly all of them late in a round, when few deals explain the play. Each rival's style is
as unknown as its cards, and is sampled with them.
"""

from time import monotonic
from typing import final

from game.bots.kernel.native import exported
from game.bots.kernel.round import MOST_CARDS, PLACES, SEATS, Round
from game.bots.kernel.tables import CERTAIN, NAT, odds

MOST_HISTORY = 256
DOUBT = 4 * NAT
"""Against a card's being where only a revoke would explain it."""


@final
class Sampler:
    def __init__(self, start: Round, now: Round, seat: int, habits: bool, reading: bool) -> None:
        """`start` holds the known cards, the played ones too. `now` is where each deal is laid out.

        With `habits`, hands are like those that players keep. With `reading`, they explain the moves seen.
        """
        self.start = start
        self.now = now
        self.seat = seat
        self.habits = habits
        self.reading = reading

        self.history = [0] * MOST_HISTORY
        self.moves_seen = 0
        self.unseen = 0
        self.cards = [0] * MOST_CARDS
        self.places = [0] * MOST_CARDS
        self.allowed = [0] * MOST_CARDS
        self.doubtful = [0] * MOST_CARDS

        self.ring = [0] * MOST_CARDS
        """The unseen cards' indices, of which a step passes the first few round."""
        self.likelihoods = [0.0] * SEATS
        self.proposed = [0.0] * SEATS

    @exported
    def witness(self, move: int) -> None:
        self.history[self.moves_seen] = move
        self.moves_seen += 1

    @exported
    def hide(self, card: int, place: int, allowed: int, doubtful: int) -> None:
        """Add an unseen card, in a place where it could be. The sets have a bit for each place."""
        index = self.unseen
        self.cards[index] = card
        self.places[index] = place
        self.allowed[index] = allowed
        self.doubtful[index] = doubtful
        self.ring[index] = index
        self.start.give(place, card)
        self.unseen += 1

    @exported
    def begin(self, steps: int, deadline: float) -> None:
        """Walk away from the first arrangement: quickly at first, and then heeding the moves."""
        reading = self.reading
        self.reading = False
        self.stir_until(4 * steps, deadline)
        self.restyle()
        self.reading = reading
        if reading:
            self.read((1 << SEATS) - 1)
            for seat in range(self.start.players):
                self.likelihoods[seat] = self.proposed[seat]
            self.stir_until(steps, deadline)

    def stir_until(self, steps: int, deadline: float) -> None:
        while steps and monotonic() < deadline:
            self.stir(1)
            steps -= 1

    @exported
    def deal(self, steps: int) -> None:
        """Lay out the next deal in `now`, as it stands after the moves seen."""
        self.restyle()
        self.stir(steps)
        self.now.copy(self.start)
        self.now.seed(self.start.below(1 << 30))
        for index in range(self.moves_seen):
            self.now.make(self.history[index])
        self.now.stack()

    def restyle(self) -> None:
        """Guess every seat's style afresh, and keep each guess as often as it explains that seat's moves."""
        changed = self.start.plain ^ self.start.guess_styles(self.seat)
        self.start.plain ^= changed
        if not self.reading or not changed:
            return
        self.read(changed)
        for seat in range(self.start.players):
            if changed >> seat & 1:
                if self.start.below(CERTAIN) * self.likelihoods[seat] < self.proposed[seat] * CERTAIN:
                    self.likelihoods[seat] = self.proposed[seat]
                else:
                    self.start.plain ^= 1 << seat

    def stir(self, steps: int) -> None:
        if self.unseen < 2:
            return
        for _ in range(steps):
            # Voids can leave two deals with no chain of swaps between them, so some rings are longer.
            length = 2
            while length < self.unseen and self.start.below(5) == 0:
                length += 1
            for index in range(length):
                other = index + self.start.below(self.unseen - index)
                self.ring[index], self.ring[other] = self.ring[other], self.ring[index]
            self.step(length)

    def step(self, length: int) -> None:
        touched = gain = 0
        for index in range(length):
            card = self.ring[index]
            source = self.places[card]
            target = self.places[self.ring[index + 1 if index + 1 < length else 0]]
            if not self.allowed[card] >> target & 1:
                return
            gain += DOUBT * ((self.doubtful[card] >> source & 1) - (self.doubtful[card] >> target & 1))
            touched |= 1 << source
        if not touched & touched - 1:
            return
        gain -= self.typical(touched)
        self.rotate(length, 1)
        gain += self.typical(touched)
        ratio: float = odds(-gain) / CERTAIN if gain < 0 else CERTAIN / max(odds(gain), 1)
        if self.reading:
            self.read(touched)
            for seat in range(self.start.players):
                if touched >> seat & 1:
                    ratio *= self.proposed[seat] / self.likelihoods[seat]
        if self.start.below(CERTAIN) >= ratio * CERTAIN:
            self.rotate(length, length - 1)
        elif self.reading:
            for seat in range(self.start.players):
                if touched >> seat & 1:
                    self.likelihoods[seat] = self.proposed[seat]

    def rotate(self, length: int, turns: int) -> None:
        """Move each card of the ring to the place of the one this many further on."""
        for index in range(length):
            self.start.take(self.places[self.ring[index]], self.cards[self.ring[index]])
        for _ in range(turns):
            first = self.places[self.ring[0]]
            for index in range(length - 1):
                self.places[self.ring[index]] = self.places[self.ring[index + 1]]
            self.places[self.ring[length - 1]] = first
        for index in range(length):
            self.start.give(self.places[self.ring[index]], self.cards[self.ring[index]])

    def typical(self, places: int) -> int:
        total = 0
        if self.habits:
            for place in range(PLACES):
                if places >> place & 1:
                    total += self.start.habit(place)
        return total

    def read(self, seats: int) -> None:
        """Find how likely these seats were to move as they did, had they held the cards now theirs."""
        self.now.copy(self.start)
        for seat in range(self.start.players):
            self.proposed[seat] = 1.0
        for index in range(self.moves_seen):
            seat = self.now.turn
            if seats >> seat & 1 and seat != self.seat:
                self.proposed[seat] *= self.now.likelihood(self.history[index])
            self.now.make(self.history[index])
