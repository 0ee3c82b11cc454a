"""Tracing works out where a seat's own discards may be, from the order in which cards are dealt."""

from game.bots.kernel.round import CENTRE, STOCK
from game.bots.model import Place
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import FIRST_HAND, PACKET


def piles(view: CrimeClubView) -> tuple[int, int]:
    """The sizes of the stock and the centre, before anyone's discard in this exchange."""
    early = sum(size < len(view.hand) for size in view.hand_sizes) if view.centre else 0
    return view.stock, view.centre - 2 * early


def reach(view: CrimeClubView, exchange: int) -> frozenset[Place]:
    """The places that may hold a card discarded in this exchange, counted from 0."""
    setup = view.setup
    stock, centre = len(setup.pack) - setup.mystery - FIRST_HAND * setup.players, 0
    places: set[Place] = set()
    for each in range(len(view.discards)):
        centre += 2 * setup.players
        if each == exchange or places - {STOCK}:
            places.add(CENTRE)
        for seat in setup.round_from(setup.left_of(view.dealer)):
            for _ in range(PACKET):
                if not stock:
                    stock, centre = centre, 0
                    if CENTRE in places:
                        places = places - {CENTRE} | {STOCK}
                if STOCK in places:
                    places.add(seat - 1)
                stock -= 1
                if not stock:
                    places.discard(STOCK)
    return frozenset(places)
