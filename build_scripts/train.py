"""Train the opponents' policy by self-play: `python -m build_scripts.train [NAME...]`.

It needs the compiled kernel. The work is counted in rounds, so a run repeats exactly.
"""

import argparse
import zlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from game.bots import engine, policy
from game.bots.crime_club import model as crime_club
from game.bots.kernel.round import NEUTRAL, STOCK, WEIGHTS, Round
from game.bots.lost_heir import model as lost_heir
from game.rules.crime_club.setup import FIRST_HAND, CrimeClubSetup
from game.rules.games import RULEBOOKS
from game.rules.lost_heir.setup import HAND_WITH_STOCK, LostHeirSetup
from game.rules.setup import Game, Setup

STAGES = 100


@dataclass(frozen=True)
class Course:
    setup: Setup
    rounds: int
    temperature: float
    rate: float = 8.0


def courses() -> dict[str, Course]:
    found = {}
    seatings: tuple[tuple[int, dict[str, str], int], ...] = (
        (4, {}, 3_000_000),
        (4, {"partners": "no"}, 600_000),
        (3, {}, 600_000),
        (2, {}, 200_000),
        (2, {"stock": "yes"}, 300_000),
    )
    for players, options, rounds in seatings:
        for boys in ("loose", "city"):
            setup = RULEBOOKS[Game.LOST_HEIR].setup(players, {**options, "boys": boys})
            assert isinstance(setup, LostHeirSetup)
            share = rounds if boys == "loose" else min(rounds, 400_000)
            found[lost_heir.policy_name(setup)] = Course(setup, share, 0.1)
    for players, rounds in (
        (4, 1_000_000),
        (2, 20_000),
        (3, 100_000),
        (5, 250_000),
        (7, 60_000),
        (10, 120_000),
    ):
        setup = RULEBOOKS[Game.CRIME_CLUB].setup(players, {})
        assert isinstance(setup, CrimeClubSetup)
        found[crime_club.policy_name(setup)] = Course(setup, rounds, 0.2)
    return found


def undealt(setup: Setup, weights: bytearray, exchanging: bool = True) -> Round:
    """A round with the whole pack in its stock."""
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


def train(course: Course) -> bytearray:
    weights = bytearray([NEUTRAL]) * WEIGHTS
    setups, hand, mystery = [course.setup], FIRST_HAND, 0
    if isinstance(course.setup, LostHeirSetup):
        # The calls have cues of their own for each way of scoring a contract.
        setups += [course.setup, replace(course.setup, figure_only=True)]
        hand = HAND_WITH_STOCK if course.setup.stock else len(course.setup.pack) // course.setup.players
    elif isinstance(course.setup, CrimeClubSetup):
        mystery = course.setup.mystery
    learner = engine.kernel.Learner(weights, course.temperature)
    for stage in range(STAGES):
        rate = course.rate * min(1.0, 2 - 2 * stage / STAGES)
        for setup in setups:
            start, table, scratch = (undealt(setup, weights) for _ in range(3))
            learner.practise(
                start, table, scratch, hand, mystery, course.rounds // STAGES // len(setups), rate
            )
    return weights


def _write(name: str, share: float) -> str:
    course = courses()[name]
    weights = train(replace(course, rounds=round(course.rounds * share)))
    policy.path(name).write_bytes(zlib.compress(weights, 9))
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the opponents' policy by self-play.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(courses())}")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of rounds")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(courses()):
        parser.error(f"there are no weights called {', '.join(sorted(unknown))}")
    if not engine.is_compiled():
        parser.error("training needs the compiled kernel")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in pool.map(partial(_write, share=arguments.share), arguments.names or courses()):
            print(f"Wrote {policy.path(name)}", flush=True)


if __name__ == "__main__":
    main()
