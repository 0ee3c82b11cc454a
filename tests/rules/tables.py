"""Builds test positions in one call. The last seat deals by default, so seat 1 acts first."""

from dataclasses import replace

import pytest

from game.games import Game
from game.match.notation import move_text, read_entry
from game.rules.moves import Shuffle
from game.rules.refusals import IllegalMoveError
from game.rules.rules import rules_of
from game.rules.tricks import Trick
from game.rules.view import Phase

LOST_HEIR, CRIME_CLUB = Game.LOST_HEIR, Game.CRIME_CLUB


def start(game, players=4, dealer=None, scores=(), **options):
    rules = rules_of(game)
    chosen = {name: str(value) for name, value in options.items()}
    assert rules.fitting(players, chosen) == chosen
    return rules.start(rules.setup(players, chosen), dealer or players, scores)


def unshuffled(position):
    """Apply a shuffle that leaves the cards as they were."""
    return position.apply(Shuffle(position.to_shuffle))[0]


def dealt(game, players=4, **table):
    return unshuffled(start(game, players, **table))


def holding(position, *hands):
    """Give the first seats these hands, and leave the others as they were."""
    return replace(position, hands=(*(tuple(hand.split()) for hand in hands), *position.hands[len(hands) :]))


def in_play(game, *hands, trumps=None, **table):
    """Build a position with seat 1 to lead. Given trumps, the last seat has won a trick that named them."""
    position = holding(dealt(game, len(hands), **table), *hands)
    earlier = (Trick((len(hands),), (f"{trumps}1",), len(hands)),) if trumps else ()
    return replace(position, phase=Phase.PLAY, turn=1, tricks=earlier, stock=())


def after(position, entries):
    """Apply entries written as in a record, separated by semicolons."""
    for entry in filter(None, entries.split(";")):
        position, _events = position.apply(read_entry(position.setup.game, entry))
    return position


def played(position, cards):
    """Play each card for the seat whose turn it is."""
    for card in cards.split():
        position = after(position, f"{position.turn} play {card}")
    return position


def taker(game, cards, **table):
    """Return the seat that takes a trick of these cards, led by seat 1."""
    return played(in_play(game, *cards.split(), **table), cards).tricks[-1].winner


def legal(position):
    return {move_text(move) for move in position.legal_moves(min(position.to_act))}


def playable(position):
    return {move.card for move in position.legal_moves(position.turn)}


def refusal(position, entry):
    with pytest.raises(IllegalMoveError) as raised:
        after(position, entry)
    return raised.value.refusal.reason


def allowed(game, players, name, **chosen):
    return next(option for option in rules_of(game).options(players, chosen) if option.name == name).allowed
