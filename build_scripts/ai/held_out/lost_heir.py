"""The held-out players at The Lost Heir. For measuring only: do not read this while tuning an opponent."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.counting import held, playable, still_to_play, unseen
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, CITIES, HEIR
from game.rules.moves import Accept, Bid, Card, Move, Pass, Refuse, Suit

Habit = Callable[[LostHeirView, Card], float]
"""How much a player likes a card for some purpose."""


@dataclass(frozen=True)
class Style:
    tricks: Habit
    """The tricks that a card is counted for, apart from length in trumps."""
    caution: float
    jumps: bool
    lead: Habit
    throw: Habit
    ruffs: bool
    """Whether to spend a trump on a trick that holds nothing."""


def _length(view: LostHeirView, card: Card) -> int:
    return len(held(view, view.setup.suit(card)))


def _trump(view: LostHeirView, card: Card) -> bool:
    return view.setup.suit(card) == view.trumps


def _master(view: LostHeirView, card: Card) -> bool:
    suit, rank = view.setup.suit, view.setup.rank
    return not any(suit(other) == suit(card) and rank(other) > rank(card) for other in unseen(view))


def _draw_trumps(view: LostHeirView, card: Card) -> float:
    if _master(view, card):
        return 20 + _trump(view, card)
    return _length(view, card) - view.setup.rank(card) / 2 - 5 * _trump(view, card)


STYLES = (
    Style(
        tricks=lambda view, card: {7: 0.9, 6: 0.5}.get(view.setup.rank(card), 0),
        caution=1.0,
        jumps=False,
        lead=_draw_trumps,
        throw=lambda view, card: -view.setup.rank(card),
        ruffs=True,
    ),
    Style(
        tricks=lambda view, card: max(view.setup.rank(card) - 4, 0) / 4,
        caution=1.5,
        jumps=True,
        lead=lambda view, card: view.setup.rank(card) + 4 * _master(view, card) - 9 * _trump(view, card),
        throw=lambda view, card: -view.setup.rank(card) - 2 * _length(view, card),
        ruffs=False,
    ),
    Style(
        tricks=lambda view, card: 0.5 * (view.setup.rank(card) + _length(view, card) >= 8),
        caution=0.5,
        jumps=False,
        lead=lambda view, card: view.setup.rank(card) + _length(view, card) + 3 * _master(view, card),
        throw=lambda view, card: _length(view, card) - view.setup.rank(card) - 5 * _master(view, card),
        ruffs=True,
    ),
)


def _best_city(view: LostHeirView) -> Suit:
    return max(CITIES, key=lambda city: sum(5 + view.setup.rank(card) for card in held(view, city)))


def call(view: LostHeirView, style: Style) -> Move:
    """Bid up to what the hand seems to be worth, and as dealer keep a contract that it can make."""
    setup, figure = view.setup, view.auction.figure
    tricks = sum(style.tricks(view, card) for card in view.hand if setup.suit(card))
    tricks += 0.8 * (len(held(view, _best_city(view))) - len(view.hand) / 4)
    worth = tricks * (2 if setup.stock else 1) + 2 * setup.partners - style.caution
    limit = min(round(worth), setup.highest_bid)
    partners_bid = view.auction.bidder in setup.members(view.side)
    if Accept() in view.legal:
        return Refuse() if not partners_bid and limit >= 2 * figure + 1 else Accept()
    if setup.side(view.dealer) != view.side and not setup.figure_only:
        limit -= limit // 3  # The price goes to an opponent.
    if partners_bid or limit <= figure:
        return Pass()
    return Bid(limit if style.jumps or setup.figure_only else figure + 1)


def plays(view: LostHeirView, style: Style) -> list[Card]:
    """The playable cards, best first."""
    setup, trick, later = view.setup, view.trick, still_to_play(view)
    stake = 1 + sum(map(setup.worth, trick.cards))
    heir_may_fall = bool(later) and HEIR in unseen(view)

    def lead(card: Card) -> float:
        if view.trumps is None:
            top = setup.rank(card) if style.ruffs or _master(view, card) else -setup.rank(card)
            return 20 * (setup.suit(card) == _best_city(view)) - 10 * (card == HEIR) + top
        return style.lead(view, card) if setup.rank(card) else -20 - setup.worth(card)

    def follow(card: Card) -> float:
        rank, trump = setup.rank(card), _trump(view, card)
        ours = trick.winner in setup.members(view.side)
        wins = play.best(setup, view.trumps, (*trick.cards, card)) == len(trick.cards)
        top = card if wins else trick.cards[play.best(setup, view.trumps, trick.cards)]
        safe = not later or (_trump(view, top) and _master(view, top))
        if card == HEIR:
            return 90 if (ours or wins) and (safe or _trump(view, top)) else -90
        if card == BOY:
            return -80 if ours or wins else 40
        if wins and stake < 0:
            return -60 - rank
        if wins and stake > 1 and not (ours and not later):
            return 60 + (rank + 10 * trump if later else -rank - 10 * trump)
        if wins and not ours and (style.ruffs or not trump or not later):
            high = _master(view, card) and (heir_may_fall or not trump) and bool(later)
            return 30 - 10 * trump + (rank if high else -rank)
        return style.throw(view, card) - 15 * trump

    return sorted(playable(view), key=follow if trick.cards else lead, reverse=True)
