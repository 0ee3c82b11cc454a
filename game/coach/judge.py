"""The one judge behind the hint, the tutor and the review. It knows only what the seat knew at the time.

Its answer depends on the view alone, never on the clock, so the review cannot disagree with a hint.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from game.bots import engine, heuristics
from game.bots.choice import Appraisal, appraise, model_of, think
from game.bots.forecasting import forecast_on_lead
from game.bots.model import has_model, model_type
from game.bots.proof.sure import surely_wins
from game.bots.search import MIN_BID_GAIN, Effort, Search, gap
from game.coach import explaining
from game.coach.advice import Advice
from game.coach.assessment import Assessment
from game.coach.findings import Findings, Verdict
from game.coach.reasons import cards_of, reason_for
from game.coach.rounds import PlayedRound
from game.rules.moves import Move, Seat
from game.rules.setup import Setup
from game.rules.view import Phase, View

ROUND_WORK = {True: 12_000_000, False: 60_000}
"""The work of appraising a whole round's choices, keyed by whether the kernel is compiled."""
MOST_WORK = 800_000
"""No decision gets more, so that a hint is ready before anyone asks for it."""
OVERRULING_ERRORS = 2.0
"""Another move must lead the search's own by this many standard errors to be advised in its place."""
_FAVOURITES, _MOST_DISCARDS = 3, 8
_SEARCH_SEED, _CHECK_SEED = 1, 2


def effort_at(setup: Setup) -> Effort:
    """One decision's share of the round's work. It depends on the table alone, never on what came later."""
    turns = model_type(setup.game).turns(setup) if has_model(setup.game) else 1
    compiled = engine.is_compiled()
    return Effort(work=min(ROUND_WORK[compiled] // turns, MOST_WORK), shortlist=6 if compiled else 3)


def advise(view: View, made: Move | None = None, effort: Effort | None = None) -> Advice:
    """Find the best move and rate the others, which include the move `made`, however unlikely it is.

    One search proposes a move, and fresh deals then measure the rest against it. A single search would
    blame good moves, since the best of many noisy estimates is always flattered.
    """
    if not has_model(view.setup.game):
        move = heuristics.casual(view)
        return Advice(move, (reason_for(view, move),))
    effort = effort or effort_at(view.setup)
    half = replace(effort, work=effort.work // 2)
    proposed = think(view, half, _SEARCH_SEED)
    tempting = _tempting(view)
    judged, sure = _weigh(view, _choices(view, [proposed, *tempting], effort), effort)
    assessment = _assessment(view, _overruled(view, proposed, judged, sure), judged, sure, effort)
    advice = assessment.advice(tempting)
    if made is None or made in advice.ratings:
        return advice
    judged, sure = _weigh(view, [advice.best, made], half)
    rating = replace(assessment, judged=judged, sure=sure).rating(made)
    return replace(advice, ratings={**advice.ratings, made: rating})


def explain(view: View, move: Move) -> Advice:
    """Advise a move that an opponent has chosen, on the evidence that a hint would use."""
    if not has_model(view.setup.game):
        return Advice(move, (reason_for(view, move),))
    effort, tempting = effort_at(view.setup), _tempting(view)
    judged, sure = _weigh(view, _choices(view, [move, *tempting], effort), effort)
    return _assessment(view, move, judged, sure, effort).advice(tempting)


def judge(view: View, move: Move, effort: Effort | None = None, index: int = 0) -> Verdict:
    return _verdict(view, move, advise(view, move, effort), index)


def review_round(played: PlayedRound, seat: Seat, effort: Effort | None = None) -> Iterator[Findings]:
    """Yield the findings so far after each decision. The last findings are complete."""
    findings, promised = Findings(len(played.decisions(seat))), None
    for turn in played.turns_of(seat):
        if not turn.had_choice and promised is not None:
            continue
        view, move = turn.before.view(seat), turn.turn.move
        advice = advise(view, move, effort)
        if promised is None:
            promised = advice.ratings[advice.best].points if advice.ratings else 0.0
        if turn.had_choice:
            verdict = _verdict(view, move, advice, turn.index)
            findings = replace(findings, verdicts=(*findings.verdicts, verdict))
            yield findings
    yield replace(findings, expected_margin=promised or 0.0)


def _verdict(view: View, move: Move, advice: Advice, index: int) -> Verdict:
    if rating := advice.mistake(move):
        return Verdict(index, move, advice.best, rating.loss, rating.reasons)
    reasons = advice.reasons if move == advice.best else (reason_for(view, move),)
    return Verdict(index, move, move, 0.0, reasons)


def _tempting(view: View) -> list[Move]:
    """The moves that a learner is likeliest to have in mind."""
    return [heuristics.casual(view), heuristics.beginner(view)]


def _choices(view: View, first: Sequence[Move], effort: Effort) -> list[Move]:
    """Every card and call is weighed. Of the discards, the likeliest are, and then each card's likeliest."""
    if not engine.is_compiled():
        return list(dict.fromkeys([*first, *view.legal]))[: effort.shortlist]
    if view.phase is not Phase.DISCARD:
        return list(view.legal)
    ratings = Search(model_of(view), effort, _SEARCH_SEED, inf).policy_ratings(view.legal)
    ranked = sorted(view.legal, key=lambda move: -ratings[move])
    chosen = list(dict.fromkeys([*first, *ranked[:_FAVOURITES]]))
    for move in ranked:
        if not {card for each in chosen for card in cards_of(each)}.issuperset(cards_of(move)):
            chosen.append(move)
    return chosen[:_MOST_DISCARDS]


def _weigh(
    view: View, moves: Sequence[Move], effort: Effort
) -> tuple[dict[Move, Appraisal], dict[Move, bool | None]]:
    """Return the moves' appraisals, and whether each surely wins the game."""
    judged = appraise(replace(view, legal=tuple(moves)), effort, _CHECK_SEED)
    return judged, {
        move: each.chance == 1 if each.solved else surely_wins(view, move) for move, each in judged.items()
    }


def _overruled(
    view: View, proposed: Move, judged: Mapping[Move, Appraisal], sure: Mapping[Move, bool | None]
) -> Move:
    """The proposed move stands unless another is clearly better. Winning comes before points."""

    def standing(move: Move) -> tuple[bool, bool]:
        return bool(sure[move]), judged[move].chance == 1

    sensible = model_of(view).sensible()
    allowed = (move for move in judged if move == proposed or move in sensible or sure[move])
    rival = max(allowed, key=lambda move: (standing(move), sum(judged[move].worths)))
    lead = gap(judged[rival].worths, judged[proposed].worths)
    clear = lead.mean > max(OVERRULING_ERRORS * lead.error, MIN_BID_GAIN)
    return rival if clear or (sure[rival] and not sure[proposed]) else proposed


def _assessment(
    view: View, best: Move, judged: Mapping[Move, Appraisal], sure: Mapping[Move, bool | None], effort: Effort
) -> Assessment:
    brief = replace(effort, work=effort.work // 8)
    on_lead = forecast_on_lead(model_of(view), brief, _CHECK_SEED) if view.phase is Phase.BID else None
    return Assessment(view, best, judged, sure, explaining.opening(view, best, on_lead))
