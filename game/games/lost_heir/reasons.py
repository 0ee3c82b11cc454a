"""All that can truly be said for a move in The Lost Heir, the most telling first."""

from collections.abc import Iterator

from game.coach.outlook import Outlook
from game.coach.why import Reason, Why
from game.games.lost_heir.opponents.odds import voids
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, CITIES, HEIR
from game.rules.moves import Accept, Bid, Card, Move, Play, Refuse, Seat, Suit

MAYOR = 7


class LostHeirOutlook(Outlook):
    view: LostHeirView

    def _best(self, cards: tuple[Card, ...]) -> int:
        return play.best(self.view.setup, self.view.trumps, cards)

    def _shown_voids(self) -> dict[Seat, set[Suit]]:
        return voids(self.view)

    def rivals_after(self) -> list[Seat]:
        return [seat for seat in self.later if not self.is_ours(seat)]

    def is_sure(self, card: Card) -> bool:
        """Whether this seat's side must take the trick with this card, or with a better one of its own."""
        return self.goes_ahead(card) and self.is_safe(card)

    def is_safe(self, card: Card) -> bool:
        """Whether no rival can change who has the trick after this card."""
        return not self.beaters(card, self.rivals_after())

    def cost(self, card: Card) -> tuple[bool, int]:
        return self.view.setup.suit(card) == self.view.trumps, self.view.setup.rank(card)


def reasons(view: LostHeirView, move: Move) -> Iterator[Reason]:
    if not isinstance(move, Play):
        return _answers(view, move) if isinstance(move, Accept | Refuse) else _calls(view, move)
    if view.trumps is None:
        return _first_leads(view, move.card)
    return _plays(LostHeirOutlook(view), move.card)


def _length(view: LostHeirView, city: Suit | None) -> int:
    return sum(view.setup.suit(card) == city for card in view.hand)


def _best_city(view: LostHeirView) -> tuple[Suit, int, bool]:
    """The longest city, its length, and whether that is well over a quarter of the hand."""

    def merit(city: Suit) -> tuple[int, int]:
        ranks = [view.setup.rank(card) for card in view.hand if view.setup.suit(card) == city]
        return len(ranks), sum(ranks)

    city = max(CITIES, key=merit)
    count = _length(view, city)
    return city, count, count * len(CITIES) >= len(view.hand) + len(CITIES)


def _calls(view: LostHeirView, move: Move) -> Iterator[Reason]:
    setup, auction = view.setup, view.auction
    dealers = setup.side(view.dealer)
    city, count, long = _best_city(view)
    if isinstance(move, Bid):
        if dealers == view.side:
            yield Reason(Why.PRICE_STAYS_HOME, figure=move.figure)
            return
        if long:
            yield Reason(Why.BUY_LONG_CITY, suit=city, figure=move.figure, count=count)
        yield Reason(Why.PRESS_DEALER, figure=move.figure)
        return
    least = auction.figure + 1
    if auction.bidder and setup.side(auction.bidder) == view.side:
        yield Reason(Why.PARTNER_HOLDS_BID)
    if dealers != view.side and view.scores[dealers - 1] < setup.target <= view.scores[dealers - 1] + least:
        yield Reason(Why.PRICE_REACHES_TARGET, figure=least)
    if not long:
        yield Reason(Why.NO_LONG_CITY, count=count)
    yield Reason(Why.FIGURE_AT_RISK if dealers == view.side else Why.PRICE_GOES_TO_DEALER, figure=least)


def _answers(view: LostHeirView, move: Move) -> Iterator[Reason]:
    bidder, figure, score = view.auction.bidder, view.auction.figure, view.scores[view.side - 1]
    if isinstance(move, Refuse):
        city, count, long = _best_city(view)
        if long:
            yield Reason(Why.KEEP_LONG_CITY, suit=city, figure=figure, count=count)
        yield Reason(Why.KEEP_THE_CHOICE, figure=figure)
    elif bidder and view.setup.side(bidder) == view.side:
        yield Reason(Why.SELL_TO_PARTNER, figure=figure)
    else:
        if score < view.setup.target <= score + figure:
            yield Reason(Why.SELL_FOR_TARGET, figure=figure)
        yield Reason(Why.SELL_FOR_PRICE, figure=figure)


def _first_leads(view: LostHeirView, card: Card) -> Iterator[Reason]:
    city = view.setup.suit(card)
    count = _length(view, city)
    if count == _best_city(view)[1]:
        yield Reason(Why.NAME_LONGEST, (card,), city, count=count)
    if view.setup.rank(card) == MAYOR:
        yield Reason(Why.NAME_WITH_MAYOR, (card,), city)
    yield Reason(Why.NAME_TRUMPS, (card,), city, count=count)


def _plays(outlook: LostHeirOutlook, card: Card) -> Iterator[Reason]:
    view, setup = outlook.view, outlook.view.setup
    if len(view.legal) == 1:
        yield Reason(Why.ONLY_CARD, (card,))
    if not outlook.goes_ahead(card):
        whys = _losing(outlook, card)
    elif setup.suit(card) is None:
        whys = _loose(outlook, card)
    else:
        whys = _winning(outlook, card)
    count = len(outlook.beaters(card, outlook.rivals_after()))
    for why in whys:
        yield Reason(why, (card,), setup.suit(card), count=count if why is Why.BEATABLE else 0)


def _loose(outlook: LostHeirOutlook, card: Card) -> Iterator[Why]:
    """A loose card goes ahead only when it is led."""
    if card == BOY:
        yield Why.BOY_LEAD
    elif card == HEIR and any(map(outlook.is_ours, outlook.later)):
        yield Why.HEIR_BEFORE_PARTNER
    yield Why.LOOSE_LEAD


def _winning(outlook: LostHeirOutlook, card: Card) -> Iterator[Why]:
    view, setup, trick = outlook.view, outlook.view.setup, outlook.view.trick
    city, sure = setup.suit(card), outlook.is_sure(card)
    trump, led = city == view.trumps, play.city_led(setup, trick.cards)
    if HEIR in trick.cards or (card == HEIR and sure):
        yield Why.CATCH_HEIR if sure else Why.CHASE_HEIR
    rivals_may_hold = any(city not in outlook.voids[seat] for seat in outlook.rivals_after())
    if trump and not trick.cards and rivals_may_hold and outlook.ranks(outlook.unseen, city):
        yield Why.DRAW_WITH_MASTER if sure else Why.DRAW_TRUMPS
    if trump and led not in (None, city) and outlook.ranks(view.hand, led):
        yield Why.TRUMP_BY_CHOICE
    if sure:
        winners = [each for each in outlook.playable if setup.suit(each) and outlook.is_sure(each)]
        if trick.cards and len(winners) > 1 and card == min(winners, key=outlook.cost):
            yield Why.CHEAPEST_WINNER
        yield Why.SURE_WINNER
        return
    if not trump and setup.rank(card) > max(outlook.ranks(outlook.unseen, city), default=-1):
        yield Why.TOP_OF_CITY
    if not trump and not trick.cards and outlook.ranks(view.hand, view.trumps):
        yield Why.SPARE_TRUMPS
    if trick.cards and not outlook.is_ours(trick.winner):
        yield Why.GO_AHEAD
    yield Why.BEATABLE


def _losing(outlook: LostHeirOutlook, card: Card) -> Iterator[Why]:
    trick = outlook.view.trick
    partners = outlook.is_ours(trick.winner)
    partner_after = any(map(outlook.is_ours, outlook.later))
    if card == HEIR and partners:
        yield Why.HEIR_TO_PARTNER if outlook.is_safe(card) else Why.HEIR_ON_PARTNERS_CARD
    elif card == HEIR and partner_after:
        yield Why.HEIR_BEFORE_PARTNER
    elif card == BOY and not partners:
        yield Why.BOY_ON_RIVALS_CARD if partner_after else Why.BOY_TO_RIVAL
    if BOY in trick.cards and HEIR not in (*trick.cards, card) and not partners:
        yield Why.DODGE_BOY
    if partners:
        yield Why.LEAVE_TO_PARTNER
    else:
        yield Why.HOLD_BACK if any(map(outlook.goes_ahead, outlook.playable)) else Why.CANNOT_WIN
