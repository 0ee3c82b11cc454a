"""Every level from casual up must find the obvious move in these positions."""

from dataclasses import replace

import pytest

from game.rules.moves import Discard
from game.rules.view import Phase
from tests.bots.rounds import filled
from tests.rules.tables import CRIME_CLUB, dealt, played

NO_RED = "L1 L2 L5 Y2 Y4 D1 D3 P2 P4"


def crime_club(hands, cards):
    position, mystery = filled(dealt(CRIME_CLUB), hands, 12)
    discards = tuple((seat, Discard(position.hand(seat)[:2])) for seat in range(1, 5)) * 6
    return played(replace(position, phase=Phase.PLAY, turn=1, mystery=mystery, discards=discards), cards)


@pytest.mark.parametrize(
    ("hands", "cards", "card"),
    [
        pytest.param(f"G6, G2, G3, G8 G5 G1 {NO_RED}", "G6 G2 G3", "G5", id="ducks as high as is safe"),
        pytest.param(f"R6, R2, R3, G1 G2 MASK {NO_RED}", "R6 R2 R3", "MASK", id="is rid of the Masked Man"),
    ],
)
def test_crime_club_play(move, hands, cards, card):
    assert move(crime_club(hands, cards)) == f"play {card}"


def test_the_masked_man_is_kept_off_a_crook(move):
    assert move(crime_club(f"G6, G2, G3, MASK R1 R8 {NO_RED}", "G6 G2 G3")) != "play MASK"


def test_high_crooks_are_discarded(move):
    position, rest = filled(dealt(CRIME_CLUB), "R1 R2 L1 L2 D8 G8", 6)
    assert move(replace(position, mystery=rest[:2], stock=rest[2:])) == "discard D8 G8"


def test_no_character_commits_a_howler(styled_moves):
    assert "play G8" not in styled_moves(crime_club(f"G6, G2, G3, G8 G5 G1 {NO_RED}", "G6 G2 G3"))
    assert styled_moves(crime_club(f"R6, R2, R3, G1 G2 MASK {NO_RED}", "R6 R2 R3")) == {"play MASK"}
    assert "play MASK" not in styled_moves(crime_club(f"G6, G2, G3, MASK R1 R8 {NO_RED}", "G6 G2 G3"))
