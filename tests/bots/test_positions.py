"""Positions in which any sensible player would agree."""

import pytest

from game.bots.choice import choose
from game.match.notation import move_text
from game.rules.levels import Level
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, after, dealt, holding, in_play, played

STRONG = "T7 T6 T5 T4 T3 T2 W7 H7"
WEAK = "T1 T2 W1 W2 H1 H2 M1 M2"


def move(position):
    return move_text(choose(position.view(min(position.to_act)), Level.CASUAL, 0))


@pytest.mark.parametrize(
    ("hands", "trick", "card"),
    [
        pytest.param("M2 M1, T7 W1, M3 M4, HEIR H1", "M2 T7 M3", "HEIR", id="gives the Heir to a partner"),
        pytest.param("T7 M1, T1 W1, T2 M4, HEIR H1", "T7 T1 T2", "H1", id="keeps the Heir from a rival"),
        pytest.param("T7 M1, T1 W1, T2 M4, BOY H1", "T7 T1 T2", "BOY", id="gives the Wrong Boy to a rival"),
        pytest.param("M5 M1, M2 W1, HEIR H4, M3 T2", "M5 M2 HEIR", "T2", id="trumps to take the Heir"),
        pytest.param("M5 M1, M2 W1, BOY H4, M3 M7", "M5 M2 BOY", "M3", id="ducks the Wrong Boy"),
        pytest.param("M4 M1, M2 W1, M3 H4, M5 M7", "M4 M2 M3", "M5", id="wins as cheaply as it can"),
    ],
)
def test_lost_heir_play(hands, trick, card):
    assert move(played(in_play(LOST_HEIR, *hands.split(","), trumps="T"), trick)) == f"play {card}"


def test_the_first_lead_names_the_long_city():
    assert move(in_play(LOST_HEIR, "H5 H4 H3 H2 T7 W7", "M1", "M2", "M3")).startswith("play H")


def test_a_strong_hand_bids_and_a_weak_one_passes():
    assert move(holding(dealt(LOST_HEIR), STRONG)).startswith("bid")
    assert move(holding(dealt(LOST_HEIR), WEAK)) == "pass"


@pytest.mark.parametrize(("hand", "figure", "answer"), [(STRONG, 1, "refuse"), (WEAK, 8, "accept")])
def test_the_dealer_weighs_the_price_against_the_hand(hand, figure, answer):
    position = holding(dealt(LOST_HEIR, dealer=1), hand)
    assert move(after(position, f"2 bid {figure}; 3 pass; 4 pass")) == answer


def test_nobody_pays_a_rival_the_price_that_wins_the_game():
    assert move(holding(dealt(LOST_HEIR, scores=(0, 39)), STRONG)) == "pass"


@pytest.mark.parametrize(
    ("hands", "trick", "card"),
    [
        pytest.param("G6 R1, G2 R2, G8 G5 G1", "G6 G2", "G5", id="ducks with its highest safe card"),
        pytest.param(
            "R6 R1, R2 R3, MASK L1 G2", "R6 R2", "MASK", id="is rid of the Masked Man on a detective"
        ),
        pytest.param("G6 R1, G2 R3, MASK L8", "G6 G2", "L8", id="keeps the Masked Man off a crook"),
    ],
)
def test_crime_club_play(hands, trick, card):
    assert move(played(in_play(CRIME_CLUB, *hands.split(",")), trick)) == f"play {card}"


def test_high_crooks_are_discarded():
    assert move(holding(dealt(CRIME_CLUB), "R1 R2 L1 L2 D8 G8")) == "discard D8 G8"
