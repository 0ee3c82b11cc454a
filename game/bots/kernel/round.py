"""The part of a fully dealt round, and of its playout policy, that both games share.

The policy describes each move by a few features that the seat to act can see. A move's score is the sum of
its features' weights. Two styles of play have learned weights: skilled, from self-play, and casual, which
imitates the casual level. Every other style is a rule player, who stands for a person: see `styles.py`.
"""

from typing import final

from game.bots.kernel.native import count, exported, lowest
from game.bots.kernel.styles import (
    CASUAL,
    CASUAL_PERCENT,
    RULE_BITS,
    RULE_PLAYER,
    SITUATIONS,
    SKILLED,
    SKILLED_PARTNER_PERCENT,
    SKILLED_PERCENT,
)
from game.bots.kernel.tables import CERTAIN, odds

SEATS = 12
MYSTERY = 12
STOCK = 13
CENTRE = 14
PLACES = 15
MAX_CARDS = 100
MAX_MOVES = 32
MAX_FEATURES = 6 * MAX_MOVES

TABLE_SIZE = 1 << 15
"""The number of weights reserved for one kind of feature."""
STYLE_SIZE = 12 * TABLE_SIZE
WEIGHT_COUNT = 2 * STYLE_SIZE
"""The number of weights in a file: the skilled style's come first, and then the casual style's."""
ZERO_WEIGHT = 128
"""The byte that stands for a weight of zero."""

NOISE_ONE_IN = 12
"""One observed move in this many is taken to be random, so that no move rules a deal out."""


class Round:
    def __init__(self, weights: bytearray, players: int, sides: int, dealer: int, pack: int) -> None:
        self.weights = weights
        self.players = players
        self.sides = sides
        self.dealer = dealer
        self.random_state = 1

        self.hands = [0] * PLACES
        self.twins = [0] * PLACES
        """For each place, the cards of which it holds both copies."""
        self.stock = [0] * MAX_CARDS
        self.stock_size = 0
        self.live = pack
        """The cards that have not been played yet."""

        self.turn = (dealer + 1) % players
        self.to_play = 0
        """The number of cards left to play in the round."""
        self.in_trick = 0
        self.winner = 0
        self.stake = 0
        self.taken = [0] * SEATS

        self.discarded = 0
        self.just_discarded = 0
        """The cards that the seat which samples the deal has discarded: in all, and in the last exchange."""

        self.styles = [0] * SEATS
        self.first_weight = 0
        """The offset of the weights for the style in use."""
        self.choice_count = 0
        self.moves = [0] * MAX_MOVES
        self.scores = [0] * MAX_MOVES
        self.score = 0
        self.recording = False
        self.feature_count = 0
        self.features = [0] * MAX_FEATURES
        self.feature_ends = [0] * MAX_MOVES

    # Each game overrides these methods.

    @exported
    def playable(self) -> int:
        """Return the cards that the seat to act may play."""
        raise NotImplementedError

    @exported
    def make(self, move: int) -> None:
        raise NotImplementedError

    @exported
    def opening(self) -> bool:
        """Return whether the auction or the exchange is still going on."""
        raise NotImplementedError

    @exported
    def points(self, side: int) -> int:
        """Return the side's points in a finished round, signed so that more is better."""
        raise NotImplementedError

    def add_opening_choices(self) -> None:
        raise NotImplementedError

    def add_card_choices(self, cards: int) -> None:
        raise NotImplementedError

    def add_rule_choices(self, style: int) -> None:
        """Add every move of the seat to act, scored as this rule player would."""
        raise NotImplementedError

    def skip_opening(self) -> None:
        """End an auction at once, with no contract, and with the seat to act on lead."""

    def failed(self, side: int) -> bool:
        """Return whether the side has fallen short of a contract, in a finished round."""
        return False

    def price(self) -> int:
        """Return what the dealer was offered and accepted."""
        return 0

    def fresh_hands(self) -> bool:
        """Return whether the players have just been dealt new cards in an exchange."""
        return False

    def add_hand_features(self, place: int) -> None:
        """Add features for how typical a place's cards are, in a game where players choose what to keep."""

    @exported
    def copy(self, other: "Round") -> None:
        """Copy the state of another round that has the same setup."""
        for seat in range(self.players):
            self.hands[seat] = other.hands[seat]
            self.twins[seat] = other.twins[seat]
            self.taken[seat] = other.taken[seat]
            self.styles[seat] = other.styles[seat]
        for place in range(MYSTERY, PLACES):
            self.hands[place] = other.hands[place]
            self.twins[place] = other.twins[place]
        for index in range(other.stock_size):
            self.stock[index] = other.stock[index]
        self.stock_size = other.stock_size
        self.random_state = other.random_state
        self.live = other.live
        self.turn = other.turn
        self.to_play = other.to_play
        self.in_trick = other.in_trick
        self.winner = other.winner
        self.stake = other.stake

    # These methods move cards and draw random numbers.

    @final
    @exported
    def give(self, place: int, card: int) -> None:
        self.twins[place] |= self.hands[place] & 1 << card
        self.hands[place] |= 1 << card

    @final
    def take(self, place: int, card: int) -> None:
        self.hands[place] &= self.twins[place] | ~(1 << card)
        self.twins[place] &= ~(1 << card)

    @final
    @exported
    def note_discards(self, discarded: int, just_discarded: int) -> None:
        self.discarded = discarded
        self.just_discarded = just_discarded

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
        index = self.random_below(self.stock_size)
        self.give(seat, self.stock[index])
        self.stock_size -= 1
        self.stock[index] = self.stock[self.stock_size]

    @final
    @exported
    def seed(self, number: int) -> None:
        self.random_state = (number & 0xFFFFFFFFFFFF) + 0x1234567
        for _ in range(4):
            self.random_state ^= self.random_below(1 << 30) >> 7

    @final
    def random_below(self, limit: int) -> int:
        """Return a random number under `limit`. Marsaglia's multiply-with-carry fits in a signed word."""
        self.random_state = (self.random_state & 0xFFFFFFFF) * 2083801278 + (self.random_state >> 32)
        return (self.random_state & 0xFFFFFFFF) * limit >> 32

    @final
    def after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    @final
    def side(self, seat: int) -> int:
        return seat if seat < self.sides else seat - self.sides

    # These methods score moves and choose among them.

    @final
    @exported
    def set_style(self, seat: int, style: int) -> None:
        self.styles[seat] = style

    @final
    def guess_style(self, seat: int, observer: int) -> int:
        """Draw a seat's style from the observer's prior."""
        skilled = SKILLED_PARTNER_PERCENT if self.side(seat) == self.side(observer) else SKILLED_PERCENT
        if seat == observer or self.random_below(100) < skilled:
            return SKILLED
        if self.random_below(100) < CASUAL_PERCENT:
            return CASUAL
        style = RULE_PLAYER
        for situation in range(SITUATIONS):
            style |= self.random_below(1 << RULE_BITS) << RULE_BITS * situation
        return style

    @final
    def vary_style(self, style: int) -> int:
        """Draw a rule player's weights afresh for one situation."""
        return style ^ self.random_below(1 << RULE_BITS) << RULE_BITS * self.random_below(SITUATIONS)

    @final
    def feature(self, table: int, index: int) -> None:
        """Add a feature's weight to the score of the next choice."""
        self.score += self.weights[self.first_weight + table * TABLE_SIZE + index] - ZERO_WEIGHT
        if self.recording:
            self.features[self.feature_count] = self.first_weight + table * TABLE_SIZE + index
            self.feature_count += 1

    @final
    def add_choice(self, move: int) -> None:
        """Add a move to the choices, scored by the features added since the previous choice."""
        self.moves[self.choice_count] = move
        self.scores[self.choice_count] = self.score
        self.feature_ends[self.choice_count] = self.feature_count
        self.choice_count += 1
        self.score = 0

    @final
    def clear_choices(self) -> None:
        self.choice_count = self.feature_count = self.score = self.first_weight = 0

    @final
    @exported
    def score_moves(self) -> None:
        """List the moves of the seat to act, with their scores."""
        self.clear_choices()
        style = self.styles[self.turn]
        if style > CASUAL:
            self.add_rule_choices(style)
            return
        self.first_weight = STYLE_SIZE * style
        if self.opening():
            self.add_opening_choices()
            return
        cards = self.playable()
        if cards & cards - 1:
            self.add_card_choices(cards)
        else:
            self.add_choice(lowest(cards))

    @final
    def best_choice(self) -> int:
        """Return the index of the choice with the highest score, or of the first if several tie."""
        best = -(1 << 40)
        for index in range(self.choice_count):
            best = max(best, self.scores[index] * MAX_MOVES + MAX_MOVES - 1 - index)
        return MAX_MOVES - 1 - (best & MAX_MOVES - 1)

    @final
    def sample_choice(self) -> int:
        """Return the index of a choice drawn at random by its odds."""
        best = self.scores[self.best_choice()]
        total = 0
        for index in range(self.choice_count):
            total += odds(best - self.scores[index])
        total = self.random_below(total)
        for index in range(self.choice_count):
            total -= odds(best - self.scores[index])
            if total < 0:
                return index
        return 0

    @final
    def likelihood(self, move: int) -> float:
        """Return the chance that the seat to act makes a move, with scores halved as people are erratic."""
        self.score_moves()
        best = self.scores[self.best_choice()]
        total = chosen = 0
        for index in range(self.choice_count):
            each = odds(best - self.scores[index] >> 1)
            total += each
            if self.moves[index] == move:
                chosen = each
        share = (NOISE_ONE_IN - 1) * chosen * CERTAIN // total + CERTAIN // self.choice_count
        return share / (NOISE_ONE_IN * CERTAIN)

    @final
    def hand_score(self, place: int) -> int:
        self.clear_choices()
        self.add_hand_features(place)
        return self.score

    # These methods play the round to its end.

    @final
    @exported
    def play_out(self) -> None:
        while self.to_play:
            self.score_moves()
            self.make(self.moves[self.best_choice()])

    @final
    def play_out_stochastically(self) -> None:
        while self.to_play:
            self.score_moves()
            self.make(self.moves[self.sample_choice()])

    @final
    def play_out_at_random(self) -> None:
        """Play random cards, so that the benchmark can time the rules alone. The opening must be over."""
        while self.to_play:
            cards = self.playable()
            for _ in range(self.random_below(count(cards))):
                cards &= cards - 1
            self.make(lowest(cards))

    @final
    @exported
    def margin(self, side: int) -> int:
        """Return the side's margin over the mean of the other sides, multiplied by their number."""
        total = self.sides * self.points(side)
        for each in range(self.sides):
            total -= self.points(each)
        return total
