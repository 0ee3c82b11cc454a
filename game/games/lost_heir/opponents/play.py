"""The casual player weighs what a card may win now against what it is worth if kept."""

from collections.abc import Callable, Sequence
from functools import cache

from game.bots.counting import held, playable
from game.games.lost_heir.opponents import stakes
from game.games.lost_heir.opponents.odds import Odds
from game.games.lost_heir.opponents.valuation import best_trumps, strength
from game.games.lost_heir.rules import scoring
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, CITIES, HEIR
from game.rules.moves import Card, Move, Play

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
PROMISE = 0.5  # A hand takes this share of what its cards are worth if kept.
EVERY_POINT = 0.05  # This keeps a side playing properly when its score can no longer change.


def cards(view: LostHeirView) -> dict[Move, float]:
    if view.trumps:
        return _rated(Odds(view, view.trumps), playable(view))
    # The first lead names trumps, so the city matters more than the card.
    merits: dict[Move, float] = {}
    strengths = {city: strength(view, city) for city in CITIES if held(view, city)}
    strongest = max(strengths.values())
    for city in sorted(strengths, key=lambda city: city != best_trumps(view)):
        rated = _rated(Odds(view, city), held(view, city))
        loss = max(rated.values()) + strongest - strengths[city]
        merits |= {move: merit - loss for move, merit in rated.items()}
    return merits


def _rated(odds: Odds, cards: Sequence[Card]) -> dict[Move, float]:
    view, setup = odds.view, odds.view.setup
    kept = {card: _value_kept(odds, card) for card in view.hand}
    worth = _outlook(odds, sum(kept.values()))
    merits: dict[Move, float] = {}
    for card in cards:
        trick = (*view.trick.cards, card)
        stake = 1.0 + sum(map(setup.worth, trick))
        ours = odds.ours(card, wanted=stake > 0)
        if setup.suit(BOY) is None:
            stake += BOY_RISK * setup.worth(BOY) * odds.thrown_in(BOY, setup.suit(trick[0]))
        drawing = not view.trick.cards and setup.suit(card) == odds.trumps and odds.outstanding(odds.trumps)
        later = (DRAWING if drawing else 0) - kept[card]
        merits[Play(card)] = ours * worth(later + stake) + (1 - ours) * worth(later)
    return merits


def _outlook(odds: Odds, hand: float) -> Callable[[float], float]:
    """Return what it is worth to take so many points more than the hand promises.

    The curve is steep where a contract or the game is decided. So a side that needs one trick takes it
    safely, and a side that needs many takes risks.
    """
    view, setup = odds.view, odds.view.setup
    made = [scoring.made(setup, view.tricks, side) for side in setup.sides]
    left = stakes.points_left(view)
    to_come = left - 1 - sum(map(setup.worth, view.trick.cards))
    own = PROMISE * hand
    expected = own + (to_come - own) / 3 * setup.partners
    spread = 1 + (len(view.hand) + view.stock // 2) // 3 + 2 * (HEIR in odds.unseen) + (BOY in odds.unseen)

    @cache
    def exactly(points: int) -> float:
        outcome = stakes.shared_out(view, made, points, left - points)
        return stakes.worth(view, stakes.scored(view, view.auction.contract, outcome))

    def about(points: int) -> float:
        return sum(map(exactly, range(points - spread + 1, points + spread))) / (2 * spread - 1)

    def worth(more: float) -> float:
        whole, part = divmod(expected + more, 1)
        return (1 - part) * about(int(whole)) + part * about(int(whole) + 1) + EVERY_POINT * more

    return worth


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
