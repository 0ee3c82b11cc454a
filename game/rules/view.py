"""What one seat can see. Opponents and the screen get this, and never a position."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.moves import Card, Move, Seat, Side, Turn
from game.rules.setup import Setup
from game.rules.sheet import Sheet
from game.rules.tricks import Trick


class Phase(StrEnum):
    SHUFFLE = "shuffle"
    BID = "bid"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class View:
    """Whatever the table lays out in either game. Each game's own view adds what only its rules speak of."""

    setup: Setup
    seat: Seat
    phase: Phase
    round: int
    dealer: Seat
    to_act: frozenset[Seat]
    legal: tuple[Move, ...]
    hand: tuple[Card, ...]
    """In the order received."""
    hand_sizes: tuple[int, ...]
    stock: int
    trick: Trick
    tricks: tuple[Trick, ...]
    scores: tuple[int, ...]
    sheets: tuple[Sheet, ...]
    winners: tuple[Side, ...]
    calls: tuple[Turn, ...] = ()
    centre: int = 0
    mystery: int = 0
    discards: tuple[tuple[Card, ...], ...] = ()
    """This seat's own, an exchange at a time."""
    revoking: frozenset[Card] = frozenset()
    """Cards that are legal now only because revokes are penalised instead of barred."""

    @property
    def side(self) -> Side:
        return self.setup.side(self.seat)

    @property
    def scored(self) -> bool:
        """Whether a round has just ended, and the next has not been dealt."""
        return len(self.sheets) == self.round > 0

    @property
    def fresh(self) -> tuple[Card, ...]:
        """The cards that this seat has just been dealt in place of its discards."""
        return ()

    def tricks_won(self, seat: Seat) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def captured(self, seat: Seat) -> tuple[Card, ...]:
        """The scoring cards in this seat's tricks."""
        taken = (card for trick in self.tricks if trick.winner == seat for card in trick.cards)
        return tuple(card for card in taken if self.setup.worth(card))
