"""What sets one move above another: the part of a review that a hint has no need of."""

from collections.abc import Iterator

from game.coach.why import Reason, Why
from game.games.crime_club.reasons import LOW, CrimeClubOutlook
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import MASK
from game.games.lost_heir.reasons import LostHeirOutlook
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, HEIR
from game.rules.moves import Bid, Card, Move, Play
from game.rules.view import View


def contrasts(view: View, better: Move, made: Move) -> Iterator[Reason]:
    match view, better, made:
        case _, Bid(figure), Bid(other) if figure != other:
            yield Reason(Why.BID_MORE if figure > other else Why.BID_LESS, figure=figure, count=other)
        case LostHeirView() as heir, Play(card), Play(spared) if card != spared and heir.trumps:
            for why in _lost_heir(LostHeirOutlook(heir), card, spared):
                yield Reason(why, (card,), spared=spared)
        case LostHeirView(), Play(card), Play(spared) if view.setup.suit(card) == view.setup.suit(spared):
            if view.setup.rank(card) > view.setup.rank(spared):
                yield Reason(Why.NAME_WITH_HIGHER, (card,), spared=spared)
        case CrimeClubView() as club, Play(card), Play(spared) if card not in (spared, *club.revoking):
            for why in _crime_club(CrimeClubOutlook(club), card, spared):
                yield Reason(why, (card,), spared=spared)


def _lost_heir(outlook: LostHeirOutlook, card: Card, spared: Card) -> Iterator[Why]:
    ahead, rivals = outlook.goes_ahead, outlook.rivals_after()
    ours = ahead(spared) or outlook.is_ours(outlook.view.trick.winner)
    if spared == HEIR and not (ours and outlook.is_safe(spared)):
        yield Why.KEEP_HEIR
    if spared == BOY and outlook.is_ours(outlook.view.trick.winner):
        yield Why.KEEP_BOY
    if ahead(card) and ahead(spared):
        if len(outlook.beaters(card, rivals)) < len(outlook.beaters(spared, rivals)):
            yield Why.HARDER_TO_BEAT
    elif not ahead(card) and not ahead(spared) and outlook.cost(card) < outlook.cost(spared):
        yield Why.KEEP_STRONGER


def _crime_club(outlook: CrimeClubOutlook, card: Card, spared: Card) -> Iterator[Why]:
    ahead, setup = outlook.goes_ahead, outlook.view.setup
    if spared == MASK and ahead(MASK):
        yield Why.KEEP_MASK
    if ahead(card) and ahead(spared):
        if len(outlook.beaters(card, outlook.later)) > len(outlook.beaters(spared, outlook.later)):
            yield Why.EASIER_TO_BEAT
    elif not ahead(card) and setup.suit(spared) and setup.rank(spared) <= LOW < setup.rank(card):
        yield Why.KEEP_LOW
