import pytest

from game.bots.choice import choose
from game.match.notation import move_text
from game.rules.characters import Character
from game.rules.levels import Level
from tests.bots.rounds import needs_compiled

SEARCHING = [pytest.param(level, marks=needs_compiled) for level in (Level.STRONG, Level.EXPERT)]


@pytest.fixture(params=[Level.CASUAL, *SEARCHING])
def move(request):
    """The move that a level chooses in a position, as text, for each level from casual up."""
    return lambda position: move_text(choose(position.view(min(position.to_act)), request.param, 0))


@pytest.fixture(params=[Level.CASUAL, SEARCHING[0]])
def styled_moves(request):
    """The moves that the characters choose in a position."""
    return lambda position: {
        move_text(choose(position.view(min(position.to_act)), request.param, 0, character=each))
        for each in Character
    }
