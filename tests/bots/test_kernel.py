"""Checks the kernel against the rules, and the compiled kernel against its source."""

import gc
import zlib
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from build_scripts.ai import strategies, train
from game.bots import engine, heuristics, policy
from game.bots.choice import appraise, choose, model_of
from game.bots.kernel import manifest, uncompiled
from game.bots.kernel.heir_rules import ACCEPT, PASS
from game.bots.kernel.round import STYLE_SIZE, WEIGHT_COUNT, ZERO_WEIGHT
from game.bots.kernel.styles import CASUAL, RULE_PLAYER, SKILLED
from game.rules.levels import Level
from game.rules.moves import Turn
from game.rules.view import Phase
from tests.bots.rounds import GLANCE, TABLES, choices, decisions, needs_compiled
from tests.games.lost_heir.test_opponents import HEIR_TO_A_PARTNER
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, start


def sampled_round(model):
    sampler = model.sampler(0, habits=False, reading=False)
    sampler.deal(0)
    return sampler.now


def sizes(table):
    return tuple(
        table.hands[seat].bit_count() + table.twins[seat].bit_count() for seat in range(table.players)
    )


@pytest.mark.parametrize("table", TABLES)
def test_the_kernel_follows_a_random_round_as_the_rules_do(table):
    history = list(decisions(table, deal=1))
    for _position, view, move, _following in history:
        model = model_of(view)
        now = sampled_round(model)
        assert now.turn == view.seat - 1
        if view.phase is Phase.DISCARD:
            now.play_out()
            assert not any(sizes(now))
            continue
        assert sizes(now) == view.hand_sizes
        now.score_moves()
        assert set(now.moves[: now.choice_count]) == set(map(model.code, model.sensible()))
        now.make(model.code(move))
    sign = 1 if view.setup.game is LOST_HEIR else -1
    assert tuple(sign * now.points(side - 1) for side in view.setup.sides) == history[-1][-1].scores


@pytest.mark.parametrize("options", [{}, {"partners": "no"}, {"contract": "bid"}], ids=str)
def test_the_kernel_scores_contracts_made_and_broken(options):
    def modest(view, chance):
        return chance.choice(view.legal[:2] if view.phase is Phase.BID else view.legal)

    for deal in range(20):
        *_, (_position, view, move, following) = decisions(start(LOST_HEIR, **options), deal, modest)
        model = model_of(view)
        now = sampled_round(model)
        now.make(model.code(move))
        assert tuple(now.points(side - 1) for side in view.setup.sides) == following.scores


@cache
def minimax(position):
    """Return the first seat's margin under best play."""
    if position.sheets:
        return position.scores[0] - position.scores[1]
    turns = (Turn(position.turn, move) for move in position.legal_moves(position.turn))
    return (max if position.turn == 1 else min)(minimax(position.apply(turn)[0]) for turn in turns)


@pytest.mark.parametrize("options", [{}, {"boys": "city"}, {"stock": "yes"}], ids=str)
@pytest.mark.parametrize("deal", range(4))
def test_two_who_hold_the_whole_pack_are_solved_exactly(options, deal):
    position, view, _, _ = list(decisions(start(LOST_HEIR, 2, **options), deal))[-8 + deal]
    sign = 1 if view.seat == 1 else -1
    assert {move: (each.points, each.error) for move, each in appraise(view, Level.STRONG, 0).items()} == {
        move: (sign * minimax(position.apply(Turn(view.seat, move))[0]), 0) for move in view.legal
    }


def test_a_solvers_large_table_is_freed_without_the_garbage_collector(monkeypatch):
    monkeypatch.setattr(engine, "kernel", uncompiled)
    view = choices(start(LOST_HEIR, 2))[-1]
    gc.collect()
    gc.disable()
    try:
        choose(view, Level.STRONG, 0)
        appraise(view, Level.STRONG, 0)
        assert not any(type(each) is uncompiled.Solver for each in gc.get_objects())
    finally:
        gc.enable()


@needs_compiled
@pytest.mark.parametrize("table", TABLES)
def test_the_source_gives_the_very_same_figures(table, monkeypatch):
    views = choices(table)
    views = [replace(view, legal=view.legal[:2]) for view in (views[len(views) // 4], views[-5])]
    compiled = [appraise(view, GLANCE, 5) for view in views]
    monkeypatch.setattr(engine, "kernel", uncompiled)
    assert [appraise(view, GLANCE, 5) for view in views] == compiled


@needs_compiled
def test_the_most_moves_there_can_be_are_all_appraised():
    view = max(choices(start(CRIME_CLUB, 2, mystery=0)), key=lambda view: len(view.legal))
    assert len(appraise(view, GLANCE, 0)) == 276


@needs_compiled
def test_a_kernel_compiled_from_older_source_is_not_used(monkeypatch):
    monkeypatch.setattr(manifest, "digest", lambda: -1)
    assert engine.find_compiled() is None


def test_every_table_has_weights_that_the_trainer_can_make():
    paths = (
        path for folder in {policy.path(name).parent for name in train.plans()} for path in folder.iterdir()
    )
    files = {path.stem: len(zlib.decompress(path.read_bytes())) for path in paths}
    assert files == dict.fromkeys(train.plans(), WEIGHT_COUNT)


@needs_compiled
def test_training_from_nothing_learns_to_give_a_partner_the_heir(monkeypatch):
    plan = train.TrainingPlan(HEIR_TO_A_PARTNER.setup, watched=0, rounds=3000, temperature=0.1, rate=8)
    weights = train.train(plan)
    monkeypatch.setattr(policy, "weights", lambda _name: weights)
    assert choose(HEIR_TO_A_PARTNER.view(4), Level.STRONG, 0, seconds=0).card == "HEIR"


@needs_compiled
def test_imitation_trains_the_casual_style_and_leaves_the_skilled_one(monkeypatch):
    table = start(LOST_HEIR)
    weights = train.train(train.TrainingPlan(table.setup, watched=150, rounds=0, temperature=0.1, rate=8))
    assert set(weights[:STYLE_SIZE]) == {ZERO_WEIGHT}
    monkeypatch.setattr(engine, "kernel", uncompiled)
    agreed = []
    for view in (view for deal in range(5) for view in choices(table, deal, strategies.PLAYERS["casual"])):
        model = model_of(view, weights)
        now = sampled_round(model)
        now.set_style(now.turn, CASUAL)
        now.score_moves()
        agreed.append(now.moves[now.best_choice()] == model.code(heuristics.casual(view)))
    assert sum(agreed) > 0.8 * len(agreed)


@pytest.mark.parametrize("contract", ["points", "bid"])
@pytest.mark.parametrize("boys", ["loose", "city"])
@pytest.mark.parametrize(
    ("players", "options"),
    [(4, {}), (4, {"partners": "no"}), (3, {}), (2, {}), (2, {"stock": "yes"})],
    ids=str,
)
def test_no_dealer_is_expected_to_refuse_a_reckless_bid(players, options, boys, contract, monkeypatch):
    """If a dealer were expected to refuse, the search would make such bids and pay for them."""
    monkeypatch.setattr(engine, "kernel", uncompiled)
    for deal in range(4):
        position, *_ = next(
            decisions(start(LOST_HEIR, players, boys=boys, contract=contract, **options), deal)
        )
        highest = position.setup.highest_bid
        for figure, style in product(range(highest - 2, highest + 1), (SKILLED, CASUAL, 2 * RULE_PLAYER - 1)):
            now = sampled_round(model_of(position.view(position.turn)))
            now.set_style(now.dealer, style)
            now.make(PASS + figure)
            while now.turn != now.dealer:
                now.make(PASS)
            now.score_moves()
            assert now.moves[now.best_choice()] == ACCEPT
