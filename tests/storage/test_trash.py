from datetime import date, timedelta

import pytest

from game.storage.trash import DAYS_KEPT, Trash

DAY = date(2027, 1, 1)


@pytest.fixture
def trash(tmp_path):
    return Trash(tmp_path / "deleted")


def written(path, text):
    path.write_text(text)
    return path


def test_no_file_is_ever_put_over_another(trash, tmp_path):
    path = tmp_path / "game.txt"
    first, second = (trash.take(written(path, text), DAY) for text in ("first", "second"))
    assert not path.exists()
    assert second.restore() == path
    assert (first.restore().read_text(), path.read_text()) == ("first", "second")


def test_a_deleted_game_lies_there_for_a_month_and_nothing_else_is_thrown_out(trash, tmp_path):
    old = trash.take(written(tmp_path / "old.txt", ""), DAY)
    notes = written(trash.folder / "notes.txt", "mine")
    trash.take(written(tmp_path / "later.txt", ""), DAY + timedelta(DAYS_KEPT))
    assert old.path.exists()
    trash.take(written(tmp_path / "last.txt", ""), DAY + timedelta(DAYS_KEPT + 1))
    assert {path.name for path in trash.folder.rglob("*.txt")} == {notes.name, "later.txt", "last.txt"}
