from collections import Counter

import pytest

from game.rules.events import Dealt, Discarded, Reshuffled
from game.rules.moves import Discard, Shuffle, Turn
from game.rules.refusals import RefusalKind
from game.rules.rules import rules_of
from tests.rules.tables import CRIME_CLUB, after, allowed, dealt, holding, legal, refusal, start, unshuffled


def exchanged(position):
    """Everyone discards their two oldest cards. The events are those of the last to do so."""
    for seat in position.setup.seats:
        position, events = position.apply(Turn(seat, Discard(position.hand(seat)[:2])))
    return position, events


def ready_to_play(position):
    while position.phase != "play":
        position = unshuffled(position) if position.phase == "shuffle" else exchanged(position)[0]
    return position


def test_the_pack_is_six_colours_of_eight_and_two_jokers():
    cards = [f"{colour}{rank}" for colour in "RLYDPG" for rank in range(1, 9)] + ["JUSTICE", "MASK"]
    assert Counter(start(CRIME_CLUB).setup.pack) == Counter(cards)
    assert Counter(start(CRIME_CLUB, 7).setup.pack) == Counter(cards * 2)


def test_ruling_the_table_seats_two_to_twelve_and_up_to_five_use_one_pack():
    packs = {players: set(allowed(CRIME_CLUB, players, "packs")) for players in rules_of(CRIME_CLUB).players}
    assert packs == {n: {"1"} for n in range(2, 6)} | {6: {"1", "2"}} | {n: {"2"} for n in range(7, 13)}


def test_option_packs_is_two_by_default_for_six():
    assert len(start(CRIME_CLUB, 6).setup.pack) == 100
    assert len(start(CRIME_CLUB, 6, packs=1).setup.pack) == 50


def test_the_mystery_cards_come_off_the_top_then_six_each_in_threes_from_the_dealers_left():
    position = dealt(CRIME_CLUB, 3, dealer=1)
    assert position.mystery == ("R8", "R7")
    assert position.hand(2) == ("R6", "R5", "R4", "L5", "L4", "L3")
    assert position.hand(1) == ("L8", "L7", "L6", "Y7", "Y6", "Y5")
    assert position.stock == position.setup.pack[20:]


@pytest.mark.parametrize(
    ("players", "packs", "mystery", "hand"),
    list(
        zip(
            (2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12),
            (1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2),
            (2, 2, 2, 5, 2, 4, 2, 4, 10, 10, 12, 4),
            (24, 16, 12, 9, 8, 16, 14, 12, 10, 9, 8, 8),
            strict=True,
        )
    ),
)
def test_ruling_the_table_of_mystery_counts(players, packs, mystery, hand):
    position = ready_to_play(start(CRIME_CLUB, players, packs=packs))
    assert (len(position.mystery), set(map(len, position.hands))) == (mystery, {hand})
    assert (position.stock, position.centre) == ((), ())
    assert (position.setup.final_hand, position.setup.exchanges) == (hand, position.exchange)


def test_option_mystery_is_any_count_that_comes_out_even_with_hands_of_seven_or_more():
    assert allowed(CRIME_CLUB, 5, "mystery") == ("0", "5", "10", "15")
    assert allowed(CRIME_CLUB, 6, "mystery", packs="1") == ("2", "8")
    assert allowed(CRIME_CLUB, 12, "mystery") == ("4", "16")
    for count, hand in [(0, 10), (15, 7)]:
        assert set(map(len, ready_to_play(start(CRIME_CLUB, 5, mystery=count)).hands)) == {hand}


def test_everyone_discards_once_in_any_order():
    position = dealt(CRIME_CLUB, 3)
    assert position.to_act == {1, 2, 3}
    position = after(position, "3 discard L8 L7")
    assert (position.to_act, len(position.hand(3))) == ({1, 2}, 4)
    assert refusal(position, "3 discard L6 Y7") is RefusalKind.ALREADY_DISCARDED


def test_a_card_is_discarded_twice_only_by_a_hand_that_has_both():
    position = holding(dealt(CRIME_CLUB, 7), "R8 R8 G1")
    assert legal(position) == {"discard R8 R8", "discard G1 R8"}
    assert refusal(position, "1 discard G1 G1") is RefusalKind.NOT_HELD


def test_ruling_three_more_are_dealt_in_a_packet_from_the_dealers_left():
    before = dealt(CRIME_CLUB, 3, dealer=1)
    position, events = exchanged(before)
    assert events == (Discarded(3), Dealt(2, 3), Dealt(3, 3), Dealt(1, 3))
    assert position.hand(2)[-3:] + position.hand(3)[-3:] + position.hand(1)[-3:] == before.stock[:9]


def test_ruling_the_whole_centre_is_shuffled_when_a_card_is_owed_even_in_mid_packet():
    position, _events = exchanged(dealt(CRIME_CLUB, 4, mystery=10))
    position, events = exchanged(position)
    assert (events[1:], position.phase) == ((Dealt(1, 3), Dealt(2, 1)), "shuffle")
    assert len(position.to_shuffle) == 16
    cards = position.to_shuffle[::-1]
    position, events = position.apply(Shuffle(cards))
    assert events == (Reshuffled(), Dealt(2, 2), Dealt(3, 3), Dealt(4, 3))
    assert (position.hand(2)[-2:], position.stock, position.centre) == (cards[:2], cards[8:], ())


def test_ruling_an_empty_stock_is_not_refilled_until_a_card_is_owed():
    position, _events = exchanged(exchanged(dealt(CRIME_CLUB))[0])
    assert (position.stock, len(position.centre), position.phase) == ((), 16, "discard")
    assert len(exchanged(position)[0].to_shuffle) == 24


def test_ruling_later_discards_start_a_new_pile():
    position = dealt(CRIME_CLUB)
    for _ in range(3):
        position, _events = exchanged(position)
    position = unshuffled(position)
    discard = Discard(position.hand(1)[:2])
    later, _events = position.apply(Turn(1, discard))
    assert (later.centre, later.stock) == (discard.cards, position.stock)


def test_the_player_left_of_the_dealer_leads():
    assert ready_to_play(start(CRIME_CLUB, dealer=2)).to_act == {3}
