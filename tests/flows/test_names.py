"""Names of any length in a record are shown by the real loop."""

from dataclasses import replace

import pytest

from game.ui.render.painter import Painter
from game.words.players import tidy_name
from tests.flows.player import new_game


def test_a_long_name_is_shortened_wherever_it_is_shown_and_saved_whole(launch, monkeypatch):
    names = ("Ann", "Bartholomew" * 30, "陈" * 300, "محمد علي")
    match, shown = new_game("lost-heir"), set()
    player = launch(match.with_details(replace(match.record.details, names=names)))
    for method in ("text", "paragraph"):
        monkeypatch.setattr(Painter, method, lambda _painter, text, *_: shown.add(text))
    player.play_until(lambda: len(player.view.tricks) > 1)
    player.press("t")
    assert {"BartholomewBartholomewB…", f"{'陈' * 15}… · partner"} <= shown
    assert [text for text in shown if "Bartholomew" * 3 in text or "陈" * 25 in text] == []
    assert player.saved[0].record.details.names == names


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ශ්\u200dරී"])
def test_a_name_keeps_its_joiners(name):
    assert tidy_name(f"\u202e{name},\n") == name
