import subprocess

import pytest

from build_scripts import tasks
from build_scripts.environment import Environment


@pytest.fixture
def calls(monkeypatch):
    """Record the commands that are started, and make mypy and pytest fail."""
    started = []

    def call(command, **options):
        started.append((command, options))
        return 5 if "pytest" in command or command[0] == "mypy" else 0

    monkeypatch.setattr(Environment, "prepare", lambda *_: None)
    monkeypatch.setattr(Environment, "program", lambda _, name: name)
    monkeypatch.setattr(subprocess, "call", call)
    return started


def test_tests_run_headless_and_pass_on_their_status(calls, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    assert tasks.main(["test", "-k", "rules"]) == 5
    [(command, options)] = calls
    assert command == ["python", "-m", "pytest", "-k", "rules"]
    assert options["env"]["SDL_VIDEODRIVER"] == "dummy"


def test_every_check_runs_after_one_fails(calls, capsys):
    assert tasks.main(["check"]) == 1
    assert [command[0] for command, _ in calls] == ["ruff", "ruff", "mypy", "lint-imports"]
    assert capsys.readouterr().err == "Failed: mypy.\n"


def test_only_paths_are_anchored(tmp_path, monkeypatch):
    (tmp_path / "rules").mkdir()
    (tmp_path / "test_a.py").touch()
    monkeypatch.chdir(tmp_path)
    assert tasks.absolute_if_path("test_a.py::test_b") == f"{tmp_path / 'test_a.py'}::test_b"
    assert tasks.absolute_if_path("rules/") == str(tmp_path / "rules")
    assert tasks.absolute_if_path("rules") == "rules"
    assert tasks.absolute_if_path("tests/rules") == "tests/rules"
