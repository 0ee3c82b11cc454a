"""Each character plays differently from the others, and as their introduction says."""

from functools import cache, partial
from itertools import combinations
from statistics import fmean

import pytest

from build_scripts.ai import characters
from game.bots import choice
from game.bots.opponents import opponents_of
from game.bots.search import Effort
from game.games import Game
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Play
from tests.bots.rounds import needs_compiled

GAMES = pytest.mark.parametrize("game", Game)


@cache
def answers(game):
    views = characters.positions(game, 12 if game is Game.LOST_HEIR else 3)
    return views, characters.answers(views, Level.CASUAL)


def gains(views, moves):
    """How much more of its habit each character shows in its cards than a player with no style."""
    shown = partial(characters.habit_shown, views, cards=True)
    return {each: shown(moves[each], each) - shown(moves[None], each) for each in Character}


@GAMES
def test_any_two_differ_on_six_decisions_in_a_hundred(game):
    _views, moves = answers(game)
    for one, other in combinations(Character, 2):
        assert characters.difference(moves[one], moves[other]) >= 0.06, (one, other)


@GAMES
def test_every_habit_shows(game):
    assert min(gains(*answers(game)).values()) > 0


@GAMES
@pytest.mark.parametrize("level", [Level.BEGINNER, pytest.param(Level.STRONG, marks=needs_compiled)])
def test_habits_show_at_other_levels(game, level, monkeypatch):
    monkeypatch.setitem(choice.EFFORTS, Level.STRONG, Effort(work=10_000, reading=False, shortlist=4))
    views = answers(game)[0][::5]
    assert fmean(gains(views, characters.answers(views, level)).values()) > 0.02


@GAMES
def test_a_habit_gives_away_no_more_than_its_leeway(game):
    views, moves = answers(game)
    opponents = opponents_of(game)
    for place, view in enumerate(views):
        merits, leeway = opponents.casual(view), opponents.habits.unsearched
        for move in {each[place] for each in moves.values()}:
            most = leeway.card if isinstance(move, Play) else leeway.opening
            assert merits[move] >= merits[moves[None][place]] - most
