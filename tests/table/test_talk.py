from collections import Counter

import pytest

from game.games.lost_heir.remarks import _FINDS_THE_HEIR
from game.rules.events import RoundBegun, TrickTaken
from game.table import talk
from game.table.talk import Talk
from tests.flows.player import new_game

SETUP = new_game("lost-heir").position.setup


@pytest.fixture(autouse=True)
def nothing_said(monkeypatch):
    monkeypatch.setattr(talk, "_said", Counter())


def remarks(event, times):
    table = Talk(SETUP, 1, 0)
    return [remark for _ in range(times) if (remark := table.hear(event))]


def test_remarks_are_few_and_none_is_repeated_while_another_is_left():
    lines = _FINDS_THE_HEIR.lines
    said = remarks(TrickTaken(2, ("HEIR", "T1", "T2", "T3")), 200)
    assert len(lines) < len(said) < 16
    assert {remark.text for remark in said[: len(lines)]} == set(lines)
    assert {remark.seat for remark in said} == {2}


def test_it_is_a_rival_who_grumbles_and_the_person_is_never_spoken_for():
    assert {remark.seat for remark in remarks(TrickTaken(1, ("HEIR", "T1", "T2", "T3")), 200)} <= {2, 4}
    assert remarks(RoundBegun(1), 200) == []
