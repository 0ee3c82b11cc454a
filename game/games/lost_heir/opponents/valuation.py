"""Estimates of what a hand is worth before a card is played."""

from dataclasses import dataclass

from game.bots.counting import best
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import BOY, CITIES, HEIR
from game.rules.moves import Suit

_AS_TRUMP = (0.5, 0.6, 0.6, 0.65, 0.7, 0.8, 0.95, 1.2)
"""A trump's value by rank. Length matters more than rank, since any trump beats any other city."""


@dataclass(frozen=True)
class Prospects:
    """The points that a side takes when this seat names trumps."""

    mean: float
    spread: int
    edge: float
    """How much the side's margin gains if it names trumps instead of a rival."""

    def chance(self, figure: int) -> float:
        return min(1.0, max(0.0, (self.mean + self.spread - figure + 0.5) / (2 * self.spread)))

    def forfeit(self, figure: int, figure_only: bool) -> float:
        """The points that a contract at this figure is expected to throw away."""
        lost = (1 - self.chance(figure)) * max(0.0, min(self.mean, (self.mean - self.spread + figure) / 2))
        over = self.chance(figure) * max(0.0, self.mean - figure, (self.mean + self.spread - figure) / 2)
        return lost + over if figure_only else lost


def strength(view: LostHeirView, city: Suit) -> float:
    setup = view.setup
    return sum(_AS_TRUMP[setup.rank(card)] for card in view.hand if setup.suit(card) == city)


def best_trumps(view: LostHeirView) -> Suit:
    return best(CITIES, lambda city: strength(view, city))


def prospects(view: LostHeirView) -> Prospects:
    strengths = [strength(view, city) for city in CITIES]
    trumps, usual = max(strengths), sum(strengths) / len(CITIES)
    mean = (1.5 if view.setup.partners else 0) + 2 * trumps - (HEIR in view.hand) + (BOY in view.hand)
    return Prospects(mean, 5, 3 * (trumps - usual))
