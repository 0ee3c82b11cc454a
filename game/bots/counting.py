"""Card counting: what a seat has not seen, and who may hold it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

from game.rules.moves import Card, Play, Seat, Suit
from game.rules.view import View

T = TypeVar("T")


def unseen(view: View) -> list[Card]:
    """The cards neither played nor in this hand."""
    cards = Counter(view.setup.pack)
    cards.subtract(view.hand)
    cards.subtract(card for trick in (*view.tricks, view.trick) for card in trick.cards)
    return list(cards.elements())


def held(view: View, suit: Suit | None) -> tuple[Card, ...]:
    return tuple(card for card in view.hand if view.setup.suit(card) == suit)


def playable(view: View) -> list[Card]:
    """The legal cards, except any that would be a revoke."""
    return [move.card for move in view.legal if isinstance(move, Play) and move.card not in view.revoking]


def still_to_play(view: View) -> tuple[Seat, ...]:
    """The seats that play after this one in the trick."""
    return view.setup.round_from(view.seat)[1 : view.setup.players - len(view.trick.cards)]


def shares(view: View, voids: Mapping[Seat, Collection[Suit]], suit: Suit | None) -> dict[Seat, float]:
    """For each other seat, the chance that it holds a given unseen card of this suit."""
    room = {
        seat: 0 if suit in voids[seat] else view.hand_sizes[seat - 1]
        for seat in view.setup.seats
        if seat != view.seat
    }
    places = sum(room.values()) + view.stock + view.mystery
    return {seat: size / max(places, 1) for seat, size in room.items()}


def best(choices: Iterable[T], merit: Callable[[T], float]) -> T:
    """The first choice with the highest score, rounded because sums differ slightly between Pythons."""
    return max(choices, key=lambda choice: round(merit(choice), 7))
