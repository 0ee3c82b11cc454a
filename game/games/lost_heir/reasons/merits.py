"""What the position alone says for a move in The Lost Heir, the strongest first."""

from collections.abc import Iterator

from game.bots.counting import held
from game.coach.reasons import CommonReason, Reason
from game.coach.trick_facts import TrickFacts
from game.games.lost_heir.reasons.kinds import HeirReason
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, CITIES, HEIR
from game.rules.moves import Accept, Bid, Card, Move, Play, Refuse, Seat, Suit

MAYOR = 7


class HeirTrickFacts(TrickFacts):
    view: LostHeirView

    def _best(self, cards: tuple[Card, ...]) -> int:
        return play.best(self.view.setup, self.view.trumps, cards)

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


def merits(view: LostHeirView, move: Move) -> Iterator[Reason]:
    if not isinstance(move, Play):
        return _answers(view, move) if isinstance(move, Accept | Refuse) else _calls(view, move)
    if view.trumps is None:
        return _first_leads(view, move.card)
    return _plays(HeirTrickFacts(view), move.card)


def _best_city(view: LostHeirView) -> tuple[Suit, int, bool]:
    """The longest city, its length, and whether that is well over a quarter of the hand."""
    city = max(CITIES, key=lambda each: (len(held(view, each)), sum(map(view.setup.rank, held(view, each)))))
    count = len(held(view, city))
    return city, count, count * len(CITIES) >= len(view.hand) + len(CITIES)


def _calls(view: LostHeirView, move: Move) -> Iterator[Reason]:
    setup, auction = view.setup, view.auction
    dealers = setup.side(view.dealer)
    city, count, long = _best_city(view)
    if isinstance(move, Bid):
        if dealers == view.side:
            yield Reason(HeirReason.PRICE_STAYS_HOME, figure=move.figure)
            return
        if long:
            yield Reason(HeirReason.BUY_LONG_CITY, suit=city, figure=move.figure, count=count)
        yield Reason(HeirReason.PRESS_DEALER, figure=move.figure)
        return
    least = auction.figure + 1
    if auction.bidder and setup.side(auction.bidder) == view.side:
        yield Reason(HeirReason.PARTNER_HOLDS_BID)
    if dealers != view.side and view.scores[dealers - 1] < setup.target <= view.scores[dealers - 1] + least:
        yield Reason(HeirReason.PRICE_REACHES_TARGET, figure=least)
    if not long:
        yield Reason(HeirReason.NO_LONG_CITY, count=count)
    yield Reason(
        HeirReason.FIGURE_AT_RISK if dealers == view.side else HeirReason.PRICE_GOES_TO_DEALER, figure=least
    )


def _answers(view: LostHeirView, move: Move) -> Iterator[Reason]:
    bidder, figure, score = view.auction.bidder, view.auction.figure, view.scores[view.side - 1]
    if isinstance(move, Refuse):
        city, count, long = _best_city(view)
        if long:
            yield Reason(HeirReason.KEEP_LONG_CITY, suit=city, figure=figure, count=count)
        yield Reason(HeirReason.KEEP_THE_CHOICE, figure=figure)
    elif bidder and view.setup.side(bidder) == view.side:
        yield Reason(HeirReason.SELL_TO_PARTNER, figure=figure)
    else:
        if score < view.setup.target <= score + figure:
            yield Reason(HeirReason.SELL_FOR_TARGET, figure=figure)
        yield Reason(HeirReason.SELL_FOR_PRICE, figure=figure)


def _first_leads(view: LostHeirView, card: Card) -> Iterator[Reason]:
    city = view.setup.suit(card)
    count = len(held(view, city))
    if count == _best_city(view)[1]:
        yield Reason(HeirReason.NAME_LONGEST, (card,), city, count=count)
    if view.setup.rank(card) == MAYOR:
        yield Reason(HeirReason.NAME_WITH_MAYOR, (card,), city)
    yield Reason(HeirReason.NAME_TRUMPS, (card,), city, count=count)


def _plays(facts: HeirTrickFacts, card: Card) -> Iterator[Reason]:
    view, setup = facts.view, facts.view.setup
    if len(view.legal) == 1:
        yield Reason(CommonReason.ONLY_CARD, (card,))
    if not facts.goes_ahead(card):
        kinds = _losing(facts, card)
    elif setup.suit(card) is None:
        kinds = _loose(facts, card)
    else:
        kinds = _winning(facts, card)
    for kind in kinds:
        yield Reason(kind, (card,), setup.suit(card))


def _loose(facts: HeirTrickFacts, card: Card) -> Iterator[HeirReason]:
    """The reasons for leading a loose card, which is the only way that it can be ahead."""
    if card == BOY:
        yield HeirReason.BOY_LEAD
    elif card == HEIR and any(map(facts.is_ours, facts.later)):
        yield HeirReason.HEIR_BEFORE_PARTNER
    yield HeirReason.LOOSE_LEAD


def _winning(facts: HeirTrickFacts, card: Card) -> Iterator[HeirReason]:
    view, setup, trick = facts.view, facts.view.setup, facts.view.trick
    city, sure = setup.suit(card), facts.is_sure(card)
    trump, led = city == view.trumps, play.city_led(setup, trick.cards)
    if HEIR in trick.cards or (card == HEIR and sure):
        yield HeirReason.CATCH_HEIR if sure else HeirReason.CHASE_HEIR
    rivals_may_hold = any(city not in facts.voids[seat] for seat in facts.rivals_after())
    if trump and not trick.cards and rivals_may_hold and facts.ranks(facts.unseen, city):
        yield HeirReason.DRAW_WITH_MASTER if sure else HeirReason.DRAW_TRUMPS
    if trump and led not in (None, city) and facts.ranks(view.hand, led):
        yield HeirReason.TRUMP_BY_CHOICE
    if sure:
        winners = [each for each in facts.playable if setup.suit(each) and facts.is_sure(each)]
        if trick.cards and len(winners) > 1 and card == min(winners, key=facts.cost):
            yield HeirReason.CHEAPEST_WINNER
        yield HeirReason.SURE_WINNER
        return
    if not trump and setup.rank(card) > max(facts.ranks(facts.unseen, city), default=-1):
        yield HeirReason.TOP_OF_CITY
    if not trump and not trick.cards and facts.ranks(view.hand, view.trumps):
        yield HeirReason.SPARE_TRUMPS
    if trick.cards:
        yield HeirReason.OVERTAKE if facts.is_ours(trick.winner) else HeirReason.GO_AHEAD


def _losing(facts: HeirTrickFacts, card: Card) -> Iterator[HeirReason]:
    trick = facts.view.trick
    partners = facts.is_ours(trick.winner)
    partner_after = any(map(facts.is_ours, facts.later))
    if card == HEIR and partners:
        yield HeirReason.HEIR_TO_PARTNER if facts.is_safe(card) else HeirReason.HEIR_ON_PARTNERS_CARD
    elif card == HEIR and partner_after:
        yield HeirReason.HEIR_BEFORE_PARTNER
    elif card == BOY and not partners:
        yield HeirReason.BOY_ON_RIVALS_CARD if partner_after else HeirReason.BOY_TO_RIVAL
    if BOY in trick.cards and HEIR not in (*trick.cards, card) and not partners:
        yield HeirReason.DODGE_BOY
    if partners:
        yield HeirReason.LEAVE_TO_PARTNER
    else:
        yield HeirReason.HOLD_BACK if any(map(facts.goes_ahead, facts.playable)) else HeirReason.CANNOT_WIN
