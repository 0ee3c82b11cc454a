"""How much a hand stands to lose: the measure behind both discards and play."""

from collections.abc import Iterable, Sequence

from game.rules.crime_club.setup import CROOKS, JUSTICE, MASK, CrimeClubSetup
from game.rules.moves import Card, Suit

CROOK = 4.0
DETECTIVE = 2.0
GUARD = 0.7
HELD = 0.5
HELD_D = 0.5
EACH = 0.1
EACH_D = 0.1
MASK_KEPT = 3.0
JUSTICE_KEPT = 0.5
STRANDED = 0.2
CURVE = 0.5


def ranks(setup: CrimeClubSetup, cards: Iterable[Card]) -> dict[Suit, list[int]]:
    """Each colour's ranks, lowest first."""
    found: dict[Suit, list[int]] = {colour: [] for colour in setup.suits}
    for card in sorted(cards):
        if colour := setup.suit(card):
            found[colour].append(setup.rank(card))
    return found


def danger(colour: Suit, held: Sequence[int], out: Sequence[int]) -> float:
    """Of one colour's ranks in hand, given those that others may hold."""
    if not held:
        return 0.0
    if not out:
        return STRANDED * len(held)
    crook = colour in CROOKS
    total, exposure = (HELD if crook else HELD_D), (CROOK if crook else DETECTIVE)
    for rank in held:
        height = sum((other < rank) + (other <= rank) for other in out) / (2 * len(out))
        total += exposure * height * (1 - CURVE + CURVE * height) + (EACH if crook else EACH_D)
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
