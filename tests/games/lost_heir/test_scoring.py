from dataclasses import replace

import pytest

from game.games.lost_heir.rules.setup import HeirItem
from game.rules.tricks import Trick
from game.rules.view import Phase
from tests.rules.tables import LOST_HEIR, after, allowed, dealt, holding, played, start

SOLD = "1 bid 5; 2 pass; 3 pass; 4 accept"
KEPT = "1 bid 5; 2 pass; 3 pass; 4 refuse"
SOLD_TO_PARTNER = "1 pass; 2 bid 5; 3 pass; 1 pass; 4 accept"


def ended(tricks, heir=None, boy=None, calls="", placed=(), **table):
    """Finish a round in which each seat took so many tricks, and these seats took the boys."""
    position = after(dealt(LOST_HEIR, len(tricks), **table), calls)
    winners = [seat for seat, count in enumerate(tricks, 1) for _ in range(count)]
    boys = {seat: [] for seat in position.setup.seats}
    for card, seat in (("HEIR", heir), ("BOY", boy)):
        if seat:
            boys[seat].append(card)
    earlier = tuple(Trick((seat,), ("T1", *boys.pop(seat, ())), seat) for seat in winners[:-1])
    assert not any(boys.values())
    last = ["T7", "T6", "T5", "T4"][: len(tricks)]
    hands = [last[(seat - winners[-1]) % len(tricks)] for seat in position.setup.seats]
    position = replace(
        holding(position, *hands), phase=Phase.PLAY, tricks=earlier, turn=winners[-1], winners=placed
    )
    return played(position, " ".join(last))


def reaching(totals, placed=()):
    """Finish a round that brings four lone players to these totals."""
    position = ended((2, 2, 2, 2), placed=placed, scores=[total - 2 for total in totals], partners="no")
    assert position.scores == totals
    return position.winners, position.phase


def test_worked_scores_five_tricks_with_the_heir_are_ten_and_three_with_the_wrong_boy_are_none():
    assert ended((5, 3, 0, 0), heir=1, boy=2, partners="no").scores == (10, 0, 0, 0)


def test_ruling_the_numbers_are_ranks_alone():
    position = after(holding(dealt(LOST_HEIR, 2), "T7 W1", "T6 W2"), "1 pass")
    assert played(position, "T6 T7 W1 W2").scores == (1, 1)


def test_option_partners_pools_seats_one_and_three_against_two_and_four():
    assert ended((1, 2, 3, 2), heir=3, boy=2).scores == (9, 1)
    assert ended((1, 2, 3, 2), heir=3, boy=2, partners="no").scores == (1, -1, 8, 2)
    assert allowed(LOST_HEIR, 3, "partners") == ("no",)


def test_a_side_short_of_its_figure_scores_nothing():
    assert ended((2, 2, 2, 2), calls=KEPT).scores == (4, 0)
    assert ended((2, 3, 1, 2), calls=KEPT).scores == (3, 5)


def test_ruling_a_side_that_reaches_its_figure_scores_all_that_it_made():
    assert ended((3, 2, 1, 2), heir=1, calls=SOLD).scores[0] == 9


def test_option_contract_bid_scores_only_the_figure():
    assert ended((3, 2, 1, 2), heir=1, calls=SOLD, contract="bid").scores == (5, 9)
    assert ended((2, 4, 0, 2), calls=SOLD_TO_PARTNER, contract="bid").scores == (2, 10)


def test_ruling_the_price_never_counts_toward_a_figure():
    assert ended((2, 2, 2, 2), calls=SOLD_TO_PARTNER).scores == (4, 0)


def test_ruling_a_dealer_who_accepts_scores_the_price_whether_or_not_the_buyer_succeeds():
    assert ended((3, 1, 2, 2), calls=SOLD).scores == (5, 3 + 5)
    assert ended((2, 2, 2, 2), calls=SOLD).scores == (0, 4 + 5)


def test_ruling_a_side_that_fails_scores_exactly_nothing_the_price_included():
    assert ended((2, 3, 1, 2), calls=SOLD_TO_PARTNER).scores == (3, 5 + 5)
    assert ended((2, 3, 1, 2), boy=2, calls=SOLD_TO_PARTNER).scores == (3, 0)
    assert ended((1, 4, 0, 3), boy=1, calls=SOLD).scores[0] == 0


def test_ruling_other_sides_may_score_below_zero_and_totals_may_be_negative():
    assert ended((1, 4, 0, 3), boy=1, calls=KEPT, scores=(1, 0)).scores == (-1, 7)


def test_the_sheet_itemises_the_round():
    sheet = ended((2, 2, 2, 2), heir=2, boy=1, calls=SOLD).sheets[-1]
    assert {line.item: line.points for line in sheet.lines} == {
        HeirItem.TRICKS: (4, 4),
        HeirItem.HEIR: (0, 5),
        HeirItem.WRONG_BOY: (-3, 0),
        HeirItem.PRICE: (0, 5),
        HeirItem.FAILED_CONTRACT: (-1, 0),
    }


@pytest.mark.parametrize(
    ("scores", "winners"), [((35, 35), ()), ((36, 35), (1,)), ((36, 37), (2,)), ((38, 38), ())]
)
def test_ruling_the_highest_total_at_or_past_forty_wins_unless_it_is_shared(scores, winners):
    position = ended((2, 2, 2, 2), scores=scores)
    assert (position.winners, position.phase) == (winners, "over" if winners else "shuffle")


def test_option_target_moves_the_end_of_the_game():
    assert start(LOST_HEIR).setup.target == 40
    assert ended((4, 3, 3), target=4).phase == "over"
    assert ended((4, 3, 3), target=5).phase == "shuffle"


def test_among_four_alone_the_first_out_plays_on_until_a_second_is_out():
    assert reaching((10, 40, 39, 0)) == ((2,), "shuffle")
    assert reaching((10, 45, 40, 0), placed=(2,)) == ((2, 3), "over")


def test_ruling_places_are_filled_from_the_highest_total_down():
    assert reaching((41, 40, 45, 0)) == ((3, 1), "over")


def test_ruling_a_shared_highest_total_places_nobody_more():
    assert reaching((44, 44, 41, 0)) == ((), "shuffle")
    assert reaching((41, 41, 45, 0)) == ((3,), "shuffle")


def test_ruling_a_place_is_never_lost():
    assert reaching((38, 10, 10, 10), placed=(1,)) == ((1,), "shuffle")
    assert reaching((38, 50, 45, 10), placed=(1,)) == ((1, 2), "over")
