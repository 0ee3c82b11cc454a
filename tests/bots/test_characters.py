"""Each character plays differently from the others, and as their introduction says."""

from functools import cache
from itertools import combinations

import pytest

from build_scripts.ai import characters
from game.bots.opponents import opponents_of
from game.games import Game
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Play

GAMES = pytest.mark.parametrize("game", Game)


@cache
def answers(game, level=Level.CASUAL):
    views = characters.positions(game, 16 if game is Game.LOST_HEIR else 4)
    return views, characters.answers(views, level)


@GAMES
def test_any_two_differ_on_six_decisions_in_a_hundred(game):
    _views, moves = answers(game)
    for one, other in combinations(Character, 2):
        assert characters.difference(moves[one], moves[other]) >= 0.06, (one, other)


@GAMES
@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CASUAL])
def test_every_habit_shows(game, level):
    views, moves = answers(game, level)
    for each in Character:
        plain, styled = (characters.habit_shown(views, moves[who], each, cards=True) for who in (None, each))
        assert styled > plain or plain > 0.95, each


@GAMES
def test_a_habit_gives_away_no_more_than_its_leeway(game):
    views, moves = answers(game)
    opponents = opponents_of(game)
    for place, view in enumerate(views):
        merits, leeway = opponents.casual(view), opponents.habits.unsearched
        for move in {each[place] for each in moves.values()}:
            most = leeway.card if isinstance(move, Play) else leeway.opening
            assert merits[move] >= merits[moves[None][place]] - most
