"""Nothing that a seat has not seen can change what it is asked, or what it answers."""

from dataclasses import replace

import pytest

from game.bots import heuristics
from game.bots.choice import appraise, think
from game.match.match import Match
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Shuffle
from game.rules.position import Position
from game.rules.view import Phase
from game.session.live import Session
from game.session.opening import new_match, seated
from tests.bots.rounds import GLANCE, decisions
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, start
from tests.thinkers import SlowThinker

GAMES = pytest.mark.parametrize("game", [LOST_HEIR, CRIME_CLUB])


def swapped(position, seat):
    """The position with every card that this seat cannot see moved among the hands and piles."""
    piles = [name for name in ("stock", "mystery", "centre") if hasattr(position, name)]
    others = [hand for each, hand in enumerate(position.hands, 1) if each != seat]
    cards = [card for pile in (*others, *(getattr(position, name) for name in piles)) for card in pile]
    moved = iter(cards[3:] + cards[:3])
    hands = [h if each == seat else tuple(next(moved) for _ in h) for each, h in enumerate(position.hands, 1)]
    rest = {name: tuple(next(moved) for _ in getattr(position, name)) for name in piles}
    return replace(position, hands=tuple(hands), **rest)


def reply(position, seat):
    view = position.view(seat)
    figures = appraise(replace(view, legal=view.legal[:2]), GLANCE, 0)
    moves = [
        (heuristics.beginner(view, each), heuristics.casual(view, each), think(view, GLANCE, 0, 0, each))
        for each in (None, *Character)
    ]
    return view, moves, figures


def is_blind(game):
    choices = [(each, view.seat) for each, view, _, _ in decisions(start(game)) if len(view.legal) > 1]
    return all(reply(each, seat) == reply(swapped(each, seat), seat) for each, seat in choices[::13])


@GAMES
def test_swapping_unseen_cards_changes_neither_view_nor_judgement(game):
    assert is_blind(game)


@GAMES
def test_a_planted_leak_is_caught(game, monkeypatch):
    visible = Position._visible

    def leaky(position, seat):
        """The order of a hand gives away something of the next one."""
        fields, peeked = visible(position, seat), position.hand(position.setup.left_of(seat))
        return fields | {"hand": tuple(sorted(fields["hand"], reverse=peeked[:1] < ("M",)))}

    monkeypatch.setattr(Position, "_visible", leaky)
    assert not is_blind(game)


@GAMES
def test_a_request_tells_nothing_of_the_seed_or_of_the_other_hands(game):
    def request(seed, cards):
        record = replace(
            new_match(game, 4, {}, seed=seed, seat=4).record, dealer=4, entries=(Shuffle(cards),)
        )
        names = ("Dr Rao", "Mrs Pell", "Miss Chen", "Ada")  # Otherwise the seed chooses the company.
        record = replace(record, details=replace(record.details, names=names))
        thinker = SlowThinker()
        Session(seated(Match.of(record), "Ada", Level.EXPERT), thinker).advance()
        asked = thinker.waiting[0]
        return vars(asked) | {"budget": asked.budget.seconds}  # A budget also holds the time of day.

    pack = start(game).to_shuffle
    assert request("one", pack) == request("two", (*pack[:-2], pack[-1], pack[-2]))


@GAMES
def test_the_deal_depends_on_neither_level_nor_score(game):
    def hands(level, scores):
        match = Match.of(replace(new_match(game, 2, {}, seed="1").record, scores=scores))
        session = Session(seated(match, "Ada", level), SlowThinker())
        session.advance()
        assert session.view.phase is not Phase.SHUFFLE
        return session.record.entries

    assert hands(Level.BEGINNER, (0, 30)) == hands(Level.EXPERT, (30, 0))
