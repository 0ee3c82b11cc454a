import os
from dataclasses import replace

import pytest

from game.games import Game
from game.session.opening import new_match
from game.storage.games import SavedGames, read_record
from game.storage.resuming import to_continue


@pytest.fixture
def games(tmp_path):
    return SavedGames(tmp_path / "games")


def saved(games, time, **details):
    record = new_match(Game.LOST_HEIR, 4, {}).record
    path = games.path_for(record)
    games.save(path, replace(record, details=replace(record.details, **details)))
    os.utime(path, (time, time))
    return path


def test_a_saved_game_reads_back_the_same(games):
    match = new_match(Game.CRIME_CLUB, 6, {"packs": "1"}, seat=5)
    path = games.path_for(match.record)
    games.save(path, match.record)
    assert read_record(path) == match


def test_only_files_in_the_folder_itself_are_held(games):
    assert games.holds(saved(games, 1))
    assert games.holds(games.folder / ".." / "games" / "a.txt")
    assert not games.holds(games.folder.parent / "a.txt")
    assert not games.holds(games.folder / "old" / "a.txt")


def test_there_is_nothing_to_continue_at_first(games):
    assert to_continue(games) == (None, [])


def test_there_is_nothing_to_continue_when_a_file_is_in_the_folders_place(games):
    games.folder.touch()
    assert to_continue(games) == (None, [])


def test_the_latest_game_whose_result_is_unseen_is_continued(games):
    saved(games, 100)
    latest_open = saved(games, 200)
    saved(games, 300, closed=True)
    unfinished, complaints = to_continue(games)
    assert (unfinished.path, unfinished.match, complaints) == (latest_open, read_record(latest_open), [])


def test_a_damaged_game_is_named_passed_over_and_left_alone(games):
    sound, damaged = saved(games, 100), games.folder / "damaged.txt"
    damaged.write_text("format: 1\ngame: snap\nplayers: 2\ndealer: 1\n")
    unfinished, [complaint] = to_continue(games)
    assert unfinished.path == sound
    assert complaint.startswith("damaged.txt, line 2: ")
    assert "snap" in damaged.read_text()


def test_a_draft_left_by_a_kill_is_no_game(games):
    path = saved(games, 100)
    path.with_name(f".{path.name}.123.tmp").write_text("form")
    unfinished, complaints = to_continue(games)
    assert (unfinished.path, complaints) == (path, [])
