"""A call's hint says what the hand is likely to make with which trumps, and what the dealer would score."""

from game.bots.forecast import Forecast
from game.coach.reasons import Reason
from game.games.lost_heir.reasons.kinds import HeirOutlook
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Accept, Bid, Move, Pass, Refuse


def outlook(view: LostHeirView, move: Move, on_lead: Forecast) -> Reason:
    side, auction, likely = view.setup.side, view.auction, round(on_lead.taken)
    figure = move.figure if isinstance(move, Bid) else auction.figure + (move == Pass())
    own_deal = side(view.dealer) == view.side
    own_bid = auction.bidder is not None and side(auction.bidder) == view.side
    match move:
        case Refuse():
            kind = HeirOutlook.REFUSE
        case Accept():
            kind = HeirOutlook.SELL_TO_PARTNER if own_bid else HeirOutlook.SELL
        case Bid() if own_deal:
            kind = HeirOutlook.BID_TO_PARTNER
        case Bid():
            kind = HeirOutlook.BID if likely >= figure else HeirOutlook.PRESS
        case _ if own_bid:
            kind = HeirOutlook.LEAVE_TO_PARTNER
        case _ if own_deal:
            kind = HeirOutlook.LEAVE_TO_DEALER
        case _:
            kind = HeirOutlook.TOO_DEAR if likely > figure else HeirOutlook.TOO_WEAK
    return Reason(kind, suit=view.setup.suit(on_lead.first_card), figure=figure, count=likely)
