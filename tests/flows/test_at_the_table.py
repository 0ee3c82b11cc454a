import pygame
import pytest

from game.rules.moves import Discard, Play, Turn
from game.rules.view import Phase
from game.scenes.books.rule_book import RuleBook
from game.scenes.phases.deal import Deal
from game.scenes.phases.scoring import Scoring
from game.scenes.table.last_trick import LastTrick
from game.words.rule_book import chapters
from tests.flows.player import new_game
from tests.thinkers import SlowThinker


def unplayable(view):
    return [card for card in view.hand if Play(card) not in view.legal] if view.phase is Phase.PLAY else []


@pytest.fixture
def following(launch):
    """Returns a player who has one card that may be played and another that may not."""
    player = launch(new_game("lost-heir"))
    player.play_until(lambda: player.view.tricks and player.view.trick.cards and unplayable(player.view))
    return player


def own_moves(player):
    return [entry.move for entry in player.record.entries if isinstance(entry, Turn) and entry.seat == 1]


def test_a_refused_card_says_why_and_changes_nothing(following):
    before = following.record
    [key] = following.keys_of(unplayable(following.view)[0])
    assert following.widget(key).piece.number in following.phase.emphasis().dimmed
    following.click(key)
    assert "must" in following.phase.warning()
    assert following.record == before


def test_a_card_dragged_to_the_table_is_played_and_one_let_go_in_the_hand_is_not(following):
    move, before = following.advice, following.record
    x, y = following.spot(*following.keys_of(move.card))
    following.drag((x, y), (x + 60, y + 5))
    assert following.record == before
    following.drag((x, y), (480, 280))
    assert own_moves(following)[-1] == move


def test_a_double_click_plays_one_card(launch):
    player = launch(new_game("crime-club", players=2, revokes="penalised"))
    player.play_until(lambda: player.view.phase is Phase.PLAY)
    before, spot = len(own_moves(player)), player.spot(player.scene.widgets()[5].key)
    player.drag(spot, spot, then=0.1)
    player.drag(spot, spot, then=0.1)
    assert len(own_moves(player)) == before + 1


def test_a_revoke_is_warned_of_before_it_is_made(launch):
    player = launch(new_game("crime-club", revokes="penalised"))
    player.play_until(lambda: player.view.revoking)
    player.tab_to(*player.keys_of(min(player.view.revoking)))
    assert "revoke" in player.phase.warning()


def test_enter_hurries_the_deal_and_one_more_plays_nothing(launch):
    player = launch(new_game("crime-club"), speed="slow")
    assert isinstance(player.phase, Deal)
    player.press("return")
    assert player.table.controller.decision
    player.press("return")
    assert not player.phase.marked
    assert not own_moves(player)


def test_a_hint_works_in_the_middle_of_an_animation(launch):
    player = launch(new_game("crime-club"), speed="slow")
    advice = player.advice
    player.press("h")
    assert not own_moves(player)
    player.press("return")
    assert own_moves(player) == [advice]
    assert player.record.details.hints


def test_a_third_mark_replaces_the_first_and_a_second_click_unmarks(launch):
    player = launch(new_game("crime-club"))
    first, second, third, fourth = player.scene.widgets()[:4]
    player.click(first.key, second.key, third.key, third.key)
    assert player.phase.marked == (second.piece,)
    player.click(fourth.key, "discard")
    assert own_moves(player) == [Discard((second.piece.card, fourth.piece.card))]
    assert len(player.phase.emphasis().tags) == 3


def test_opponents_are_seen_to_discard_first_but_are_recorded_after_the_person(launch):
    player = launch(new_game("crime-club"), speed="normal")
    player.press("return")
    assert player.table.controller.state.discarded == set()
    player.wait(3)
    assert player.table.controller.state.discarded == {2, 3, 4}
    assert len(player.record.entries) == 1
    player.turn_by_hint()
    assert [entry.seat for entry in player.record.entries[1:5]] == [1, 2, 3, 4]


def test_undo_and_redo_by_key_and_by_click(following):
    here = following.record.entries
    following.turn_by_hint()
    later = following.record.entries
    following.press("z", mod=pygame.KMOD_CTRL)
    assert following.record.entries == following.saved[0].record.entries == here
    following.click("redo")
    assert following.record.entries == later
    following.press(*"u" * 30)
    assert not own_moves(following)
    assert not following.widget("undo").enabled


def test_undo_reaches_back_from_a_score_sheet_until_it_is_dismissed(following):
    following.play_until(lambda: isinstance(following.phase, Scoring))
    following.press("u")
    assert len(following.view.hand) == 1
    following.turn_by_hint()
    following.press("return", "u")
    assert following.view.round == 2


def test_undo_while_an_opponent_thinks_drops_the_answer(launch):
    thinker = SlowThinker()
    player = launch(new_game("crime-club"), thinker=thinker)
    player.turn_by_hint()
    player.press("u")
    thinker.answer()
    player.wait(1)
    assert len(player.record.entries) == 1
    player.turn_by_hint()
    assert player.view.exchange == 2


def test_the_last_trick_and_the_rules_can_be_called_up(following):
    following.press("l")
    assert isinstance(following.scene, LastTrick)
    following.press("escape", "f1")
    assert isinstance(following.scene, RuleBook)
    assert chapters(following.scene.game)[following.scene.page].title == "The play"
    following.press("escape")
    assert following.scene is following.table


def test_every_earlier_round_can_be_scrolled_to(launch):
    player = launch(new_game("lost-heir", target=500), size=(1280, 720))
    session = player.table.controller.session
    while len(session.view.sheets) < 14:
        session.dismiss_sheet() if session.view.scored else session.move(player.advice)
        session.advance()
    player.wait(0)
    assert not player.widget("later").enabled
    player.post(pygame.MOUSEWHEEL, y=50)
    player.wait(0)
    assert player.widget("later").enabled
    assert not player.widget("earlier").enabled


def test_the_window_can_be_resized_in_the_middle_of_a_deal(launch):
    player = launch(new_game("crime-club", players=9), speed="normal")
    player.wait(6)
    player.app.window.size = (2560, 1440)
    player.press("return")
    advice = player.advice
    player.turn_by_mouse()
    assert player.app.painter.scale == 2.4
    assert own_moves(player) == [advice]


def test_an_idle_table_is_not_painted_again(following):
    following.wait(1)
    assert not following.app.step(1)
