"""Plays moves out on the same sampled deals, and reads the kernel's sums as forecasts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from game.bots import engine
from game.bots.forecast import Forecast
from game.bots.kernel import forecaster as sums
from game.bots.kernel.tables import CERTAIN
from game.bots.model import Model
from game.bots.search import BURN_IN, GROUPS, STEPS, Effort, deal_cost
from game.rules.moves import Card
from game.rules.view import Phase

MOST_IN_A_GROUP = 128
"""More deals than this would not change a figure as the coach rounds it."""


@dataclass(frozen=True)
class Playouts:
    margins: tuple[float, ...]
    chances: tuple[float, ...]
    """`margins` and `chances` hold one mean for each group of deals."""
    forecast: Forecast


def play_out(model: Model, codes: Sequence[int], effort: Effort, seed: int) -> list[Playouts]:
    view = model.view
    sampler = model.sampler(seed, habits=True, reading=effort.reading or view.phase is Phase.BID)
    sampler.burn_in(BURN_IN, inf)
    kernel = engine.kernel.Forecaster(sampler, model.blank(), model.standings(), STEPS, model.open_handed)
    deals = min(max(effort.work // (GROUPS * deal_cost(view, sampler, len(codes))), 1), MOST_IN_A_GROUP)
    running = [[(0, 0)] * len(codes), *(kernel.run(list(codes), deals) for _ in range(GROUPS))]
    rivals = len(view.setup.sides) - 1
    return [
        Playouts(
            tuple((after[0] - before[0]) / (deals * rivals) for before, after in pairwise(totals)),
            tuple((after[1] - before[1]) / (deals * CERTAIN) for before, after in pairwise(totals)),
            _forecast(model, [total / (deals * GROUPS) for total in kernel.row(index)]),
        )
        for index, totals in enumerate(zip(*running, strict=True))
    ]


def forecast_on_lead(model: Model, effort: Effort, seed: int) -> Forecast:
    """Forecast the round as if this seat had won the auction."""
    return play_out(model, [sums.SKIP_OPENING], effort, seed)[0].forecast


def _forecast(model: Model, means: Sequence[float]) -> Forecast:
    def by_card(start: int, on_the_table: float = 0) -> dict[Card, float]:
        # The kernel counts only the cards that it plays itself.
        lying = model.view.trick.cards
        return {
            card: means[start + code] + on_the_table * lying.count(card) for card, code in model.codes.items()
        }

    this_trick, first = means[sums.SUM_THIS_TRICK], by_card(sums.SUM_FIRST_CARD)
    return Forecast(
        score=means[sums.SUM_SCORE],
        taken=means[sums.SUM_TAKEN],
        tricks=means[sums.SUM_TRICKS],
        this_trick=this_trick,
        this_points=means[sums.SUM_THIS_POINTS],
        clean=means[sums.SUM_CLEAN],
        leads=means[sums.SUM_LEADS],
        own_failure=means[sums.SUM_OWN_FAILURE],
        rival_failure=means[sums.SUM_RIVAL_FAILURE],
        price=means[sums.SUM_PRICE],
        captured=by_card(sums.SUM_CAPTURED, this_trick),
        captured_now=by_card(sums.SUM_CAPTURED_NOW, this_trick),
        wins=by_card(sums.SUM_WINS),
        haul=by_card(sums.SUM_HAUL),
        first_card=max(first, key=first.__getitem__),
    )
