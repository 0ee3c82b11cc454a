"""The exact solution of a two-player round, once no stock is left and both hands are known."""

from collections.abc import Sequence

from game.bots import engine
from game.bots.kernel.heir_policy import HeirRound
from game.bots.kernel.heir_rules import ACCEPT, REFUSE
from game.bots.kernel.tables import CERTAIN
from game.bots.model import Model, Outcomes
from game.rules.moves import Bid, Move

WORK_PER_NODE = 2


def outcomes(
    model: Model, table: HeirRound, moves: Sequence[Move], work: int, deadline: float
) -> Outcomes | None:
    sampler = model.sampler(0, habits=False, reading=False)
    sampler.deal(0)
    solver, standings = engine.kernel.Solver(work // WORK_PER_NODE, deadline), model.standings()
    side = model.view.side - 1

    def outcome(*codes: int) -> tuple[float, float]:
        table.copy(sampler.now)
        for code in codes:
            table.make(code)
        solver.finish(table, codes[0] if table.in_trick else 0)
        return table.lead(side), standings.chance(table, side) / CERTAIN

    def answered(move: Move) -> tuple[float, float]:
        code = model.code(move)
        if not isinstance(move, Bid):
            return outcome(code)
        return min(outcome(code, ACCEPT), outcome(code, REFUSE), key=lambda each: model.standing(*each))

    found = {move: answered(move) for move in moves}
    return found if solver.nodes >= 0 else None
