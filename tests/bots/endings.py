"""Positions near the end of a game, and which moves surely win them, found by the rules and brute force."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from build_scripts.ai import strategies
from game.games import Game
from game.match import text
from game.match.match import Match
from game.rules.moves import Play, Turn
from game.rules.view import Phase
from tests.bots.rounds import decisions


def recorded(name):
    return Match.of(
        text.read((Path(__file__).with_name("records") / f"{name}.txt").read_text("utf-8")).record
    )


def endings(table, deal, most_unseen=6):
    """The last decisions of a round, with scores that make them decide the game."""
    dice = random.Random(deal)
    turns = list(
        decisions(table, deal, strategies.PLAYERS["casual"] if deal % 2 else strategies.random_cards)
    )
    points, target = turns[-1][-1].sheets[0].points, table.setup.target
    for position, view, _move, _following in turns:
        unseen = sum(view.hand_sizes) - len(view.hand) + view.mystery + view.stock
        if view.phase is Phase.PLAY and len(view.legal) > 1 and unseen <= most_unseen:
            if table.setup.game is Game.LOST_HEIR:
                totals = [target + dice.randint(-4, 1) + (side == view.side) for side in table.setup.sides]
            else:
                totals = [
                    target - dice.randint(-3, 8) - 4 * (side == view.side) for side in table.setup.sides
                ]
            scores = (min(total - made, target - 1) for total, made in zip(totals, points, strict=True))
            yield replace(position, scores=tuple(scores))


def sure_moves(position):
    worlds = list(_worlds(position))
    seat = position.turn
    return {move for move in position.legal_moves(seat) if _wins(_after(worlds, move), seat)}


def _after(worlds, move):
    return [world.apply(Turn(world.turn, move))[0] for world in worlds]


def _wins(worlds, seat):
    """The seat cannot tell these positions apart, so it must make one move in them all."""
    first = worlds[0]
    if first.between_rounds:
        places = 1 if first.setup.game is Game.LOST_HEIR else None
        return all(first.setup.side(seat) in world.winners[:places] for world in worlds)
    if first.turn == seat:
        return any(_wins(_after(worlds, move), seat) for move in first.legal_moves(seat))
    allowing = defaultdict(list)
    for world in worlds:
        for move in world.legal_moves(world.turn):
            allowing[move].append(world)
    return all(_wins(_after(some, move), seat) for move, some in allowing.items())


def _worlds(position):
    """Every deal of the unseen cards in which the cards played so far were legal."""
    seat, mystery = position.turn, getattr(position, "mystery", ())
    others = [each for each in position.setup.seats if each != seat]
    unseen = [*mystery, *(card for each in others for card in position.hand(each))]
    once_held = {card for pair in position.view(seat).discards for card in pair}
    for *hands, aside in _splits(unseen, [len(position.hand(each)) for each in others]):
        hands.insert(seat - 1, position.hand(seat))
        world = replace(position, hands=tuple(hands), **({"mystery": aside} if mystery else {}))
        if not once_held.intersection(aside) and (world := _replayed(world)):
            yield world


def _splits(cards, sizes):
    if not sizes:
        yield (tuple(cards),)
        return
    for hand in set(combinations(sorted(cards), sizes[0])):
        for rest in _splits(list((Counter(cards) - Counter(hand)).elements()), sizes[1:]):
            yield (hand, *rest)


def _replayed(world):
    """The position with the revokes that these hands imply, or None if the table bars one."""
    setup, hands, revokes = world.setup, [list(hand) for hand in world.hands], []
    tricks = (*world.tricks, world.trick)[8 if getattr(setup, "stock", False) else 0 :]
    for trick in reversed(tricks):
        for index, (seat, card) in enumerate(trick.plays):
            hands[seat - 1].append(card)
            then = replace(world, hands=hands, turn=seat, trick=replace(trick, cards=trick.cards[:index]))
            if Play(card) not in then.legal_moves(seat):
                return None
            if setup.game is Game.CRIME_CLUB and then._revoke(seat, card):
                revokes.append(seat)
    return replace(world, revokes=tuple(revokes)) if revokes or getattr(world, "revokes", ()) else world
