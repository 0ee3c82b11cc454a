from pathlib import Path

import pytest

from build_scripts.package import contents


@pytest.fixture
def root(tmp_path):
    names = """
        game/__init__.py game/__main__.py game/rules/__init__.py game/rules/cards.py
        game/__pycache__/cli.pyc game/words/locale/fr.mo game/words/locale/fr.po
        game/rules/built.so game/rules/built.pyd
        art/icon.ico art/decks/plain/T7.webp art/source/sketch.png sounds/deal.ogg sounds/source/deal.mid
    """
    for name in names.split():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def test_every_module_is_found(root):
    assert contents.modules(root) == ["game", "game.rules", "game.rules.cards"]


def test_data_goes_inside_the_game_and_its_sources_stay_out(root):
    assert {Path(file).name: folder for file, folder in contents.data_files(root)} == {
        "fr.mo": "game/words/locale",
        "icon.ico": "game/art",
        "T7.webp": "game/art/decks/plain",
        "deal.ogg": "game/sounds",
    }


def test_one_copy_of_sdl_is_kept_and_none_of_the_systems_libraries():
    names = ["SDL2.dll", "pygame\\SDL2.dll", "libstdc++.so.6", "ucrtbase.dll", "VCRUNTIME140.dll"]
    assert list(filter(contents.is_wanted, names)) == ["pygame\\SDL2.dll", "VCRUNTIME140.dll"]
