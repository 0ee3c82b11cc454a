"""The danger of a hand is the points that it stands to lose. Both discards and play depend on it."""

from collections.abc import Iterable, Sequence

from game.games.crime_club.rules.setup import CROOKS, JUSTICE, MASK, CrimeClubSetup
from game.rules.moves import Card, Suit

# The weights are tuned as a set: measure any change in the arena.
# For each family: the cost of holding a colour at all, of each card in it, and of a top card left bare.
CROOK_COLOUR = (1.32, 0.67, 8.59)
DETECTIVE_COLOUR = (2.98, -0.9, 10.94)
GUARD = 0.77  # what is left of a card's exposure when the lowest rank is there to be played first
CURVE = 0.43  # how much faster than its height a card's danger grows
STRANDED = 1.74  # a card of a colour that nobody else holds
MASK_KEPT = 3.5
JUSTICE_KEPT = 2.5


def ranks(setup: CrimeClubSetup, cards: Iterable[Card]) -> dict[Suit, list[int]]:
    """Each colour's ranks, lowest first."""
    found: dict[Suit, list[int]] = {colour: [] for colour in setup.suits}
    for card in sorted(cards):
        if colour := setup.suit(card):
            found[colour].append(setup.rank(card))
    return found


def danger(colour: Suit, held: Sequence[int], out: Sequence[int]) -> float:
    """The danger of the ranks held in one colour, given the ranks that others may hold."""
    if not held:
        return 0.0
    if not out:
        return STRANDED * len(held)
    total, each, exposure = CROOK_COLOUR if colour in CROOKS else DETECTIVE_COLOUR
    for rank in held:
        height = sum((other < rank) + (other <= rank) for other in out) / (2 * len(out))
        total += exposure * height * (1 - CURVE + CURVE * height) + each
        exposure *= GUARD + (1 - GUARD) * height
    return total


def relief(
    setup: CrimeClubSetup, held: dict[Suit, list[int]], out: dict[Suit, list[int]], cards: Sequence[Card]
) -> float:
    """How much safer the hand is without these cards."""
    total = MASK_KEPT * cards.count(MASK) + JUSTICE_KEPT * cards.count(JUSTICE)
    for colour in dict.fromkeys(filter(None, map(setup.suit, cards))):
        rest = list(held[colour])
        for card in cards:
            if setup.suit(card) == colour:
                rest.remove(setup.rank(card))
        total += danger(colour, held[colour], out[colour]) - danger(colour, rest, out[colour])
    return total
