"""Whole rounds, played out quickly."""

import random

from game.bots.choice import choose
from game.match import chance
from game.rules.levels import Level
from game.rules.moves import Turn
from game.rules.setup import Game
from game.rules.view import Phase
from game.session import opening


def by_rule_of_thumb(view):
    return choose(view, Level.CASUAL, 0)


def at_random(seed):
    dice = random.Random(seed)
    return lambda view: dice.choice(view.legal)


def new(game, players=4, seed="1", **options):
    chosen = {name: str(value) for name, value in options.items()}
    return opening.seated(opening.new_match(Game(game), players, chosen, seed=seed), "")


def next_entry(match, person, others):
    position = match.position
    if position.phase is Phase.SHUFFLE:
        return chance.next_shuffle(position, match.record.details.seed)
    seat = min(position.to_act)
    return Turn(seat, (person if seat == 1 else others)(position.view(seat)))


def played(match, rounds=1, person=by_rule_of_thumb, others=by_rule_of_thumb, more=0):
    """Until so many rounds are scored, or the game is over, and then for `more` entries."""
    while len(match.position.sheets) < rounds and match.position.phase is not Phase.OVER:
        match, _events = match.after(next_entry(match, person, others))
    for _ in range(more):
        match, _events = match.after(next_entry(match, person, others))
    return match
