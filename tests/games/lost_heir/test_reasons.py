from game.coach.reasons import reason_for, sentence
from game.games.lost_heir.reasons.kinds import HeirReason
from game.rules.moves import Play
from tests.rules import tables


def test_the_heir_is_fed_to_a_partner_who_cannot_be_beaten():
    hands = "T7 W1", "T1 W2", "HEIR M1", "T2 W3"
    position = tables.played(tables.in_play(tables.LOST_HEIR, *hands, trumps="T"), "T7 T1")
    said = sentence(reason_for(position.view(3), Play("HEIR")))
    assert said == "Your partner has this trick: add the Heir to it for 5."


def test_a_reason_does_not_know_that_the_last_player_cannot_win():
    hands = "T6 W1", "T1 W2", "HEIR M1", "T2 W3"
    position = tables.played(tables.in_play(tables.LOST_HEIR, *hands, trumps="T"), "T6 T1")
    assert reason_for(position.view(3), Play("HEIR")).kind is HeirReason.HEIR_ON_PARTNERS_CARD
