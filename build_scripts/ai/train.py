"""Train the opponents' policy: `python -m build_scripts.ai.train [NAME...]`.

The casual style is learned by imitation, and then the skilled style by play against every style.
It needs the compiled kernel. The work is counted in rounds, so a run repeats exactly.
"""

import argparse
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from build_scripts.ai import imitation
from game.bots import engine, policy
from game.bots.kernel.round import STOCK, WEIGHT_COUNT, ZERO_WEIGHT, Round
from game.games import Game
from game.games.crime_club.opponents import model as crime_club
from game.games.crime_club.opponents.model import CrimeClubModel
from game.games.crime_club.rules.setup import FIRST_HAND, CrimeClubSetup
from game.games.lost_heir.opponents import model as lost_heir
from game.games.lost_heir.opponents.model import LostHeirModel
from game.games.lost_heir.rules.setup import HAND_WITH_STOCK, LostHeirSetup
from game.rules.rules import rules_of
from game.rules.setup import Setup

STAGES = 100
IMITATION_RATE = 14
RANDOM_CALL_PERCENT = 8
"""The percentage of calls that are made at random in self-play."""


@dataclass(frozen=True)
class TrainingPlan:
    setup: Setup
    watched: int
    rounds: int
    temperature: float
    rate: float
    basis: str | None = None
    """The name of the weights to start from, which belong to a similar table."""


def plans() -> dict[str, TrainingPlan]:
    return {**dict(_crime_club_plans()), **dict(_lost_heir_plans())}


def _lost_heir_plans() -> Iterator[tuple[str, TrainingPlan]]:
    for players, options, watched, rounds, rate in (
        (4, {"partners": "yes"}, 9_000, 3_000_000, 8),
        (4, {"partners": "no"}, 2_400, 800_000, 6),
        (3, {"partners": "no"}, 1_800, 400_000, 6),
        (2, {"stock": "no"}, 900, 60_000, 6),
        (2, {"stock": "yes"}, 900, 150_000, 6),
    ):
        setup = rules_of(Game.LOST_HEIR).setup(players, options)
        assert isinstance(setup, LostHeirSetup)
        name, city = lost_heir.policy_name(setup), replace(setup, city_boys=True)
        plan = TrainingPlan(setup, watched, rounds, LostHeirModel.temperature, rate)
        yield name, plan
        yield lost_heir.policy_name(city), replace(plan, setup=city, watched=600, rounds=60_000, basis=name)


def _crime_club_plans() -> Iterator[tuple[str, TrainingPlan]]:
    for players, watched, rounds in (
        (4, 3_000, 400_000),
        (2, 100, 6_000),
        (3, 200, 15_000),
        (5, 400, 30_000),
        (7, 200, 10_000),
        (10, 200, 15_000),
    ):
        setup = rules_of(Game.CRIME_CLUB).setup(players, {})
        assert isinstance(setup, CrimeClubSetup)
        rate, basis = (5, None) if players == 4 else (3, "crime-club-4")
        plan = TrainingPlan(setup, watched, rounds, CrimeClubModel.temperature, rate, basis)
        yield crime_club.policy_name(setup), plan


def undealt(setup: Setup, weights: bytearray, exchanging: bool = True) -> Round:
    """Return a round with the whole pack in its stock."""
    table: Round
    if isinstance(setup, LostHeirSetup):
        table, codes = lost_heir.blank(setup, weights, 1, 0), lost_heir.CODES
    else:
        assert isinstance(setup, CrimeClubSetup)
        table, codes = crime_club.blank(setup, weights, 1, setup.exchanges * exchanging, 1), crime_club.CODES
    for card in setup.pack:
        table.give(STOCK, codes[card])
    table.stack()
    return table


def train(plan: TrainingPlan) -> bytearray:
    weights = policy.weights(plan.basis).copy() if plan.basis else bytearray([ZERO_WEIGHT]) * WEIGHT_COUNT
    setups, hand, mystery, exploration = [plan.setup], FIRST_HAND, 0, 0
    if isinstance(plan.setup, LostHeirSetup):
        # The calls have features of their own for each way of scoring a contract.
        setups += [plan.setup, replace(plan.setup, figure_only=True)]
        exploration = RANDOM_CALL_PERCENT
        hand = HAND_WITH_STOCK if plan.setup.stock else len(plan.setup.pack) // plan.setup.players
    elif isinstance(plan.setup, CrimeClubSetup):
        mystery = plan.setup.mystery
    learner = engine.kernel.Learner(weights, plan.temperature, exploration)
    for setup, deals, pace in _stages(setups, plan.watched):
        imitation.watch(learner, setup, deals, IMITATION_RATE * pace)
    for setup, deals, pace in _stages(setups, plan.rounds):
        start, table, scratch = (undealt(setup, weights) for _ in range(3))
        learner.self_play(start, table, scratch, hand, mystery, len(deals), plan.rate * pace)
    return weights


def _stages(setups: list[Setup], rounds: int) -> Iterator[tuple[Setup, range, float]]:
    """Yield each setup in turn, with its share of the rounds and a learning rate factor that decays to 0."""
    count = STAGES * len(setups)
    for stage in range(count):
        deals = range(rounds * stage // count, rounds * (stage + 1) // count)
        yield setups[stage % len(setups)], deals, min(1.0, 2 - 2 * stage / count)


def _write(name: str, share: float, resume: bool) -> str:
    plan = plans()[name]
    if resume:
        plan = replace(plan, basis=name, rate=plan.rate / 2)
    weights = train(replace(plan, watched=round(plan.watched * share), rounds=round(plan.rounds * share)))
    policy.path(name).write_bytes(zlib.compress(weights, 9))
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the opponents' policy.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(plans())}")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of rounds")
    parser.add_argument("--resume", action="store_true", help="go on from the present weights, more gently")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(plans()):
        parser.error(f"there are no weights called {', '.join(sorted(unknown))}")
    if not engine.is_compiled():
        parser.error("training needs the compiled kernel")
    names = arguments.names or list(plans())
    derived = [name for name in names if plans()[name].basis]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for wave in ([name for name in names if name not in derived], derived):
            for name in pool.map(partial(_write, share=arguments.share, resume=arguments.resume), wave):
                print(f"Wrote {policy.path(name)}", flush=True)


if __name__ == "__main__":
    main()
