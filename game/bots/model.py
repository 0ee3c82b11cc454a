"""A model translates one seat's view for the kernel. A game's own is `MODEL` in `opponents.model`."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, TypeAlias

from game.bots import engine, policy
from game.bots.kernel.round import Round
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.standings import Standings
from game.bots.kernel.tables import NAT
from game.games import Game, has_part, load_part
from game.rules.moves import Card, Move, Play, Seat
from game.rules.setup import Setup
from game.rules.view import View

Place: TypeAlias = int
"""A place is a seat counted from 0, or the kernel's `MYSTERY`, `STOCK` or `CENTRE`."""

Outcomes: TypeAlias = dict[Move, tuple[float, float]]
"""Each move's margin and chance of winning the game, against best play."""

HORIZON = 2.35
"""This many rounds from the end, winning the game begins to outweigh the round's points."""


@dataclass(frozen=True)
class Unseen:
    """One copy of an unseen card, with the places where it may be."""

    card: Card
    places: frozenset[Place]
    doubtful: frozenset[Place] = frozenset()
    """The card can be in these places only if a seat has revoked."""


@dataclass(frozen=True)
class ScoringPace:
    """How quickly a game's totals move, as the kernel's `Standings` needs to know."""

    lowest_wins: bool
    pace: int
    swing: int


class Model(ABC):
    codes: ClassVar[Mapping[Card, int]]
    temperature: ClassVar[float]
    """The gain in points that multiplies the policy's odds on a move by e."""

    def __init__(self, view: View, weights: bytearray | None = None) -> None:
        self.view = view
        self._weights = weights or policy.weights(self.policy_name())

    @classmethod
    def turns(cls, setup: Setup) -> int:
        """Roughly how many moves a seat makes in a round."""
        return len(setup.pack) // setup.players + 2

    @abstractmethod
    def policy_name(self) -> str:
        """The name of this table's file of weights."""

    @abstractmethod
    def blank(self) -> Round:
        """The round before the first move of `history`, with no card placed."""

    @abstractmethod
    def code(self, move: Move) -> int: ...

    @abstractmethod
    def room(self) -> dict[Place, int]:
        """How many unseen cards each place holds."""

    @abstractmethod
    def unseen(self) -> list[Unseen]: ...

    @abstractmethod
    def scoring_pace(self) -> ScoringPace: ...

    @abstractmethod
    def sensible(self) -> list[Move]:
        """The legal moves, except those that an opponent makes only when they surely win the game."""

    @property
    def readable(self) -> bool:
        """Whether a sampled deal tells what each seat held when it made its earlier moves."""
        return True

    @property
    def open_handed(self) -> bool:
        """Whether every unseen card is in the one other hand."""
        return False

    def solve(self, moves: Sequence[Move], work: int, deadline: float) -> Outcomes | None:
        """Solve an open-handed position, or return None if that cannot be done in time."""
        return None

    @cached_property
    def _weights_of_worth(self) -> tuple[float, float]:
        view, scoring = self.view, self.scoring_pace()
        if view.side in view.winners:
            return 1.0, 0.0
        highest = max(score for side, score in enumerate(view.scores, 1) if side not in view.winners)
        rounds_left = (view.setup.target - highest) / scoring.pace
        # The margin always counts a little, so that a game as good as decided is still played properly.
        urgency = min(max(HORIZON - rounds_left, 0.0), 0.95)
        return 1 - urgency, urgency * 6 * scoring.swing

    def worth(self, margin: float, chance: float) -> float:
        """An outcome's value in points, which favours the margin early in a game and the chance late."""
        of_margin, of_chance = self._weights_of_worth
        return of_margin * margin + of_chance * chance

    def standing(self, margin: float, chance: float) -> tuple[bool, float]:
        """A sort key for exact results, in which a won game comes before any number of points."""
        return chance == 1, self.worth(margin, chance)

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        return (play for trick in (*self.view.tricks, self.view.trick) for play in trick.plays)

    def history(self) -> list[int]:
        calls = (self.code(turn.move) for turn in self.view.calls)
        return [*calls, *(self.codes[card] for _seat, card in self.plays())]

    def equivalence_key(self, move: Move, live: Sequence[Card]) -> object:
        """A key that is equal for two cards if no card still in play can tell them apart."""
        setup = self.view.setup
        if not isinstance(move, Play):
            return move
        card = move.card
        suit, rank = setup.suit(card), setup.rank(card)
        ranks = [setup.rank(other) for other in live if suit and setup.suit(other) == suit]
        return suit, setup.worth(card), sum(other < rank for other in ranks), ranks.count(rank)

    def regrets(self, now: Round) -> dict[int, float]:
        """How far the policy rates each of the kernel's moves below its favourite, in points."""
        now.score_moves()
        merits = dict(zip(now.moves[: now.choice_count], now.scores, strict=False))
        best = max(merits.values())
        return {code: (merit - best) * self.temperature / NAT for code, merit in merits.items()}

    def policy_ratings(self, now: Round, moves: Sequence[Move]) -> dict[Move, float]:
        regrets = self.regrets(now)
        return {move: regrets.get(self.code(move), min(regrets.values())) for move in moves}

    def standings(self) -> Standings:
        view, scoring = self.view, self.scoring_pace()
        standings = engine.kernel.Standings(
            view.setup.target, scoring.lowest_wins, scoring.pace, scoring.swing
        )
        for side, score in enumerate(view.scores, 1):
            standings.set_total(side - 1, score, side in view.winners)
        return standings

    def known(self) -> Round:
        """The round before the first move of `history`, with the cards that this seat can place."""
        start = self.blank()
        for card in self.view.hand:
            start.give(self.view.seat - 1, self.codes[card])
        for player, card in self.plays():
            start.give(player - 1, self.codes[card])
        return start

    def sampler(self, seed: int, *, habits: bool, reading: bool) -> Sampler:
        seat, start = self.view.seat - 1, self.known()
        start.seed(seed)
        sampler = engine.kernel.Sampler(start, self.blank(), seat, habits, reading and self.readable)
        for move in self.history():
            sampler.add_move(move)
        unseen = self.unseen()
        for each, place in zip(unseen, place_unseen(unseen, self.room(), seed), strict=True):
            sampler.add_unseen(self.codes[each.card], place, _bits(each.places), _bits(each.doubtful))
        return sampler


def has_model(game: Game) -> bool:
    """Whether the game can be searched. If it cannot, `strong` and `expert` play as `casual` does."""
    return has_part(game, "opponents.model")


def model_type(game: Game) -> type[Model]:
    return load_part(game, "opponents.model", type)


def _bits(places: frozenset[Place]) -> int:
    return sum(1 << place for place in places)


def place_unseen(unseen: Sequence[Unseen], room: Mapping[Place, int], seed: int) -> list[Place]:
    """Give each card a place by bipartite matching, which moves earlier cards aside when it must."""
    # Only the generator's `random` method is guaranteed to repeat on every version of Python.
    chance = random.Random(seed)
    held: dict[Place, list[int]] = {place: [] for place in room}

    def settle(index: int, visited: set[Place]) -> bool:
        card = unseen[index]
        places = sorted(
            sorted(card.places - visited), key=lambda place: (place in card.doubtful, chance.random())
        )
        for place in places:
            if len(held[place]) < room[place]:
                held[place].append(index)
                return True
        visited.update(places)
        for place in places:
            for other in held[place]:
                if settle(other, visited):
                    held[place][held[place].index(other)] = index
                    return True
        return False

    if not all(settle(index, set()) for index in range(len(unseen))):
        raise ValueError("no deal fits this view")
    found = {index: place for place, indices in held.items() for index in indices}
    return [found[index] for index in range(len(unseen))]
