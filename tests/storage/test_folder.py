import os
from pathlib import Path

import pytest

from game.storage.atomic import write_atomically
from game.storage.folder import data_folder


def test_parlour_home_names_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_HOME", "here")
    assert data_folder() == Path.cwd() / "here"


def test_an_empty_parlour_home_means_the_platforms_folder(monkeypatch):
    monkeypatch.setenv("PARLOUR_HOME", "")
    assert data_folder().name == "detective-parlour"


def test_a_write_makes_its_folder_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "new" / "games" / "a.txt"
    write_atomically(path, "first\n")
    write_atomically(path, "Zoë\n")
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == "Zoë\n".encode()


def test_a_failed_write_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError("full")

    path = tmp_path / "a.txt"
    write_atomically(path, "first")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="full"):
        write_atomically(path, "second")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "first"
