"""Asking again after a hint shows the choices, and the tutor offers to take a costly move back."""

from dataclasses import replace

import pytest

from game.coach.advice import Grade
from game.coach.reasons import sentences
from game.match.notation import move_text
from game.rules.moves import Turn
from game.scenes.table.table import Table
from game.scenes.table.tutor import Tutor
from tests.bots.rounds import needs_compiled
from tests.coach.games import blundered
from tests.flows.player import new_game
from tests.flows.test_french import settle
from tests.thinkers import Coaching, SlowHints

pytestmark = needs_compiled


def before_a_blunder(launch, game="crime-club", thinker=None):
    match, index = blundered(game)
    player = launch(match.cut(index), thinker=thinker or Coaching())
    return player, match.record.entries[index].move, player.record.entries


def test_asking_again_grades_each_card_then_gives_values_and_enter_still_takes_the_hint(launch):
    player, blunder, entries = before_a_blunder(launch)
    [key] = player.keys_of(blunder.card)

    def marks():
        return {mark.text for mark in player.phase.emphasis().marks.values()}

    player.click("hint")
    advice, rating = player.phase.advice, player.phase.advice.ratings[blunder]
    assert (player.scene.title, marks()) == (sentences(advice.reasons), set())
    assert player.widget("hint").label == "Choices"
    player.click("hint")
    assert len(player.phase.emphasis().marks) == len(player.view.legal)
    assert {"best", "costly"} <= marks()
    player.tab_to(key)
    assert player.scene.title == sentences(rating.reasons)
    assert player.widget(key).note == "costly."
    player.press("h")
    assert f"−{rating.loss}" in marks()
    assert player.widget(key).note == f"costly, −{rating.loss} points."
    player.press("h")
    assert not marks()
    player.press("h", "return")
    assert player.record.entries[len(entries)] == Turn(1, advice.best)


def test_each_bid_is_graded_and_the_hint_names_trumps_and_the_price(launch):
    player = launch(new_game("lost-heir"), thinker=Coaching())
    player.press("h", "h")
    assert "as trumps" in player.scene.title
    ratings = player.phase.advice.ratings
    assert [player.widget(move_text(move)).spoken[1] for move in player.view.legal] == [
        ratings[move].grade.word for move in player.view.legal
    ]
    player.tab_to("bid 12")
    assert "A bid of 12 would" in player.scene.title


def test_a_card_is_graded_by_its_best_discard_and_the_marks_stay_while_choosing(launch):
    player = launch(new_game("crime-club"), thinker=Coaching())
    player.press("h", "h")
    advice, marks = player.phase.advice, player.phase.emphasis().marks
    best = {number for number, mark in marks.items() if mark.grade is Grade.BEST}
    assert (best, len(marks)) == ({piece.number for piece in player.phase.marked}, 6)
    worst = list(advice.ratings)[-1]
    player.click(*player.keys_of(*advice.best.cards), *player.keys_of(*worst.cards))
    assert player.phase.emphasis().marks == marks
    assert player.phase.banner() == sentences(advice.ratings[worst].reasons)


def test_the_tutor_is_silent_unless_it_is_turned_on(launch):
    player, blunder, entries = before_a_blunder(launch)
    player.click(*player.keys_of(blunder.card))
    assert isinstance(player.scene, Table)
    assert len(player.record.entries) > len(entries) + 1
    assert not player.record.details.hints


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
@pytest.mark.parametrize("answer", ["take back", "keep", "escape"])
def test_the_tutor_stops_the_game_before_any_reply_and_marks_it_assisted(launch, home, game, answer):
    settle(home, tutor=True)
    player, blunder, entries = before_a_blunder(launch, game)
    player.click(*player.keys_of(blunder.card))
    player.press("return")
    assert isinstance(player.scene, Tutor)
    assert player.record.entries == (*entries, Turn(1, blunder))
    assert player.saved[0].record.details.hints
    (player.press if answer == "escape" else player.click)(answer)
    player.wait(1)
    assert isinstance(player.scene, Table)
    assert player.table.controller.decision
    assert (player.record.entries == entries) == player.record.details.undo == (answer == "take back")


def test_the_tutor_lets_the_best_move_pass_unmarked_and_waits_for_a_slow_judge(launch, home):
    settle(home, tutor=True)
    player, _blunder, entries = before_a_blunder(launch, thinker=SlowHints())
    thinker = player.app.navigator.thinker
    Coaching().ask_when_idle(unheard := replace(thinker.idle_request))
    player.click(*player.keys_of(unheard.answer.card))
    assert len(player.record.entries) == len(entries) + 1
    assert player.scene.active
    Coaching().ask_when_idle(thinker.idle_request)
    player.wait(1)
    assert isinstance(player.scene, Table)
    assert len(player.record.entries) > len(entries) + 1
    assert not player.record.details.hints


def test_a_judge_that_fails_does_not_hold_the_game_up(launch, home):
    settle(home, tutor=True)
    player, blunder, entries = before_a_blunder(launch, thinker=SlowHints())
    player.click(*player.keys_of(blunder.card))
    vars(player.app.navigator.thinker.idle_request).update(answer=blunder, fallback=True)
    player.wait(1)
    assert len(player.record.entries) > len(entries) + 1
