from collections import Counter
from itertools import permutations

import pytest

from game.match.chance import draw_for_dealer, first_dealer, next_shuffle, shuffled
from game.rules.moves import Discard, Turn
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, dealt, in_play, played, start


def until_the_stock_runs_out(position, seats):
    while position.phase == "discard":
        for seat in seats:
            position, _events = position.apply(Turn(seat, Discard(position.hand(seat)[:2])))
    return position


def test_a_seed_deals_the_same_cards_on_every_version():
    assert " ".join(next_shuffle(start(LOST_HEIR), "1935").cards) == (
        "H4 H1 H2 W7 T4 T7 W3 M1 W6 W2 M3 T6 BLANK2 W5 M6 M7 "
        "W1 H3 T2 W4 BOY M5 T5 T3 H6 HEIR M4 BLANK1 M2 H7 T1 H5"
    )


def test_every_order_is_about_as_likely():
    counts = Counter(shuffled("abc", str(seed), "test") for seed in range(6000))
    assert all(900 < counts[order] < 1100 for order in permutations("abc"))


def test_each_seed_and_each_round_has_its_own_shuffle():
    first, second = start(LOST_HEIR, 2), played(in_play(LOST_HEIR, "T1", "T2"), "T1 T2")
    assert len({next_shuffle(position, seed) for position in (first, second) for seed in "ab"}) == 4


def test_the_next_deal_owes_nothing_to_the_play():
    one, other = (played(in_play(CRIME_CLUB, *cards.split()), cards) for cards in ("R1 R2", "MASK G1"))
    assert next_shuffle(one, "a") == next_shuffle(other, "a")


def test_a_reshuffle_does_not_depend_on_the_order_of_the_discards():
    one, other = (
        until_the_stock_runs_out(dealt(CRIME_CLUB), seats) for seats in ([1, 2, 3, 4], [3, 1, 4, 2])
    )
    assert one.centre != other.centre
    assert next_shuffle(one, "a") == next_shuffle(other, "a")
    assert Counter(next_shuffle(one, "a").cards) == Counter(one.centre)


@pytest.mark.parametrize("players", [2, 5, 12])
def test_the_first_to_receive_a_joker_deals(players):
    setup = start(CRIME_CLUB, players).setup
    for seed in map(str, range(20)):
        *before, last = draw_for_dealer(setup, seed)
        assert last in ("JUSTICE", "MASK")
        assert not {"JUSTICE", "MASK"} & set(before)
        assert first_dealer(setup, seed) == (list(setup.seats) * 50)[len(before)]


def test_the_face_up_draw_tells_nothing_of_the_first_deal():
    position = start(CRIME_CLUB)
    draw = draw_for_dealer(position.setup, "a")
    assert next_shuffle(position, "a").cards[: len(draw)] != draw


def test_ruling_the_first_dealer_of_the_lost_heir_is_chosen_at_random():
    setup = start(LOST_HEIR).setup
    counts = Counter(first_dealer(setup, str(seed)) for seed in range(400))
    assert all(70 < counts[seat] < 130 for seat in (1, 2, 3, 4))
    assert draw_for_dealer(setup, "a") == ()
