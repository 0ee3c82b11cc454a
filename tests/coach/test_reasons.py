import random
from collections import defaultdict
from dataclasses import replace

import pytest

from game.coach.reasons import CommonReason, merits_of, reason_for, sentence
from game.coach.rounds import rounds_of
from game.games.crime_club.reasons.kinds import ClubReason
from game.games.lost_heir.reasons.kinds import HeirReason
from game.rules.moves import Bid, Play
from tests.bots.endings import recorded
from tests.coach.claims import CLAIMS, Facts
from tests.coach.games import at_random, new, played

MERITS = [CommonReason.SURE_WIN, CommonReason.ONLY_CARD, *HeirReason, *ClubReason]
TABLES = [
    *[("lost-heir", 4, {"target": 9})] * 8,
    ("lost-heir", 4, {"boys": "city"}),
    ("lost-heir", 4, {"boys": "city", "partners": "no"}),
    ("lost-heir", 3, {"target": 1}),
    ("lost-heir", 2, {"target": 1}),
    ("lost-heir", 2, {"stock": "yes"}),
    ("crime-club", 2, {}),
    ("crime-club", 4, {}),
    ("crime-club", 5, {"revokes": "penalised"}),
    ("crime-club", 9, {}),
]


def bidding_low(dice):
    """Bids chosen at random would end most auctions at once."""
    return lambda view: dice.choice(view.legal[:3] if view.phase == "bid" else view.legal)


def gather(seeds):
    """Every merit of a few moves at every turn of random rounds, by kind."""
    found = defaultdict(list)
    for seed in seeds:
        game, players, options = TABLES[seed % len(TABLES)]
        dice = random.Random(seed)
        match = played(new(game, players, str(seed), **options), 1, bidding_low(dice), bidding_low(dice))
        for played_turn in rounds_of(match.record)[0].turns:
            view = played_turn.before.view(played_turn.turn.seat)
            rare = [move for move in view.legal if move in map(Play, ("HEIR", "BOY", "MASK"))]
            moves = dict.fromkeys((played_turn.turn.move, dice.choice(view.legal), *rare))
            for move in moves:
                for reason in merits_of(view, move):
                    found[reason.kind].append((played_turn.before, view.seat, move, reason))
    return found


@pytest.fixture(scope="module")
def given():
    found = gather(range(len(TABLES)))
    position = recorded("casual-throws-game").position
    found[CommonReason.SURE_WIN].append((position, 2, Play("W4"), reason_for(position.view(2), Play("W4"))))
    return found


@pytest.mark.parametrize("kind", MERITS)
def test_every_kind_of_reason_is_given_and_is_true_of_the_whole_position(given, kind):
    assert given[kind]
    for position, seat, move, reason in given[kind]:
        assert reason.cards == getattr(move, "cards", (move.card,) if isinstance(move, Play) else ())
        assert CLAIMS[kind](Facts(position, seat, move), reason), sentence(reason)


def test_an_illegal_move_has_no_reason():
    view = played(new("lost-heir"), 0, at_random(0), at_random(0), more=1).position.view(1)
    with pytest.raises(ValueError, match="may not make"):
        reason_for(replace(view, legal=()), Bid(1))
