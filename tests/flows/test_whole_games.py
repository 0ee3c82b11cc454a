import pytest

from game.rules.moves import Turn
from game.rules.view import Phase
from game.scenes.menu import Menu
from game.scenes.phases.scoring import Scoring
from game.scenes.phases.winner import Winner
from tests.flows.player import Player, new_game


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_a_default_game_is_two_clicks_away_and_is_won_by_mouse(launch, game):
    player = launch()
    player.click(game, "deal")
    assert (player.record.game, player.record.players) == (game, 4)
    assert set(player.record.details.levels) == {"casual"}
    player.play_to_winner(Player.turn_by_mouse)
    [saved] = player.saved
    assert saved.position.phase is Phase.OVER
    assert saved.position.winners == player.view.winners != ()
    assert not saved.record.details.hints
    assert not player.app.painter.cramped
    player.click("leave")
    assert isinstance(player.scene, Menu)
    assert "continue" not in [widget.key for widget in player.scene.widgets()]


@pytest.mark.parametrize(("game", "keys"), [("lost-heir", ()), ("crime-club", ("right",))])
def test_a_game_is_won_by_keyboard_alone(launch, game, keys):
    player = launch()
    player.press(*keys, "return")
    player.tab_to("target")
    player.press("left", "left")
    player.tab_to("deal")
    player.press("return")
    player.play_to_winner(Player.turn_by_keys)
    [saved] = player.saved
    assert (saved.record.game, saved.position.phase) == (game, Phase.OVER)


@pytest.mark.parametrize(
    "table",
    [
        {"game": "lost-heir", "players": 2, "stock": "yes", "boys": "city"},
        {"game": "lost-heir", "players": 3, "seat": 3},
        {"game": "crime-club", "players": 2},
        {"game": "crime-club", "players": 7, "seat": 4, "revokes": "penalised"},
        {"game": "crime-club", "players": 12, "seat": 12},
    ],
    ids=str,
)
def test_every_card_can_be_hit_in_the_smallest_window(launch, table):
    player = launch(new_game(**table, target=1))

    def turn(player):
        wanted = None if isinstance(player.phase, Scoring) else Turn(player.view.seat, player.advice)
        before = len(player.record.entries)
        player.turn_by_mouse()
        assert wanted is None or player.record.entries[before] == wanted

    player.play_to_winner(turn)
    assert not player.app.painter.cramped


def test_speed_changes_nothing_in_the_record(launch):
    def record_at(speed):
        player = launch(new_game("crime-club", players=5), speed=speed)
        while not player.view.scored:
            player.wait(1.5)
            player.turn_by_hint()
        return player.record.entries

    assert record_at("slow") == record_at("instant")


def test_a_rematch_keeps_the_company_and_the_old_record(launch):
    player = launch(new_game("lost-heir", target=1))
    player.play_to_winner()
    first = player.record
    player.click("rematch")
    assert (player.record.details.names, player.record.options) == (first.details.names, first.options)
    assert player.record.entries[0] != first.entries[0]
    assert sorted(match.position.phase is Phase.OVER for match in player.saved) == [False, True]


def test_after_a_first_out_the_person_may_skip_to_the_end(launch):
    player = launch(new_game("lost-heir", partners="no", target=20, seed="2"))
    player.play_until(lambda: player.view.winners)
    assert player.view.phase is not Phase.OVER
    player.click("skip")
    assert isinstance(player.phase, Scoring)
    assert player.phase.view.phase is Phase.OVER
    player.click("next")
    assert isinstance(player.phase, Winner)
    assert len(player.view.winners) == 2
