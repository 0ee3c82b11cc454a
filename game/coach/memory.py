"""The memory aid's facts: what a player with a perfect memory would know from their view."""

from collections import Counter
from enum import Enum, auto

from game.bots.opponents import opponents_of
from game.rules.moves import Card, Seat, Suit
from game.rules.view import View


class Whereabouts(Enum):
    UNSEEN = auto()
    DISCARDED = auto()
    """This seat discarded the card and has not seen it since, so it is still in play."""
    HELD = auto()
    PLAYED = auto()


def whereabouts(view: View) -> dict[Card, list[Whereabouts]]:
    """The whereabouts of each copy of every card in the pack."""
    played = Counter(card for trick in (*view.tricks, view.trick) for card in trick.cards)
    found = {}
    for card, copies in Counter(view.setup.pack).items():
        known = [Whereabouts.PLAYED] * played[card] + [Whereabouts.HELD] * view.hand.count(card)
        # A card may come back to be discarded again, so only twins discarded together are known to be two.
        discarded = max((pair.count(card) for pair in view.discards), default=0)
        known += [Whereabouts.DISCARDED] * (discarded - len(known))
        found[card] = known + [Whereabouts.UNSEEN] * (copies - len(known))
    return found


def voids(view: View) -> dict[Seat, list[Suit]]:
    """The suits that each other seat has shown it lacks, clockwise from this one."""
    shown = opponents_of(view.setup.game).voids(view)
    others = view.setup.round_from(view.seat)[1:]
    return {seat: [suit for suit in view.setup.suits if suit in shown[seat]] for seat in others}
