"""The casual player's bids and answers as dealer. A bid is a price that the dealer scores, not a forecast."""

from game.games.lost_heir.opponents import stakes
from game.games.lost_heir.opponents.valuation import Prospects, prospects
from game.games.lost_heir.rules.auction import Contract
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Accept, Bid, Move, Pass, Refuse

AGAINST_A_PARTNER = -4
"""The rating of outbidding or refusing a partner, which is never worth it for points alone."""


def calls(view: LostHeirView) -> dict[Move, float]:
    """Rate each call against passing or accepting. The surer the game is, the less points count."""
    hand, auction = prospects(view), view.auction
    answering = view.seat == view.dealer
    standing = Contract(auction.bidder, auction.figure, sold=True) if auction.bidder else None
    leader = auction.bidder or view.dealer
    behind = 0 if view.setup.side(leader) == view.side else hand.edge / 2
    waiting = _expected_result(view, standing, hand.mean - behind, hand.spread)
    merits: dict[Move, float] = {Accept() if answering else Pass(): 0}
    for move, (figure, gain) in (_refusal(view, hand) if answering else _bids(view, hand)).items():
        acting = _expected_result(view, Contract(view.seat, figure, not answering), hand.mean, hand.spread)
        merits[move] = gain * (1 - max(waiting, 0)) ** 2 + stakes.GAME * (acting - waiting)
    return merits


def _expected_result(view: LostHeirView, contract: Contract | None, mean: float, spread: int) -> float:
    setup, left = view.setup, stakes.points_left(view)
    if max(view.scores) + left + 3 + (contract.figure if contract else 0) < setup.target:
        return 0
    nothing, ours = [0] * len(setup.sides), range(round(mean) - spread, round(mean) + spread + 1)
    outcomes = (stakes.shared_out(view, nothing, made, left - made) for made in ours)
    return sum(stakes.result(view, stakes.scored(view, contract, made)) for made in outcomes) / len(ours)


def _bids(view: LostHeirView, hand: Prospects) -> dict[Move, tuple[int, float]]:
    """Each bid's figure, and the points that it gains."""
    setup, auction = view.setup, view.auction
    dealers = setup.side(view.dealer)
    gains: dict[Move, tuple[int, float]] = {}
    for figure in range(auction.figure + 1, setup.highest_bid + 1):
        if dealers == view.side:
            gain = figure * hand.chance(figure)
        elif view.scores[dealers - 1] + figure >= setup.target and dealers not in view.winners:
            break
        else:
            gain = (AGAINST_A_PARTNER if _partner_bids(view) else hand.edge) - figure / (len(setup.sides) - 1)
        gains[Bid(figure)] = figure, gain - hand.forfeit(figure, setup.figure_only)
    return gains


def _refusal(view: LostHeirView, hand: Prospects) -> dict[Move, tuple[int, float]]:
    figure = view.auction.figure
    keeping = AGAINST_A_PARTNER if _partner_bids(view) else hand.edge
    return {Refuse(): (figure, keeping - hand.forfeit(figure, view.setup.figure_only) - figure)}


def _partner_bids(view: LostHeirView) -> bool:
    bidder = view.auction.bidder
    return bidder is not None and view.setup.side(bidder) == view.side
