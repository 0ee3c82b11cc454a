"""The rules of a trick: following a colour, and the Jokers."""

from collections.abc import Sequence

from game.games.crime_club.rules.setup import FAMILY, ClubRefusal, CrimeClubSetup
from game.rules.moves import Card
from game.rules.refusals import Refusal, RefusalKind


def revoke(setup: CrimeClubSetup, trick: Sequence[Card], hand: Sequence[Card], card: Card) -> Refusal | None:
    """Return a refusal if playing this card would be a failure to follow."""
    if not trick:
        return None
    lead = trick[0]
    colours = FAMILY.get(lead, (lead[0],))
    if setup.suit(card) in colours or not any(setup.suit(held) in colours for held in hand):
        return None
    if lead in FAMILY:
        return Refusal(ClubRefusal.MUST_FOLLOW_JOKER, cards=(lead,))
    return Refusal(RefusalKind.MUST_FOLLOW, led=lead[0])


def best(setup: CrimeClubSetup, trick: Sequence[Card]) -> int:
    """Return the index of the winning card. Of two identical cards, the first played wins."""
    led = setup.suit(trick[0])
    if led is None:
        return 0

    def strength(index: int) -> tuple[bool, int]:
        card = trick[index]
        return (led in FAMILY.get(card, ()), setup.rank(card) if setup.suit(card) == led else 0)

    return max(range(len(trick)), key=strength)
