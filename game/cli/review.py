"""The answer that `review` prints: one line of JSON for each file."""

from collections.abc import Iterable
from pathlib import Path

from game.cli.reports import Report, print_answers
from game.coach.judge import review_round
from game.coach.reasons import sentences
from game.coach.rounds import rounds_of
from game.match import text
from game.match.notation import move_text
from game.match.record import RecordError
from game.rules.moves import Seat
from game.rules.refusals import Refusal, RefusalKind
from game.storage.games import read_text
from game.words.refusals import explain


def print_reviews(files: Iterable[Path], seat: Seat) -> int:
    return print_answers(files, lambda path: review(read_text(path), seat))


def review(source: str, seat: Seat) -> Report:
    record = text.read(source).record
    if seat > record.players:
        raise RecordError(explain(Refusal(RefusalKind.NO_SUCH_SEAT, seat=seat, number=record.players)))
    lines = text.entry_lines(source)
    decisions: list[Report] = []
    rounds: list[Report] = []
    for played in rounds_of(record):
        *_earlier, findings = review_round(played, seat)
        decisions += (
            {
                "line": lines[verdict.index],
                "round": played.number,
                "move": move_text(verdict.move),
                "best": move_text(verdict.best),
                "loss": verdict.loss,
                "reason": sentences(verdict.reasons),
            }
            for verdict in findings.verdicts
        )
        if played.finished:
            luck = findings.luck(played.margin(seat))
            rounds.append({"round": played.number, "margin": luck.margin, **vars(luck)})
    return {"seat": seat, "decisions": decisions, "rounds": rounds}
