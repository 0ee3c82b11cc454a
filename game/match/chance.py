"""Every shuffle, derived from the game's seed.

The generator is SHA-256 in counter mode and the shuffle is Fisher-Yates, both fixed here because the
standard library's may change between versions. Each use has a stream of its own, so neither undo nor the
timing of a move can buy another deal.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from game.rules.moves import Card, Seat, Shuffle
from game.rules.position import Position
from game.rules.rules import rules_of
from game.rules.setup import Setup

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: str, use: str) -> tuple[T, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        # The bias in the remainder of a 256-bit number is negligible.
        other = int.from_bytes(sha256(f"{seed}/{use}/{last}".encode()).digest(), "big") % (last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def next_shuffle(position: Position, seed: str) -> Shuffle:
    if position.between_rounds:
        use = f"round {position.round + 1}/shuffle 0"
    else:
        use = f"round {position.round}/shuffle {position.shuffles + 1}"
    return Shuffle(shuffled(position.to_shuffle, seed, use))


def draw_for_dealer(setup: Setup, seed: str) -> tuple[Card, ...]:
    """The cards dealt face up from seat 1 until a joker falls, or none if the game has no such draw."""
    jokers = rules_of(setup.game).jokers
    pack = shuffled(setup.pack, seed, "draw")
    return next((pack[: index + 1] for index, card in enumerate(pack) if card in jokers), ())


def first_dealer(setup: Setup, seed: str) -> Seat:
    if draw := draw_for_dealer(setup, seed):
        return (len(draw) - 1) % setup.players + 1
    return shuffled(setup.seats, seed, "dealer")[0]
