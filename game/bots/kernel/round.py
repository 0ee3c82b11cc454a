"""A round with every card placed, and the policy that plays it out: what both games share.

The policy describes each move by a few *cues*, facts that the seat to act can see. A move's merit is the
sum of its cues' learned weights. There are weights for two *styles*: practised play, and plain play by rules
of thumb.
"""

from typing import final

from game.bots.kernel.native import count, exported, lowest
from game.bots.kernel.tables import CERTAIN, odds

SEATS = 12
MYSTERY = 12
STOCK = 13
CENTRE = 14
PLACES = 15
MOST_CARDS = 100
MOST_MOVES = 32
MOST_CUES = 6

TABLE = 1 << 15
"""The room for one kind of cue."""
STYLE = 12 * TABLE
WEIGHTS = 2 * STYLE
"""The practised style's, then the plain one's."""
NEUTRAL = 128
"""The byte that stands for a weight of nothing."""

WHIM = 12
"""One move in this many is put down to whim, so that no move rules a deal out."""
PLAIN_SHARE = 65
"""Of a hundred players about whom nothing is known."""


class Round:
    def __init__(self, weights: bytearray, players: int, sides: int, dealer: int, pack: int) -> None:
        self.weights = weights
        self.players = players
        self.sides = sides
        self.dealer = dealer
        self.luck = 1

        self.hands = [0] * PLACES
        self.twins = [0] * PLACES
        """The cards of which a place holds both copies."""
        self.stock = [0] * MOST_CARDS
        self.stock_size = 0
        self.live = pack
        """Not yet played."""

        self.turn = (dealer + 1) % players
        self.to_play = 0
        """Cards, before the round is over."""
        self.in_trick = 0
        self.winner = 0
        self.stake = 0
        self.taken = [0] * SEATS

        self.plain = 0
        """A bit for each seat that plays in the plain style."""
        self.style = 0
        """Where the weights in use begin."""
        self.choices = 0
        self.moves = [0] * MOST_MOVES
        self.merits = [0] * MOST_MOVES
        self.merit = 0
        self.studying = False
        self.cue_count = 0
        self.cues = [0] * (MOST_MOVES * MOST_CUES)
        self.cue_ends = [0] * MOST_MOVES

    # What each game decides.

    @exported
    def playable(self) -> int:
        """The cards that the seat to act may play."""
        raise NotImplementedError

    @exported
    def make(self, move: int) -> None:
        raise NotImplementedError

    @exported
    def opening(self) -> bool:
        """Whether the auction or the exchange is still going on."""
        raise NotImplementedError

    @exported
    def points(self, side: int) -> int:
        """For a finished round, signed so that more is better."""
        raise NotImplementedError

    def offer_openings(self) -> None:
        raise NotImplementedError

    def offer_cards(self, cards: int) -> None:
        raise NotImplementedError

    def fresh_hands(self) -> bool:
        """Whether the players have just been dealt to in an exchange."""
        return False

    def cue_habits(self, place: int) -> None:
        """Describe how typical a place's cards are, in a game where players choose what they hold."""

    @exported
    def copy(self, other: "Round") -> None:
        """Take on the state of another round at the same table."""
        for seat in range(self.players):
            self.hands[seat] = other.hands[seat]
            self.twins[seat] = other.twins[seat]
            self.taken[seat] = other.taken[seat]
        for place in range(MYSTERY, PLACES):
            self.hands[place] = other.hands[place]
            self.twins[place] = other.twins[place]
        for index in range(other.stock_size):
            self.stock[index] = other.stock[index]
        self.stock_size = other.stock_size
        self.luck = other.luck
        self.live = other.live
        self.turn = other.turn
        self.to_play = other.to_play
        self.in_trick = other.in_trick
        self.winner = other.winner
        self.stake = other.stake
        self.plain = other.plain

    # Cards and chance.

    @final
    @exported
    def give(self, place: int, card: int) -> None:
        self.twins[place] |= self.hands[place] & 1 << card
        self.hands[place] |= 1 << card

    @final
    def take(self, place: int, card: int) -> None:
        self.hands[place] &= self.twins[place] | ~(1 << card)
        self.twins[place] &= ~(1 << card)

    @exported
    def stack(self) -> None:
        """Make piles of the cards given to the stock and the centre, ready to be drawn."""
        while self.hands[STOCK]:
            card = lowest(self.hands[STOCK])
            self.take(STOCK, card)
            self.stock[self.stock_size] = card
            self.stock_size += 1

    def unstack(self) -> None:
        while self.stock_size:
            self.stock_size -= 1
            self.give(STOCK, self.stock[self.stock_size])

    @final
    def draw(self, seat: int) -> None:
        index = self.below(self.stock_size)
        self.give(seat, self.stock[index])
        self.stock_size -= 1
        self.stock[index] = self.stock[self.stock_size]

    @final
    @exported
    def seed(self, number: int) -> None:
        self.luck = (number & 0xFFFFFFFFFFFF) + 0x1234567
        for _ in range(4):
            self.luck ^= self.below(1 << 30) >> 7

    @final
    def below(self, limit: int) -> int:
        """A random number, by Marsaglia's multiply-with-carry, which fits a signed word."""
        self.luck = (self.luck & 0xFFFFFFFF) * 2083801278 + (self.luck >> 32)
        return (self.luck & 0xFFFFFFFF) * limit >> 32

    @final
    def after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    @final
    def side(self, seat: int) -> int:
        return seat if seat < self.sides else seat - self.sides

    # The policy.

    @final
    def guess_styles(self, practised: int) -> int:
        """A set of plain seats, drawn by their usual share from all but this one."""
        plain = 0
        for seat in range(self.players):
            plain |= (self.below(100) < PLAIN_SHARE) << seat
        return plain & ~(1 << practised)

    @final
    def cue(self, table: int, index: int) -> None:
        self.merit += self.weights[self.style + table * TABLE + index] - NEUTRAL
        if self.studying:
            self.cues[self.cue_count] = self.style + table * TABLE + index
            self.cue_count += 1

    @final
    def offer(self, move: int) -> None:
        """Add a choice, which the cues since the last one describe."""
        self.moves[self.choices] = move
        self.merits[self.choices] = self.merit
        self.cue_ends[self.choices] = self.cue_count
        self.choices += 1
        self.merit = 0

    @final
    def forget_choices(self) -> None:
        self.choices = self.cue_count = self.merit = self.style = 0

    @final
    @exported
    def weigh(self) -> None:
        """List the moves of the seat to act, with their merits."""
        self.forget_choices()
        self.style = STYLE * (self.plain >> self.turn & 1)
        if self.opening():
            self.offer_openings()
            return
        cards = self.playable()
        if cards & cards - 1:
            self.offer_cards(cards)
        else:
            self.offer(lowest(cards))

    @final
    def favourite(self) -> int:
        """Of the choices just weighed, the index of the first of the best."""
        best = -(1 << 40)
        for index in range(self.choices):
            best = max(best, self.merits[index] * MOST_MOVES + MOST_MOVES - 1 - index)
        return MOST_MOVES - 1 - (best & MOST_MOVES - 1)

    @final
    def fancy(self) -> int:
        """Of the choices just weighed, the index of one drawn by its odds."""
        best = self.merits[self.favourite()]
        total = 0
        for index in range(self.choices):
            total += odds(best - self.merits[index])
        total = self.below(total)
        for index in range(self.choices):
            total -= odds(best - self.merits[index])
            if total < 0:
                return index
        return 0

    @final
    def likelihood(self, move: int) -> float:
        """That the seat to act would make this move. People are less sure of themselves than the policy."""
        self.weigh()
        best = self.merits[self.favourite()]
        total = chosen = 0
        for index in range(self.choices):
            each = odds(best - self.merits[index] >> 1)
            total += each
            if self.moves[index] == move:
                chosen = each
        share = (WHIM - 1) * chosen * CERTAIN // total + CERTAIN // self.choices
        return share / (WHIM * CERTAIN)

    @final
    def habit(self, place: int) -> int:
        self.forget_choices()
        self.cue_habits(place)
        return self.merit

    # Playouts.

    @final
    @exported
    def play_out(self) -> None:
        while self.to_play:
            self.weigh()
            self.make(self.moves[self.favourite()])

    @final
    def play_out_loosely(self) -> None:
        while self.to_play:
            self.weigh()
            self.make(self.moves[self.fancy()])

    @final
    def play_out_at_random(self) -> None:
        """From after the opening: the benchmark's measure of the rules alone."""
        while self.to_play:
            cards = self.playable()
            for _ in range(self.below(count(cards))):
                cards &= cards - 1
            self.make(lowest(cards))

    @final
    @exported
    def lead(self, side: int) -> int:
        """The side's margin over the mean of the others, times their number."""
        total = self.sides * self.points(side)
        for each in range(self.sides):
            total -= self.points(each)
        return total
