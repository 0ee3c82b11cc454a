import pytest

from game.games.crime_club.rules.setup import ClubItem, ClubRefusal
from game.rules.refusals import RefusalKind
from tests.rules.tables import CRIME_CLUB, in_play, playable, played, refusal, start, taker


def facing(lead, hand, **options):
    return played(in_play(CRIME_CLUB, lead, hand, **options), lead)


def one_trick(cards, **table):
    return played(in_play(CRIME_CLUB, *cards.split(), **table), cards)


def test_a_player_must_follow_the_colour_if_able_and_otherwise_may_play_anything():
    assert playable(facing("R5", "R1 R8 L2 G3")) == {"R1", "R8"}
    assert playable(facing("R5", "L2 G3")) == {"L2", "G3"}


def test_the_highest_of_the_colour_led_wins_and_there_are_no_trumps():
    assert taker(CRIME_CLUB, "R2 G8 R3 L8") == 3


def test_ruling_a_joker_may_be_led_or_played_when_unable_to_follow():
    assert playable(in_play(CRIME_CLUB, "R1 JUSTICE MASK", "L1")) == {"R1", "JUSTICE", "MASK"}
    assert playable(facing("R5", "R1 JUSTICE MASK")) == {"R1"}
    assert playable(facing("R5", "JUSTICE MASK")) == {"JUSTICE", "MASK"}


def test_ruling_a_joker_is_never_forced_while_another_card_is_legal():
    assert playable(facing("G5", "MASK R1")) == {"MASK", "R1"}
    assert playable(facing("R5", "JUSTICE G1")) == {"JUSTICE", "G1"}


@pytest.mark.parametrize("colour", "RLYDPG")
def test_ruling_a_joker_wins_on_its_own_family_and_loses_on_the_other(colour):
    own, other = ("JUSTICE", "MASK") if colour in "RLY" else ("MASK", "JUSTICE")
    assert taker(CRIME_CLUB, f"{colour}1 {own} {colour}8") == 2
    assert taker(CRIME_CLUB, f"{colour}1 {other}") == 1


@pytest.mark.parametrize("cards", ["MASK G8 JUSTICE", "JUSTICE MASK R8"])
def test_ruling_a_led_joker_wins_even_against_the_other(cards):
    assert taker(CRIME_CLUB, cards) == 1


def test_ruling_a_led_joker_calls_for_any_colour_of_its_family():
    assert playable(facing("MASK", "D1 P2 G3 R4 JUSTICE")) == {"D1", "P2", "G3"}
    assert playable(facing("JUSTICE", "R1 L2 Y3 G4 MASK")) == {"R1", "L2", "Y3"}
    assert playable(facing("MASK", "R4 JUSTICE")) == {"R4", "JUSTICE"}
    assert refusal(facing("MASK", "D1 R4"), "2 play R4") is ClubRefusal.MUST_FOLLOW_JOKER


@pytest.mark.parametrize(
    ("cards", "seat"), [("R1 R8 R8 R2 R3 R4", 2), ("G1 G8 MASK MASK G2 G3", 3), ("MASK MASK G1 G2 G3 G4", 1)]
)
def test_ruling_of_two_identical_cards_the_first_played_wins(cards, seat):
    assert taker(CRIME_CLUB, cards) == seat


def test_ruling_revokes_are_barred_by_default():
    position = facing("R5", "R1 G3")
    assert refusal(position, "2 play G3") is RefusalKind.MUST_FOLLOW
    assert position.view(2).revoking == set()


def test_option_revokes_penalised_allows_any_card_and_adds_ten_for_each_revoke():
    position = played(in_play(CRIME_CLUB, "R8 R7 R6", "L1 L2 R1", revokes="penalised"), "R8")
    assert playable(position) == {"L1", "L2", "R1"}
    assert position.view(2).revoking == {"L1", "L2"}
    position = played(position, "L1 R7 L2")
    assert position.scores == (0, 0)
    assert played(position, "R6 R1").scores == (0, 20)


def test_ruling_a_revoke_with_a_joker_is_a_revoke_and_ranks_as_usual():
    position = played(in_play(CRIME_CLUB, "G8 G7", "MASK G1", revokes="penalised"), "G8 MASK G1 G7")
    lines = {line.item: line.points for line in position.sheets[-1].lines}
    assert lines == {ClubItem.CROOKS: (4, 2), ClubItem.MASKED_MAN: (0, 10), ClubItem.REVOKES: (0, 10)}


def test_each_crook_family_card_taken_costs_two():
    assert one_trick("R8 D1 P8 G4 L7").scores == (6, 0, 0, 0, 0)


def test_ruling_the_masked_man_costs_ten_in_all_so_a_pack_holds_58():
    assert one_trick("R1 MASK").scores == (10, 0)
    setup = start(CRIME_CLUB).setup
    assert sum(map(setup.worth, setup.pack)) == 58


def test_the_mystery_cards_are_turned_up_with_the_score():
    assert one_trick("L1 L2").view(1).sheets[-1].mystery == ("R8", "R7")


def test_option_target_is_fifty_with_one_pack_and_a_hundred_with_two():
    assert [start(CRIME_CLUB, 6, packs=packs).setup.target for packs in (1, 2)] == [50, 100]
    assert one_trick("G8 G1", target=4).phase == "over"
    assert one_trick("G8 G1", target=5).phase == "shuffle"


def test_ruling_when_someone_has_reached_the_target_the_lowest_total_wins():
    assert one_trick("G8 G1 G2", scores=(43, 20, 10)).winners == ()
    assert one_trick("G8 G1 G2", scores=(44, 20, 10)).winners == (3,)


def test_ruling_equal_lowest_totals_share_the_win():
    position = one_trick("G8 G1 G2", scores=(44, 10, 10))
    assert (position.winners, position.phase) == ((2, 3), "over")
