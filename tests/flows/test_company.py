"""The eleven opponents as the player meets them: chosen, introduced, seen, heard and remembered."""

import json
import threading
from concurrent.futures import wait
from dataclasses import replace
from importlib import import_module

import pygame
import pytest

from game.games import Game
from game.match import chance
from game.rules.characters import Character
from game.scenes.phases.scoring import Scoring
from game.storage.settings import SettingsFile
from game.table.faces import round_moods
from game.table.layout import Layout
from game.table.occasions import Mood
from game.ui.render import pictures
from game.ui.render.appearance import Appearance
from game.ui.render.painter import Painter
from game.ui.table.bubbles import paint_remark, paint_signed_remark
from game.words import language, voices
from game.words.introductions import habit_of, who_is
from game.words.players import OPPONENTS
from tests.flows.player import new_game
from tests.flows.test_table_reading import texts
from tests.storage.saved_games import finished, save_game


def named(match, *names):
    return match.with_details(replace(match.record.details, names=("", *names)))


def test_the_chosen_company_is_seated_remembered_and_kept_for_a_rematch(launch):
    launch().click("lost-heir", "company", "pell", "ashby", "level 2")
    player = launch()
    player.click("lost-heir", "deal")
    details = player.record.details
    assert details.names[1:3] == ("Col. Ashby", "Mrs Pell")
    assert details.names[3] in OPPONENTS.keys() - details.names[:3]
    assert details.levels[1:] == ("strong", "casual", "casual")
    player.press("escape")
    player.click("restart", "accept")
    assert player.record.details.names == details.names


def test_nobody_sits_twice_even_from_a_seat_that_a_smaller_table_lacks(launch):
    player = launch()
    player.app.preferences.change_table(Game.CRIME_CLUB, company={"9": Character.ASHBY})
    player.click("crime-club", "company")
    player.press("return", "return", "right", "return")
    assert player.app.preferences.settings.tables[Game.CRIME_CLUB].company == {"3": "ashby", "4": "pell"}


def test_seats_left_to_chance_are_filled_by_the_seed_alone(launch):
    player = launch()
    player.click("crime-club", "company", "rao", "clear", "tibbs", "seat 2", "anyone", "done", "deal")
    details = player.record.details
    assert details.names[1:] == chance.shuffled(list(OPPONENTS), details.seed, "company")[:3]


@pytest.mark.parametrize("fault", [{"3": "rao"}, {"3": "holmes"}, {"3": []}, {"1": "pell"}, {"5": "pell"}])
def test_a_bad_guest_in_the_settings_is_named_and_the_others_stay(tmp_path, fault):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"tables": {"lost-heir": {"company": {"2": " Rao", **fault}}}}))
    file = SettingsFile(path)
    assert file.settings.tables[Game.LOST_HEIR].company == {"2": Character.RAO}
    assert f"“{next(iter(fault))}” makes no sense" in file.error_text


def test_a_portrait_introduces_itself_only_while_the_pointer_rests_on_it(launch):
    player = launch(named(new_game("crime-club"), "Dr Rao", "Bob", "Miss Chen"))
    player.rest_on_portrait(2, 0.1)
    assert "Dr Rao · Casual" not in texts(player)
    player.wait(0.4)
    assert "Dr Rao · Casual" in texts(player)
    player.press("tab")
    assert "Dr Rao · Casual" not in texts(player)


def test_the_keys_introduce_everyone_and_a_stranger_borrows_no_habit(launch):
    player = launch(named(new_game("crime-club"), "Dr Rao", "Bob", "Miss Chen"))
    player.press("i")
    assert habit_of(Character.RAO, Game.CRIME_CLUB) in player.widget("seat 2").note
    assert player.widget("seat 3").spoken == ("Bob · Casual", who_is(Character.ASHBY))
    player.press("right")
    assert "Bob · Casual" in texts(player)
    player.press("i")
    assert player.scene is player.table


def test_faces_change_without_table_talk_and_no_frame_decodes_one(launch, monkeypatch):
    shown, in_a_frame, picture, decode = set(), [], Painter.picture, pictures.decode

    def watched(name):
        if threading.current_thread() is threading.main_thread():
            in_a_frame.append(str(name))
        return decode(name)

    def paint(painter, name, box):
        wait(painter._preloaded.values())
        shown.add(name)
        picture(painter, name, box)

    monkeypatch.setattr(pictures, "decode", watched)
    monkeypatch.setattr(Painter, "picture", paint)
    player = launch(named(new_game("lost-heir", 2, target=1), "Dr Rao"))
    player.app.preferences.change(remarks=False)
    player.table.resumed()
    for reached in (lambda: player.table.controller.faces.moods, lambda: isinstance(player.phase, Scoring)):
        player.play_until(reached)
        player.app.stack.paint(player.app.painter)
        assert any("rao-" in name for name in shown)
        shown.clear()
    player.play_to_winner()
    assert f"portraits/rao-{'pleased' if player.view.winners == (2,) else 'dismayed'}.webp" in shown
    assert [name for name in in_a_frame if "rao-" in name] == []
    assert "“" not in player.scene.title


@pytest.mark.parametrize("game", Game)
def test_the_sheet_and_the_last_words_follow_the_result(launch, game):
    player = launch(named(new_game(game, 2, target=1), "Dr Rao"))
    player.play_to_winner()
    won = player.view.winners == (2,)
    if game is Game.CRIME_CLUB:
        assert round_moods(player.view)[2] is (Mood.PLEASED if won else Mood.DISMAYED)
    lines = (voices.WINS if won else voices.LOSES)[Character.RAO]
    assert any(line in player.scene.title for line in lines)


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_everyone_has_lines_of_their_own_for_every_occasion_and_they_fit(code):
    modules = (voices, *(import_module(f"game.games.{game.name.lower()}.voices") for game in Game))
    tables = [table for module in modules for table in vars(module).values() if type(table) is dict]
    tables = [table for table in tables if Character.ASHBY in table]
    assert all(len(table[character]) >= 2 for table in tables for character in Character)
    language.use(code)
    lines = [language._(line) for table in tables for own in table.values() for line in own]
    assert len(set(lines)) == len(lines) > 300
    painter = Painter(pygame.Surface((960, 600)), Appearance(large_text=True))
    few, many = (Layout(960, 600, players, 1, memory=True).places[2] for players in (4, 12))
    longest = sorted(lines, key=len)[-20:]
    for line in longest:
        paint_remark(painter, few, line)
        paint_signed_remark(painter, many.remark, line, "Capt. Lindqvist")
    assert painter.cramped == set()


def test_the_casebook_counts_games_with_and_against_each_as_the_statistics_do(launch, home):
    names = ("Miss Chen", "Dr Rao", "Mrs Pell", "Bob")
    save_game(home, 1, names=names)
    save_game(home, 2, finished(won=False), names=names, hints=True)
    save_game(home, 3, names=("", "Mrs Pell", "Bob", "Ann"))
    save_game(home, 4, names=names, origin="pasted")
    save_game(home, 5, names=names, entries=9)

    def figures(character, game=None):
        return [(tally.won, tally.played) for tally in player.scene.page.record(character, game)]

    for _read_from in ("the records", "the index"):
        player = launch()
        player.click("casebook")
        while player.scene.active:
            player.wait(0)
        player.click("company")
        assert figures(Character.PELL) == figures(Character.PELL, Game.LOST_HEIR) == [(1, 2), (1, 1)]
        assert figures(Character.RAO) == [(0, 0), (1, 2)]
        assert figures(Character.CHEN) == figures(Character.RAO, Game.CRIME_CLUB) == [(0, 0), (0, 0)]
    player.click("assisted")
    assert figures(Character.RAO) == [(0, 0), (1, 1)]
