"""What the position alone says for a move in Crime Club, the strongest first."""

from collections import Counter
from collections.abc import Iterator

from game.coach.reasons import CommonReason, Reason
from game.coach.trick_facts import TrickFacts
from game.games.crime_club.opponents.voids import colours_asked
from game.games.crime_club.reasons.kinds import ClubReason
from game.games.crime_club.rules import play
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOKS, DETECTIVES, FAMILY, JUSTICE, MASK
from game.rules.moves import Card, Discard, Move, Play

HIGH, LOW = 6, 3
"""Ranks from 6 up are high, and those up to 3 are low."""


class ClubTrickFacts(TrickFacts):
    view: CrimeClubView

    def __init__(self, view: CrimeClubView) -> None:
        super().__init__(view)
        if view.setup.revokes_allowed:  # Failing to follow then proves nothing.
            self.voids = dict.fromkeys(view.setup.seats, ())

    def _best(self, cards: tuple[Card, ...]) -> int:
        return play.best(self.view.setup, cards)


def merits(view: CrimeClubView, move: Move) -> Iterator[Reason]:
    if isinstance(move, Discard):
        return _discards(view, move.cards)
    assert isinstance(move, Play)
    return _plays(ClubTrickFacts(view), move.card)


def _discards(view: CrimeClubView, cards: tuple[Card, ...]) -> Iterator[Reason]:
    setup = view.setup
    kept = list((Counter(view.hand) - Counter(cards)).elements())
    coloured = sorted((card for card in cards if setup.suit(card)), key=setup.rank, reverse=True)
    left = {card: [setup.rank(each) for each in kept if setup.suit(each) == card[0]] for card in coloured}
    low = {card[0] for card in coloured if setup.rank(card) <= LOW}
    if MASK in cards:
        yield Reason(ClubReason.SHED_MASK, cards)
    if JUSTICE in cards:
        yield Reason(ClubReason.SHED_JUSTICE, cards)
    if all(setup.rank(card) >= HIGH for card in cards):
        crooks = all(card[0] in CROOKS for card in cards)
        yield Reason(ClubReason.SHED_HIGH_CROOKS if crooks else ClubReason.SHED_HIGH_CARDS, cards)
    for card in coloured:
        if setup.rank(card) >= HIGH and min(left[card], default=HIGH) > LOW and card[0] not in low:
            yield Reason(ClubReason.SHED_UNGUARDED, cards, card[0])
    for card in coloured:
        if not left[card]:
            yield Reason(ClubReason.SHED_COLOUR, cards, card[0])
    if len(coloured) == 2 and all(setup.rank(card) >= max(left[card], default=0) for card in coloured):
        yield Reason(ClubReason.SHED_TOPS, cards)
    if remaining := [card for card in coloured if left[card]]:
        card = min(remaining, key=lambda each: len(left[each]))
        yield Reason(ClubReason.SHORTEN, cards, card[0], count=len(left[card]))


def _plays(facts: ClubTrickFacts, card: Card) -> Iterator[Reason]:
    view, setup = facts.view, facts.view.setup
    if card in view.revoking:
        yield Reason(ClubReason.REVOKE, (card,))
        return
    if len(view.legal) == 1:
        yield Reason(CommonReason.ONLY_CARD, (card,))
    finder = _leading if not view.trick.cards else _winning if facts.goes_ahead(card) else _losing
    for kind in finder(facts, card):
        points = sum(map(setup.worth, (*view.trick.cards, card))) if kind is ClubReason.PAY_NOW else 0
        yield Reason(kind, (card,), setup.suit(card), points)


def _is_last(facts: ClubTrickFacts, card: Card) -> bool:
    """Whether the card is the last of its colour, with enough tricks to come for that to matter."""
    colour = facts.view.setup.suit(card)
    return colour is not None and len(facts.ranks(facts.view.hand, colour)) == 1 and len(facts.view.hand) > 3


def _losing(facts: ClubTrickFacts, card: Card) -> Iterator[ClubReason]:
    view, setup = facts.view, facts.view.setup
    colour, rank = setup.suit(card), setup.rank(card)
    following = colour in colours_asked(view.trick.cards[0])
    if card == MASK:
        yield ClubReason.PLANT_MASK
    elif following and view.trick.cards[0] not in FAMILY:
        under = [setup.rank(each) for each in facts.playable if not facts.goes_ahead(each)]
        if len(set(under)) > 1 and rank == max(under):
            yield ClubReason.HIGHEST_DUCK
        yield ClubReason.DUCK
        return
    if _is_last(facts, card):
        yield ClubReason.LAST_OF_COLOUR
    if colour in CROOKS:
        yield ClubReason.PLANT_CROOK
    if colour and rank > LOW and rank == max(facts.ranks(view.hand, colour)):
        yield ClubReason.THROW_TOP
    yield ClubReason.THROW


def _winning(facts: ClubTrickFacts, card: Card) -> Iterator[ClubReason]:
    view, setup = facts.view, facts.view.setup
    points = sum(map(setup.worth, (*view.trick.cards, card)))
    beaters = facts.beaters(card, facts.later)
    cornered = all(map(facts.goes_ahead, facts.playable))
    if not facts.later and not points:
        yield ClubReason.CLEAN_TRICK
    if cornered and not any(facts.beaters(each, facts.later) for each in facts.playable):
        yield ClubReason.CAUGHT_ANYWAY
    if not facts.later:
        if points:
            yield ClubReason.PAY_NOW
        return
    if beaters and cornered and setup.rank(card) == min(map(setup.rank, facts.playable)) > 0:
        yield ClubReason.LOWEST_HOPE
    if not points:
        yield ClubReason.CLEAN_SO_FAR
    if cornered:
        yield ClubReason.CANNOT_DUCK
    yield ClubReason.HOPE if beaters else ClubReason.TAKE_THE_LEAD


def _leading(facts: ClubTrickFacts, card: Card) -> Iterator[ClubReason]:
    setup = facts.view.setup
    colour, rank = setup.suit(card), setup.rank(card)
    out = facts.ranks(facts.unseen, colour) if colour else []
    over = sum(other > rank for other in out)
    beaters = facts.beaters(card, facts.later)
    # If more of the colour are unseen than there are Mystery cards, somebody must follow.
    if over == len(out) > facts.view.mystery and not setup.revokes_allowed:
        yield ClubReason.SAFE_LEAD
    if _is_last(facts, card):
        yield ClubReason.LAST_OF_COLOUR
    if beaters and 2 * over > len(out):
        yield ClubReason.LOW_LEAD
    nobody_shown_void = not any(colour in facts.voids[seat] for seat in facts.later)
    if colour in DETECTIVES and len(out) >= len(facts.later) and nobody_shown_void:
        yield ClubReason.DETECTIVE_LEAD
    yield ClubReason.HOPE if beaters else ClubReason.TAKE_THE_LEAD
