"""A reason for a move, as data. Each kind is a claim about the position, which the tests check."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.moves import Card, Move, Suit


class Why(Enum):
    # Either game.
    SURE_WIN = auto()
    ONLY_CARD = auto()

    # The Lost Heir: bids, and the dealer's choice.
    PARTNER_HOLDS_BID = auto()
    PRICE_REACHES_TARGET = auto()
    NO_LONG_CITY = auto()
    PRICE_GOES_TO_DEALER = auto()
    FIGURE_AT_RISK = auto()
    PRICE_STAYS_HOME = auto()
    BUY_LONG_CITY = auto()
    PRESS_DEALER = auto()
    SELL_TO_PARTNER = auto()
    SELL_FOR_TARGET = auto()
    SELL_FOR_PRICE = auto()
    KEEP_LONG_CITY = auto()
    KEEP_THE_CHOICE = auto()

    # The Lost Heir: play.
    NAME_LONGEST = auto()
    NAME_WITH_MAYOR = auto()
    NAME_TRUMPS = auto()
    HEIR_TO_PARTNER = auto()
    HEIR_ON_PARTNERS_CARD = auto()
    HEIR_BEFORE_PARTNER = auto()
    BOY_TO_RIVAL = auto()
    BOY_ON_RIVALS_CARD = auto()
    BOY_LEAD = auto()
    LOOSE_LEAD = auto()
    CATCH_HEIR = auto()
    CHASE_HEIR = auto()
    DODGE_BOY = auto()
    DRAW_WITH_MASTER = auto()
    DRAW_TRUMPS = auto()
    CHEAPEST_WINNER = auto()
    SURE_WINNER = auto()
    TOP_OF_CITY = auto()
    SPARE_TRUMPS = auto()
    TRUMP_BY_CHOICE = auto()
    GO_AHEAD = auto()
    LEAVE_TO_PARTNER = auto()
    CANNOT_WIN = auto()
    HOLD_BACK = auto()
    BEATABLE = auto()

    # Crime Club: discards.
    SHED_MASK = auto()
    SHED_COLOUR = auto()
    SHED_HIGH_CROOKS = auto()
    SHED_HIGH_CARDS = auto()
    SHED_UNGUARDED = auto()
    SHED_JUSTICE = auto()
    SHED_TOPS = auto()
    SHORTEN = auto()

    # Crime Club: play.
    REVOKE = auto()
    PLANT_MASK = auto()
    PLANT_CROOK = auto()
    LAST_OF_COLOUR = auto()
    HIGHEST_DUCK = auto()
    DUCK = auto()
    THROW_TOP = auto()
    THROW = auto()
    CLEAN_TRICK = auto()
    CAUGHT_ANYWAY = auto()
    PAY_NOW = auto()
    LOWEST_HOPE = auto()
    CLEAN_SO_FAR = auto()
    SAFE_LEAD = auto()
    LOW_LEAD = auto()
    DETECTIVE_LEAD = auto()
    TAKE_THE_LEAD = auto()
    HOPE_TO_BE_BEATEN = auto()

    # One move set against another.
    BID_MORE = auto()
    BID_LESS = auto()
    NAME_WITH_HIGHER = auto()
    KEEP_HEIR = auto()
    KEEP_BOY = auto()
    KEEP_STRONGER = auto()
    HARDER_TO_BEAT = auto()
    KEEP_MASK = auto()
    KEEP_LOW = auto()
    EASIER_TO_BEAT = auto()


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: tuple[Card, ...] = ()
    """Those that the move plays or discards."""
    suit: Suit | None = None
    figure: int = 0
    """A bid, or a number of points."""
    count: int = 0
    """A number of cards or of places already filled, or the bid that is set against `figure`."""
    spared: Card | None = None
    """The card of the move that this one is set against."""
    move: Move | None = None
    """The move itself, for a sure win, which any kind of move can be."""
