"""The held-out players at Crime Club. For measuring only: do not read this while tuning an opponent."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.counting import held, playable, still_to_play, unseen
from game.games.crime_club.rules import play
from game.games.crime_club.rules.setup import CROOKS, JUSTICE, MASK, CrimeClubSetup
from game.rules.moves import Card
from game.rules.view import View

Habit = Callable[[View, Card], float]
"""How much a player likes a coloured card for some purpose."""


@dataclass(frozen=True)
class Style:
    discard: Habit
    lead: Habit
    throw: Habit
    keeps_mask: bool
    clean_wins: int
    """The most players still to come for a high card to be spent on a clean trick."""


def _length(view: View, card: Card) -> int:
    return len(held(view, card[0]))


def _lowest(view: View, card: Card) -> int:
    return min(map(view.setup.rank, held(view, card[0])))


def _overtakers(view: View, card: Card) -> float:
    """How many more of the colour's unseen cards lie above this one than below it."""
    ranks = [view.setup.rank(other) for other in unseen(view) if view.setup.suit(other) == card[0]]
    return sum(1 if rank > view.setup.rank(card) else -2 for rank in ranks) if ranks else -20


STYLES = (
    Style(
        discard=lambda view, card: view.setup.rank(card) + 2.5 * (card[0] in CROOKS),
        lead=_overtakers,
        throw=lambda view, card: view.setup.rank(card) + 8 * (card[0] in CROOKS),
        keeps_mask=False,
        clean_wins=0,
    ),
    Style(
        discard=lambda view, card: view.setup.rank(card) + _lowest(view, card) - _length(view, card),
        lead=lambda view, card: (
            -view.setup.rank(card) - _length(view, card) - 9 * (_overtakers(view, card) < -9)
        ),
        throw=lambda view, card: view.setup.rank(card) - _length(view, card) + 3 * (card[0] in CROOKS),
        keeps_mask=True,
        clean_wins=1,
    ),
    Style(
        discard=lambda view, card: view.setup.rank(card) + (card[0] in CROOKS) * _lowest(view, card),
        lead=lambda view, card: (
            min(_overtakers(view, card), 0) - view.setup.rank(card) + 2 * (card[0] in CROOKS)
        ),
        throw=lambda view, card: view.setup.rank(card) + _lowest(view, card) + 2 * (card[0] in CROOKS),
        keeps_mask=True,
        clean_wins=0,
    ),
)


def discards(view: View, style: Style) -> list[Card]:
    """The hand, with the least wanted card first."""
    jokers = {MASK: -20 if style.keeps_mask else 30, JUSTICE: 6}
    return sorted(view.hand, key=lambda card: -(jokers.get(card) or style.discard(view, card)))


def plays(view: View, style: Style) -> list[Card]:
    """The playable cards, best first."""
    setup, trick, later = view.setup, view.trick.cards, len(still_to_play(view))
    assert isinstance(setup, CrimeClubSetup)

    def merit(card: Card) -> float:
        rank = setup.rank(card)
        if not trick:
            return style.lead(view, card) if rank else -50 - setup.worth(card)
        if play.best(setup, (*trick, card)) < len(trick):
            if not rank:
                return 80 + setup.worth(card)
            return 40 + (rank if setup.suit(card) == setup.suit(trick[0]) else style.throw(view, card))
        if later <= style.clean_wins and not any(map(setup.worth, (*trick, card))):
            return 50 + rank
        return (-rank if later else rank) if rank else -50

    return sorted(playable(view), key=merit, reverse=True)
