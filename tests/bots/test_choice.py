"""Tests of what must be true of the opponents at every table."""

import pickle

import pytest

from build_scripts.ai import arena, strategies
from game.bots import heuristics
from game.bots.choice import appraise, choose, think
from game.bots.search import Effort
from game.games import Game
from game.rules.levels import Level
from game.rules.moves import Play
from game.rules.rules import rules_of
from tests.bots.rounds import GLANCE, TABLES, choices, needs_compiled, out_of_time
from tests.games.lost_heir.test_opponents import HEIR_TO_A_PARTNER
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, dealt


def tables():
    """Every size of table, with the defaults and with each option in turn at its extremes."""
    for game, rules in ((each, rules_of(each)) for each in Game):
        for players in rules.players:
            variants = [{}]
            for option in rules.options(players, {}):
                extremes = sorted({option.allowed[0], option.allowed[-1]} - {option.default})
                variants += [{option.name: value} for value in extremes]
            for chosen in (each for each in variants if players <= 4 or "target" not in each):
                name = " ".join([game, str(players), *map("=".join, chosen.items())])
                yield pytest.param(rules.setup(players, chosen), id=name)


@pytest.mark.parametrize("setup", list(tables()))
def test_every_move_is_legal_and_none_is_a_revoke(setup):
    """Play is random, to reach positions that no level would make itself."""
    views = choices(rules_of(setup.game).start(setup, 1))
    moves = [(view, level(view)) for view in views[::7] for level in (heuristics.beginner, heuristics.casual)]
    moves += [(view, think(view, GLANCE, 0, seconds=0)) for view in views[::23]]
    for view, move in moves:
        assert move in view.legal
        assert move not in map(Play, view.revoking)


@needs_compiled
@pytest.mark.parametrize("table", TABLES)
def test_a_search_is_legal_and_gives_the_same_move_again(table):
    effort = Effort(work=50_000, shortlist=3)
    for view in choices(table)[::11]:
        move = think(view, effort, 3)
        assert move in view.legal
        assert move not in map(Play, view.revoking)
        assert move == think(pickle.loads(pickle.dumps(view)), effort, 3)


@pytest.mark.parametrize("level", Level)
def test_a_seat_with_no_move_cannot_be_asked(level):
    with pytest.raises(ValueError, match="seat 2 has no move"):
        choose(dealt(LOST_HEIR).view(2), level, 0)


def test_an_appraisal_prices_every_move_against_the_best():
    view = HEIR_TO_A_PARTNER.view(4)
    worths = appraise(view, Effort(work=5000, reading=False), 0)
    assert set(worths) == set(view.legal)
    best = worths.pop(Play("HEIR"))
    assert best.error == 0
    assert all(0 < each.error < best.points - each.points for each in worths.values())


@pytest.mark.parametrize(("game", "deals", "least"), [(LOST_HEIR, 20, 2), (CRIME_CLUB, 3, 6)])
@pytest.mark.parametrize("player", [strategies.PLAYERS["casual"], out_of_time], ids=["casual", "out of time"])
def test_even_without_search_random_card_play_is_beaten(player, game, deals, least):
    """This also fails when the cues have changed and the weights have not been trained again."""
    setup = rules_of(game).setup(4, {})
    results = [arena.duplicate(setup, player, strategies.random_cards, False, deal) for deal in range(deals)]
    assert arena.margin(results)[0] > least


def test_the_arena_cancels_the_luck_of_the_cards(capsys):
    arena.main(["lost-heir", "beginner", "beginner", "--games", "2", "--set", "target=15", "--jobs", "1"])
    assert "0.0 +/- 0.0 a round; 50% of 4 games won (15% to 85%)" in capsys.readouterr().out
