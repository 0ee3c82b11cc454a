"""All that can truly be said for a move in Crime Club, the most telling first."""

from collections import Counter
from collections.abc import Iterator

from game.coach.outlook import Outlook
from game.coach.why import Reason, Why
from game.games.crime_club.opponents.voids import colours_asked, voids
from game.games.crime_club.rules import play
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOKS, DETECTIVES, FAMILY, JUSTICE, MASK
from game.rules.moves import Card, Discard, Move, Play, Seat, Suit

HIGH, LOW = 6, 3
"""Ranks from 6 up are high, and those up to 3 are low."""


class CrimeClubOutlook(Outlook):
    view: CrimeClubView

    def _best(self, cards: tuple[Card, ...]) -> int:
        return play.best(self.view.setup, cards)

    def _shown_voids(self) -> dict[Seat, set[Suit]]:
        setup = self.view.setup
        # Where revokes are allowed, failing to follow proves nothing.
        return {seat: set() for seat in setup.seats} if setup.revokes_allowed else voids(self.view)


def reasons(view: CrimeClubView, move: Move) -> Iterator[Reason]:
    if isinstance(move, Discard):
        return _discards(view, move.cards)
    assert isinstance(move, Play)
    return _plays(CrimeClubOutlook(view), move.card)


def _discards(view: CrimeClubView, cards: tuple[Card, ...]) -> Iterator[Reason]:
    setup = view.setup
    kept = list((Counter(view.hand) - Counter(cards)).elements())
    coloured = sorted((card for card in cards if setup.suit(card)), key=setup.rank, reverse=True)
    left = {card: [setup.rank(each) for each in kept if setup.suit(each) == card[0]] for card in coloured}
    if MASK in cards:
        yield Reason(Why.SHED_MASK, cards)
    for card in coloured:
        if not left[card]:
            yield Reason(Why.SHED_COLOUR, cards, card[0])
    if all(setup.rank(card) >= HIGH for card in cards):
        crooks = all(card[0] in CROOKS for card in cards)
        yield Reason(Why.SHED_HIGH_CROOKS if crooks else Why.SHED_HIGH_CARDS, cards)
    for card in coloured:
        if min(setup.rank(each) for each in view.hand if setup.suit(each) == card[0]) > LOW:
            yield Reason(Why.SHED_UNGUARDED, cards, card[0])
    if JUSTICE in cards:
        yield Reason(Why.SHED_JUSTICE, cards)
    if len(coloured) == 2 and all(setup.rank(card) >= max(left[card], default=0) for card in coloured):
        yield Reason(Why.SHED_TOPS, cards)
    if remaining := [card for card in coloured if left[card]]:
        card = min(remaining, key=lambda each: len(left[each]))
        yield Reason(Why.SHORTEN, cards, card[0], count=len(left[card]))


def _plays(outlook: CrimeClubOutlook, card: Card) -> Iterator[Reason]:
    view, setup = outlook.view, outlook.view.setup
    if card in view.revoking:
        yield Reason(Why.REVOKE, (card,))
        return
    if len(view.legal) == 1:
        yield Reason(Why.ONLY_CARD, (card,))
    kind = _leading if not view.trick.cards else _winning if outlook.goes_ahead(card) else _losing
    for why in kind(outlook, card):
        points = sum(map(setup.worth, (*view.trick.cards, card))) if why is Why.PAY_NOW else 0
        counted = why in (Why.HOPE_TO_BE_BEATEN, Why.LOW_LEAD)
        count = len(outlook.beaters(card, outlook.later)) if counted else 0
        yield Reason(why, (card,), setup.suit(card), points, count)


def _is_last(outlook: CrimeClubOutlook, card: Card) -> bool:
    colour = outlook.view.setup.suit(card)
    return colour is not None and len(outlook.ranks(outlook.view.hand, colour)) == 1


def _losing(outlook: CrimeClubOutlook, card: Card) -> Iterator[Why]:
    view, setup = outlook.view, outlook.view.setup
    colour, rank = setup.suit(card), setup.rank(card)
    following = colour in colours_asked(view.trick.cards[0])
    if card == MASK:
        yield Why.PLANT_MASK
    elif following and view.trick.cards[0] not in FAMILY:
        under = [setup.rank(each) for each in outlook.playable if not outlook.goes_ahead(each)]
        if len(set(under)) > 1 and rank == max(under):
            yield Why.HIGHEST_DUCK
        yield Why.DUCK
        return
    if _is_last(outlook, card):
        yield Why.LAST_OF_COLOUR
    if colour in CROOKS:
        yield Why.PLANT_CROOK
    if colour and rank > LOW and rank == max(outlook.ranks(view.hand, colour)):
        yield Why.THROW_TOP
    yield Why.THROW


def _winning(outlook: CrimeClubOutlook, card: Card) -> Iterator[Why]:
    view, setup = outlook.view, outlook.view.setup
    points = sum(map(setup.worth, (*view.trick.cards, card)))
    beaters = outlook.beaters(card, outlook.later)
    cornered = all(map(outlook.goes_ahead, outlook.playable))
    if not outlook.later and not points:
        yield Why.CLEAN_TRICK
    if cornered and not any(outlook.beaters(each, outlook.later) for each in outlook.playable):
        yield Why.CAUGHT_ANYWAY
    if not outlook.later:
        if points:
            yield Why.PAY_NOW
        return
    if beaters and cornered and setup.rank(card) == min(map(setup.rank, outlook.playable)) > 0:
        yield Why.LOWEST_HOPE
    if not points:
        yield Why.CLEAN_SO_FAR
    yield Why.HOPE_TO_BE_BEATEN if beaters else Why.TAKE_THE_LEAD


def _leading(outlook: CrimeClubOutlook, card: Card) -> Iterator[Why]:
    setup = outlook.view.setup
    colour, rank = setup.suit(card), setup.rank(card)
    out = outlook.ranks(outlook.unseen, colour) if colour else []
    over = sum(other > rank for other in out)
    beaters = outlook.beaters(card, outlook.later)
    # With more of them unseen than there are Mystery cards, somebody holds one and must follow with it.
    if over == len(out) > outlook.view.mystery and not setup.revokes_allowed:
        yield Why.SAFE_LEAD
    if _is_last(outlook, card):
        yield Why.LAST_OF_COLOUR
    if beaters and 2 * over > len(out):
        yield Why.LOW_LEAD
    nobody_shown_void = not any(colour in outlook.voids[seat] for seat in outlook.later)
    if colour in DETECTIVES and len(out) >= len(outlook.later) and nobody_shown_void:
        yield Why.DETECTIVE_LEAD
    yield Why.HOPE_TO_BE_BEATEN if beaters else Why.TAKE_THE_LEAD
