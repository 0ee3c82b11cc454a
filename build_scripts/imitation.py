"""Teaches the plain style by example: `casual` plays rounds, and the policy learns to predict its moves."""

import random
from functools import partial

from build_scripts import arena
from game.bots import thumb
from game.bots.choice import model_of
from game.bots.kernel.learner import Learner
from game.rules.moves import Discard, Move
from game.rules.setup import Setup
from game.rules.view import View

FIRST_DEAL = 1_000_000
"""Far beyond the deals on which the arena measures."""


def watch(learner: Learner, setup: Setup, deals: range, rate: float) -> None:
    teacher = partial(_teach, learner, rate)
    for deal in deals:
        arena.play(setup, FIRST_DEAL + deal, [teacher for _side in setup.sides])


def _teach(learner: Learner, rate: float, view: View, chance: random.Random) -> Move:
    move = thumb.casual(view)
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
