"""Every level from casual up must find the obvious move in these positions."""

import pytest

from game.bots import heuristics
from game.rules.characters import Character
from game.rules.moves import Bid, Pass
from tests.bots.endings import recorded
from tests.bots.rounds import filled
from tests.rules.tables import LOST_HEIR, after, dealt, played

STRONG = "T7 T6 T5 T4 T3 T2 W7 H7"
WEAK = "T1 T2 W1 W2 H1 H2 M1 M2"
NO_TORONTO = "W1 W2 W3 H1 H2 H3 M1"


def auction(hands, **table):
    return filled(dealt(LOST_HEIR, **table), hands, 8)[0]


def lost_heir(hands, cards):
    """Seat 1 leads with no contract, and its first card names trumps."""
    return played(after(auction(hands, dealer=1), "2 pass; 3 pass; 4 pass"), cards)


HEIR_TO_A_PARTNER = lost_heir(f"T1, T7, T2, {NO_TORONTO} HEIR", "T1 T7 T2")


def test_the_heir_goes_to_a_partner_who_has_won_the_trick(move):
    assert move(HEIR_TO_A_PARTNER) == "play HEIR"


def test_the_heir_is_kept_from_a_rival(move):
    assert move(lost_heir(f"T7, T1, T2, HEIR {NO_TORONTO}", "T7 T1 T2")) != "play HEIR"


@pytest.mark.parametrize(
    ("hands", "cards", "card"),
    [
        pytest.param(f"T7, T1, T2, {NO_TORONTO} BOY", "T7 T1 T2", "BOY", id="gives the Wrong Boy to a rival"),
        pytest.param("T1, T5, T2, T7 T3 W1 W2 H1 H2 M1 M2", "T1 T5 T2", "T3", id="leaves a partner's trick"),
        pytest.param("T3, T1, T2, T7 T4 W1 W2 H1 H2 M1 M2", "T3 T1 T2", "T4", id="wins cheaply"),
        pytest.param(f"T5, T1, HEIR {NO_TORONTO}, T2 T6", "T5 T1 HEIR", "T6", id="takes the Heir"),
        pytest.param(f"T5, T1, BOY {NO_TORONTO}, T6 T2", "T5 T1 BOY", "T2", id="ducks the Wrong Boy"),
        pytest.param(
            "T7 M5, T1 M2, HEIR BLANK1 W1 W2 W3 H1 H2 H3, T2 T3 M3 M4 W4 W5 H4 H5",
            "T7 T1 BLANK1 T2 M5 M2 HEIR",
            "T3",
            id="trumps to take the Heir",
        ),
    ],
)
def test_lost_heir_play(move, hands, cards, card):
    assert move(lost_heir(hands, cards)) == f"play {card}"


def test_the_first_lead_names_the_long_city(move):
    assert move(lost_heir("H6 H5 H4 H3 H2 T7 W7 M1", "")).startswith("play H")


def test_a_strong_hand_bids_and_a_weak_one_passes(move):
    assert move(auction(STRONG)).startswith("bid")
    assert move(auction(WEAK)) == "pass"


@pytest.mark.parametrize(("hand", "figure", "answer"), [(STRONG, 1, "refuse"), (WEAK, 8, "accept")])
def test_the_dealer_weighs_the_price_against_the_hand(move, hand, figure, answer):
    assert move(after(auction(hand, dealer=1), f"2 bid {figure}; 3 pass; 4 pass")) == answer


def test_nobody_pays_a_rival_the_price_that_wins_the_game(move):
    assert move(auction(STRONG, scores=(0, 39))) == "pass"


def test_a_price_that_wins_the_game_is_taken(move):
    assert move(after(auction(WEAK, dealer=1, scores=(38, 0)), "2 bid 6; 3 pass; 4 pass")) == "accept"


def test_no_character_commits_a_howler(styled_moves):
    assert styled_moves(HEIR_TO_A_PARTNER) == {"play HEIR"}
    assert "play HEIR" not in styled_moves(lost_heir(f"T7, T1, T2, HEIR {NO_TORONTO}", "T7 T1 T2"))
    assert styled_moves(lost_heir(f"T5, T1, HEIR {NO_TORONTO}, T2 T6", "T5 T1 HEIR")) == {"play T6"}
    assert styled_moves(lost_heir(f"T5, T1, BOY {NO_TORONTO}, T6 T2", "T5 T1 BOY")) == {"play T2"}
    assert styled_moves(lost_heir(f"T7, T1, T2, {NO_TORONTO} BOY", "T7 T1 T2")) == {"play BOY"}
    assert styled_moves(auction(STRONG, scores=(0, 39))) == {"pass"}
    assert styled_moves(after(auction(WEAK, dealer=1), "2 bid 8; 3 pass; 4 pass")) == {"accept"}
    assert styled_moves(after(auction(WEAK, dealer=1), "2 pass; 3 bid 3; 4 pass; 2 pass")) == {"accept"}


def test_a_casual_partner_one_point_from_home_risks_no_contract():
    view = recorded("partner-overbids").position.view(3)
    assert {heuristics.casual(view, each) for each in (None, *Character)} <= {Pass(), Bid(1)}
