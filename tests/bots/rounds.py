"""Helpers that play rounds for the tests, one decision at a time."""

import random
from dataclasses import replace

import pytest

from build_scripts.ai import strategies
from game.bots import engine
from game.bots.choice import choose
from game.bots.search import Effort
from game.match.chance import next_shuffle
from game.rules.levels import Level
from game.rules.moves import Turn
from game.rules.view import Phase
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, start

GLANCE = Effort(work=1, shortlist=2)
"""The smallest search, which even the uncompiled kernel runs quickly."""

TABLES = [
    pytest.param(start(game, players, **options), id=" ".join([game, str(players), *options]))
    for game, players, options in (
        (LOST_HEIR, 4, {}),
        (LOST_HEIR, 4, {"partners": "no", "contract": "bid"}),
        (LOST_HEIR, 3, {"boys": "city"}),
        (LOST_HEIR, 2, {}),
        (LOST_HEIR, 2, {"stock": "yes"}),
        (CRIME_CLUB, 4, {}),
        (CRIME_CLUB, 2, {"mystery": 0}),
        (CRIME_CLUB, 5, {"revokes": "penalised"}),
        (CRIME_CLUB, 6, {}),
        (CRIME_CLUB, 12, {"revokes": "penalised"}),
    )
]

needs_compiled = pytest.mark.skipif(not engine.is_compiled(), reason="the kernel is not compiled")


def out_of_time(view, _chance):
    """The policy's own move, with no search."""
    return choose(view, Level.EXPERT, 0, seconds=0)


def decisions(position, deal=0, player=strategies.random_move):
    """Each position at which a seat must move, with that seat's view, its move and what follows."""
    chance = random.Random(deal)
    while not position.sheets:
        if position.phase is Phase.SHUFFLE:
            position, _events = position.apply(next_shuffle(position, str(deal)))
            continue
        view = position.view(min(position.to_act))
        move = player(view, chance)
        following, _events = position.apply(Turn(view.seat, move))
        yield position, view, move, following
        position = following


def choices(position, deal=0, player=strategies.random_move):
    """The views in which there is more than one move."""
    return [view for _, view, _, _ in decisions(position, deal, player) if len(view.legal) > 1]


def filled(position, hands, size):
    """Each hand begins as given, and the rest of the pack is shared out."""
    given = [hand.split() for hand in (hands + ",,,").split(",")[:4]]
    rest = [card for card in position.setup.pack if not any(card in hand for hand in given)]
    whole = tuple((*hand, *(rest.pop(0) for _ in range(size - len(hand)))) for hand in given)
    return replace(position, hands=whole, stock=()), tuple(rest)
