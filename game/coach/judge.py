"""The review judges each of a seat's decisions on what the seat knew at the time."""

from collections.abc import Iterator
from dataclasses import replace

from game.bots import engine
from game.bots.choice import appraise, model_of, think
from game.bots.model import has_model, model_type
from game.bots.proof.sure import surely_wins
from game.bots.search import Effort
from game.coach.findings import Findings, Verdict
from game.coach.reasons import reason_for, sure_win
from game.coach.rounds import PlayedRound
from game.rules.moves import Move, Seat
from game.rules.setup import Setup
from game.rules.view import View

ROUND_WORK = {True: 8_000_000, False: 60_000}
"""The work for a whole round, keyed by whether the kernel is compiled."""
MIN_ERRORS = 3.0
"""A move must trail by this many standard errors to be a mistake."""
MIN_LOSS = 0.3
"""A move must lose more than this many points to be a mistake."""
MIN_HARM = 0.15
"""A mistake must also lose this much `Model.worth`, in which points matter little in a decided game."""
_SEARCH_SEED, _CHECK_SEED = 1, 2
_CHECK_FACTOR = 4
"""A check gets this many times the work of a search. Few decisions need one."""


def review_round(played: PlayedRound, seat: Seat, effort: Effort | None = None) -> Iterator[Findings]:
    """Yield the findings so far after each decision. The last findings are complete."""
    effort = effort or effort_at(played.opening.setup)
    decisions = played.decisions(seat)
    findings = Findings(len(decisions))
    for decision in decisions:
        verdict = judge(decision.before.view(seat), decision.turn.move, effort, decision.index)
        findings = replace(findings, verdicts=(*findings.verdicts, verdict))
        yield findings
    turns = played.turns_of(seat)
    yield replace(
        findings, expected_margin=expected_margin(turns[0].before.view(seat), effort) if turns else 0.0
    )


def effort_at(setup: Setup) -> Effort:
    """One search's share of the round's work. It depends on the table alone, never on what came later."""
    turns = model_type(setup.game).turns(setup) if has_model(setup.game) else 1
    compiled = engine.is_compiled()
    return Effort(work=ROUND_WORK[compiled] // (2 * turns), shortlist=6 if compiled else 3)


def judge(view: View, move: Move, effort: Effort, index: int = 0) -> Verdict:
    """One search proposes a better move and another, on fresh deals, measures it against the move made.

    A single search would blame good moves: the best of many noisy estimates is always flattered.
    A move that wins the game is never a mistake, and one that gives up a sure win always is.
    """
    sure = surely_wins(view, move)
    if has_model(view.setup.game) and not sure and (best := think(view, effort, _SEARCH_SEED)) != move:
        thorough = replace(effort, work=effort.work * _CHECK_FACTOR)
        judged = appraise(replace(view, legal=(best, move)), thorough, _CHECK_SEED)
        better, made, worth = judged[best], judged[move], model_of(view).worth
        loss = float(better.points - made.points)
        # Near the end of a game, points may rightly be given up for a better chance of winning it.
        harm = worth(better.points, better.chance) - worth(made.points, made.chance)
        if better.solved:
            gave_up = made.chance < better.chance == 1
        else:
            gave_up = bool(surely_wins(view, best)) and (sure is False or made.chance < 1)
        if gave_up:
            return Verdict(index, move, best, round(max(loss, harm, MIN_LOSS), 1), sure_win(view, best))
        if made.chance < 1 and harm > MIN_HARM and loss > max(MIN_LOSS, MIN_ERRORS * made.error):
            return Verdict(index, move, best, round(loss, 1), reason_for(view, best, instead_of=move))
    return Verdict(index, move, move, 0.0, reason_for(view, move))


def expected_margin(view: View, effort: Effort) -> float:
    """The margin that good play can expect from here."""
    if not has_model(view.setup.game):
        return 0.0
    best = think(view, effort, _SEARCH_SEED)
    return appraise(replace(view, legal=(best,)), effort, _CHECK_SEED)[best].points
