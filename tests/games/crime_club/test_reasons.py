from game.coach.reasons import Reason, reason_for
from game.games.crime_club.reason_kinds import ClubReason
from game.rules.moves import Discard
from tests.rules import tables


def test_a_better_move_is_explained_by_what_the_other_lacks():
    view = tables.holding(tables.dealt(tables.CRIME_CLUB), "MASK R8 G1 G2 G3 Y1 Y2").view(1)
    better, made = Discard(("MASK", "R8")), Discard(("MASK", "G1"))
    assert reason_for(view, better).kind is ClubReason.SHED_MASK
    assert reason_for(view, better, instead_of=made) == Reason(ClubReason.SHED_COLOUR, better.cards, "R")
