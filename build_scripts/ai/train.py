"""Train the opponents' policy: `python -m build_scripts.ai.train [NAME...]`.

The plain style is learned by watching `casual`, and then the practised one by play against both styles.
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
WILD_CALLS = 8
"""In a hundred."""


@dataclass(frozen=True)
class Course:
    setup: Setup
    watched: int
    rounds: int
    temperature: float
    rate: float
    basis: str | None = None
    """The weights of a table much like this one, to start from."""


def courses() -> dict[str, Course]:
    return {**dict(_crime_club_courses()), **dict(_lost_heir_courses())}


def _lost_heir_courses() -> Iterator[tuple[str, Course]]:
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
        course = Course(setup, watched, rounds, LostHeirModel.temperature, rate)
        yield name, course
        yield lost_heir.policy_name(city), replace(course, setup=city, watched=600, rounds=60_000, basis=name)


def _crime_club_courses() -> Iterator[tuple[str, Course]]:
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
        course = Course(setup, watched, rounds, CrimeClubModel.temperature, rate, basis)
        yield crime_club.policy_name(setup), course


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
    weights = policy.weights(course.basis).copy() if course.basis else bytearray([ZERO_WEIGHT]) * WEIGHT_COUNT
    setups, hand, mystery, wildness = [course.setup], FIRST_HAND, 0, 0
    if isinstance(course.setup, LostHeirSetup):
        # The calls have cues of their own for each way of scoring a contract.
        setups += [course.setup, replace(course.setup, figure_only=True)]
        wildness = WILD_CALLS
        hand = HAND_WITH_STOCK if course.setup.stock else len(course.setup.pack) // course.setup.players
    elif isinstance(course.setup, CrimeClubSetup):
        mystery = course.setup.mystery
    learner = engine.kernel.Learner(weights, course.temperature, wildness)
    for setup, deals, pace in _stages(setups, course.watched):
        imitation.watch(learner, setup, deals, IMITATION_RATE * pace)
    for setup, deals, pace in _stages(setups, course.rounds):
        start, table, scratch = (undealt(setup, weights) for _ in range(3))
        learner.self_play(start, table, scratch, hand, mystery, len(deals), course.rate * pace)
    return weights


def _stages(setups: list[Setup], rounds: int) -> Iterator[tuple[Setup, range, float]]:
    """Each setup in turn, with its share of the rounds and a pace of learning that slows to nothing."""
    count = STAGES * len(setups)
    for stage in range(count):
        deals = range(rounds * stage // count, rounds * (stage + 1) // count)
        yield setups[stage % len(setups)], deals, min(1.0, 2 - 2 * stage / count)


def _write(name: str, share: float) -> str:
    course = courses()[name]
    weights = train(
        replace(course, watched=round(course.watched * share), rounds=round(course.rounds * share))
    )
    policy.path(name).write_bytes(zlib.compress(weights, 9))
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the opponents' policy.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(courses())}")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of rounds")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(courses()):
        parser.error(f"there are no weights called {', '.join(sorted(unknown))}")
    if not engine.is_compiled():
        parser.error("training needs the compiled kernel")
    names = arguments.names or list(courses())
    derived = [name for name in names if courses()[name].basis]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for wave in ([name for name in names if name not in derived], derived):
            for name in pool.map(partial(_write, share=arguments.share), wave):
                print(f"Wrote {policy.path(name)}", flush=True)


if __name__ == "__main__":
    main()
