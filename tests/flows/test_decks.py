import threading

import platformdirs
import pygame
import pytest
from PIL import Image

from game.decks.printing import cards
from game.decks.scans import reading
from game.games import Game
from game.scenes.decks.chooser import DeckChooser
from game.scenes.decks.sorting import ScanSorter
from game.scenes.decks.summary import ImportSummary
from game.scenes.decks.task import BackgroundTask
from game.scenes.menu import Menu
from tests.decks.pictures import difference, flat, print_plain_cards, sheet, shrink_decks
from tests.flows.player import new_game


@pytest.fixture
def scans(tmp_path, monkeypatch):
    shrink_decks(monkeypatch)
    (folder := tmp_path / "Granny").mkdir()
    flat("R8", 65, "crime-club").save(folder / "détective rouge.jpg")
    return folder


def drop(player, *paths):
    for path in paths:
        player.post(pygame.DROPFILE, file=str(path))
    player.post(pygame.DROPCOMPLETE)
    player.wait(0)


def wait_for_task(player):
    while isinstance(player.scene, BackgroundTask):
        player.scene.thread.join()
        player.wait(0)


def import_scans(player, *paths):
    drop(player, *paths)
    wait_for_task(player)


def keep(player, key="keep"):
    player.click(key)
    wait_for_task(player)


def magenta(player):
    """Counts the pixels of a colour that no built-in picture has."""
    surface = player.app.painter.surface
    return pygame.mask.from_threshold(surface, "magenta", (60, 60, 60)).count()


def test_a_sheet_is_sorted_by_keyboard_and_kept(launch, scans):
    sheet({"T7": 8, "T6": 174, "BOY": -5}, width=130).save(file := scans / "scan0001.jpg")
    player = launch()
    import_scans(player, file)
    keep(player, "lost-heir")
    assert isinstance(player.scene, ScanSorter)
    player.press("return", "return", "u", "left", "space", "return")
    player.click("skip", "done")
    assert "2 of the 32 cards" in player.scene.title
    keep(player)
    assert not player.app.painter.cramped
    deck = player.app.preferences.appearance.deck(Game.LOST_HEIR)
    assert deck.codes == {"T7", "T6"}
    with Image.open(deck.file("T6")) as chief:
        assert difference(chief, flat("T6")) < difference(chief.rotate(180), flat("T6")) / 2


def test_a_scan_dropped_during_a_game_is_played_with_and_remembered(launch, scans):
    player = launch(new_game("lost-heir"))
    card = player.view.hand[0]
    Image.new("RGB", (65, 90), "magenta").save(file := scans / f"{card}.png")
    assert magenta(player) == 0
    import_scans(player, file)
    keep(player)
    player.press("escape")
    assert player.scene is player.table
    assert magenta(player) > 1000
    assert launch().app.preferences.appearance.deck(Game.LOST_HEIR).codes == {card}


def test_a_pack_is_added_to_only_when_asked_and_can_be_renamed_and_removed(launch, scans, home):
    player = launch()
    import_scans(player, scans)
    keep(player)
    flat("MASK", 65, "crime-club").save(scans / "mask.png")
    (scans / "détective rouge.jpg").unlink()
    import_scans(player, scans)
    assert player.scene.name == "Granny 2"
    player.click("name")
    player.press("backspace", "backspace", "return")
    assert player.scene.focus.key == "close"
    keep(player, "add")
    assert player.scene.in_use.codes == {"R8", "MASK"}

    player.click("rename")
    player.type("/")
    player.press("return")
    assert "cannot hold" in player.scene.title
    player.press("backspace")
    player.type("’s")
    player.press("return")
    assert player.scene.in_use.folder == home / "decks" / "Granny’s"
    player.click("remove", "accept")
    assert (player.scene.in_use, list((home / "decks").iterdir())) == (None, [])


def test_sorting_is_never_lost_unasked(launch, scans):
    flat("L8", 65, "crime-club").save(scans / "blue 8.png")
    player = launch()
    import_scans(player, scans)
    player.click("sort")
    assert {place.key for place in player.scene.widgets() if getattr(place, "likely", False)} == {"L8", "D8"}
    player.click("L8")
    assert not player.app.painter.cramped
    (record := scans / "game.txt").write_text("format: 1\ngame: lost-heir\nplayers: 4\ndealer: 4\n")
    drop(player, record)
    flat("G1", 65, "crime-club").save(scans / "g1.png")
    import_scans(player, scans / "g1.png")
    player.press("escape")
    assert "Give up" in player.scene.title
    player.press("return")
    assert isinstance(player.scene, ImportSummary)
    assert set(player.scene.draft.sorting.placed) == {"R8", "L8", "G1"}
    player.click("cancel", "accept")
    assert isinstance(player.scene, DeckChooser)


def test_cancelling_leaves_nothing(launch, scans, home, monkeypatch):
    pages, go_on = reading.pages, threading.Event()
    monkeypatch.setattr(reading, "pages", lambda source: go_on.wait(30) and pages(source))
    player = launch()
    drop(player, scans)
    while player.scene.title != "Reading your pictures":
        player.wait(0)
    player.press("escape")
    go_on.set()
    wait_for_task(player)
    assert isinstance(player.scene, Menu)
    assert not (home / "decks").exists()


def test_a_damaged_picture_is_named(launch, scans):
    (scans / "t7.png").write_text("torn")
    player = launch()
    import_scans(player, scans / "t7.png")
    assert "“t7.png” is damaged" in player.scene.title


def test_the_gallery_prints_without_overwriting(launch, tmp_path, monkeypatch):
    print_plain_cards(monkeypatch, tmp_path)
    monkeypatch.setattr(cards, "_PIXELS", (13, 18))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    (tmp_path / "lost-heir-letter.pdf").write_text("mine")
    player = launch()
    player.app.navigator.open_gallery(Game.LOST_HEIR)
    player.click("print")
    keep(player, "letter")
    assert "lost-heir-letter-2.pdf" in player.scene.title
    assert (tmp_path / "lost-heir-letter.pdf").read_text() == "mine"
    assert (tmp_path / "lost-heir-letter-2.pdf").read_bytes().startswith(b"%PDF")


def test_replacing_and_removing_ask_first_and_say_where_the_players_files_are(launch, scans, home):
    (folder := home / "decks/Granny").mkdir(parents=True)
    flat("L8", 65, "crime-club").save(folder / "L8.webp")
    (folder / "notes.txt").write_text("mine")
    flat("D8", 65, "crime-club").save(scans / "blue 8.png")
    player = launch()
    import_scans(player, scans)
    player.click("name")
    player.press("backspace", "backspace", "return")
    player.click("replace")
    assert "would lose 1 card" in player.scene.title
    keep(player, "accept")
    assert str(folder / "set-aside") in player.scene.title
    player.click("close", "remove", "accept")
    assert str(folder) in player.scene.title
    assert sorted(file.name for file in folder.rglob("*")) == ["L8.webp", "notes.txt", "set-aside"]
