"""Shortcuts on any layout and any system, held keys, and pasting."""

import sys

import pygame
import pytest

from game.match import text
from game.scenes.keys import Keys
from game.scenes.table.table import Table
from game.ui.platform import clipboard
from tests.flows.player import new_game


def press_key(player, letter, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.post(kind, key=ord(letter), scancode=scancode, mod=mod)
    player.wait(0.01)


@pytest.mark.parametrize(("k", "v"), [("л", "м"), ("κ", "ω"), ("ל", "ה"), ("ن", "ر")])
def test_letter_keys_and_paste_work_in_other_scripts(launch, k, v):
    player = launch()
    press_key(player, k, pygame.KSCAN_K)
    assert isinstance(player.scene, Keys)
    clipboard.write(text.write(new_game("lost-heir").record))
    press_key(player, v, pygame.KSCAN_V, pygame.KMOD_LCTRL)
    assert isinstance(player.scene, Table)


def test_a_latin_layout_goes_by_its_own_letters(launch):
    player = launch()
    press_key(player, ",", pygame.KSCAN_M)
    assert not player.app.preferences.settings.muted
    press_key(player, "m", pygame.KSCAN_SEMICOLON)
    assert player.app.preferences.settings.muted


def test_the_minus_of_an_azerty_keyboard_zooms_out(launch):
    player = launch()
    player.click("gallery lost-heir", "T7")
    player.press("=")
    assert player.scene.zoom.zoomed
    press_key(player, "6", pygame.KSCAN_6)
    assert not player.scene.zoom.zoomed


def test_a_mac_is_shown_its_own_keys_and_they_work(launch, monkeypatch):
    player = launch()
    player.press("k")
    assert all(keys in player.scene.title for keys in ("F11", "Ctrl+V", "Ctrl+Z"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert all(keys in player.scene.title for keys in ("Ctrl+Cmd+F", "Cmd+V", "Cmd+Z"))
    player.press("escape")
    player.click("settings")
    assert player.widget("full_screen").note == "Ctrl+Cmd+F does this too."
    player.press("f", mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert player.app.stack.toast.text.startswith("Ctrl+Cmd+F, or")
    player.press("f", mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not player.app.preferences.settings.full_screen


def test_a_held_arrow_repeats_until_it_is_let_go_and_a_held_enter_does_not(launch):
    player = launch()
    player.click("crime-club", "players")
    sizes = []
    for key in (pygame.K_RIGHT, pygame.K_RETURN):
        player.post(pygame.KEYDOWN, key=key, mod=0)
        for _ in range(3):
            player.wait(0.25)
        player.post(pygame.KEYUP, key=key, mod=0)
        player.wait(1)
        sizes.append(player.app.preferences.settings.tables["crime-club"].players)
    assert sizes == [8, 9]


def test_shift_reverses_tab_and_undo_and_caps_lock_changes_nothing(launch):
    player = launch(new_game("crime-club"))
    player.press("h", "return", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    made = player.record.entries
    player.press("z", mod=pygame.KMOD_LCTRL)
    assert len(player.record.entries) < len(made)
    player.press("z", mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert player.record.entries == made
    player.press("tab")
    player.press("tab", mod=pygame.KMOD_LSHIFT)
    player.press("tab", mod=pygame.KMOD_LALT)
    assert player.scene.focus.key == player.scene.widgets()[-1].key


@pytest.fixture
def naming(launch):
    player = launch()
    player.click("settings", "name")
    return player


@pytest.mark.parametrize(
    ("copied", "name"),
    [("Zoë", "Zoë"), ("Ada\r\nByron\n", "Ada Byron"), ("", ""), ("x" * 5_000_000, "x" * 16)],
    ids=["plain", "two lines", "nothing", "huge"],
)
def test_a_text_field_takes_a_paste(naming, copied, name):
    clipboard.write(copied)
    naming.press("v", mod=pygame.KMOD_LCTRL)
    assert (naming.scene.title, naming.app.preferences.settings.name) == ("Settings", name)


def test_a_chord_types_nothing_but_altgr_does(naming):
    clipboard.write("Ελένη")
    for mod, typed in ((pygame.KMOD_LCTRL, "ω"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@")):
        naming.post(pygame.KEYDOWN, key=ord("ω"), scancode=pygame.KSCAN_V, mod=mod)
        naming.type(typed)
    assert naming.app.preferences.settings.name == "Ελένη@"


def test_a_right_click_and_shift_insert_paste_but_altgr_v_does_not(naming):
    clipboard.write("Ada")
    naming.press("v", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    naming.press("insert", mod=pygame.KMOD_LSHIFT)
    naming.click("done", "settings")
    naming.post(pygame.MOUSEBUTTONDOWN, pos=naming.spot("name"), button=3)
    naming.wait(0)
    assert naming.app.preferences.settings.name == "AdaAda"


def test_a_record_pasted_over_a_field_still_opens(naming):
    clipboard.write(text.write(new_game("lost-heir").record))
    naming.press("v", mod=pygame.KMOD_LCTRL)
    assert isinstance(naming.scene, Table)
