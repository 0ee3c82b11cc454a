import os

import pytest

from game.rules.levels import Level
from game.storage import index as index_module
from game.storage.games import SavedGames
from game.storage.index import SummaryIndex
from game.storage.summary import MIXED, GameOutcome
from tests.storage.saved_games import finished, save_game


@pytest.fixture
def opened(home):
    return lambda: SummaryIndex(SavedGames(home / "games"))


def filled(index):
    while index.unread:
        index.read_some()
    return index


def test_a_record_is_summarised(home, opened):
    save_game(home, 1, hints=True, levels=(Level.BEGINNER, *[Level.STRONG] * 3))
    save_game(home, 2, finished(won=False), levels=tuple(Level))
    save_game(home, 3, entries=9)
    won, lost, left = (summary for _name, summary in sorted(filled(opened()).summaries.items()))
    assert (won.outcome, won.assisted, won.level, won.players, won.sides) == (
        GameOutcome.WON,
        True,
        "strong",
        4,
        2,
    )
    assert (lost.outcome, lost.assisted, lost.level) == (GameOutcome.LOST, False, MIXED)
    assert (left.outcome, left.rounds, won.rounds) == (GameOutcome.UNFINISHED, 0, 1)


def test_no_record_is_read_twice(home, opened):
    save_game(home, 1)
    first, second = filled(opened()), opened()
    assert (second.unread, second.summaries) == (0, first.summaries)
    assert second.summaries["0001.txt"].finished


def test_the_work_comes_in_slices_newest_first_and_is_kept_when_interrupted(home, opened):
    for number in range(30):
        os.utime(save_game(home, number), (1e9 + number, 1e9 + number))
    index = opened()
    assert index.unread == 30
    index.read_some()
    index.save()
    assert "0029.txt" in index.summaries
    assert 0 < index.unread == opened().unread < 30


def test_changed_added_and_removed_files_are_noticed(home, opened):
    paths = [save_game(home, number, entries=9) for number in range(3)]
    filled(opened())
    paths[0].unlink()
    save_game(home, 1)
    save_game(home, 3)
    index = opened()
    assert index.unread == 2
    states = {name: summary.finished for name, summary in filled(index).summaries.items()}
    assert states == {"0001.txt": True, "0002.txt": False, "0003.txt": True}


@pytest.mark.parametrize(
    "harm",
    [
        lambda _data: b"",
        lambda data: data[:-20],
        lambda data: data.replace(b'"won"', b'"lost"'),
        lambda data: data.replace(b"index 1", b"index 2"),
        lambda data: b"\xff\xfe" + data,
        lambda _data: f"{index_module._heading('[[1]]')}\n[[1]]".encode(),
    ],
)
def test_a_damaged_index_is_rebuilt(home, opened, harm):
    save_game(home, 1)
    truth, path = filled(opened()).summaries, home / "casebook.index"
    path.write_bytes(harm(path.read_bytes()))
    assert opened().unread == 1
    assert filled(opened()).summaries == truth
    assert opened().unread == 0


def test_the_casebook_works_where_no_index_can_be_written(home, opened):
    save_game(home, 1)
    (home / "casebook.index").mkdir()
    assert filled(opened()).summaries["0001.txt"].won


def test_an_old_index_written_last_by_another_copy_misleads_nobody(home, opened):
    for number in range(30):
        os.utime(save_game(home, number, entries=9), (1e9 + number, 1e9 + number))
    slow = opened()
    slow.read_some()
    save_game(home, 29)
    filled(opened())
    assert not filled(slow).summaries["0029.txt"].finished
    assert filled(opened()).summaries["0029.txt"].finished


def test_a_damaged_record_is_named_left_alone_and_taken_back_once_mended(home, opened):
    path = save_game(home, 1)
    sound = path.read_text()
    path.write_text(sound + "1 play T9\n")
    index = filled(opened())
    assert "“T9” is not a card" in index.damaged["0001.txt"].error_text
    assert (index.summaries, path.read_text()) == ({}, sound + "1 play T9\n")
    path.write_text(sound)
    assert index.refresh()
    assert (list(filled(index).summaries), index.damaged) == (["0001.txt"], {})


def test_only_records_are_listed(home, opened):
    for name in ("GAME.TXT", "._GAME.txt", "notes.md"):
        save_game(home, 1, name=name)
    (home / "games" / "folder.txt").mkdir()
    assert list(filled(opened()).summaries) == ["GAME.TXT"]
    assert opened().total == 1


@pytest.mark.parametrize("date", ["", "last Tuesday", "0001-01-01", "9999-12-31T23:59:59-12:00"])
def test_a_game_with_no_usable_date_is_dated_by_its_file(home, opened, date):
    os.utime(save_game(home, 1, date=date), (1e9, 1e9))
    assert filled(opened()).summaries["0001.txt"].begun == 1e9
