"""What the better move does in Crime Club that the worse does not, the most telling first."""

from collections import Counter
from collections.abc import Iterator

from game.bots.counting import held
from game.coach.reasons import Comparison, Reason, ReasonKind, own_merits
from game.games.crime_club.reasons.effects import colour_cost
from game.games.crime_club.reasons.kinds import ClubCause, ClubReason
from game.games.crime_club.reasons.merits import HIGH, LOW, ClubTrickFacts
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOKS, DETECTIVES, JUSTICE, MASK, MASK_PENALTY
from game.rules.moves import Card, Discard, Play

NOTABLE = 0.1
"""A chance must differ by this much to be given as a cause."""
SLIGHT = 0.03
"""The chance of taking the Masked Man matters once it differs by this much."""
DEARER = 0.2
"""A trick's cost must differ by this many points to be given as a cause."""


def causes(comparison: Comparison[CrimeClubView]) -> Iterator[Reason]:
    view = comparison.view
    match comparison.move, comparison.other:
        case Discard(cards), Discard(others):
            found = _discarding(view, cards, others)
            for kind, card in sorted(found, key=lambda each: -_blame(comparison, each[1])):
                yield Reason(kind, cards, view.setup.suit(card), spared=card)
        case Play(card), Play(spared):
            own = own_merits(comparison)
            for cause in _playing(comparison, card, spared):
                if isinstance(cause, ClubCause):
                    yield Reason(cause, (card,), view.setup.suit(card), spared=spared)
                elif cause in own:
                    yield own[cause]


def _blame(comparison: Comparison[CrimeClubView], card: Card) -> float:
    """How many of the worse discard's extra penalties come by way of this card's colour, or this Joker."""
    if card == MASK:
        # He counts double, since the colour that catches him is charged for him too.
        return -2 * comparison.gain(lambda each: each.captured[MASK]) * MASK_PENALTY
    colour = comparison.view.setup.suit(card)
    return colour_cost(comparison, colour) if colour else -comparison.gain(lambda each: each.haul[card])


def _discarding(
    view: CrimeClubView, cards: tuple[Card, ...], others: tuple[Card, ...]
) -> Iterator[tuple[ReasonKind, Card]]:
    """Each cause comes with the card that it is about, which only one of the two discards lets go."""
    suit, rank = view.setup.suit, view.setup.rank
    shed = sorted((Counter(cards) - Counter(others)).elements(), key=rank, reverse=True)
    kept = sorted((Counter(others) - Counter(cards)).elements(), key=rank)
    hand = list((Counter(view.hand) - Counter(cards)).elements())

    def left(card: Card) -> list[int]:
        return [rank(each) for each in hand if suit(each) == suit(card)]

    if MASK in shed:
        yield ClubReason.SHED_MASK, MASK
    if MASK in kept:
        yield ClubCause.KEEP_MASK_TO_PLANT, MASK
    if JUSTICE in shed:
        yield ClubReason.SHED_JUSTICE, JUSTICE
    if JUSTICE in kept:
        yield ClubCause.KEEP_JUSTICE, JUSTICE
    shed, kept = list(filter(suit, shed)), list(filter(suit, kept))
    for card in kept:
        if rank(card) <= LOW and max(left(card)) > LOW + 1:
            yield ClubCause.KEEP_GUARD, card
    for card in shed:
        if rank(card) >= HIGH and min(left(card), default=rank(card)) > LOW:
            yield ClubCause.SHED_BARE_CROOK if suit(card) in CROOKS else ClubCause.SHED_BARE, card
    for card in kept:
        if rank(card) < min([LOW, *map(rank, shed)]):
            yield ClubCause.KEEP_LOWEST, card
    for card in shed:
        if not left(card):
            yield ClubReason.SHED_COLOUR, card
    for card in kept:
        if rank(card) > LOW >= min(left(card)):
            yield ClubCause.KEEP_GUARDED, card
    for card in shed:
        if suit(card) in CROOKS and kept and all(suit(each) in DETECTIVES for each in kept):
            yield ClubCause.SHED_CROOK, card
    if kept and shed and rank(kept[0]) < rank(shed[0]):
        yield ClubCause.KEEP_LOWER, kept[0]


def _playing(comparison: Comparison[CrimeClubView], card: Card, spared: Card) -> Iterator[ReasonKind]:
    view, better, worse = comparison.view, comparison.better, comparison.worse
    setup, trick = view.setup, view.trick.cards
    yield ClubReason.REVOKE
    if spared in view.revoking:
        return
    mask = worse.captured[MASK] - better.captured[MASK]
    yield ClubReason.PLANT_MASK
    ahead = ClubTrickFacts(view).goes_ahead
    if spared == MASK and ahead(MASK):
        yield ClubCause.KEEP_MASK
    caught = worse.this_trick - better.this_trick
    if caught >= NOTABLE:
        yield from _ducking(comparison, card, mask)
        return
    # `kept` is what the card would cost later, if the other were played now.
    kept = worse.haul[card]
    if caught <= -NOTABLE and kept - better.haul[card] >= DEARER:
        yield from (ClubReason.CLEAN_TRICK, ClubReason.PAY_NOW, ClubCause.CHEAPER_NOW)
    if trick and _is_lower(view, spared, card) and ahead(spared):
        yield ClubCause.HIGHER_FIRST
    if kept - better.haul[spared] >= DEARER and kept > better.haul[card]:
        yield from _shedding(view, card, spared)
    if trick and not setup.suit(spared) and len(view.hand) > 2:
        yield ClubCause.KEEP_JOKER
    if setup.suit(spared) != setup.suit(card) and len(held(view, setup.suit(spared))) > 1:
        yield ClubReason.LAST_OF_COLOUR
    if not trick and worse.this_points - better.this_points >= DEARER:
        yield ClubCause.CHEAPER_TRICK
    if setup.suit(spared) and better.wins[spared] < 2 * NOTABLE and not _is_lower(view, card, spared):
        if setup.rank(spared) < HIGH:
            yield ClubCause.KEEP_EXIT
        elif min(map(setup.rank, held(view, setup.suit(spared)))) < setup.rank(spared):
            yield ClubCause.CAN_WAIT
    yield ClubReason.PLANT_CROOK


def _is_lower(view: CrimeClubView, card: Card, other: Card) -> bool:
    return view.setup.suit(card) == view.setup.suit(other) and view.setup.rank(card) < view.setup.rank(other)


def _shedding(view: CrimeClubView, card: Card, spared: Card) -> Iterator[ReasonKind]:
    """The causes for playing the card that would cost more than the other if it were kept."""
    suit, rank = view.setup.suit, view.setup.rank
    if rank(card) > LOW:
        if suit(spared) and rank(spared) <= LOW:
            yield ClubCause.KEEP_LOW
        if rank(card) == min(map(rank, held(view, suit(card)))):
            yield ClubCause.SHED_UNGUARDED_CARD
    yield from (ClubReason.HIGHEST_DUCK, ClubCause.SHED_DANGER)


def _ducking(comparison: Comparison[CrimeClubView], card: Card, mask: float) -> Iterator[ReasonKind]:
    """The causes for a card that is less likely than the other to take this trick."""
    view, better, worse = comparison.view, comparison.better, comparison.worse
    if MASK in view.trick.cards:
        yield ClubCause.AVOID_MASK
    elif mask >= SLIGHT and worse.captured_now[MASK] - better.captured_now[MASK] >= mask / 2:
        yield ClubCause.MASK_MAY_FALL
    elif not view.trick.cards:
        yield from (ClubReason.SAFE_LEAD, ClubCause.LOSE_THE_LEAD)
    elif (worse.this_points - better.this_points) * comparison.swing < comparison.gap / 2:
        yield ClubCause.STAY_OFF_LEAD
    else:
        yield ClubCause.EASIER_TO_BEAT if ClubTrickFacts(view).goes_ahead(card) else ClubCause.STAY_UNDER
