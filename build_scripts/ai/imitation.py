"""Trains the policy's casual style: the casual level plays rounds, and the policy learns its moves."""

import random
from functools import partial

from build_scripts.ai import arena
from build_scripts.ai.strategies import Player, in_company, random_move
from game.bots.choice import model_of
from game.bots.kernel.learner import Learner
from game.games.lost_heir.rules.setup import LostHeirSetup
from game.match.chance import next_shuffle
from game.rules.levels import Level
from game.rules.moves import Discard, Move, Turn
from game.rules.rules import rules_of
from game.rules.setup import Setup
from game.rules.view import Phase, View

FIRST_DEAL = 1_000_000
"""The first deal used for training, far beyond those on which the arena measures."""
AUCTIONS = 4
"""The number of extra auctions for each round watched. Half of their calls are random.

`casual` never makes a reckless bid, and the search must know how it would answer one.
"""


def watch(learner: Learner, setup: Setup, deals: range, rate: float) -> None:
    teacher = partial(_teach, learner, rate)
    for deal in deals:
        arena.play(setup, FIRST_DEAL + deal, [teacher for _side in setup.sides])
        if isinstance(setup, LostHeirSetup):
            for number in range(AUCTIONS * deal, AUCTIONS * (deal + 1)):
                _random_auction(setup, number, teacher)


def _random_auction(setup: LostHeirSetup, number: int, teacher: Player) -> None:
    chance = random.Random(number)
    position = rules_of(setup.game).start(setup, number % setup.players + 1)
    position, _events = position.apply(next_shuffle(position, f"auction {number}"))
    while position.phase is Phase.BID:
        view = position.view(min(position.to_act))
        taught = teacher(view, chance)
        call = random_move(view, chance) if chance.random() < 0.5 else taught
        position, _events = position.apply(Turn(view.seat, call))


def _teach(learner: Learner, rate: float, view: View, chance: random.Random) -> Move:
    # At the table, the casual level always plays in character.
    move = in_company(Level.CASUAL, view, chance)
    if len(view.legal) == 1:
        return move
    model = model_of(view, learner.weights)
    table = model.known()
    for earlier in model.history():
        table.make(earlier)
    # The kernel discards a card at a time, and either of a pair may come first.
    codes = [model.codes[card] for card in move.cards] if isinstance(move, Discard) else [model.code(move)]
    for code in codes[:: 1 if chance.random() < 0.5 else -1]:
        learner.imitate(table, code, rate)
        table.make(code)
    return move
