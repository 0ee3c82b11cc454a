import pytest

from game.coach.lessons.lessons import Topic
from game.coach.reasons import sentences
from game.games.lost_heir.lessons import HeirTopic
from game.rules.moves import Play, Turn
from game.scenes.guide.guide import Guide
from game.scenes.table.table import Table
from tests.thinkers import Coaching, SlowHints


def offered(player):
    return any(widget.key == "learn" for widget in player.scene.widgets())


def test_the_guide_is_offered_until_the_game_is_first_dealt(launch):
    player = launch()
    player.click("lost-heir")
    assert offered(player)
    player.click("deal")
    assert type(player.scene) is Table
    again = launch()
    again.click("lost-heir")
    assert not offered(again)
    again.click("back", "crime-club", "learn")
    assert isinstance(again.scene, Guide)
    assert again.app.preferences.settings.tables["crime-club"].guide_offered


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_a_lesson_covers_no_card_saves_nothing_and_leads_to_a_real_game(launch, game):
    player = launch()
    player.click(f"learn {game}")
    guide = player.scene
    while not any(widget.key == "play" for widget in player.scene.widgets()):
        note, box = guide.teacher.note, guide.note_box
        assert guide.title == note.text
        edge = [box.point(step / 40, down) for step in range(41) for down in (0, 1)]
        faces = [sprite.end for sprite in guide.controller.animator.sprites.values() if sprite.card]
        assert not any(pose.holds(point) for pose in faces for point in edge)
        if game == "crime-club" and note.move and not isinstance(note.move, Play):
            player.click(*player.keys_of(*note.cards), "discard")
        else:
            player.press("return")
    assert player.saved == []
    assert player.app.painter.cramped == set()
    player.click("play")
    assert type(player.scene) is Table
    assert [match.record.details.origin for match in player.saved] == ["played"]


def test_another_choice_is_taken_up_and_undo_brings_back_the_note(launch):
    player = launch()
    player.click("learn lost-heir")
    teacher = player.scene.teacher
    player.click("pass", "pass")
    assert teacher.note.topic is HeirTopic.TRUMPS
    player.click("go on")
    assert teacher.note.text.startswith("The other side must now make at least 2")
    player.click("undo", "undo")
    assert teacher.note.topic is Topic.GOAL


def test_off_the_script_the_note_waits_for_the_coachs_own_hint(launch):
    player = launch(thinker=SlowHints())
    player.click("learn lost-heir")
    player.click("bid 4")
    player.press("h")
    assert player.scene.title == "Thinking about a hint…"
    Coaching().ask_when_idle(request := player.app.navigator.thinker.idle_request)
    player.wait(0)
    assert player.scene.title == sentences(request.advice.reasons)
    player.press("return")
    assert Turn(1, request.answer) in player.record.entries


def test_a_forced_card_waits_for_its_note_to_be_read(launch):
    player = launch()
    player.app.preferences.change(auto_play=True)
    player.click("learn lost-heir")
    player.play_until(lambda: len(player.view.legal) == 1)
    hand = player.view.hand
    player.press("escape", "escape")
    player.wait(5)
    assert player.view.hand == hand
