"""The arena's players: the four levels, and strategies that the search does not expect."""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from build_scripts.ai.held_out import HELD_OUT
from game.bots import counting, heuristics
from game.bots.choice import choose
from game.games.lost_heir.rules import play
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Bid, Card, Discard, Move, Pass, Play, Refuse
from game.rules.view import Phase, View

Player: TypeAlias = Callable[[View, random.Random], Move]
"""A player chooses a move. It calls only the generator's `random`, which repeats on every Python."""


def at_level(level: Level, character: Character | None, view: View, chance: random.Random) -> Move:
    return choose(view, level, int(chance.random() * 2**32), character=character)


def in_company(level: Level, view: View, chance: random.Random) -> Move:
    """Play as a character who changes with the seat and the dealer."""
    return at_level(level, list(Character)[(view.seat + 4 * view.dealer) % len(Character)], view, chance)


def held_out(view: View, chance: random.Random) -> Move:
    """Seat the held-out players in turn round the table."""
    return list(HELD_OUT.values())[(view.seat + view.dealer) % len(HELD_OUT)](view, chance)


def random_move(view: View, chance: random.Random) -> Move:
    return view.legal[int(chance.random() * len(view.legal))]


def random_cards(view: View, chance: random.Random) -> Move:
    return random_move(view, chance) if view.phase is Phase.PLAY else heuristics.casual(view)


def hoarder(view: View, chance: random.Random) -> Move:
    """Save trumps in The Lost Heir, and keep only long colours in Crime Club."""
    if isinstance(view, LostHeirView):
        playing = view.phase is Phase.PLAY and view.trumps
        return Play(_saving_trumps(view)) if playing else heuristics.casual(view)
    if view.phase is Phase.DISCARD:
        return Discard(tuple(sorted(view.hand, key=partial(_unwanted, view))[-2:]))
    return Play(_keeping_long_colours(view))


def always_maximum(view: View, chance: random.Random) -> Move:
    """Bid as high as possible when the dealer is a partner."""
    bids = [move for move in view.legal if isinstance(move, Bid)]
    if bids and view.setup.side(view.dealer) == view.side:
        return max(bids, key=lambda bid: bid.figure)
    return heuristics.casual(view)


def always(move: Move, view: View, chance: random.Random) -> Move:
    return move if move in view.legal else heuristics.casual(view)


PLAYERS: dict[str, Player] = {
    **{level.value: partial(at_level, level, None) for level in Level},
    **{f"{level}-{each}": partial(at_level, level, each) for level in Level for each in Character},
    **{f"{level}-company": partial(in_company, level) for level in Level},
    **HELD_OUT,
    "held-out": held_out,
    "random": random_move,
    "random-cards": random_cards,
    "hoarder": hoarder,
    "always-maximum": always_maximum,
    "always-pass": partial(always, Pass()),
    "always-refuse": partial(always, Refuse()),
}


def _saving_trumps(view: LostHeirView) -> Card:
    setup, trick = view.setup, view.trick
    cards = sorted(
        counting.playable(view), key=lambda card: (setup.suit(card) == view.trumps, setup.rank(card))
    )
    plain = [card for card in cards if setup.suit(card) not in (view.trumps, None)]
    if trick.winner is None:
        return (plain or cards)[-1]
    if setup.side(trick.winner) == view.side:
        return max(cards, key=setup.worth)
    stake = sum(map(setup.worth, trick.cards))
    winning = [
        card
        for card in (cards if stake > 0 else plain)
        if play.best(setup, view.trumps, (*trick.cards, card)) == len(trick.cards)
    ]
    return winning[0] if winning and stake >= 0 else min(cards, key=setup.worth)


def _unwanted(view: View, card: Card) -> tuple[int, Card]:
    suit = view.setup.suit(card)
    length = sum(view.setup.suit(each) == suit for each in view.hand)
    return (view.setup.rank(card) - 3 * length if suit else 9), card


def _keeping_long_colours(view: View) -> Card:
    setup, trick = view.setup, view.trick
    cards = sorted(counting.playable(view), key=setup.rank)
    if not trick.cards:
        return min(cards, key=lambda card: setup.suit(card) is None)
    led = setup.suit(trick.cards[0])
    if led not in map(setup.suit, cards):
        return max(cards, key=partial(_unwanted, view))
    top = max(setup.rank(card) for card in trick.cards if setup.suit(card) == led)
    return max((card for card in cards if setup.rank(card) <= top), key=setup.rank, default=cards[0])
