"""The auction, in which the dealer sells the choice of Police (trumps)."""

from dataclasses import dataclass, replace
from typing import Self

from game.games.lost_heir.rules.setup import HeirRefusal, LostHeirSetup
from game.rules.moves import Accept, Bid, Move, Pass, Refuse, Seat, Turn
from game.rules.refusals import Refusal


@dataclass(frozen=True)
class Contract:
    seat: Seat
    figure: int
    sold: bool
    """Whether the dealer accepted, and so scores the figure as a price."""


@dataclass(frozen=True)
class Auction:
    calls: tuple[Turn, ...] = ()
    bidder: Seat | None = None
    figure: int = 0
    passes: int = 0
    """The number of passes since the standing bid."""
    contract: Contract | None = None

    def closed(self, setup: LostHeirSetup) -> bool:
        """Whether the bidding has ended."""
        could_raise = setup.players - (1 if self.bidder is None else 2)
        return self.passes >= could_raise or self.figure == setup.highest_bid

    def moves(self, setup: LostHeirSetup) -> tuple[Move, ...]:
        if self.closed(setup):
            return (Accept(), Refuse())
        return (Pass(), *map(Bid, range(self.figure + 1, setup.highest_bid + 1)))

    def objection(self, setup: LostHeirSetup, move: Move) -> Refusal | None:
        if move in self.moves(setup):
            return None
        if self.closed(setup):
            return Refusal(HeirRefusal.MUST_ACCEPT_OR_REFUSE)
        if not isinstance(move, Bid):
            return Refusal(HeirRefusal.MUST_BID_OR_PASS)
        if move.figure <= self.figure:
            return Refusal(HeirRefusal.BID_TOO_LOW, number=self.figure + 1)
        return Refusal(HeirRefusal.BID_TOO_HIGH, number=setup.highest_bid)

    def after(self, turn: Turn) -> Self:
        called = replace(self, calls=(*self.calls, turn))
        match turn.move:
            case Bid(figure):
                return replace(called, bidder=turn.seat, figure=figure, passes=0)
            case Accept() if self.bidder:
                return replace(called, contract=Contract(self.bidder, self.figure, sold=True))
            case Refuse():
                return replace(called, contract=Contract(turn.seat, self.figure, sold=False))
            case _:
                return replace(called, passes=self.passes + 1)
