"""Whether the rest of a round can change no score, judged from one seat's view alone."""

from collections import Counter

from game.rules.lost_heir.position import LostHeirView
from game.rules.moves import Card
from game.rules.view import Phase, View


def settled(view: View) -> bool:
    """At the seat's turn, with more than one card to go."""
    if view.phase is not Phase.PLAY or not view.legal or len(view.hand) < 2:
        return False
    gathered = Counter(card for trick in view.tricks for card in trick.cards)
    left = Counter(view.setup.pack) - gathered
    others = list(left - Counter(view.hand))
    if isinstance(view, LostHeirView):
        return bool(view.trumps) and not view.stock and _takes_the_rest(view, others, view.trumps)
    # A Joker has no suit, and is feared as a trump would be.
    return not any(map(view.setup.worth, left)) or _takes_the_rest(view, others, None)


def _takes_the_rest(view: View, others: list[Card], trumps: str | None) -> bool:
    """On lead, with a hand whose cards all win in whatever order they are led."""
    setup = view.setup

    def may_beat(other: Card, card: Card) -> bool:
        if setup.suit(other) == setup.suit(card):
            return setup.rank(other) >= setup.rank(card)
        return setup.suit(other) == trumps

    if view.trick.cards or not all(map(setup.suit, view.hand)):
        return False
    return not any(may_beat(other, card) for card in view.hand for other in others)
