"""Measure the opponents: `python -m build_scripts.arena lost-heir --players 4 --set partners=no`.

Each deal is played once from every side, with that side as the challenger and the rest as the field, so the
luck of the cards cancels. A round's margin is the side's points less the mean of the others', signed so that
more is better in both games.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import TypeAlias

from game.bots.choice import choose
from game.match.chance import next_shuffle
from game.rules.games import RULEBOOKS
from game.rules.levels import Level
from game.rules.moves import Move, Turn
from game.rules.position import Position
from game.rules.setup import Game, Setup
from game.rules.view import Phase, View

Player: TypeAlias = Callable[[View, random.Random], Move]


def rule_of_thumb(view: View, chance: random.Random) -> Move:
    return choose(view, Level.CASUAL, 0)


def wholly_random(view: View, chance: random.Random) -> Move:
    # Of the generator's methods, only `random` is promised to repeat on every version of Python.
    return view.legal[int(chance.random() * len(view.legal))]


def random_cards(view: View, chance: random.Random) -> Move:
    return (wholly_random if view.phase is Phase.PLAY else rule_of_thumb)(view, chance)


FIELDS: dict[str, Player] = {"random card play": random_cards, "wholly random play": wholly_random}


def play_round(setup: Setup, deal: int, players: Sequence[Player]) -> Position:
    """One round from a score of nothing, with a player for each side."""
    position = RULEBOOKS[setup.game].start(setup, deal % setup.players + 1)
    chance = random.Random(deal)
    while not position.sheets:
        if position.phase is Phase.SHUFFLE:
            position, _events = position.apply(next_shuffle(position, f"arena {deal}"))
        else:
            view = position.view(min(position.to_act))
            position, _events = position.apply(Turn(view.seat, players[view.side - 1](view, chance)))
    return position


def margin(setup: Setup, deal: int, challenger: Player, field: Player) -> float:
    """The challenger's margin on one deal, averaged over the sides."""
    margins = []
    for side in setup.sides:
        players = [challenger if each == side else field for each in setup.sides]
        points = list(play_round(setup, deal, players).scores)
        margins.append(points.pop(side - 1) - fmean(points))
    return fmean(margins) * (1 if setup.game is Game.LOST_HEIR else -1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the opponents on duplicate deals.")
    parser.add_argument("game", choices=[game.value for game in Game])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    arguments = parser.parse_args()
    rulebook = RULEBOOKS[Game(arguments.game)]
    chosen = {name: value for name, _, value in (each.partition("=") for each in arguments.set)}
    if arguments.players not in rulebook.players or rulebook.fitting(arguments.players, chosen) != chosen:
        parser.error("the game has no such table")
    if arguments.deals < 2:
        parser.error("an interval needs at least two deals")
    setup = rulebook.setup(arguments.players, chosen)
    for name, field in FIELDS.items():
        margins = [margin(setup, deal, rule_of_thumb, field) for deal in range(arguments.deals)]
        interval = 1.96 * stdev(margins) / len(margins) ** 0.5
        print(f"against {name}: {fmean(margins):+.1f} +/- {interval:.1f} a round")


if __name__ == "__main__":
    main()
