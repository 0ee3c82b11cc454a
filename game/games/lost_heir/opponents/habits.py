"""How each character plays The Lost Heir. The game's `texts` say the same in words."""

from game.bots.counting import held
from game.bots.habits import Habit, Habits, Leeway
from game.games.lost_heir.opponents.proof import near_the_end
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, HEIR, HOME_CITY
from game.rules.characters import Character
from game.rules.moves import Accept, Bid, Card, Move, Pass, Play, Refuse
from game.rules.view import Phase

_HALIFAX = "H"
_ONE_ROUND = 8
"""A side that lacks only so many points will probably go out in this round."""


def _raise(view: LostHeirView, move: Move) -> int:
    return move.figure - view.auction.figure if isinstance(move, Bid) else 0


def _rival_bids(view: LostHeirView) -> bool:
    bidder = view.auction.bidder
    return bidder is not None and view.setup.side(bidder) != view.side


def _overbids(view: LostHeirView, move: Move) -> float:
    return min(move.figure, 7) + 3 if isinstance(move, Bid) else 0


def _bids_low(view: LostHeirView, move: Move) -> float:
    return -min(_raise(view, move), 4)


def _jumps(view: LostHeirView, move: Move) -> float:
    return _raise(view, move) > 1


def _opens(view: LostHeirView, move: Move) -> float:
    return isinstance(move, Bid) and not view.auction.bidder


def _contests(view: LostHeirView, move: Move) -> float:
    return isinstance(move, Bid) and _rival_bids(view)


def _refuses(view: LostHeirView, move: Move) -> float:
    return move == Refuse() and _rival_bids(view)


def _sells(view: LostHeirView, move: Move) -> float:
    return move == Accept() and _rival_bids(view)


def _passes(_view: LostHeirView, move: Move) -> float:
    return move == Pass()


def _plainly(_view: LostHeirView, _move: Move) -> float:
    return 0


def _is_trump(view: LostHeirView, card: Card) -> bool:
    return view.trumps is not None and view.setup.suit(card) == view.trumps


def _takes(view: LostHeirView, card: Card) -> bool:
    return play.best(view.setup, view.trumps, (*view.trick.cards, card)) == len(view.trick.cards)


def _length(view: LostHeirView, card: Card) -> int:
    city = view.setup.suit(card)
    return len(held(view, city)) if city else 0


def _leads_trumps(view: LostHeirView, card: Card) -> float:
    return _is_trump(view, card) * (20 * (not view.trick.cards) + view.setup.rank(card))


def _saves_trumps(view: LostHeirView, card: Card) -> float:
    """Of the other cards, the highest go first, so that the lead is kept without a trump."""
    return -20 if _is_trump(view, card) else view.setup.rank(card) * (not view.trick.cards)


def _trumps_in(view: LostHeirView, card: Card) -> float:
    return bool(view.trick.cards) and _is_trump(view, card) and _takes(view, card)


def _grabs(view: LostHeirView, card: Card) -> float:
    return _takes(view, card) if view.trick.cards else view.setup.rank(card) == 7


def _long_city(view: LostHeirView, card: Card) -> float:
    return _length(view, card)


def _plays_high(view: LostHeirView, card: Card) -> float:
    return view.setup.rank(card)


def _same_city(view: LostHeirView, card: Card) -> float:
    trick = view.trick if view.trick.cards or not view.tricks else view.tricks[-1]
    return bool(trick.cards) and view.setup.suit(card) == play.city_led(view.setup, trick.cards)


def _plays_low(view: LostHeirView, card: Card) -> float:
    return -view.setup.rank(card)


def _short_city(view: LostHeirView, card: Card) -> float:
    if not view.trumps:
        return view.setup.suit(card) == _HALIFAX
    return -min(_length(view, card) or 3, 3) if not _is_trump(view, card) else -3


def _saves_loose_cards(_view: LostHeirView, card: Card) -> float:
    return card not in HOME_CITY


def _ducks(view: LostHeirView, card: Card) -> float:
    trick = view.trick.cards
    return -_takes(view, card) if trick and not any(map(view.setup.worth, trick)) else 0


def _decisive(view: LostHeirView) -> bool:
    if view.phase is Phase.BID:
        return max(view.scores) + _ONE_ROUND >= view.setup.target
    trick = view.trick.cards
    return near_the_end(view) or HEIR in trick or BOY in trick or bool(trick and Play(BOY) in view.legal)


HABITS = Habits(
    of={
        Character.ASHBY: Habit(_overbids, _leads_trumps, card_share=0.8),
        Character.PELL: Habit(_bids_low, _saves_trumps, card_share=0.7),
        Character.FORTIER: Habit(_jumps, _trumps_in),
        Character.QUILL: Habit(_opens, _grabs),
        Character.RAO: Habit(_plainly, _long_city, card_share=0.65),
        Character.MARSH: Habit(_refuses, _plays_high, card_share=0.15),
        Character.OKAFOR: Habit(_contests, _same_city, card_share=0.9),
        Character.CHEN: Habit(_sells, _plays_low, card_share=0.5),
        Character.LINDQVIST: Habit(_plainly, _short_city, card_share=0.65),
        Character.DUVAL: Habit(_plainly, _saves_loose_cards),
        Character.TIBBS: Habit(_passes, _ducks, card_share=0.75),
    },
    unsearched=Leeway(opening=2, card=1.1),
    searched=Leeway(opening=0.4, card=0.1),
    suspended=_decisive,
)
