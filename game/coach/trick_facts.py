"""What a seat can tell for certain about the trick in progress, from its view alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from game.bots import counting
from game.bots.opponents import opponents_of
from game.rules.moves import Card, Seat, Suit
from game.rules.view import View


class TrickFacts(ABC):
    def __init__(self, view: View) -> None:
        self.view = view
        self.playable = counting.playable(view)
        self.unseen = counting.unseen(view)
        self.later = counting.still_to_play(view)
        self.voids = opponents_of(view.setup.game).voids(view)

    def is_ours(self, seat: Seat | None) -> bool:
        return seat is not None and self.view.setup.side(seat) == self.view.side

    def goes_ahead(self, card: Card) -> bool:
        """Whether the card would be the best in the trick so far."""
        cards = self.view.trick.cards
        return self._best((*cards, card)) == len(cards)

    def beaters(self, card: Card, seats: Iterable[Seat]) -> list[Card]:
        """The unseen cards that one of these seats may hold, and that would take the trick after this one."""
        cards, suit = (*self.view.trick.cards, card), self.view.setup.suit
        voids = [self.voids[seat] for seat in seats]
        return [
            other
            for other in self.unseen
            if any(suit(other) not in void for void in voids) and self._best((*cards, other)) == len(cards)
        ]

    def ranks(self, cards: Iterable[Card], suit: Suit | None) -> list[int]:
        setup = self.view.setup
        return [setup.rank(card) for card in cards if setup.suit(card) == suit]

    @abstractmethod
    def _best(self, cards: tuple[Card, ...]) -> int:
        """The index of the card that is winning a trick."""
