"""What would come of the worse move in The Lost Heir. The gap between the margins is split into its parts."""

from collections.abc import Callable, Iterator

from game.bots.forecast import Forecast
from game.coach.reasons import Comparison, Reason
from game.games.lost_heir.reasons.kinds import HeirEffect
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, HEIR, WORTH
from game.rules.moves import Bid, Move, Pass, Refuse
from game.rules.view import Phase

MEASURES: dict[HeirEffect, Callable[[Forecast], float]] = {
    HeirEffect.TAKES_HEIR: lambda each: each.captured[HEIR],
    HeirEffect.HEIR_HOME: lambda each: each.captured[HEIR],
    HeirEffect.TAKES_BOY: lambda each: each.captured[BOY],
    HeirEffect.TRICKS: lambda each: each.tricks,
    HeirEffect.OWN_FAILURE: lambda each: each.own_failure,
    HeirEffect.RIVAL_FAILURE: lambda each: each.rival_failure,
    HeirEffect.LESS_PRESSURE: lambda each: each.rival_failure,
    HeirEffect.NAMES_TRUMPS: lambda each: each.leads,
    HeirEffect.TAKEN: lambda each: each.taken,
    HeirEffect.SCORE: lambda each: each.score,
}
_OTHER_LEADER = 0.2
"""If the chance of naming trumps changes this much, that is why the tricks change."""


def effects(comparison: Comparison[LostHeirView]) -> Iterator[tuple[float, Reason]]:
    for kind, share in _shares(comparison).items():
        yield share, comparison.effect(kind, MEASURES[kind])
    earned, paid = _prices(comparison)
    if comparison.other == Refuse():
        kind = HeirEffect.FORGOES_PRICE
    elif earned:
        kind = HeirEffect.EARNS_LESS
    else:
        kind = HeirEffect.NOT_WORTH_IT if comparison.move == Pass() else HeirEffect.OVERPAYS
    price = abs(comparison.better.price - comparison.worse.price)
    yield earned - paid, Reason(kind, other=comparison.other, change=(price, 0))


def _prices(comparison: Comparison[LostHeirView]) -> tuple[float, float]:
    """What the better move adds to this side's score by way of the price, and to the others' mean score."""
    view, more = comparison.view, comparison.better.price - comparison.worse.price
    return (more, 0) if view.setup.side(view.dealer) == view.side else (0, more * (comparison.swing - 1))


def _height(move: Move) -> int:
    return move.figure if isinstance(move, Bid) else 0


def _shares(comparison: Comparison[LostHeirView]) -> dict[HeirEffect, float]:
    view, swing = comparison.view, comparison.swing
    gain = {kind: comparison.gain(measure) for kind, measure in MEASURES.items()}
    earned, paid = _prices(comparison)
    taken = gain[HeirEffect.TAKEN] * swing
    # A contract accounts for whatever the tricks and the price do not.
    own_contract = gain[HeirEffect.SCORE] - gain[HeirEffect.TAKEN] - earned
    rival_contract = comparison.gap - taken - own_contract - earned + paid
    # A lower bid can fail more often, by being pushed up later, but no learner would believe it.
    lower = _height(comparison.other) < _height(comparison.move)
    shares = {}
    if gain[HeirEffect.OWN_FAILURE] < 0 and not lower:
        shares[HeirEffect.OWN_FAILURE] = own_contract
    elif gain[HeirEffect.SCORE] > 0:
        shares[HeirEffect.SCORE] = own_contract
    if gain[HeirEffect.RIVAL_FAILURE] > 0:
        shares[HeirEffect.LESS_PRESSURE if lower else HeirEffect.RIVAL_FAILURE] = rival_contract
    if view.phase is Phase.BID:
        outbid = gain[HeirEffect.NAMES_TRUMPS] > _OTHER_LEADER and view.seat != view.dealer
        return shares | {HeirEffect.NAMES_TRUMPS if outbid else HeirEffect.TAKEN: taken}
    heir = HeirEffect.HEIR_HOME if HEIR in view.hand else HeirEffect.TAKES_HEIR
    return shares | {
        heir: gain[heir] * WORTH[HEIR] * swing,
        HeirEffect.TAKES_BOY: gain[HeirEffect.TAKES_BOY] * WORTH[BOY] * swing,
        HeirEffect.TRICKS: gain[HeirEffect.TRICKS] * swing,
    }
