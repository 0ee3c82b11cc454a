"""How the table behaves under each of the player's settings."""

import json

import pygame
import pytest

from game.games.lost_heir.narration import HeirSting
from game.scenes.gallery.close_up import CloseUp
from game.scenes.keys import Keys
from game.scenes.phases.scoring import Scoring
from game.scenes.table.log import Log
from game.storage.preferences import SPEEDS
from game.table.noises import Noise
from game.table.state import Stage
from game.ui.render.painter import Painter
from game.ui.widgets.toast import corner
from tests.flows.player import new_game


@pytest.fixture
def start_game(launch, home):
    def start_game(match=None, speed="instant", **settings):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps(settings))
        return launch(match or new_game("lost-heir", seed="5"), speed=speed)

    return start_game


def watch(player, until, seconds=0.5):
    """Lets time pass until a condition holds, without hurrying the animation."""
    for _ in range(5000):
        if until():
            return
        if player.table.controller.decision:
            player.turn_by_keys()
        else:
            player.wait(seconds)
    raise AssertionError("the game never got there")


def to_play(player):
    player.play_until(lambda: player.table.controller.state.stage is Stage.PLAY)
    return player


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_the_same_decisions_give_the_same_record_at_every_speed(start_game, monkeypatch, game):
    monkeypatch.setattr("game.app.loop.App._paint", lambda _app: None)
    records = set()
    for speed, reduced_motion in [*((speed, False) for speed in SPEEDS), ("normal", True)]:
        player = start_game(new_game(game), speed, reduced_motion=reduced_motion)
        watch(player, lambda player=player: isinstance(player.phase, Scoring))
        records.add(player.record.entries)
    assert len(records) == 1


def test_with_reduced_motion_no_card_is_ever_between_two_places(start_game):
    player = start_game(speed="normal", reduced_motion=True)
    for _ in range(40):
        player.wait(0.1)
        assert not player.table.controller.animator.moving
    assert player.table.controller.state[player.table.controller.state.own]


def test_a_forced_card_is_played_only_when_asked_and_never_again_after_an_undo(start_game):
    player = to_play(start_game())
    player.play_until(lambda: len(player.view.legal) == 1)
    player.wait(5)
    [forced] = player.view.legal
    player.app.preferences.change(auto_play=True)
    player.press("escape", "escape", "u", "r")
    player.wait(5)
    assert forced.card not in player.view.hand
    player.press("u")
    waiting = player.record.entries
    player.wait(5)
    assert (player.record.entries, len(player.view.legal)) == (waiting, 1)


def test_a_settled_round_is_finished_at_one_click(start_game):
    player = start_game(new_game("lost-heir", 2, "6"))
    player.play_until(lambda: "finish" in {each.key for each in player.scene.widgets()})
    assert len(player.view.hand) > 1
    player.click("finish")
    for _ in range(20):
        player.wait(0)
    assert isinstance(player.phase, Scoring)


def test_a_hand_is_sorted_either_way(start_game):
    def toronto(player):
        picture = player.table.controller.state
        return [piece.card for piece in picture[picture.own] if piece.card.startswith("T")]

    assert toronto(start_game()) == ["T7", "T2"]
    assert toronto(start_game(sorting="low-first")) == ["T2", "T7"]


def test_a_card_that_is_held_or_right_clicked_is_enlarged_and_not_played(start_game):
    player = to_play(start_game())
    card, before = player.advice.card, player.record
    spot = player.spot(*player.keys_of(card))
    for button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        player.post(pygame.MOUSEMOTION, pos=spot)
        player.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
        player.wait(0.7)
        player.post(pygame.MOUSEBUTTONUP, pos=spot, button=button)
        player.wait(0)
        assert (type(player.scene), player.scene.code) == (CloseUp, card)
        player.press("escape")
    assert player.record == before


class Listener:
    available = True

    def __init__(self):
        self.heard = []

    def say(self, text, *, interrupt):
        self.heard += text.split("\n")


@pytest.fixture
def listener(monkeypatch):
    listener = Listener()
    monkeypatch.setattr("game.app.loop.Speech", lambda: listener)
    return listener


def test_every_event_is_spoken_and_is_the_same_sentence_in_the_log(start_game, listener):
    player = start_game(speed="fast", speech=True, remarks=False)
    player.play_until(lambda: len(player.view.tricks) > 1)
    player.press("tab")
    assert listener.heard[-1] in player.scene.focus.highlighted(player.scene.widgets()).spoken
    player.press("t")
    assert isinstance(player.scene, Log)
    heard = iter(listener.heard)
    assert len(player.scene.sentences) > len(player.record.entries)
    assert [line for line in player.scene.sentences if line not in heard] == []


def test_nothing_is_spoken_unless_asked_for(start_game, listener):
    player = start_game(speed="fast")
    to_play(player)
    assert listener.heard == []


class Speaker:
    def __init__(self):
        self.played, self.loudness = set(), None

    def volumes(self, *loudness):
        self.loudness = loudness

    def play(self, noise):
        self.played.add(noise)

    def music(self, game):
        self.piece = game

    def update(self, seconds):
        pass

    def notice(self, event):
        pass


def test_a_round_makes_its_noises_and_m_mutes_them(start_game, monkeypatch):
    monkeypatch.setattr("game.app.loop.App._paint", lambda _app: None)
    player = start_game(speed="fast", effects=10, music=5)
    player.app._audio = speaker = Speaker()
    watch(player, lambda: isinstance(player.phase, Scoring))
    wanted = {
        Noise.SHUFFLE,
        Noise.DEAL,
        Noise.BID,
        Noise.PLAY,
        Noise.SWEEP,
        HeirSting.HEIR,
        HeirSting.WRONG_BOY,
        Noise.SCORE,
    }
    assert wanted <= speaker.played
    assert (speaker.piece, speaker.loudness) == ("lost-heir", (1, 0.5))
    player.press("m")
    assert speaker.loudness == (0, 0)


def test_the_keys_are_listed_from_any_scene(launch):
    player = launch()
    player.press("k")
    assert isinstance(player.scene, Keys)
    assert not player.app.painter.cramped


def test_full_screen_has_a_button_that_leaves_it(launch):
    player = launch()
    player.press("f11")
    assert player.app.preferences.settings.full_screen
    spot = tuple(round(each * player.app.painter.scale) for each in corner(player.app.stack.screen).centre)
    player.drag(spot, spot)
    assert not player.app.preferences.settings.full_screen


def test_once_the_cards_have_settled_no_stand_in_is_left_on_the_screen(start_game):
    player = start_game(speed="fast")
    watch(player, lambda: not player.table.active, 0.1)
    player.wait(0)
    fresh = Painter(player.app.window.get_surface().copy(), player.app.preferences.appearance)
    player.app.stack.paint(fresh)
    fresh.present()
    assert pygame.image.tobytes(fresh.surface, "RGB") == pygame.image.tobytes(
        player.app.painter.surface, "RGB"
    )
