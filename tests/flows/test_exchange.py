"""The exchange: cards that come back, discards made for the player, and the length of a round."""

import pytest

from game.games import Game
from game.rules.moves import Discard, Turn
from game.scenes.table.log import sentences_of
from game.scenes.table.table import Table
from tests.flows.player import new_game
from tests.flows.test_hints import answer
from tests.thinkers import SlowHints

TWO_PACKS = "Two packs: of twin cards, the first played wins."


def log(player):
    return sentences_of(player.record, player.table.controller.narrator)


def run(player, steps=6):
    for _ in range(steps):
        player.wait(0.2)


@pytest.mark.parametrize(
    ("players", "tag", "told"),
    [(2, "back", "Back from your discards"), (7, "again", "Your own discard or its twin")],
)
def test_a_card_that_comes_back_is_tagged_and_spoken(launch, players, tag, told):
    player = launch(new_game("crime-club", players, mystery=30))
    gone = set()
    while not gone & set(player.view.fresh):
        assert told not in " ".join(log(player))
        player.turn_by_hint()
        gone.update(player.view.discards[-1])
    tags = player.phase.emphasis().tags
    cards = [each for each in player.phase.widgets() if hasattr(each, "piece") and each.piece.number in tags]
    assert len(cards) == 3
    for card in cards:
        back = card.piece.card in gone
        assert (tags[card.piece.number].text, "discarded" in card.note) == (tag if back else "new", back)
    assert told in " ".join(log(player))


def test_discard_for_me_waits_for_the_search_and_makes_one_discard(launch):
    player = launch(new_game("crime-club"), thinker=SlowHints())
    assert not player.widget("discard").enabled
    player.click("discard once")
    run(player)
    assert (player.view.discards, player.record.details.hints) == ((), False)
    assert player.scene.title.startswith("Choosing your discards")
    move = answer(player)
    run(player)
    assert player.scene.title == "Choose two cards to discard."
    saved = player.saved[0].record
    assert [each for each in saved.entries if getattr(each, "seat", 0) == 1] == [Turn(1, move)]
    assert saved.details.hints


def test_the_rest_ends_with_the_exchange_and_is_undone_one_discard_at_a_time(launch):
    player = launch(new_game("crime-club", 2, mystery=30))
    player.press("a")
    run(player)
    assert (len(player.view.discards), len(player.view.hand)) == (4, 10)
    for left in (3, 2):
        player.press("u")
        run(player, 4)
        assert len(player.view.discards) == left
        assert isinstance(player.view.legal[0], Discard)


@pytest.mark.parametrize("stop", ["escape", "click", "undo"])
def test_the_rest_can_be_stopped(launch, stop):
    player = launch(new_game("crime-club", 2), speed="normal")
    player.press("return")
    player.click("discard rest")
    while not player.view.discards:
        player.wait(0.2)
    if stop == "escape":
        player.press("escape")
    else:
        player.click("undo" if stop == "undo" else "discard rest")
    for _ in range(4):
        player.wait(1)
    assert isinstance(player.scene, Table)
    assert len(player.view.discards) == (stop != "undo")


def test_a_rule_of_thumb_is_not_discarded_unseen(launch):
    player = launch(new_game("crime-club"), thinker=SlowHints())
    player.press("a")
    move = answer(player, fallback=True)
    run(player, 3)
    assert (player.view.discards, player.phase.hint) == ((), move)


def test_the_guided_round_does_not_discard_for_the_player(launch):
    player = launch()
    player.app.navigator.open_guide(Game.CRIME_CLUB)
    run(player, 2)
    player.press("d", "a")
    run(player, 3)
    assert not player.view.discards
    assert not {"discard once", "discard rest"} & {each.key for each in player.scene.widgets()}


@pytest.mark.parametrize(("packs", "announced"), [(1, False), (2, True)])
def test_two_packs_are_announced(launch, packs, announced):
    player = launch(new_game("crime-club", 6, packs=packs))
    assert (TWO_PACKS in player.scene.title, TWO_PACKS in log(player)[0]) == (announced, announced)


def test_a_large_mystery_pile_is_summed_up_in_speech(launch):
    player = launch(new_game("crime-club", 2, mystery=36))
    player.play_until(lambda: player.view.scored)
    left = 58 - sum(player.view.sheets[-1].points)
    assert f"The 36 Mystery cards held {left} points." in log(player)[-1]


def test_a_short_round_is_offered_to_two_and_three_and_follows_the_table(launch):
    player = launch()
    player.app.navigator.open_new_game(Game.CRIME_CLUB)
    player.wait(0)
    usual = "6 exchanges, then 12 tricks"
    assert usual in player.scene.title
    assert "length" not in [each.key for each in player.scene.widgets()]
    player.tab_to("players")
    player.press("left", "left")
    assert "18 exchanges, then 24 tricks" in player.scene.title
    player.click("length")
    for options in ({"mystery": "26"}, {"mystery": "14"}, {}):
        assert usual in player.scene.title
        assert player.app.preferences.settings.tables[Game.CRIME_CLUB].options == options
        player.click("players")
