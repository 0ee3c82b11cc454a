"""What holds for the opponents at every table."""

import pickle

import pytest

from build_scripts import arena, sparring
from game.bots.choice import choose
from game.rules.games import RULEBOOKS
from game.rules.levels import Level
from game.rules.moves import Play
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, dealt


def tables():
    """Every size of table, as it comes and with each option in turn at its extremes."""
    for game, rulebook in RULEBOOKS.items():
        for players in rulebook.players:
            choices = [{}]
            for option in rulebook.options(players, {}):
                extremes = sorted({option.allowed[0], option.allowed[-1]} - {option.default})
                choices += [{option.name: value} for value in extremes]
            # Crime Club's opponents never look at the target.
            for chosen in (each for each in choices if game is LOST_HEIR or "target" not in each):
                name = " ".join([game, str(players), *map("=".join, chosen.items())])
                yield pytest.param(rulebook.setup(players, chosen), id=name)


@pytest.mark.parametrize("setup", list(tables()))
def test_every_move_is_legal_and_none_is_a_revoke(setup):
    moves = []

    def opponent(view, _chance):
        moves.append((choose(view, Level.CASUAL, 0), view))
        return moves[-1][0]

    # One side plays at random, to lead the others into positions that they would not make themselves.
    arena.play(setup, 1, [sparring.wholly_random, *[opponent] * (len(setup.sides) - 1)])
    assert moves
    for move, view in moves:
        assert move in view.legal
        assert move not in map(Play, view.revoking)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CASUAL])
@pytest.mark.parametrize("game", [LOST_HEIR, CRIME_CLUB])
def test_the_same_view_gives_the_same_move(game, level):
    moves, repeated = [], []

    def opponent(view, _chance):
        moves.append(choose(view, level, 3))
        repeated.append(choose(pickle.loads(pickle.dumps(view)), level, 3))
        return moves[-1]

    arena.play(RULEBOOKS[game].setup(4, {}), 2, [opponent] * 4)
    assert moves == repeated


def test_a_seat_with_no_move_cannot_be_asked():
    with pytest.raises(ValueError, match="seat 2 has no move"):
        choose(dealt(LOST_HEIR).view(2), Level.CASUAL, 0)


@pytest.mark.parametrize(("game", "deals", "least"), [(LOST_HEIR, 40, 3), (CRIME_CLUB, 8, 8)])
def test_the_rule_of_thumb_beats_random_card_play(game, deals, least):
    setup = RULEBOOKS[game].setup(4, {})
    players = sparring.PLAYERS["casual"], sparring.random_cards
    assert arena.margin([arena.duplicate(setup, *players, False, deal) for deal in range(deals)])[0] > least
