"""The guided game of The Lost Heir teaches a round as the bidder, and then one as a dealer who sells."""

from collections.abc import Iterator
from enum import Enum, auto

from game.bots import heuristics
from game.bots.counting import held
from game.coach.lessons.lessons import Lessons, Note, TableArea, Topic
from game.coach.lessons.script import Script
from game.games.lost_heir.rules.play import city_led
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.scoring import made
from game.games.lost_heir.rules.setup import BLANKS, HEIR, HeirItem
from game.rules.moves import Accept, Bid, Move, Pass, Suit
from game.rules.view import Phase
from game.words.language import _, number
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
    BLANK = auto()
    FEED_HEIR = auto()
    RESULT = auto()
    TARGET = auto()
    NEXT_DEAL = auto()
    DEALING = auto()
    ANSWER = auto()
    SELL_TO_PARTNER = auto()
    PARTNERS_PRICE = auto()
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
    if view.auction.bidder in view.setup.members(view.side):
        text = _("This offer is your partner’s: sell, and your side scores the price as well as its tricks.")
        yield Note(HeirTopic.SELL_TO_PARTNER, text, seat=view.auction.bidder)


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
    if blanks := tuple(card for card in view.hand if card in BLANKS):
        text = _("A blank scores nothing and loses to any city card, so it is a cheap way to let a trick go.")
        yield Note(HeirTopic.BLANK, text, blanks)
    if HEIR in view.hand:
        text = _(
            "The Heir cannot beat a city card, so hold him until you can add him to your partner’s trick."
        )
        yield Note(HeirTopic.FEED_HEIR, text, (HEIR,))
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
    side, contract = view.setup.side, view.auction.contract
    if contract and side(contract.seat) == view.side:
        points = made(view.setup, view.tricks, view.side)
        text = (
            _("Your side needed {figure} and made {points}, so the contract is home.")
            if points >= contract.figure
            else _("Your side needed {figure} but made {points}, so it scores nothing.")
        )
        yield Note(HeirTopic.RESULT, text.format(figure=contract.figure, points=number(points)))
        if contract.sold and side(view.dealer) == view.side and points >= contract.figure:
            text = _(
                "Selling to your partner added {figure} to your side’s score: that often decides a game."
            )
            yield Note(HeirTopic.PARTNERS_PRICE, text.format(figure=contract.figure), item=HeirItem.PRICE)
    if contract and contract.sold:
        text = _("The bid of {figure} is on the sheet, as the price that the dealer scores.")
        yield Note(Topic.SHEET, text.format(figure=contract.figure), item=HeirItem.PRICE)
    if view.setup.left_of(view.dealer) == view.seat:
        yield Note(HeirTopic.NEXT_DEAL, _("You deal next, and there is just one more decision to learn."))
    else:
        text = _("A real game goes on, round after round, until a side reaches {target}.")
        yield Note(HeirTopic.TARGET, text.format(target=view.setup.target))


def _unscripted(view: LostHeirView) -> Move:
    """The opponents make one low bid at most, so that a pupil who wants the contract gets it."""
    if view.phase is not Phase.BID:
        return heuristics.casual(view)
    if view.seat == view.dealer:
        return Accept()
    return Bid(_RIVAL_BID) if view.auction.figure < _RIVAL_BID else Pass()


_BUYING = Script(
    seed="lesson6388",
    calls=(Bid(3), Pass(), Pass(), Accept()),
    tricks=(
        "W7 W2 W4 W5",
        "BLANK1 M2 M5 M7",
        "H1 W1 H3 H6",
        "BOY H4 BLANK2 H2",
        "M4 HEIR M1 W3",
        "T6 H5 T1 T3",
        "W6 M6 T2 T4",
        "M3 H7 T7 T5",
    ),
)
_SELLING = Script(
    seed="lesson719",
    calls=(Pass(), Bid(5), Pass(), Pass(), Accept()),
    tricks=(
        "H1 M1 H2 H3",
        "BLANK1 T3 T7 T4",
        "T1 T5 H5 H6",
        "M3 M5 M2 M4",
        "W2 W3 W4 W6",
        "M6 BOY T6 M7",
        "T2 H4 W5 HEIR",
        "H7 W7 BLANK2 W1",
    ),
)

LESSONS = Lessons(notes=_notes, rounds=(_BUYING, _SELLING), dealer=4, unscripted=_unscripted)
