"""Measure the characters' styles: `python -m build_scripts.ai.characters lost-heir`.

Every character is asked for its move in the same positions, from rounds of `casual` against `beginner`.
"""

import argparse
import random
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from build_scripts.ai import arena
from game.bots import heuristics
from game.bots.choice import choose
from game.bots.opponents import opponents_of
from game.games import Game
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Move
from game.rules.rules import rules_of
from game.rules.view import Phase, View


def positions(game: Game, deals: int) -> list[View]:
    """The decisions that offer a choice, in so many rounds for four."""
    views: list[View] = []

    def watched(view: View, _chance: random.Random) -> Move:
        views.append(view)
        return heuristics.casual(view) if view.side % 2 else heuristics.beginner(view)

    setup = rules_of(game).setup(4, {})
    for deal in range(deals):
        arena.play(setup, deal, [watched for _side in setup.sides])
    return [view for view in views if len(view.legal) > 1]


def answers(views: Sequence[View], level: Level) -> dict[Character | None, list[Move]]:
    """Each character's moves, and under None those of no style."""
    return {each: [choose(view, level, 0, character=each) for view in views] for each in (None, *Character)}


def difference(some: Sequence[Move], others: Sequence[Move]) -> float:
    return fmean(one != other for one, other in zip(some, others, strict=True))


def habit_shown(views: Sequence[View], moves: Sequence[Move], character: Character, *, cards: bool) -> float:
    """How far the cards, or else the other moves, lean to the habit, from 0 to 1, where it has a say."""
    habits = opponents_of(views[0].setup.game).habits
    assert habits
    leanings = (
        (habits.of[character].leaning(view, view.legal), move)
        for view, move in zip(views, moves, strict=True)
        if (view.phase is Phase.PLAY) == cards
    )
    return fmean([leaning[move] for leaning, move in leanings if any(leaning.values())] or [0])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how the characters differ.")
    parser.add_argument("game", choices=[game.value for game in Game])
    parser.add_argument("--level", choices=[level.value for level in Level], default="casual")
    parser.add_argument("--deals", type=int, default=50)
    arguments = parser.parse_args()
    views = positions(Game(arguments.game), arguments.deals)
    moves = answers(views, Level(arguments.level))
    print(f"{len(views)} decisions. A habit's figure is given with no style, and then in character.")
    for each in Character:
        opening, cards = (
            " to ".join(f"{habit_shown(views, moves[who], each, cards=cards):.0%}" for who in (None, each))
            for cards in (False, True)
        )
        print(
            f"{each:10} differs on {difference(moves[each], moves[None]):4.0%}",
            f"opening {opening}",
            f"cards {cards}",
            sep="; ",
        )
    pairs = sorted(
        (difference(moves[one], moves[other]), one, other) for one, other in combinations(Character, 2)
    )
    print("Most alike:", ", ".join(f"{one} and {other} {share:.1%}" for share, one, other in pairs[:3]))


if __name__ == "__main__":
    main()
