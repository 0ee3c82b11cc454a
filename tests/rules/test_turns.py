"""Tests the turn-taking that all games share."""

import pytest

from game.games import Game
from game.games.crime_club.rules.setup import ClubRefusal
from game.games.lost_heir.rules.setup import HeirRefusal
from game.rules.moves import Shuffle
from game.rules.refusals import IllegalMoveError, RefusalKind
from tests.rules.tables import (
    CRIME_CLUB,
    LOST_HEIR,
    allowed,
    dealt,
    in_play,
    played,
    refusal,
    start,
    unshuffled,
)


@pytest.mark.parametrize(("game", "cards"), [(LOST_HEIR, "T1 T2 T3"), (CRIME_CLUB, "R1 R2 R3")])
@pytest.mark.parametrize(("dealer", "following"), [(1, 2), (3, 1)])
def test_the_deal_passes_left(game, cards, dealer, following):
    ended = played(in_play(game, *cards.split(), dealer=dealer), cards)
    assert unshuffled(ended).dealer == following


def test_ruling_the_winner_of_a_trick_leads_the_next():
    assert played(in_play(LOST_HEIR, "T1 W1", "T7 W2", "T3 W3"), "T1 T7 T3").to_act == {2}
    assert played(in_play(CRIME_CLUB, "R1 L1", "R7 L2", "R3 L3"), "R1 R7 R3").to_act == {2}


@pytest.mark.parametrize(
    ("game", "hands", "first", "last", "totals"),
    [
        (LOST_HEIR, ("T7 T6", "HEIR W1"), "T7 HEIR", "T6 W1", (7, 0)),
        (CRIME_CLUB, ("G8 G7", "G1 G2"), "G8 G1", "G7 G2", (8, 0)),
    ],
)
def test_ruling_totals_change_only_when_a_round_ends(game, hands, first, last, totals):
    midway = played(in_play(game, *hands, target=1), first)
    assert (midway.scores, midway.winners, midway.phase) == ((0, 0), (), "play")
    ended = played(midway, last)
    assert (ended.scores, ended.phase) == (totals, "over")
    assert refusal(ended, "shuffle") is RefusalKind.GAME_OVER


@pytest.mark.parametrize("game", Game)
def test_option_target_is_any_of_1_to_500(game):
    assert list(map(int, allowed(game, 4, "target"))) == list(range(1, 501))


@pytest.mark.parametrize("game", Game)
def test_starting_scores_end_no_game_before_a_round(game):
    position = dealt(game, 2, scores=(600, 0))
    assert position.to_act
    assert position.winners == ()


@pytest.mark.parametrize(
    ("position", "entry", "reason"),
    [
        (start(LOST_HEIR), "1 pass", RefusalKind.SHUFFLE_OWED),
        (dealt(LOST_HEIR), "shuffle", RefusalKind.NO_SHUFFLE_OWED),
        (dealt(LOST_HEIR), "5 pass", RefusalKind.NO_SUCH_SEAT),
        (dealt(LOST_HEIR), "2 pass", RefusalKind.OUT_OF_TURN),
        (dealt(LOST_HEIR), "1 play T7", HeirRefusal.MUST_BID_OR_PASS),
        (dealt(CRIME_CLUB), "1 pass", ClubRefusal.MUST_DISCARD),
        (in_play(LOST_HEIR, "T1", "T2"), "1 pass", RefusalKind.MUST_PLAY),
        (in_play(LOST_HEIR, "T1", "T2"), "1 play T2", RefusalKind.NOT_HELD),
    ],
)
def test_a_refusal_gives_its_reason(position, entry, reason):
    assert refusal(position, entry) is reason


def test_a_shuffle_must_hold_exactly_the_pack():
    position = start(LOST_HEIR, 3)
    pack = position.setup.pack
    for cards, reason, odd in [
        (pack[1:], RefusalKind.SHUFFLE_LACKS, "T7"),
        ((*pack, "BLANK1"), RefusalKind.SHUFFLE_HAS_EXTRA, "BLANK1"),
        ((*pack[1:], "W1"), RefusalKind.SHUFFLE_HAS_EXTRA, "W1"),
    ]:
        with pytest.raises(IllegalMoveError) as raised:
            position.apply(Shuffle(cards))
        assert (raised.value.refusal.reason, raised.value.refusal.cards) == (reason, (odd,))
