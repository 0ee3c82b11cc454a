import errno
import json
import os
from pathlib import Path

import pytest

from game.cli.main import main
from game.words import language
from game.words.causes import cause
from game.words.system import system_language

CASE = str(Path(__file__).parent.parent / "cases" / "lost-heir-follow-or-trump.txt")


@pytest.mark.parametrize(
    ("environment", "desktop", "expected"),
    [
        ({}, [], "en"),
        ({}, ["de", "fr_CA", "en"], "fr"),
        ({"LANG": "fr_CA.UTF-8"}, ["en"], "fr"),
        ({"LANG": "de_DE.UTF-8"}, ["fr"], "en"),
        ({"LANG": "fy_NL"}, [], "en"),
        ({"LANG": "en_CA.UTF-8", "LANGUAGE": "de:fr:en"}, [], "fr"),
        ({"LANG": "fr_CA.UTF-8", "LC_MESSAGES": "en_CA.UTF-8"}, [], "en"),
        ({"LANG": "en_CA.UTF-8", "LC_ALL": "fr_FR@euro", "LANGUAGE": ""}, [], "fr"),
        ({"LANGUAGE": "fr", "LC_ALL": "C"}, ["fr"], "en"),
    ],
)
def test_the_environment_outranks_the_desktop(monkeypatch, environment, desktop, expected):
    monkeypatch.setattr(os, "environ", environment)
    assert system_language(lambda: desktop) == expected


@pytest.mark.parametrize("command", ["replay", "advise"])
def test_only_sentences_change_in_what_programs_read(monkeypatch, capsys, command):
    monkeypatch.delenv("LC_ALL", raising=False)
    answers = {}
    for code in language.LANGUAGES:
        monkeypatch.setenv("LANGUAGE", code)
        assert main([command, CASE, "missing.txt", *["--level=casual"] * (command == "advise")]) == 1
        answers[code] = list(map(json.loads, capsys.readouterr().out.splitlines()))
    if command == "advise":
        assert answers["fr"][0].pop("reason") != answers["en"][0].pop("reason")
    assert answers["fr"] == [answers["en"][0], {"error": "Ce fichier n’existe pas.", "line": None}]


def test_the_usual_troubles_with_a_file_are_translated():
    language.use("fr")
    assert cause(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))) == "le disque est plein"
    assert cause(OSError(errno.EACCES, "Accès refusé")) == "Accès refusé"
