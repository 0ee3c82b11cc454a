from dataclasses import replace

import pytest

from game.games import Game
from game.match.match import Match
from game.rules.view import Phase
from game.session.opening import new_match
from game.storage.statistics import Category, Eligibility, Tally, breakdown, counted, eligibilities
from game.storage.summary import GameOutcome, GameSummary, outcome_of

HEIR, CLUB = Game
OUTCOMES = {
    "W": GameOutcome.WON,
    "S": GameOutcome.SHARED,
    "2": GameOutcome.SECOND,
    "L": GameOutcome.LOST,
    ".": GameOutcome.UNFINISHED,
}


def game(number, result="W", **changes):
    usual = GameSummary(
        HEIR, OUTCOMES[result], str(number), number, "played", str(number), 4, 2, "casual", False, 3, 30
    )
    return usual._replace(**changes)


def tally(results):
    summaries = {f"{-number}.txt": game(number, result) for number, result in enumerate(results)}
    return Tally(counted(summaries, eligibilities(summaries)))


@pytest.mark.parametrize(
    ("results", "played", "won", "streak", "best"),
    [
        ("", 0, 0, 0, 0),
        ("WWWLW", 5, 4, 1, 3),
        ("W.S.W.", 3, 3, 3, 3),
        ("WW2", 3, 2, 0, 2),
        ("LL", 2, 0, 0, 0),
    ],
)
def test_wins_and_streaks_pass_over_games_that_were_left(results, played, won, streak, best):
    found = tally(results)
    assert (found.played, found.won, found.streak, found.best_streak) == (played, won, streak, best)


@pytest.mark.parametrize(
    ("of", "players", "winners", "outcome"),
    [
        (HEIR, 4, (1, 3), GameOutcome.WON),
        (HEIR, 4, (3, 1), GameOutcome.SECOND),
        (HEIR, 4, (3, 2), GameOutcome.LOST),
        (CLUB, 3, (1,), GameOutcome.WON),
        (CLUB, 3, (1, 2), GameOutcome.SHARED),
    ],
)
def test_the_outcome_is_the_persons(of, players, winners, outcome):
    match = new_match(of, players, {"partners": "no"})
    assert (
        outcome_of(Match(match.record, replace(match.position, phase=Phase.OVER, winners=winners))) is outcome
    )


def test_a_partners_win_is_the_persons():
    match = new_match(HEIR, 4, {}, seat=4)
    assert (
        outcome_of(Match(match.record, replace(match.position, phase=Phase.OVER, winners=(2,))))
        is GameOutcome.WON
    )


@pytest.mark.parametrize("origin", ["guided", "retried", "pasted", "", "unheard-of"])
def test_only_games_played_here_count(origin):
    summaries = {"a": game(1, origin=origin), "b": game(2, assisted=True)}
    assert counted(summaries, eligibilities(summaries)) == [summaries["b"]]


def test_a_game_under_several_names_counts_once_as_far_as_it_got():
    summaries = {"a": game(1, ".", decisions=4), "b (copy)": game(1), "b": game(1)}
    assert eligibilities(summaries) == {
        "a": Eligibility.COPY,
        "b (copy)": Eligibility.COPY,
        "b": Eligibility.COUNTS,
    }


def test_shared_deals_count_only_the_first_time_that_they_are_played():
    summaries = {
        "glanced at": game(1, ".", origin="daily", seed="7", decisions=0),
        "first": game(2, "L", origin="daily", seed="7"),
        "again": game(3, origin="code", seed="7"),
        "another table": game(4, origin="code", seed="7", players=3),
    }
    found = eligibilities(summaries)
    assert found["again"] is Eligibility.SEEN_BEFORE
    assert counted(summaries, found) == [summaries["first"], summaries["another table"]]


def test_results_are_set_out_by_game_table_and_level():
    games = [
        game(1, game=CLUB, sides=4, level="expert"),
        game(2, "L", level="strong"),
        game(3, sides=4, level="beginner"),
        game(4, level="strong"),
    ]
    assert [(heading, each.played, each.won) for heading, each in breakdown(games).items()] == [
        (Category(), 4, 3),
        (Category(HEIR), 3, 2),
        (Category(HEIR, 4, 2), 2, 1),
        (Category(HEIR, 4, 4), 1, 1),
        (Category(HEIR, level="beginner"), 1, 1),
        (Category(HEIR, level="strong"), 2, 1),
        (Category(CLUB), 1, 1),
        (Category(CLUB, 4, 4), 1, 1),
        (Category(CLUB, level="expert"), 1, 1),
    ]
    assert Tally(games).par == 0.375


def test_the_trend_ends_with_the_latest_game_and_has_no_short_stretch():
    found = tally("WW" + "LLLLW" + "LWWWW")
    assert [(each.played, each.won) for each in found.trend] == [(5, 1), (5, 4)]
    assert [(each.played, each.won) for each in found.form] == [(6, 2), (6, 5)]
    assert [each.won for each in tally("WLW").trend] == [1, 0, 1]
    assert tally("W" * 9).form is None
    assert [each.won for each in tally("W" * 1150 + "L" * 100).trend] == [100] * 9 + [0]
