import multiprocessing
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pygame
import pytest

from game.app.loop import App
from game.app.navigator import Navigator
from game.ui.platform import speech as module
from game.ui.platform import voices
from game.ui.platform.speech import Speech
from tests.thinkers import InlineThinker


def until(reached):
    """Waits for another process or thread."""
    for _ in range(2000):
        if reached():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def speech_runs():
    return any(each.name == "speech" for each in (*threading.enumerate(), *multiprocessing.active_children()))


class Computer:
    def __init__(self, folder):
        self.folder = folder

    def run(self, **backends):
        for name, state in backends.items():
            (self.folder / name).write_text(state)

    @property
    def lines(self):
        return (self.folder / "heard").read_text(encoding="utf-8").splitlines()

    def heard(self, count):
        until(lambda: len(self.lines) >= count)
        return self.lines


@pytest.fixture
def computer(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("stand_in_prism.py"), tmp_path / "prism.py")
    (tmp_path / "heard").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(module, "_installed", module._installed.__wrapped__)
    monkeypatch.setattr(voices, "narrator_is_running", (tmp_path / "narrator").exists)
    yield Computer(tmp_path)
    sys.modules.pop("prism", None)


@pytest.fixture
def speech(computer):
    speech = Speech()
    speech.enabled = True
    yield speech
    speech.close()
    until(lambda: not speech_runs())


def test_nothing_runs_until_it_is_enabled_and_has_something_to_say(speech):
    speech.say(" ", interrupt=True)
    speech.enabled = False
    speech.say("One.", interrupt=True)
    assert speech.available
    assert not speech_runs()


def test_the_best_back_end_that_runs_is_found_as_readers_come_and_go(speech, computer, monkeypatch):
    monkeypatch.setattr(module, "_RECHECK_SECONDS", 0)
    computer.run(ONE_CORE="", SAPI="", UIA="")
    for count, started in enumerate([{}, {"narrator": ""}, {"NVDA": ""}, {"NVDA": "again"}], 1):
        computer.run(**started)
        speech.say(f"Zoé\0\ud800 {count}", interrupt=False)
        computer.heard(count)
    assert computer.lines == ["SAPI: Zoé ? 1", "UIA: Zoé ? 2", "NVDA: Zoé ? 3", "NVDA: Zoé ? 4"]


def test_a_voice_without_a_queue_finishes_its_sentence_unless_interrupted(speech, computer):
    computer.run(ONE_CORE="")
    for text in ("One.", "Two.", "Dropped."):
        speech.say(text, interrupt=False)
    until((computer.folder / "asked").exists)
    (computer.folder / "speaking").unlink()
    computer.heard(2)
    speech.say("Three.", interrupt=True)
    assert computer.heard(3) == ["ONE_CORE: One.", "ONE_CORE: Two.", "ONE_CORE cuts in: Three."]


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_back_end_that_crashes_or_hangs_is_passed_over(speech, computer, monkeypatch, caplog, fault):
    monkeypatch.setattr(module, "_RECHECK_SECONDS", 0)
    computer.run(SAPI="")
    speech.say("One.", interrupt=False)
    computer.heard(1)
    computer.run(NVDA=fault)
    if fault == "hang":
        monkeypatch.setattr(voices, "_ANSWER_SECONDS", 0.3)
    speech.say("Two.", interrupt=False)
    speech.say("Three.", interrupt=False)
    if fault == "hang":
        computer.heard(2)
        monkeypatch.setattr(voices, "_ANSWER_SECONDS", 15)
    until(lambda: "SAPI: Three." in computer.lines)
    assert computer.lines[-2:] == ["SAPI: Two.", "SAPI: Three."]
    assert caplog.text.count("NVDA crashed or hung") == 1


def test_a_library_that_crashes_as_it_loads_is_tried_once(speech, computer, caplog):
    (computer.folder / "prism.py").write_text("import os; os._exit(139)")
    speech.say("One.", interrupt=False)
    speech.say("Two.", interrupt=False)
    until(lambda: not speech._thread._waiting)
    assert not speech.available
    assert caplog.text.count("crashed or hung") == 1


def test_without_prismatoid_it_is_unavailable_and_starts_nothing(speech, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speech.say("One.", interrupt=True)
    assert not speech.available
    assert not speech_runs()


def test_a_hung_speech_process_has_no_pygame_and_ends_when_the_game_is_killed(computer):
    computer.run(NVDA="hang")
    script = (
        f"import sys; sys.path.insert(0, {str(computer.folder)!r});"
        "from game.ui.platform.speech import Speech;"
        "speech = Speech(); speech.enabled = True; speech.say('One.', interrupt=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=-1, stdout=-1) as game:
        computer.heard(1)
        game.kill()
        # The output ends only when every process that inherited it has ended.
        assert game.communicate(timeout=20)[0] == b""
    pid, has_pygame = (computer.folder / "process").read_text().split()
    assert (int(pid) == game.pid, has_pygame) == (False, "False")


def test_the_loop_speaks_and_stops_while_minimised_and_says_when_it_cannot(speech, computer, window, home):
    computer.run(NVDA="")
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "speech": true}')
    pygame.event.clear()
    app = App(window, Navigator(home, InlineThinker()), None, speech)
    app.begin()
    app.step(0)
    assert computer.heard(1)[0].startswith("NVDA: ")
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    app.step(0)
    until(lambda: not speech_runs())
    assert computer.lines[-1] == "stop"
    (computer.folder / "NVDA").unlink()
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        app.step(0)
        until(lambda: not speech.available)
    assert app.stack.toast.text == "No screen reader can be reached on this computer."
