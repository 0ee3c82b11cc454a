"""What the playouts say will follow a move. This is plain data, so the window may load it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.moves import Card


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """Every figure is a mean over the playouts, for the side of the seat that moves."""

    score: float
    """The side's score for the round, signed so that more is better."""
    taken: float
    """The points in the side's tricks at the end, before any contract is settled."""
    tricks: float
    """The tricks that the side has yet to take, the one in progress included."""
    this_trick: float
    """The chance of taking the trick in progress, or the first trick if play has not begun."""
    this_points: float
    """The points taken in that trick."""
    clean: float
    """The chance of ending with just the points that the side has now."""
    leads: float
    """The chance that the side plays the next card. In an auction, that is the first lead."""
    own_failure: float
    rival_failure: float
    """These are the chances that this side, or another, falls short of a contract."""
    price: float
    """What the dealer is paid for selling."""
    captured: Mapping[Card, float]
    """The copies of each card that the side has yet to take."""
    captured_now: Mapping[Card, float]
    """The copies that it takes in the trick in progress."""
    wins: Mapping[Card, float]
    """The tricks that the seat itself wins with each card."""
    haul: Mapping[Card, float]
    """The points in those tricks."""
    first_card: Card
    """The likeliest next card to be played."""
