"""The beginner at The Lost Heir takes any trick that it can, and counts no cards."""

from game.bots.counting import playable
from game.games.lost_heir.opponents.valuation import best_trumps
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import HEIR
from game.rules.moves import Accept, Bid, Call, Card, Pass


def call(view: LostHeirView) -> Call:
    """The beginner accepts any price, and bids higher the longer its best city is."""
    setup, auction = view.setup, view.auction
    if view.seat == view.dealer:
        return Accept()
    if auction.bidder and setup.side(auction.bidder) == view.side:
        return Pass()
    length = sum(setup.suit(card) == best_trumps(view) for card in view.hand)
    return Bid(auction.figure + 1) if auction.figure < length - len(view.hand) // 4 else Pass()


def card(view: LostHeirView) -> Card:
    setup, trick = view.setup, view.trick
    cards = playable(view)
    if view.trumps is None:
        return max((each for each in cards if setup.suit(each) == best_trumps(view)), key=setup.rank)
    if not trick.cards:
        return max(cards, key=setup.rank)
    assert trick.winner
    if setup.side(trick.winner) == view.side:
        return min(cards, key=lambda each: (each != HEIR, setup.rank(each), -setup.worth(each)))
    winning = [
        each for each in cards if play.best(setup, view.trumps, (*trick.cards, each)) == len(trick.cards)
    ]
    if winning:
        return max(winning, key=setup.rank)
    return min(cards, key=lambda each: (setup.worth(each), setup.rank(each)))
