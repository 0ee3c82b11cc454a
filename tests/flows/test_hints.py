"""A hint is always the search's, however promptly it is asked for."""

import pytest

from game.rules.moves import Turn
from game.scenes.table.table import Table
from tests.flows.player import new_game
from tests.thinkers import SlowHints


@pytest.fixture(params=["lost-heir", "crime-club"])
def asking(launch, request):
    player = launch(new_game(request.param), thinker=SlowHints())
    player.before = player.record.entries
    player.press("h")
    return player


def answer(player, **details):
    """Answers the pending search with a move that no heuristic would make."""
    question = player.app.navigator.thinker.idle_request
    question.answer = next(move for move in player.view.legal if move != player.advice)
    vars(question).update(details)
    player.wait(0.01)
    return question.answer


def test_enter_waits_for_the_search_and_then_makes_its_move(asking):
    asking.press("return", "return")
    asking.wait(5)
    assert (asking.scene.title, asking.record.entries) == ("Thinking about a hint…", asking.before)
    assert not asking.record.details.hints
    move = answer(asking)
    assert [each for each in asking.record.entries if getattr(each, "seat", 0) == 1] == [Turn(1, move)]
    assert asking.record.details.hints


def test_without_enter_the_hint_is_only_shown(asking):
    assert (answer(asking), asking.record.entries) == (asking.phase.hint, asking.before)


@pytest.mark.parametrize("key", ["escape", "left", "k"])
def test_another_key_withdraws_the_request(asking, key):
    asking.press("return", key, *["escape"] * (key == "k"))
    answer(asking)
    assert isinstance(asking.scene, Table)
    assert (asking.phase.hint, asking.record.entries) == (None, asking.before)


def test_a_hint_by_rule_of_thumb_says_so_and_is_not_played_unseen(asking):
    asking.press("return")
    answer(asking, fallback=True)
    assert "rule of thumb" in asking.app.stack.toast.text
    assert asking.record.entries == asking.before
