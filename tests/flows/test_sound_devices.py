"""Sound in the real loop, as devices come and go and the window is minimised."""

import pygame
import pytest
from pygame import mixer

from game.app.loop import App
from game.app.navigator import Navigator
from game.games import Game
from game.ui.platform import audio as module
from game.ui.platform.audio import Audio
from tests.thinkers import InlineThinker


@pytest.fixture
def app(window, home, monkeypatch):
    monkeypatch.setattr(App, "_paint", lambda _app: None)
    monkeypatch.setattr(Audio, "_decode_all", lambda _audio: None)
    mixer.quit()
    pygame.event.clear()
    audio = Audio()
    app = App(window, Navigator(home, InlineThinker()), audio)
    app.begin()
    app.stack.top.music = Game.LOST_HEIR
    yield app
    audio.close()


def wait(app, seconds, kind=None, **details):
    if kind:
        pygame.event.post(pygame.Event(kind, **details))
    for _ in range(round(seconds * 2)):
        app.step(0.5)


def playing():
    return bool(mixer.get_init() and mixer.music.get_busy())


def test_music_returns_as_soon_as_a_device_is_plugged_in_again(app, monkeypatch):
    wait(app, 2)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(module, "_outputs", list)
        wait(app, 1, pygame.AUDIODEVICEREMOVED, which=2, iscapture=1)
        assert playing()
        wait(app, 0.5, pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
        unplugged.setattr(module, "_start_audio", lambda: pytest.fail("With PulseAudio, SDL would crash."))
        wait(app, 20)
        assert not playing()
    wait(app, 0.5, pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    assert playing()


def test_a_device_that_will_not_open_is_tried_again_only_when_one_comes(app, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "socket" / "out.raw"))
    wait(app, 20)
    assert caplog.text.count("Cannot open the audio device") == 1
    (tmp_path / "socket").mkdir()
    wait(app, 0.5, pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    assert playing()


M = {"kind": pygame.KEYDOWN, "key": pygame.K_m, "mod": 0}


@pytest.mark.parametrize(
    ("away", "back"), [({"kind": pygame.WINDOWMINIMIZED}, {"kind": pygame.WINDOWRESTORED}), (M, M)]
)
def test_minimised_or_muted_the_device_is_closed_and_the_piece_keeps_its_place(app, monkeypatch, away, back):
    starts, play = [], mixer.music.play
    monkeypatch.setattr(mixer.music, "play", lambda **how: (play(**how), starts.append(how.get("start"))))
    wait(app, 10)
    wait(app, 0.5, **away)
    assert not mixer.get_init()
    wait(app, 20)
    wait(app, 0.5, **back)
    assert playing()
    assert starts == [0, pytest.approx(9, abs=1)]
