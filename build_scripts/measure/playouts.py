"""Counts playouts a second, beside those of OpenSpiel: `python -m build_scripts.measure.playouts`.

The kernel's playouts deal the cards and play them all, with no auction or exchange. OpenSpiel's start from a
deal, and its `hearts` has no passing. The runs are interleaved and timed in processor time, and the best of
each is kept.
"""

import random
from collections.abc import Callable
from time import process_time

import pyspiel

from build_scripts.ai.train import undealt
from game.bots import engine, policy
from game.bots.kernel.heir_rules import PASS
from game.bots.kernel.round import Round
from game.games import Game
from game.games.crime_club.opponents import model as crime_club
from game.games.crime_club.rules.setup import CrimeClubSetup
from game.games.lost_heir.opponents import model as lost_heir
from game.games.lost_heir.rules.setup import LostHeirSetup
from game.rules.rules import rules_of

RUNS = 7
SECONDS = 0.1
BATCH = 1000


def lost_heir_start() -> Round:
    setup = rules_of(Game.LOST_HEIR).setup(4, {})
    assert isinstance(setup, LostHeirSetup)
    start = undealt(setup, policy.weights(lost_heir.policy_name(setup)))
    while start.opening():
        start.make(PASS)
    return start


def crime_club_start() -> Round:
    setup = rules_of(Game.CRIME_CLUB).setup(4, {})
    assert isinstance(setup, CrimeClubSetup)
    return undealt(setup, policy.weights(crime_club.policy_name(setup)), exchanging=False)


def kernel_playouts(start: Callable[[], Round], guided: bool) -> Callable[[int], object]:
    first, scratch = start(), start()
    return lambda times: engine.kernel.repeat_playouts(first, scratch, times, guided)


def open_spiel_playouts(name: str) -> Callable[[int], object]:
    """Return OpenSpiel's playouts, run in C++ by a one-simulation search since Python cannot call them."""
    game = pyspiel.load_game(name)
    state, chance = game.new_initial_state(), random.Random(1)
    while state.is_chance_node():
        state.apply_action(chance.choice(state.legal_actions()))

    def playouts(times: int) -> object:
        evaluator = pyspiel.RandomRolloutEvaluator(times, 1)
        bot = pyspiel.MCTSBot(game, evaluator, 1, 1, 1, solve=False, seed=1, verbose=False)
        return bot.mcts_search(state)

    return playouts


def rate(playouts: Callable[[int], object]) -> float:
    times, started = 0, process_time()
    while (spent := process_time() - started) < SECONDS:
        playouts(BATCH)
        times += BATCH
    return times / spent


def main() -> None:
    if not engine.is_compiled():
        print("The kernel is not compiled, so these are the rates of its source.")
    for game, start, rival in (
        (Game.LOST_HEIR, lost_heir_start, "oh_hell(players=4,num_tricks_fixed=8)"),
        (Game.CRIME_CLUB, crime_club_start, "hearts(pass_cards=false)"),
    ):
        entrants = {
            rival: open_spiel_playouts(rival),
            "random": kernel_playouts(start, False),
            "guided": kernel_playouts(start, True),
        }
        runs = [{name: rate(playouts) for name, playouts in entrants.items()} for _ in range(RUNS)]
        best = {name: max(run[name] for run in runs) for name in entrants}
        for name, each in best.items():
            print(f"{game:11}{name:39}{each:10,.0f} a second{each / best[rival]:6.1f} times")


if __name__ == "__main__":
    main()
