"""Each sentence that compares two moves is checked against the position and against fresh playouts."""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from game.bots.choice import appraise, model_of
from game.bots.forecasting import forecast_on_lead
from game.bots.search import Effort
from game.coach.advice import Grade
from game.coach.judge import advise
from game.coach.reasons import CommonReason, Reason, sentence
from game.coach.rounds import rounds_of
from game.games.crime_club.reasons.kinds import ClubCause, ClubEffect
from game.games.lost_heir.reasons.kinds import HeirCause, HeirEffect, HeirOutlook
from game.rules.moves import Bid, Pass, Play
from tests.bots.rounds import needs_compiled
from tests.coach.claims import CLAIMS, Facts
from tests.coach.comparing_claims import FIGURES, OF_PLAYOUTS, OF_POSITION, Pair
from tests.coach.games import by_rule_of_thumb, new, played

EFFORT, FRESH_SEED = Effort(work=80_000), 77
TABLES = [
    *[("lost-heir", 4, {})] * 3,
    ("lost-heir", 4, {"target": 9}),
    ("lost-heir", 3, {"contract": "bid"}),
    ("lost-heir", 2, {"stock": "yes"}),
    ("crime-club", 4, {}),
    ("crime-club", 7, {"revokes": "penalised", "mystery": 44}),
]
COMPARING = {*CommonReason, *HeirCause, *HeirEffect, *HeirOutlook, *ClubCause, *ClubEffect} - set(CLAIMS)


def decisions(seeds):
    for seed in seeds:
        game, players, options = TABLES[seed % len(TABLES)]
        dice = random.Random(seed)

        def player(view, dice=dice):
            return by_rule_of_thumb(view) if dice.random() < 0.8 else dice.choice(view.legal[:4])

        turns = rounds_of(played(new(game, players, str(seed), **options), 1, player, player).record)[0].turns
        yield from ((each.before, each.turn.seat) for each in turns if each.had_choice)


@pytest.fixture(scope="module")
def given(request):
    """Every reason given for each move that was weighed, by kind, with a fresh look at the two moves."""
    found = defaultdict(list)
    for position, seat in decisions(range(len(TABLES) * (6 if request.config.getoption("--long") else 1))):
        view = position.view(seat)
        advice = advise(view, effort=EFFORT)
        fresh = appraise(replace(view, legal=tuple(advice.ratings)), EFFORT, FRESH_SEED)
        on_lead = forecast_on_lead(model_of(view), EFFORT, FRESH_SEED) if view.phase == "bid" else None
        for rating in advice.ratings.values():
            other = rating.reasons[-1].other or advice.best
            pair = Pair(position, seat, advice.best, other, fresh, on_lead, rating)
            for reason in rating.reasons:
                found[reason.kind].append((pair, reason))
    return found


def test_every_kind_of_comparison_states_a_claim():
    assert {*OF_POSITION, *OF_PLAYOUTS, *FIGURES} == COMPARING


@needs_compiled
def test_most_kinds_are_met_and_what_they_say_of_the_position_is_always_true(given, long):
    assert len(unmet := COMPARING - set(given)) < len(COMPARING) * (0.1 if long else 0.3), unmet
    for kind, cases in given.items():
        for pair, reason in cases:
            if kind in OF_POSITION:
                assert OF_POSITION[kind](pair, reason), sentence(reason)
            elif kind in CLAIMS and kind is not CommonReason.SURE_WIN:
                assert CLAIMS[kind](Facts(pair.position, pair.seat, pair.move), reason), sentence(reason)


def held(given, claims, check):
    """On a tenth of a hint's work playouts are noisy, so claims must hold five times in six."""
    tried, failed = Counter(), Counter()
    for kind, claim in claims.items():
        for pair, reason in given[kind]:
            tried[kind] += 1
            failed[kind] += not check(claim, pair, reason)
    assert failed.total() < tried.total() / 6, (+failed, tried)
    assert [kind for kind in tried if failed[kind] > 1 + tried[kind] / 3] == []


@needs_compiled
def test_what_is_said_to_be_likelier_is_so_on_fresh_deals(given):
    held(given, OF_PLAYOUTS, lambda claim, pair, reason: claim(pair, reason))


@needs_compiled
def test_the_figures_come_out_alike_on_fresh_deals(given):
    def repeats(figure, pair, reason):
        measure, way = figure
        fresh = [measure(each, reason) for each in (pair.better, pair.worse)]
        leeway = 0.15 if "{odds}" in reason.kind.value else 0.5 + 0.2 * max(map(abs, fresh))
        assert way * (reason.change[1] - reason.change[0]) > 0, sentence(reason)
        near = all(abs(said - found) <= leeway for said, found in zip(reason.change, fresh, strict=True))
        return near and way * (fresh[1] - fresh[0]) > 0

    held(given, FIGURES, repeats)


@needs_compiled
def test_a_costly_move_is_worse_on_fresh_deals_and_is_always_compared(given):
    pairs = {id(pair): pair for cases in given.values() for pair, _reason in cases}.values()
    costly = [pair for pair in pairs if pair.rating.grade is Grade.COSTLY]
    assert all(pair.other != pair.move for pair in costly)
    assert sum(sum(pair.fresh[pair.move].worths) > sum(pair.fresh[pair.other].worths) for pair in costly) > (
        0.97 * len(costly)
    )


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_a_forecasts_tricks_and_cards_add_up_to_its_points(game):
    turns = rounds_of(played(new(game)).record)[0].turns
    for turn in (turns[-18], turns[-9], turns[-7]):
        view = turn.before.view(turn.turn.seat)
        setup, per_trick = view.setup, game == "lost-heir"
        ours = [trick for trick in view.tricks if setup.side(trick.winner) == view.side]
        so_far = sum(per_trick + sum(map(setup.worth, trick.cards)) for trick in ours)

        def points(tricks, cards, setup=setup, per_trick=per_trick):
            return tricks * per_trick + sum(setup.worth(card) * copies for card, copies in cards.items())

        for each in (each.forecast for each in appraise(view, Effort(work=2_000), 0).values()):
            assert each.taken == pytest.approx(so_far + points(each.tricks, each.captured))
            assert each.this_points == pytest.approx(points(each.this_trick, each.captured_now))
            assert sum(each.captured.values()) == pytest.approx(each.tricks * setup.players)
            assert {card for card, wins in each.wins.items() if wins} <= set(view.hand)


@pytest.mark.parametrize(
    ("kind", "other", "change", "said"),
    [
        (ClubEffect.TAKES_MASK, Play("R7"), (0.002, 0.52), "Masked Man from 1% to 50%."),
        (HeirEffect.TAKES_HEIR, Play("BOY"), (1, 0.99), "the Heir from 100% to 99%."),
        (HeirEffect.TAKEN, Pass(), (6.02, 4.46), "about 4.5 in play, instead of 6."),
        (CommonReason.EQUAL, Bid(3), (0, 0), "A bid of 3 would do about as well."),
    ],
)
def test_figures_are_rounded_but_never_to_a_certainty(kind, other, change, said):
    assert sentence(Reason(kind, other=other, change=change)).endswith(said)
