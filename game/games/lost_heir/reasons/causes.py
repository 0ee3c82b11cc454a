"""What the better card does in The Lost Heir that the worse does not, the most telling first."""

from collections.abc import Iterator

from game.bots.counting import held
from game.coach.reasons import Comparison, Reason, ReasonKind, own_merits
from game.games.lost_heir.reasons.kinds import HeirCause, HeirReason
from game.games.lost_heir.reasons.merits import HeirTrickFacts
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, HEIR
from game.rules.moves import Card, Play

NOTABLE = 0.1
"""A chance must differ by this much to be given as a cause."""
SLIGHT = 0.04
"""The chance of taking the Heir or the Wrong Boy matters once it differs by this much."""


def causes(comparison: Comparison[LostHeirView]) -> Iterator[Reason]:
    view, move, other = comparison.view, comparison.move, comparison.other
    if not (isinstance(move, Play) and isinstance(other, Play)):
        return
    own = own_merits(comparison)
    city = view.setup.suit(move.card)
    for kind in (_playing if view.trumps else _naming)(comparison, move.card, other.card):
        if isinstance(kind, HeirCause):
            yield Reason(kind, (move.card,), city, count=len(held(view, city)), spared=other.card)
        elif kind in own:
            yield own[kind]


def _naming(comparison: Comparison[LostHeirView], card: Card, spared: Card) -> Iterator[ReasonKind]:
    view, suit, rank = comparison.view, comparison.view.setup.suit, comparison.view.setup.rank
    own, other = (list(map(rank, held(view, suit(each)))) for each in (card, spared))
    if suit(card) == suit(spared):
        yield HeirReason.NAME_WITH_MAYOR
        yield from _playing(comparison, card, spared)
    elif len(own) > len(other):
        yield HeirCause.LONGER_TRUMPS
    elif max(own) > max(other) or sum(own) > sum(other):
        yield HeirCause.HIGHER_TRUMPS
    else:
        yield HeirReason.NAME_WITH_MAYOR
        yield HeirCause.OTHER_TRUMPS


def _playing(comparison: Comparison[LostHeirView], card: Card, spared: Card) -> Iterator[ReasonKind]:
    view, better, worse, suit = (
        comparison.view,
        comparison.better,
        comparison.worse,
        comparison.view.setup.suit,
    )
    facts = HeirTrickFacts(view)
    yield from _boys(comparison, facts, card, spared)
    this_trick = better.this_trick - worse.this_trick
    trumps = view.trumps or suit(card)
    trump_lead = not view.trick.cards and suit(card) == trumps != suit(spared)
    if trump_lead:
        yield from (HeirReason.DRAW_WITH_MASTER, HeirReason.DRAW_TRUMPS)
    if this_trick >= NOTABLE and facts.goes_ahead(card):
        yield from (HeirReason.TRUMP_BY_CHOICE, HeirReason.SURE_WINNER, HeirCause.LIKELIER_WINNER)
        return
    yield HeirReason.LEAVE_TO_PARTNER
    later = better.wins[spared]
    # A card that wins the Heir hauls far more than a point a trick.
    catches = later >= 2 * NOTABLE and better.haul[spared] > 1.5 * later
    if catches and HEIR in facts.unseen and better.captured[HEIR] - worse.captured[HEIR] >= SLIGHT:
        yield HeirCause.KEEP_FOR_HEIR
    if later - worse.wins[card] >= NOTABLE:
        yield HeirReason.CHEAPEST_WINNER
        yield HeirCause.KEEP_TRUMP if suit(spared) == trumps != suit(card) else HeirCause.KEEP_WINNER
    for boy, sign, kind in ((HEIR, 1, HeirCause.FREE_HEIR), (BOY, -1, HeirCause.FREE_BOY)):
        kept = boy in held(view, None) and boy not in (card, spared)
        if (
            kept
            and _empties(view, card, spared)
            and sign * (better.captured[boy] - worse.captured[boy]) >= SLIGHT
        ):
            yield kind
    if worse.captured[BOY] - better.captured[BOY] >= SLIGHT and worse.wins[card] - later >= NOTABLE:
        yield HeirCause.SHED_WINNER
    if this_trick <= -NOTABLE and suit(spared) and facts.goes_ahead(spared):
        yield HeirCause.GIVE_UP_TRICK
    if better.wins[card] - worse.wins[spared] >= NOTABLE:
        yield HeirCause.TAKE_THE_LEAD
    if suit(spared) is None and not view.setup.worth(spared):
        yield HeirCause.KEEP_BLANK
    if suit(spared) == trumps != suit(card) and later >= 2 * NOTABLE:
        yield HeirCause.KEEP_TRUMP
    if spared == BOY and len(view.hand) > 2:
        yield HeirCause.BOY_CAN_WAIT
    if (
        not view.trick.cards
        and worse.haul[card] + worse.haul[spared] < better.haul[card] + better.haul[spared] - 2 * NOTABLE
    ):
        yield HeirCause.BETTER_ORDER


def _boys(
    comparison: Comparison[LostHeirView], facts: HeirTrickFacts, card: Card, spared: Card
) -> Iterator[ReasonKind]:
    """The causes that concern the Heir or the Wrong Boy in this very trick."""
    trick, better, worse = comparison.view.trick.cards, comparison.better, comparison.worse
    heir = better.captured[HEIR] - worse.captured[HEIR]
    boy = worse.captured[BOY] - better.captured[BOY]
    if card == HEIR and heir > 0:
        yield from (HeirReason.HEIR_TO_PARTNER, HeirReason.HEIR_ON_PARTNERS_CARD, HeirReason.CATCH_HEIR)
        yield from (HeirReason.HEIR_BEFORE_PARTNER, HeirCause.HEIR_NOW)
    if spared == HEIR and heir >= SLIGHT:
        yield HeirCause.KEEP_HEIR
    if card == BOY and boy > 0:
        yield from (HeirReason.BOY_TO_RIVAL, HeirReason.BOY_ON_RIVALS_CARD, HeirReason.BOY_LEAD)
    if spared == BOY and boy >= SLIGHT:
        yield HeirCause.KEEP_BOY
    if card == HEIR:
        yield HeirCause.HEIR_IS_LOST
    heir_now = better.captured_now[HEIR] - worse.captured_now[HEIR]
    if heir >= SLIGHT and heir_now >= heir / 2 and HEIR not in comparison.view.hand:
        yield HeirReason.CATCH_HEIR
        if facts.goes_ahead(card) and facts.view.setup.suit(card):
            yield HeirCause.FIGHT_FOR_HEIR if HEIR in trick else HeirCause.HEIR_MAY_FALL
        elif HEIR in trick and any(map(facts.is_ours, facts.later)):
            yield HeirCause.PARTNER_FIGHTS
    boy_now = worse.captured_now[BOY] - better.captured_now[BOY]
    if boy >= SLIGHT and boy_now >= boy / 2 and BOY not in comparison.view.hand:
        yield HeirCause.AVOID_BOY if BOY in trick else HeirCause.BOY_MAY_FALL


def _empties(view: LostHeirView, card: Card, spared: Card) -> bool:
    """Whether the card brings a throw-off nearer than the other does: a trump, or the last of its city."""
    city, other = view.setup.suit(card), view.setup.suit(spared)
    return city not in (None, other) and (city == view.trumps or len(held(view, city)) == 1)
