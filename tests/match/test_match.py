import pytest

from game.games import Game
from game.match.chance import next_shuffle
from game.match.match import Match
from game.match.record import IllegalRecordError, Record
from game.match.text import read, write
from game.rules.moves import Pass, Turn
from game.rules.refusals import IllegalMoveError


def advanced(match):
    """The match after a shuffle, or after the first legal move of the lowest seat to act."""
    position = match.position
    if position.phase == "shuffle":
        return match.after(next_shuffle(position, "a"))[0]
    seat = min(position.to_act)
    return match.after(Turn(seat, position.legal_moves(seat)[0]))[0]


def until(reached, game=Game.LOST_HEIR, **options):
    match = Match.of(Record(game=game, players=4, dealer=4, options=options))
    while not reached(match.position):
        match = advanced(match)
    return match


def test_an_illegal_entry_is_refused():
    with pytest.raises(IllegalMoveError):
        until(lambda position: position.round).after(Turn(2, Pass()))


def test_there_is_no_last_decision_before_the_seat_has_moved():
    assert until(lambda position: True).last_decision(1) is None
    match = until(lambda position: position.turn == 2)
    assert (match.last_decision(1), match.last_decision(2)) == (1, None)


def test_the_last_decision_is_the_latest_of_the_seats_moves():
    match = until(lambda position: position.tricks)
    assert match.last_decision(1) == 5  # After the shuffle, three passes and the dealer's lead.
    assert match.cut(5).last_decision(1) == 1


@pytest.mark.parametrize("game", Game)
def test_the_last_decision_outlasts_the_scoring_but_not_the_next_deal(game):
    scored = until(lambda position: position.sheets, game, target="500")
    assert len(scored.cut(scored.last_decision(1)).position.hand(1)) == 1
    assert advanced(scored).last_decision(1) is None


def test_the_last_decision_reaches_back_past_a_reshuffle():
    match = until(lambda position: position.shuffles, Game.CRIME_CLUB)
    assert match.last_decision(1) == len(match.record.entries) - 5


@pytest.mark.parametrize("game", Game)
def test_a_cut_restores_the_match_and_buys_no_other_deal(game):
    earlier = until(lambda position: position.round, game, target="500")
    match = later = until(lambda position: position.round == 2, game, target="500")
    match = match.cut(1)
    assert match == earlier
    while match.position.round < 2:
        match = advanced(match)
    assert match == later


def test_a_cut_loses_no_comment():
    noted = read(write(until(lambda position: position.tricks).record) + "# What now?")
    assert write(noted.cut(2).record).endswith("1 pass\n# What now?\n")


def test_an_entry_after_the_game_is_over_is_an_error():
    text = write(until(lambda position: position.phase == "over", target="1").record)
    with pytest.raises(IllegalRecordError, match="already over") as raised:
        read(text + "1 pass")
    assert raised.value.line == text.count("\n") + 1
