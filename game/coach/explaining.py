"""Chooses the sentences that set one move against another: what it does, and what comes of the other."""

from game.bots.forecast import Forecast
from game.coach.reasons import (
    CommonReason,
    Comparison,
    Reason,
    merits_of,
    own_merits,
    reasons_of,
    shows_a_change,
)
from game.rules.moves import Move, Play
from game.rules.view import View

TELLING_SHARE = 0.35
"""An effect must account for this much of the gap, or the gap itself is given."""


def opening(view: View, move: Move, on_lead: Forecast | None) -> Reason:
    """The sentence that advises a move on its own."""
    outlook = reasons_of(view.setup.game).outlook
    return outlook(view, move, on_lead) if outlook and on_lead else merits_of(view, move)[0]


def cause(comparison: Comparison[View], opening: Reason) -> Reason:
    """The sentence that advises the better move. A merit that both cards have would only mislead."""
    view, move = comparison.view, comparison.move
    if found := next(iter(reasons_of(view.setup.game).causes(comparison)), None):
        return found
    if not isinstance(move, Play):
        return opening
    return next(iter(own_merits(comparison).values()), Reason(CommonReason.PLAIN, (move.card,)))


def effect(comparison: Comparison[View]) -> Reason:
    """The difference that explains most of the gap."""
    effects = reasons_of(comparison.view.setup.game).effects(comparison)
    telling = [
        (share, reason)
        for share, reason in effects
        if share >= TELLING_SHARE * comparison.gap and shows_a_change(reason)
    ]
    plain = Reason(CommonReason.MARGIN, other=comparison.other, change=(comparison.gap, 0))
    return max(telling, key=lambda each: each[0], default=(0, plain))[1]
