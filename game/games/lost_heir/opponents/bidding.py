"""The casual player's bids and answers as dealer. A bid is a price that the dealer scores, not a forecast."""

from game.bots.counting import best
from game.games.lost_heir.opponents.valuation import Prospects, prospects
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Accept, Bid, Call, Pass, Refuse


def call(view: LostHeirView) -> Call:
    hand = prospects(view)
    if view.seat == view.dealer:
        return _answer(view, hand)
    if view.setup.side(view.dealer) == view.side:
        return _bid_to_partner(view, hand)
    return _bid_to_rival(view, hand)


def _bid_to_rival(view: LostHeirView, hand: Prospects) -> Call:
    setup, auction = view.setup, view.auction
    figure = auction.figure + 1
    if auction.bidder and setup.side(auction.bidder) == view.side:
        return Pass()
    if view.scores[setup.side(view.dealer) - 1] + figure >= setup.target:
        return Pass()
    cost = figure / (len(setup.sides) - 1) + hand.forfeit(figure, setup.figure_only)
    return Bid(figure) if hand.edge > cost else Pass()


def _bid_to_partner(view: LostHeirView, hand: Prospects) -> Call:
    def gain(figure: int) -> float:
        return figure * hand.chance(figure) - hand.forfeit(figure, view.setup.figure_only)

    figure = best(range(view.auction.figure + 1, view.setup.highest_bid + 1), gain)
    return Bid(figure) if gain(figure) > 0 else Pass()


def _answer(view: LostHeirView, hand: Prospects) -> Call:
    setup, auction = view.setup, view.auction
    assert auction.bidder
    if setup.side(auction.bidder) == view.side:
        return Accept()
    if view.scores[view.side - 1] + auction.figure >= setup.target:
        return Accept()
    keeping = hand.edge - hand.forfeit(auction.figure, setup.figure_only)
    return Refuse() if keeping > auction.figure else Accept()
