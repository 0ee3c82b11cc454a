import pytest

from game.match.match import Match
from game.rules.moves import Shuffle
from game.rules.view import Phase
from tests.session.sitting import CRIME_CLUB, LOST_HEIR, act, over, play_until, resume, scored, sit
from tests.thinkers import SlowThinker


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
@pytest.mark.parametrize(("game", "opening"), [(LOST_HEIR, Phase.BID), (CRIME_CLUB, Phase.DISCARD)])
def test_undo_visits_each_decision_of_this_round_and_redo_comes_back(game, opening, seat):
    session = play_until(sit(game, seat=seat, target=500), lambda view: view.round == 2)
    views = [session.view]
    while not session.view.scored:
        act(session)
        views.append(session.view)
    assert {opening, Phase.PLAY} <= {view.phase for view in views}
    for view in reversed(views[:-1]):
        session.undo()
        session.advance()
        assert session.view == view
    assert not session.can_undo
    session.undo()
    assert session.view == views[0]
    for view in views[1:]:
        session.redo()
        session.advance()
        assert session.view == view
    assert not session.can_redo


def test_an_undo_is_saved_and_noted_and_leaves_nothing_to_animate():
    saves = []
    session = sit(CRIME_CLUB, save=saves.append)
    act(session)
    assert not saves[-1].details.undo
    session.undo()
    assert (len(saves[-1].entries), saves[-1].details.undo, session.take_steps()) == (1, True, [])
    session.redo()
    assert (len(saves[-1].entries), saves[-1].details.undo) == (5, True)


def test_a_new_move_ends_the_chance_to_redo():
    session = sit(CRIME_CLUB)
    act(session)
    session.undo()
    act(session)
    assert not session.can_redo


def test_dismissing_a_sheet_that_is_not_there_changes_nothing():
    session = play_until(sit(LOST_HEIR), scored)
    session.undo()
    before = session.record
    session.dismiss_sheet()
    assert (session.record, session.can_redo) == (before, True)


def test_dismissing_the_sheet_ends_the_chance_to_undo():
    session = play_until(sit(LOST_HEIR), scored)
    assert session.can_undo
    session.dismiss_sheet()
    assert not session.can_undo


def test_a_result_that_has_been_seen_stands_even_when_the_record_is_opened_again():
    session = play_until(sit(LOST_HEIR, target=1), over)
    assert session.can_undo
    session.dismiss_sheet()
    assert not session.can_undo
    assert not resume(Match.of(session.record)).can_undo


@pytest.mark.parametrize("game", [LOST_HEIR, CRIME_CLUB])
def test_undo_cannot_buy_another_deal(game):
    def next_deal(session):
        session.dismiss_sheet()
        return session.record.entries[-1]

    plain, retried = play_until(sit(game, target=500), scored), play_until(sit(game, target=500), scored)
    while retried.can_undo:
        retried.undo()
    while not retried.view.scored:
        retried.move(retried.view.legal[-1])
    assert retried.record.entries != plain.record.entries
    assert next_deal(retried) == next_deal(plain)


def test_undo_cannot_buy_another_stock():
    session = play_until(sit(CRIME_CLUB), lambda view: view.phase is Phase.PLAY)
    entries = session.record.entries
    assert sum(isinstance(entry, Shuffle) for entry in entries) > 1
    while session.can_undo:
        session.undo()
    assert play_until(session, lambda view: view.phase is Phase.PLAY).record.entries == entries


def test_an_answer_to_a_request_that_was_undone_is_dropped():
    thinker = SlowThinker()
    session = sit(CRIME_CLUB, 2, thinker=thinker)
    act(session)
    [stale] = thinker.waiting
    session.undo()
    stale.answer = stale.view.legal[0]
    act(session)
    assert (len(session.record.entries), session.thinking) == (2, True)
