"""Estimates of who will take a trick."""

from game.bots import counting
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import CITIES, HAND_WITH_STOCK
from game.rules.moves import Card, Seat, Suit

SIDE_TRUMPING = 0.22  # the chance that a seat spends a trump on a trick worth only 1
DUCKING = 0.15  # the chance that a seat has to beat a trick that nobody wants


def voids(view: LostHeirView) -> dict[Seat, set[Suit]]:
    """The cities that each seat lacks. Only throwing off shows any, and only once the stock is gone."""
    setup = view.setup
    shown: dict[Seat, set[Suit]] = {seat: set() for seat in setup.seats}
    for trick in (*view.tricks, view.trick)[HAND_WITH_STOCK if setup.stock else 0 :]:
        for index, (seat, card) in enumerate(trick.plays):
            led = play.city_led(setup, trick.cards[:index])
            if led and view.trumps and setup.suit(card) not in (led, view.trumps):
                shown[seat] |= {led, view.trumps}
    return shown


class Odds:
    """The odds in the current trick, from one seat's count of the cards."""

    def __init__(self, view: LostHeirView, trumps: Suit) -> None:
        self.view = view
        self.trumps = trumps
        self.unseen = counting.unseen(view)
        self.later = counting.still_to_play(view)
        self.voids = voids(view)
        self.shares = {city: counting.shares(view, self.voids, city) for city in (*CITIES, None)}

    def outstanding(self, city: Suit | None, above: int = -1) -> int:
        setup = self.view.setup
        return sum(setup.suit(card) == city and setup.rank(card) > above for card in self.unseen)

    def ours(self, card: Card, wanted: bool) -> float:
        """The chance that this side takes the trick. Later seats duck one that is not wanted, if they can."""
        view, setup = self.view, self.view.setup
        cards = (*view.trick.cards, card)
        index = play.best(setup, self.trumps, cards)
        top, led = cards[index], play.city_led(setup, cards)
        winning = setup.side((*view.trick.seats, view.seat)[index]) == view.side
        if led is None:
            friends = sum(setup.side(seat) == view.side for seat in self.later)
            if not self.later:
                return winning
            if not wanted or not self.outstanding(self.trumps):
                return friends / len(self.later)
        chance, undecided = 0.0, 1.0
        for city in dict.fromkeys((self.trumps, led)):
            if city is None or (city != self.trumps and setup.suit(top) == self.trumps):
                continue
            keen = 1.0 if wanted else DUCKING
            if wanted and city != led and not any(map(setup.worth, cards)):
                keen = SIDE_TRUMPING
            held = [(setup.side(seat) == view.side, keen * self.shares[city][seat]) for seat in self.later]
            friend = sum(share for friendly, share in held if friendly)
            anyone = sum(share for _friendly, share in held)
            for _ in range(self.outstanding(city, setup.rank(top) if setup.suit(top) == city else -1)):
                chance += undecided * friend
                undecided *= 1 - anyone
        return chance + undecided * winning

    def thrown_in(self, card: Card, led: Suit | None) -> float:
        """The chance that a rival who has yet to play holds this loose card and is free to throw it off."""
        if card not in self.unseen:
            return 0.0
        chance = 0.0
        for seat in self.later:
            if self.view.setup.side(seat) != self.view.side:
                free = self.shares[None][seat]
                for city in dict.fromkeys((self.trumps, led)):
                    free *= (1 - self.shares[city][seat]) ** self.outstanding(city)
                chance += free
        return chance
