from dataclasses import replace

import pytest

from game.games.lost_heir.rules.setup import HeirRefusal
from game.rules.refusals import RefusalKind
from tests.rules.tables import LOST_HEIR, after, allowed, dealt, in_play, playable, played, refusal, taker

LOOSE = ("HEIR", "BOY", "BLANK1", "BLANK2")


def facing(lead, hand, **options):
    """Seat 2 is to play, with Toronto trumps."""
    return played(in_play(LOST_HEIR, lead, hand, trumps="T", **options), lead)


@pytest.mark.parametrize(("players", "each"), [(2, 16), (3, 10), (4, 8)])
def test_all_cards_are_dealt_one_at_a_time_from_the_dealers_left(players, each):
    position = dealt(LOST_HEIR, players, dealer=1)
    assert [len(hand) for hand in position.hands] == [each] * players
    assert position.hand(2)[:2] == ("T7", f"T{7 - players}")
    assert position.hand(1)[0] == f"T{8 - players}"


def test_three_players_leave_out_the_blanks():
    assert set(dealt(LOST_HEIR).setup.pack) - set(dealt(LOST_HEIR, 3).setup.pack) == {"BLANK1", "BLANK2"}


def test_the_city_of_the_first_lead_is_trumps_for_the_round():
    position = in_play(LOST_HEIR, "W7 H7 H1", "W1 W2 H2")
    assert position.trumps is None
    assert played(position, "W7").trumps == "W"
    assert played(position, "W7 W1 H7").trumps == "W"


def test_ruling_the_first_lead_must_be_a_city_card():
    position = in_play(LOST_HEIR, "W7 HEIR BOY BLANK1 BLANK2", "W1")
    assert playable(position) == {"W7"}
    assert refusal(position, "1 play HEIR") is HeirRefusal.FIRST_LEAD_NAMES_TRUMPS


def test_a_player_follows_or_trumps_at_their_own_choice():
    position = facing("W5", "W2 T3 H7 HEIR")
    assert playable(position) == {"W2", "T3"}
    assert refusal(position, "2 play H7") is HeirRefusal.MUST_FOLLOW_OR_TRUMP


def test_a_player_with_trumps_and_none_of_the_city_led_must_trump():
    position = facing("W5", "T3 H7 BOY")
    assert playable(position) == {"T3"}
    assert refusal(position, "2 play BOY") is HeirRefusal.MUST_TRUMP


def test_only_a_player_with_neither_may_throw_off():
    assert playable(facing("W5", "H7 M1 HEIR")) == {"H7", "M1", "HEIR"}
    assert refusal(facing("W5", "W1 HEIR"), "2 play HEIR") is RefusalKind.MUST_FOLLOW


@pytest.mark.parametrize(
    ("cards", "seat"), [("W5 W7 W2 W6", 2), ("W7 T2 T3 W6", 3), ("W1 H7 HEIR M7", 1), ("T2 W7 T7 T3", 3)]
)
def test_the_highest_trump_wins_else_the_highest_of_the_city_led(cards, seat):
    assert taker(LOST_HEIR, cards, trumps="T") == seat


@pytest.mark.parametrize("card", LOOSE)
def test_ruling_a_loose_card_may_be_led_to_any_trick_but_the_first(card):
    assert playable(in_play(LOST_HEIR, f"T7 {card}", "W1 W2", trumps="T")) == {"T7", card}


def test_ruling_any_card_may_follow_a_loose_lead_until_a_city_card_sets_the_city():
    position = in_play(LOST_HEIR, "HEIR", "BOY T2", "W2 T3 BLANK1", "W1 T4 H7 BLANK2", trumps="T")
    assert playable(played(position, "HEIR")) == {"BOY", "T2"}
    assert playable(played(position, "HEIR BOY")) == {"W2", "T3", "BLANK1"}
    assert playable(played(position, "HEIR BOY W2")) == {"W1", "T4"}
    assert taker(LOST_HEIR, "HEIR W2 H7 W1", trumps="T") == 2


def test_ruling_the_leader_wins_a_trick_of_loose_cards():
    assert taker(LOST_HEIR, "BLANK1 HEIR BOY BLANK2", trumps="T") == 1


@pytest.mark.parametrize(("card", "city"), list(zip(LOOSE, "THWM", strict=True)))
def test_house_rule_boys_city_makes_each_loose_card_the_lowest_of_a_city(card, city):
    other = "W7" if city != "W" else "H7"
    position = in_play(LOST_HEIR, f"{city}1 {other}", f"{card} {other}", boys="city")
    assert playable(played(position, f"{city}1")) == {card}
    assert taker(LOST_HEIR, f"{card} {city}1", boys="city") == 2
    assert played(in_play(LOST_HEIR, card, other, boys="city"), card).trumps == city


def test_house_rule_boys_city_scores_as_before():
    assert played(in_play(LOST_HEIR, "HEIR", "BOY", boys="city"), "HEIR BOY").scores == (3, 0)


def test_house_rules_are_off_by_default():
    position = dealt(LOST_HEIR, 2)
    assert position.stock == ()
    assert [position.setup.suit(card) for card in LOOSE] == [None] * 4


def test_house_rule_stock_is_for_two_players_only():
    assert ["yes" in allowed(LOST_HEIR, players, "stock") for players in (2, 3, 4)] == [True, False, False]


def test_house_rule_stock_deals_eight_each_and_the_winner_draws_first():
    position = after(dealt(LOST_HEIR, 2, stock="yes"), "1 pass")
    assert ([len(hand) for hand in position.hands], len(position.stock)) == ([8, 8], 16)
    top, second, *rest = position.stock
    for cards, winner, loser in [("T6 T7", 1, 2), ("T6 T5", 2, 1)]:
        drawn = played(position, cards)
        assert (drawn.hand(winner)[-1], drawn.hand(loser)[-1], drawn.stock) == (top, second, tuple(rest))


def test_house_rule_stock_leaves_the_rules_of_following_alone():
    position = replace(facing("W5", "W2 T3 H7", stock="yes"), stock=("M1", "M2"))
    assert playable(position) == {"W2", "T3"}
