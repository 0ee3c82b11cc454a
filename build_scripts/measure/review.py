"""Times the review, and counts how often it blames each level: `python -m build_scripts.measure.review`."""

import argparse
import sys
import time
from statistics import mean

from game.bots import engine
from game.bots.choice import choose
from game.coach.findings import Findings
from game.coach.judge import review_round
from game.coach.rounds import PlayedRound, rounds_of
from game.games import Game
from game.match import chance
from game.rules.levels import Level
from game.rules.moves import Turn
from game.session import opening

LIMIT = 5.0
"""A round must be reviewed within this many seconds of processor time."""
_TABLES = (*((Game.LOST_HEIR, n) for n in (2, 3, 4)), *((Game.CRIME_CLUB, n) for n in (2, 4, 12)))


def first_round(game: Game, players: int, level: Level, seed: str) -> PlayedRound:
    """Play one round, with seat 1 at the given level against casual opponents."""
    match = opening.new_match(game, players, {}, seed=seed)
    while not (position := match.position).sheets:
        if seat := min(position.to_act, default=0):
            move = choose(position.view(seat), level if seat == 1 else Level.CASUAL, 0)
            match, _events = match.after(Turn(seat, move))
        else:
            match, _events = match.after(chance.next_shuffle(position, seed))
    return rounds_of(match.record)[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="at each of six tables, for each level")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    arguments, times = parser.parse_args(), []
    for level in arguments.levels:
        rounds = []
        for game, players in _TABLES:
            for seed in range(arguments.rounds):
                case, began = first_round(game, players, level, str(seed)), time.process_time()
                rounds.append(list(review_round(case, 1))[-1])
                times.append(time.process_time() - began)
        found = Findings.joined(rounds)
        lost = sum(each.loss for each in found.mistakes) / len(rounds)
        print(f"{level}: {len(found.mistakes)} of {found.decisions} blamed, {lost:.2f} points a round")
    kernel = "compiled" if engine.is_compiled() else "plain"
    print(f"CPU for a round, {kernel} kernel: mean {mean(times):.2f} s, longest {max(times):.2f} s")
    return int(max(times) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
