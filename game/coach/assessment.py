"""Grades and explains moves that have been played out on the same deals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.bots.choice import Appraisal
from game.bots.search import Gap, gap
from game.coach import explaining
from game.coach.advice import Advice, Grade, Rating
from game.coach.reasons import CommonReason, Comparison, Reason, sure_win
from game.rules.moves import Bid, Move, Pass
from game.rules.view import View

MIN_ERRORS = 3.0
"""A move must trail by this many standard errors to be costly."""
MIN_LOSS = 0.5
"""A move must lose more than this many points to be costly."""
MIN_HARM = 0.15
"""It must also lose this much `Model.worth`, in which points matter little in a decided game."""
MIN_CHANCE = 0.05
"""A move that loses no points is costly if it loses this much of the chance of winning the game."""
TELLING_ERRORS = 2.5
"""A gap is worth explaining on a little less evidence than it takes to call a move costly."""
LEVEL = 0.3
"""Moves within this many points are as good as equal. Giving up a sure win loses at least as much."""


def _exceeds(found: Gap, least: float, errors: float) -> bool:
    return found.mean > max(least, errors * found.error)


@dataclass(frozen=True)
class Assessment:
    view: View
    best: Move
    judged: Mapping[Move, Appraisal]
    sure: Mapping[Move, bool | None]
    """Whether each move surely wins the game, or None if that is unknown."""
    opening: Reason
    """The sentence that advises the best move on its own."""

    def advice(self, tempting: Sequence[Move]) -> Advice:
        """The hint is set against a clearly worse move: a `tempting` one, or else the least bad."""
        others = sorted(
            (move for move in self.judged if move != self.best), key=lambda move: self._loss(move).mean
        )
        reasons = self._hint(others, tempting)
        best = Rating(Grade.BEST, self.judged[self.best].points, 0.0, reasons)
        return Advice(self.best, reasons, {self.best: best} | {move: self.rating(move) for move in others})

    def rating(self, move: Move) -> Rating:
        made, loss = self.judged[move], self._loss(move).mean
        if self._is_alike(move):
            grade = Grade.BEST
        elif self._gives_up_a_win(move) or self._trails(move, MIN_LOSS, MIN_ERRORS):
            grade = Grade.COSTLY
            if self._gives_up_a_win(move) or not _exceeds(self._loss(move), MIN_LOSS, MIN_ERRORS):
                loss = max(loss, self._harm(move).mean, LEVEL)
        else:
            grade = Grade.CLOSE
        return Rating(grade, made.points, round(max(loss, 0.0), 1), self._against(move))

    def _hint(self, others: Sequence[Move], tempting: Sequence[Move]) -> tuple[Reason, ...]:
        if thrown := [move for move in others if self._gives_up_a_win(move)]:
            return self._against(thrown[0])
        unlike = [move for move in others if not self._is_alike(move)] or others
        if self.best == Pass():
            # Nobody needs to hear that a higher bid would be worse still.
            unlike = [move for move in self.view.legal if isinstance(move, Bid) and move in unlike][:1]
        worse = [
            self._against(move)
            for move in dict.fromkeys((Pass(), *tempting, *unlike))
            if move in unlike and self._is_worse(move)
        ]
        if worse:
            return min(worse, key=lambda reasons: reasons[0].kind is CommonReason.PLAIN)
        level = [move for move in others if abs(self._loss(move).mean) <= LEVEL]
        if len(level) == len(self.view.legal) - 1 > 1:
            return self.opening, Reason(CommonReason.ALL_EQUAL)
        nearest = min(unlike, key=lambda move: abs(self._loss(move).mean), default=None)
        return self._against(nearest) if nearest else (self.opening,)

    def _against(self, move: Move) -> tuple[Reason, ...]:
        best, made, loss = self.judged[self.best], self.judged[move], self._loss(move)
        if self._gives_up_a_win(move):
            return sure_win(self.view, self.best), Reason(CommonReason.IN_DOUBT, other=move)
        if not self._is_worse(move):
            if -max(LEVEL, TELLING_ERRORS * loss.error) <= loss.mean <= LEVEL:
                kind = CommonReason.SAME if self._is_alike(move) else CommonReason.EQUAL
            elif loss.mean > 0 and not _exceeds(loss, MIN_LOSS, TELLING_ERRORS):
                kind = CommonReason.TOO_CLOSE
            else:
                # The points speak for the other move, or no longer matter to the game.
                return (self.opening,)
            return self.opening, Reason(kind, other=move)
        if not _exceeds(loss, MIN_LOSS, TELLING_ERRORS):
            return self.opening, Reason(CommonReason.GAME, other=move, change=(best.chance, made.chance))
        if not (best.forecast and made.forecast):
            return self.opening, Reason(CommonReason.EXACT, other=move, change=(loss.mean, 0))
        comparison = Comparison(self.view, self.best, move, best.forecast, made.forecast, loss.mean)
        return explaining.cause(comparison, self.opening), explaining.effect(comparison)

    def _loss(self, move: Move) -> Gap:
        return gap(self.judged[self.best].margins, self.judged[move].margins)

    def _harm(self, move: Move) -> Gap:
        return gap(self.judged[self.best].worths, self.judged[move].worths)

    def _is_alike(self, move: Move) -> bool:
        """Whether no card in play can tell the move from the best, so that they share one appraisal."""
        return self.judged[move] is self.judged[self.best]

    def _gives_up_a_win(self, move: Move) -> bool:
        lost = self.sure[move] is False or (not self.sure[move] and self.judged[move].chance < 1)
        return bool(self.sure[self.best]) and lost and not self._is_alike(move)

    def _is_worse(self, move: Move) -> bool:
        return self._trails(move, MIN_LOSS, TELLING_ERRORS)

    def _trails(self, move: Move, least: float, errors: float) -> bool:
        """Near the end of a game, points may rightly be given up for a better chance of winning it."""
        chance, harm = self.judged[move].chance, self._harm(move)
        if self.sure[move] or chance == 1 or harm.mean <= MIN_HARM:
            return False
        riskier = self.judged[self.best].chance - chance > MIN_CHANCE and _exceeds(harm, least, errors)
        return riskier or _exceeds(self._loss(move), least, errors)
