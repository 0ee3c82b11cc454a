"""The search tries each move on the same sampled deals, until one is clearly the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum, sqrt

from game.bots import counting, engine
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.tables import CERTAIN
from game.bots.model import Model
from game.rules.moves import Move, Pass
from game.rules.view import Phase, View

BATCH = 8
"""The search plays this many deals between checks of its budget."""
GROUPS = 16
"""Errors are estimated from this many groups of deals, since neighbouring deals are alike."""
FEWEST_BATCHES = 6
BURN_IN = 150
"""The sampler takes this many steps before its first deal."""
STEPS = 8
"""The sampler takes this many steps between deals."""
DROP_ERRORS = 3.0
"""A move is dropped once it trails by this many standard errors."""
NEGLIGIBLE = 0.02
"""A difference of this many points is worth neither more search nor an odd-looking move."""
MIN_BID_GAIN = 0.25
"""A bid on a passing hand must gain this much: playouts expect it to be outbid, but a person may pass."""
POLICY_ERROR = 0.4
"""The policy's rating of a move is typically wrong by this many points."""


@dataclass(frozen=True)
class Effort:
    work: int
    """Work is counted in cards played, not in time, so that it is the same on every machine."""
    reading: bool = True
    """Whether deals are weighted by the moves seen. In an auction they always are, since it is cheap."""
    shortlist: int = 12
    """How many of the policy's favourite moves are tried, when the move is not a call."""
    patience: int = FEWEST_BATCHES
    """No move is dropped before this many batches. A sampler that reads the play is slow to move about."""


@dataclass(frozen=True)
class Gap:
    """How much better one move is than another."""

    mean: float
    error: float


class Search:
    def __init__(self, model: Model, effort: Effort, seed: int, deadline: float) -> None:
        self._model = model
        self._deadline = deadline
        self._work = effort.work
        reading = effort.reading or model.view.phase is Phase.BID
        self._sampler = model.sampler(seed, habits=True, reading=reading)
        self._sampler.deal(0)
        # With only one deal to sample, playouts must vary to tell anything.
        loose = model.open_handed
        self._evaluator = engine.kernel.MoveEvaluator(
            self._sampler, model.blank(), model.standings(), STEPS, loose
        )
        self.margins: dict[Move, list[float]] = {}
        self.chances: dict[Move, list[float]] = {}
        """`margins` and `chances` hold one mean for each batch."""

    def policy_ratings(self, moves: Sequence[Move]) -> dict[Move, float]:
        """The policy's rating of each move. It knows only points, which count for less as the game ends."""
        ratings = self._model.policy_ratings(self._sampler.now, moves)
        return {move: self._model.worth(points, 0) for move, points in ratings.items()}

    def run(self, moves: Sequence[Move], batches: int) -> bool:
        """Try the moves on more deals. Returns whether there is work and time to spare."""
        if not self.margins:
            self._sampler.burn_in(BURN_IN, self._deadline)
        codes = [self._model.code(move) for move in moves]
        rivals = len(self._model.view.setup.sides) - 1
        cost = BATCH * deal_cost(self._model.view, self._sampler, len(moves))
        for _ in range(batches):
            totals = self._evaluator.run(codes, BATCH, self._deadline)
            if not totals:
                return False
            for move, (lead, chance) in zip(moves, totals, strict=True):
                self.margins.setdefault(move, []).append(lead / (BATCH * rivals))
                self.chances.setdefault(move, []).append(chance / (BATCH * CERTAIN))
            self._work -= cost
            if self._work <= 0 and len(self.margins[moves[0]]) >= 2:
                return False
        return True

    def worths(self, move: Move) -> list[float]:
        return list(map(self._model.worth, self.margins[move], self.chances[move]))

    def always_won(self, move: Move) -> bool:
        return min(self.chances[move]) == 1


def deal_cost(view: View, sampler: Sampler, moves: int) -> int:
    """The work of sampling one deal, and of playing this many moves out on it."""
    playout = sum(view.hand_sizes) + view.stock + 4
    if view.phase is Phase.DISCARD:
        final = (len(view.setup.pack) - view.mystery) // view.setup.players
        playout = view.setup.players * (final + sum(range(len(view.hand), final)) // 2)
    replayed = sampler.moves_seen if sampler.reading else 0
    return moves * playout + STEPS * (2 + replayed // 5) + replayed // 2 + sampler.moves_seen // 4


def gap(ours: Sequence[float], theirs: Sequence[float]) -> Gap:
    differences = [one - other for one, other in zip(ours, theirs, strict=True)]
    mean = fsum(differences) / len(differences)
    size = max(len(differences) // GROUPS, 1)
    starts = range(0, len(differences) - size + 1, size)
    deviations = [fsum(differences[start : start + size]) / size - mean for start in starts]
    return Gap(mean, sqrt(fsum(each * each for each in deviations) / (len(starts) * (len(starts) - 1))))


def distinct(model: Model, moves: Sequence[Move]) -> dict[Move, Move]:
    """Map each move to the first move that is equivalent to it in every deal."""
    view = model.view
    live = [*counting.unseen(view), *view.trick.cards]
    firsts: dict[object, Move] = {}
    return {move: firsts.setdefault(model.equivalence_key(move, live), move) for move in moves}


def best_move(
    model: Model,
    moves: list[Move],
    casual: Move,
    liked: Mapping[Move, float],
    effort: Effort,
    seed: int,
    deadline: float,
) -> Move:
    """Search for the best move, adding how much each is `liked`. The `casual` move wins any tie."""
    moves = list(dict.fromkeys(distinct(model, moves).values()))
    if len(moves) == 1:
        return moves[0]
    search = Search(model, effort, seed, deadline)
    ratings = search.policy_ratings(moves)
    calling = model.view.phase is Phase.BID
    if calling and casual in moves:
        ratings[casual] = max(ratings.values())
    # The policy can hardly tell one bid from the next, so every call is tried.
    moves = sorted(moves, key=lambda move: -ratings[move] - liked[move])[
        : None if calling else effort.shortlist
    ]
    bonuses = {**liked, casual: liked[casual] + (MIN_BID_GAIN if casual == Pass() else NEGLIGIBLE)}
    batches, going = effort.patience, len(moves) > 1
    while going:
        going = search.run(moves, batches)
        done = len(search.margins.get(moves[0], ()))
        if done < FEWEST_BATCHES:
            break
        moves, gaps = _ranked(search, moves, ratings, bonuses)
        # An error estimated from few deals is itself uncertain, and misses rare outcomes.
        doubt = {move: DROP_ERRORS * gaps[move].error + 2 / done for move in moves}
        moves[1:] = (move for move in moves[1:] if gaps[move].mean + doubt[move] > NEGLIGIBLE)
        batches, going = done // 2, going and len(moves) > 1
    return moves[0]


def _ranked(
    search: Search, moves: list[Move], ratings: dict[Move, float], bonuses: dict[Move, float]
) -> tuple[list[Move], dict[Move, Gap]]:
    """Rank the moves, with each one's gap from the best. The policy counts for more when playouts are few.

    A move that has won the game in every playout comes before any that has not.
    """
    worths = {move: search.worths(move) for move in moves}
    gaps = {move: gap(worths[move], worths[moves[0]]) for move in moves}
    noise = fsum(each.error * each.error for each in gaps.values()) / (len(moves) - 1)
    weight = noise / (noise + POLICY_ERROR * POLICY_ERROR)
    merits = {move: (1 - weight) * gaps[move].mean + weight * ratings[move] + bonuses[move] for move in moves}
    ranked = sorted(moves, key=lambda move: (not search.always_won(move), -merits[move]))
    best = ranked[0]
    return ranked, {
        move: Gap(merits[move] - merits[best], gap(worths[move], worths[best]).error) for move in moves
    }
