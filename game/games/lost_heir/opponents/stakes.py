"""What a round's result is worth to a side, once contracts and the end of the game are counted."""

from collections.abc import Sequence

from game.games.lost_heir.rules import scoring
from game.games.lost_heir.rules.auction import Contract
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import WORTH

GAME = 12
"""Going out is worth this many points, and so is keeping a rival from it."""


def points_left(view: LostHeirView) -> int:
    """The points that no side has taken yet, including those of the trick on the table."""
    taken = (card for trick in view.tricks for card in trick.cards)
    tricks = len(view.setup.pack) // view.setup.players - len(view.tricks)
    return tricks + sum(WORTH.values()) - sum(map(view.setup.worth, taken))


def shared_out(view: LostHeirView, made: Sequence[float], ours: float, rest: float) -> list[float]:
    """Each side's points if this one takes `ours` more, and its rivals share the `rest` equally."""
    each = rest / (len(made) - 1)
    return [points + (ours if side == view.side else each) for side, points in enumerate(made, 1)]


def scored(view: LostHeirView, contract: Contract | None, made: Sequence[float]) -> list[float]:
    setup, scores = view.setup, list(made)
    if contract:
        holder = setup.side(contract.seat) - 1
        if setup.figure_only:
            scores[holder] = contract.figure
        scores[setup.side(view.dealer) - 1] += contract.figure * contract.sold
        if made[holder] < contract.figure:
            scores[holder] = 0
    return scores


def result(view: LostHeirView, scores: Sequence[float]) -> int:
    """Return 1 if the side goes out on these scores, -1 if a rival does instead, and otherwise 0."""
    totals = [round(before + score) for before, score in zip(view.scores, scores, strict=True)]
    if max(totals) < view.setup.target or view.side in view.winners:
        return 0
    placed = scoring.placings(view.setup, view.winners, totals)[len(view.winners) :]
    return (1 if placed[0] == view.side else -1) if placed else 0


def worth(view: LostHeirView, scores: Sequence[float]) -> float:
    """The side's margin and the game's result, in units of one point taken from the rivals."""
    sides = len(scores)
    margin = scores[view.side - 1] - sum(scores) / sides
    return margin + GAME * result(view, scores) * (sides - 1) / sides
