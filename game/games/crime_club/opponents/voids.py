"""The colours that the tricks have shown each seat to lack."""

from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import FAMILY
from game.rules.moves import Card, Seat, Suit


def colours_asked(lead: Card) -> tuple[Suit, ...]:
    return FAMILY.get(lead, (lead[0],))


def voids(view: CrimeClubView) -> dict[Seat, set[Suit]]:
    """The colours that each seat has failed to follow and has not played since."""
    shown: dict[Seat, set[Suit]] = {seat: set() for seat in view.setup.seats}
    for trick in (*view.tricks, view.trick):
        for index, (seat, card) in enumerate(trick.plays):
            colour, asked = view.setup.suit(card), colours_asked(trick.cards[0])
            if colour:
                shown[seat].discard(colour)
            if index and colour not in asked:
                shown[seat].update(asked)
    return shown
