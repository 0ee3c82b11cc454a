import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.scenes.dialog import Dialog
from game.scenes.phases.scoring import Scoring
from game.scenes.table.table import Table
from game.storage.games import read_record
from game.ui.render import appearance, fonts, panels, pictures
from tests.flows.player import Player, new_game

ROOT = Path(__file__).parents[2]
AWKWARD = "Mes jeux préférés 纸牌"

PLAY_A_ROUND = """
import os, sys
from pathlib import Path
import game
from game.ui.platform.window import open_window
from tests.flows.player import Player, new_game

def refuse_writing(event, arguments):
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        assert Path(os.environ["PARLOUR_HOME"]) in Path(arguments[0]).parents, arguments

sys.addaudithook(refuse_writing)
assert Path(game.__file__).is_relative_to(sys.argv[1])
player = Player(open_window(), Path(os.environ["PARLOUR_HOME"]), new_game("lost-heir", target=1))
player.play_to_winner()
"""


def test_it_plays_from_an_awkward_path_and_writes_only_in_its_data_folder(tmp_path):
    installed, home, elsewhere = (tmp_path / AWKWARD / name for name in ("programme", "données", "ailleurs"))
    elsewhere.mkdir(parents=True)
    for folder in ("game", "art", "sounds"):
        shutil.copytree(ROOT / folder, installed / folder, ignore=shutil.ignore_patterns("source"))
    environment = {"PYTHONPATH": f"{installed}{os.pathsep}{ROOT}", "PARLOUR_HOME": str(home)}
    command = [sys.executable, "-B", "-c", PLAY_A_ROUND, installed]
    ran = subprocess.run(
        command, cwd=elsewhere, env=os.environ | environment, capture_output=True, check=False
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    [record] = home.glob("games/*.txt")
    assert read_record(record).record.details.closed


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_gets_one_notice_harms_no_save_and_is_tried_again(
    launch, home, monkeypatch, number
):
    def refuse(_file):
        raise OSError(number, os.strerror(number))

    player = launch(new_game("crime-club"))
    player.turn_by_hint()
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    with monkeypatch.context() as failing:
        failing.setattr(os, "fsync", refuse)
        player.turn_by_hint()
        assert os.strerror(number) in player.scene.text
        player.press("return", "m")
        for _ in range(3):
            player.turn_by_hint()
            assert isinstance(player.scene, Table)
        assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before
    record = player.record
    player.app.close()
    assert [match.record for match in player.saved] == [record]


def test_two_copies_that_continue_one_game_each_keep_their_own(launch):
    first = launch(new_game("crime-club"))
    second = launch()
    second.click("continue")
    first.turn_by_hint()
    second.click(*second.keys_of(*second.view.hand[:2]), "discard")
    assert isinstance(second.scene, Dialog)
    second.press("return")
    for player in (second, first):
        player.turn_by_hint()
    assert first.record.entries != second.record.entries
    assert {match.record.entries for match in first.saved} == {first.record.entries, second.record.entries}


def test_a_round_can_be_played_with_every_picture_and_font_missing(launch, tmp_path, monkeypatch, caplog):
    kept = (
        pictures.sign,
        panels._paper,
        fonts.size_to_fit,
        fonts.middle,
        fonts.wrapped,
        fonts.balanced,
    )
    for module in (pictures, fonts, appearance):
        monkeypatch.setattr(module, "ART", tmp_path)
    try:
        fonts.forget()
        player = launch(new_game("crime-club"))
        player.play_until(lambda: isinstance(player.phase, Scoring), Player.turn_by_mouse)
    finally:
        fonts.forget()
        for cache in kept:
            cache.cache_clear()
    assert any("crime-club" in message and "BACK" in message for message in caplog.messages)
