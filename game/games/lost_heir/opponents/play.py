"""The casual player weighs what a card may win now against what it is worth if kept."""

from game.bots.counting import best, playable
from game.games.lost_heir.opponents.odds import Odds
from game.games.lost_heir.opponents.valuation import best_trumps
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, HEIR
from game.rules.moves import Card

# These weights are tuned together. The first group is what a card is worth if kept, in tricks.
TRUMP = 0.55
TOP_TRUMP = 1.05  # The best trump left is worth this much more.
GUARD = 0.37  # A high trump gains this too while it may yet catch the Heir.
SIDE_SUIT = 0.69  # This is the worth of the best card left in another city.
SUITLESS = -0.2
RANK = 0.01  # This breaks ties towards playing low.
HEIR_KEPT = 0.44  # This and the next are shares of the card's own points.
BOY_KEPT = 0.11
# These weights apply to a card that is played.
DRAWING = 0.66  # This rewards leading trumps while others may hold some.
BOY_RISK = 0.96  # This weighs the risk that the Wrong Boy is thrown on the trick.


def card(view: LostHeirView) -> Card:
    setup = view.setup
    odds = Odds(view, view.trumps or best_trumps(view))
    cards = playable(view)
    if view.trumps is None:
        cards = [each for each in cards if setup.suit(each) == odds.trumps]
    return best(cards, lambda each: _value_played(odds, each) - _value_kept(odds, each))


def _value_played(odds: Odds, card: Card) -> float:
    view, setup = odds.view, odds.view.setup
    cards = (*view.trick.cards, card)
    stake = 1.0 + sum(map(setup.worth, cards))
    ours = odds.ours(card, wanted=stake > 0)
    if setup.suit(BOY) is None:
        stake += BOY_RISK * setup.worth(BOY) * odds.thrown_in(BOY, setup.suit(cards[0]))
    drawing = not view.trick.cards and setup.suit(card) == odds.trumps and odds.outstanding(odds.trumps)
    return ours * stake + (DRAWING if drawing else 0)


def _value_kept(odds: Odds, card: Card) -> float:
    setup = odds.view.setup
    city, rank = setup.suit(card), setup.rank(card)
    if card == HEIR:
        return HEIR_KEPT * setup.worth(card)
    if card == BOY:
        return BOY_KEPT * setup.worth(card)
    if city is None:
        return SUITLESS
    height = 1 / (1 + odds.outstanding(city, above=rank))
    if city == odds.trumps:
        return TRUMP + (TOP_TRUMP + GUARD * (HEIR in odds.unseen)) * height + RANK * rank
    return SIDE_SUIT * height + RANK * rank
