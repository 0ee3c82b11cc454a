"""The guided game of The Lost Heir teaches one round as a bidder, and then the dealer's choice."""

from collections.abc import Iterator
from enum import Enum, auto

from game.bots import heuristics
from game.bots.counting import held
from game.coach.lessons.lessons import Lessons, Note, TableArea, Topic
from game.games.lost_heir.rules.play import city_led
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import HeirItem
from game.rules.moves import Accept, Bid, Move, Pass, Suit
from game.rules.view import Phase
from game.words.language import _
from game.words.names import suit_name

_RIVAL_BID = 2
_LAST_CHANCE = 3
"""With this few cards left, a rule that has not come up is explained anyway."""


class HeirTopic(Enum):
    BOYS = auto()
    PRICE = auto()
    CONTRACT = auto()
    FIRST_LEAD = auto()
    TRUMPS = auto()
    TRUMP_FREELY = auto()
    MUST_TRUMP = auto()
    LOOSE = auto()
    NEXT_DEAL = auto()
    DEALING = auto()
    ANSWER = auto()
    OWN_LEAD = auto()


def _notes(view: LostHeirView) -> Iterator[Note]:
    if view.scored:
        yield from _sheet(view)
    elif view.phase is Phase.BID:
        yield from _dealing(view) if view.dealer == view.seat else _bidding(view)
    elif view.trumps:
        yield from _playing(view, view.trumps)
    elif view.dealer == view.seat:
        yield Note(HeirTopic.OWN_LEAD, _("The choice of trumps stays with you: your first lead names them."))
    else:
        yield from _contract(view)
        text = _("You lead, and the city of this first card will be trumps.")
        yield Note(HeirTopic.FIRST_LEAD, text, area=TableArea.NOTICE)


def _bidding(view: LostHeirView) -> Iterator[Note]:
    partner = next(seat for seat in view.setup.members(view.side) if seat != view.seat)
    text = _("Your partner sits opposite, and each trick that either of you takes scores 1.")
    yield Note(Topic.GOAL, text, seat=partner)
    text = _("Taking the Lost Heir in a trick gains 5, and taking the Wrong Boy loses 3.")
    yield Note(HeirTopic.BOYS, text, tuple(card for card in view.hand if view.setup.worth(card)))
    text = _("You bid to name trumps. A dealer who accepts scores that price, but nobody loses it.")
    yield Note(HeirTopic.PRICE, text, seat=view.dealer)


def _dealing(view: LostHeirView) -> Iterator[Note]:
    text = _("As dealer you do not bid: the best offer is made to you.")
    yield Note(HeirTopic.DEALING, text, seat=view.auction.bidder)
    text = _("Accept to score {figure}, or refuse to name trumps and have to make {figure} yourself.")
    yield Note(HeirTopic.ANSWER, text.format(figure=view.auction.figure), area=TableArea.NOTICE)


def _contract(view: LostHeirView) -> Iterator[Note]:
    if contract := view.auction.contract:
        text = (
            _("Your side must now make at least {figure}, or score nothing this round.")
            if view.setup.side(contract.seat) == view.side
            else _("The other side must now make at least {figure}, or score nothing this round.")
        )
        yield Note(HeirTopic.CONTRACT, text.format(figure=contract.figure), area=TableArea.NOTICE)


def _playing(view: LostHeirView, trumps: Suit) -> Iterator[Note]:
    text = _("The first lead made {city} trumps, and a trump beats any card of another city.")
    yield Note(HeirTopic.TRUMPS, text.format(city=suit_name(trumps)), area=TableArea.NOTICE)
    yield from _contract(view)
    if led := city_led(view.setup, view.trick.cards):
        yield from _following(view, led, trumps)
    if loose := held(view, None):
        text = _("A card with no city may be led, or thrown off when you can neither follow nor trump.")
        yield Note(HeirTopic.LOOSE, text, loose)
    if len(view.hand) <= _LAST_CHANCE:
        yield Note(HeirTopic.TRUMP_FREELY, _("In this game you may trump even when you are able to follow."))


def _following(view: LostHeirView, led: Suit, trumps: Suit) -> Iterator[Note]:
    city, followers, trumpers = suit_name(led), held(view, led), held(view, trumps)
    if followers:
        text = _("You must play the city led, {city}, or else a trump.")
        if led == trumps:
            text = _("Trumps were led, so you must play {city}, and the highest takes the trick.")
        yield Note(Topic.FOLLOW, text.format(city=city), followers)
    if followers and trumpers and led != trumps:
        text = _("Here is the odd rule: you may trump even though you could follow {city}.")
        yield Note(HeirTopic.TRUMP_FREELY, text.format(city=city), trumpers)
    elif trumpers and not followers:
        text = _("You cannot follow {city}, so you must play a trump.")
        yield Note(HeirTopic.MUST_TRUMP, text.format(city=city), trumpers)
    elif not followers:
        yield Note(Topic.THROW_OFF, _("You can neither follow nor trump, so you may throw off any card."))


def _sheet(view: LostHeirView) -> Iterator[Note]:
    if (contract := view.auction.contract) and contract.sold:
        text = _("The bid of {figure} is on the sheet, as the price that the dealer scores.")
        yield Note(Topic.SHEET, text.format(figure=contract.figure), item=HeirItem.PRICE)
    if view.setup.left_of(view.dealer) == view.seat:
        yield Note(HeirTopic.NEXT_DEAL, _("You deal next, and there is just one more decision to learn."))


def _opponent(view: LostHeirView) -> Move:
    """The opponents make one low bid, so that the person can win the first auction and answer the second."""
    if view.phase is not Phase.BID:
        return heuristics.casual(view)
    if view.seat == view.dealer:
        return Accept()
    return Bid(_RIVAL_BID) if view.auction.figure < _RIVAL_BID else Pass()


LESSONS = Lessons(
    notes=_notes,
    seed="guide779",
    dealer=4,
    opponent=_opponent,
    # A second deal teaches the dealer's choice, and needs only one trick.
    is_last_round=lambda view: view.dealer == view.seat,
    ends_early=lambda view: view.dealer == view.seat and bool(view.tricks),
)
