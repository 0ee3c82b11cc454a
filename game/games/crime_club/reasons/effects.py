"""What would come of the worse move in Crime Club: the Masked Man, more crooks, or a revoke's penalty."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.bots.forecast import Forecast
from game.coach.reasons import Comparison, Reason, cards_of
from game.games.crime_club.reasons.kinds import ClubEffect
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOK_PENALTY, CROOKS, MASK, MASK_PENALTY, REVOKE_PENALTY
from game.rules.moves import Suit
from game.rules.view import Phase


def _crooks(forecast: Forecast) -> float:
    return sum(copies for card, copies in forecast.captured.items() if card[0] in CROOKS)


MEASURES: dict[ClubEffect, Callable[[Forecast], float]] = {
    ClubEffect.TAKES_MASK: lambda each: each.captured[MASK],
    ClubEffect.MASKS: lambda each: each.captured[MASK] * MASK_PENALTY,
    ClubEffect.CROOKS: _crooks,
    ClubEffect.THIS_TRICK: lambda each: each.this_points,
    ClubEffect.CLEAN: lambda each: each.clean,
    ClubEffect.TRICKS: lambda each: each.tricks,
}
_MOSTLY = 0.7
_PLAINLY_CLEANER = 0.08
_PLAINLY_MORE_TRICKS = 0.25


def effects(comparison: Comparison[CrimeClubView]) -> Iterator[tuple[float, Reason]]:
    view = comparison.view
    if view.revoking.intersection(cards_of(comparison.other)):
        yield REVOKE_PENALTY, Reason(ClubEffect.REVOKE, other=comparison.other, change=(0, REVOKE_PENALTY))
    more = {kind: -comparison.gain(measure) for kind, measure in MEASURES.items()}
    # With two Masked Men, the number taken is no longer a chance.
    mask = ClubEffect.TAKES_MASK if view.setup.packs == 1 else ClubEffect.MASKS
    yield more[ClubEffect.MASKS] * comparison.swing, comparison.effect(mask, MEASURES[mask])
    # A fraction of a crook means little to a person, so a plainer sign of it is given where there is one.
    crooks, points = ClubEffect.CROOKS, more[ClubEffect.CROOKS] * CROOK_PENALTY
    if view.phase is Phase.PLAY and _MOSTLY * points <= more[ClubEffect.THIS_TRICK] <= 2 * points:
        crooks = ClubEffect.THIS_TRICK
    elif -more[ClubEffect.CLEAN] >= _PLAINLY_CLEANER:
        crooks = ClubEffect.CLEAN
    elif more[ClubEffect.TRICKS] >= max(_PLAINLY_MORE_TRICKS, more[ClubEffect.CROOKS] / 2):
        crooks = ClubEffect.TRICKS
    share = points * comparison.swing
    colour = max(view.setup.suits, key=lambda each: colour_cost(comparison, each))
    if crooks in (ClubEffect.CROOKS, ClubEffect.TRICKS) and colour_cost(comparison, colour) >= _MOSTLY * max(
        points, 1
    ):
        effect = comparison.effect(ClubEffect.COLOUR, partial(colour_haul, colour))
        yield share, replace(effect, suit=colour)
    else:
        yield share, comparison.effect(crooks, MEASURES[crooks])


def colour_haul(colour: Suit, forecast: Forecast) -> float:
    return sum(points for card, points in forecast.haul.items() if card[:-1] == colour)


def colour_cost(comparison: Comparison[CrimeClubView], colour: Suit) -> float:
    """How much more the seat's cards of this colour catch after the worse move."""
    return -comparison.gain(partial(colour_haul, colour))
