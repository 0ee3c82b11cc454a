import os
import subprocess
import sys
import tempfile

import pygame
import pytest

from game.app import loop
from game.scenes.error_dialog import ErrorDialog
from game.scenes.menu import Menu
from game.scenes.table.table import Table
from game.ui.platform import window_output
from tests.flows.player import new_game


def fail(*_arguments):
    raise ZeroDivisionError("planted")


@pytest.mark.parametrize("where", ["update", "paint"])
def test_an_unexpected_error_saves_logs_says_where_and_play_can_go_on(launch, home, monkeypatch, where):
    player = launch(new_game("lost-heir"))
    player.turn_by_hint()
    record = player.record
    next(home.glob("games/*.txt")).unlink()
    with monkeypatch.context() as broken:
        broken.setattr(Table, where, fail)
        player.post(pygame.WINDOWEXPOSED)
        for _ in range(2):
            player.app.guarded_step(0)
    [log] = home.glob("logs/*")
    assert isinstance(player.scene, ErrorDialog)
    assert str(log) in player.scene.text
    assert "Your game is saved." in player.scene.text
    assert not player.app.painter.cramped
    assert "ZeroDivisionError: planted" in log.read_text(encoding="utf-8")
    assert f"id: {record.details.id}" in log.read_text(encoding="utf-8")
    player.click("close", "continue")
    assert player.record == record


def test_the_log_goes_to_the_temporary_folder_when_it_must(launch, home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    player = launch(new_game("lost-heir"))
    notice = ErrorDialog(player.app.stack, player.app.saving, ValueError())
    assert str(next(tmp_path.glob("parlour-error-*.log"))) in notice.text
    assert "saved" not in notice.text


def test_when_not_even_the_notice_can_be_drawn_the_system_shows_it(window, home, monkeypatch, capsys):
    boxes = []
    monkeypatch.setattr(Menu, "paint", fail)
    monkeypatch.setattr(window_output, "open_window", lambda _size: window)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: boxes.append(words[1]))
    pygame.event.clear()
    assert loop.run() == 1
    [log] = home.glob("logs/*")
    assert str(log) in boxes[0]
    assert str(log) in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_a_plain_message():
    bare = {k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")}
    ran = subprocess.run(
        [sys.executable, "-m", "game"], env=bare, capture_output=True, text=True, timeout=120, check=False
    )
    assert ran.returncode == 1
    assert ran.stderr.endswith("A window cannot be opened: there is no display.\n")
    assert "Traceback" not in ran.stderr
