import random
from collections import Counter

import pytest

from game.coach.memory import Whereabouts, voids, whereabouts
from game.games import Game
from game.match import chance
from game.rules.moves import Turn
from game.rules.rules import rules_of


def positions(game, players, options, seed):
    rules, pick = rules_of(game), random.Random(seed).choice
    position = rules.start(rules.setup(players, options), 1)
    while not position.sheets:
        seat = min(position.to_act, default=None)
        entry = (
            Turn(seat, pick(position.legal_moves(seat))) if seat else chance.next_shuffle(position, str(seed))
        )
        position, _events = position.apply(entry)
        yield position


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        (Game.LOST_HEIR, 4, {}),
        (Game.LOST_HEIR, 3, {"boys": "city"}),
        (Game.LOST_HEIR, 2, {"stock": "yes"}),
        (Game.CRIME_CLUB, 4, {}),
        (Game.CRIME_CLUB, 12, {}),
    ],
)
def test_all_that_the_aid_says_is_so_of_the_hidden_cards(game, players, options):
    shown = 0
    for position in (each for seed in range(3) for each in positions(game, players, options, seed)):
        view = position.view(1)
        found = {state: Counter() for state in Whereabouts}
        for card, states in whereabouts(view).items():
            for state in states:
                found[state][card] += 1
        elsewhere = Counter(sum(position.hands[1:], position.stock + getattr(position, "centre", ())))
        mystery = Counter(getattr(position, "mystery", ()))
        assert found[Whereabouts.HELD] == Counter(position.hand(1))
        assert found[Whereabouts.DISCARDED] <= elsewhere
        assert found[Whereabouts.DISCARDED] + found[Whereabouts.UNSEEN] == elsewhere + mystery
        for seat, suits in voids(view).items():
            assert not set(suits) & set(map(position.setup.suit, position.hand(seat)))
            shown += bool(suits and position.hand(seat))
    assert shown


def test_a_void_is_dropped_once_the_colour_played_shows_it_was_a_revoke():
    dropped, before = 0, {}
    for position in positions(Game.CRIME_CLUB, 4, {"revokes": "penalised"}, 0):
        view = position.view(1)
        for seat, card in view.trick.plays[-1:]:
            colour = view.setup.suit(card)
            assert colour not in voids(view).get(seat, ())
            dropped += colour in before.get(seat, ())
        before = voids(view)
    assert dropped
