"""The answer that `review` prints: one line of JSON for each file."""

import json
from collections.abc import Iterable
from pathlib import Path

from game.coach.case import cases_of
from game.coach.judge import investigate
from game.coach.wording import sentence
from game.match import text
from game.match.notation import move_text
from game.match.record import RecordError
from game.reports import Report
from game.rules.moves import Seat
from game.rules.refusals import Reason, Refusal
from game.storage.games import read_record
from game.words.refusals import explain


def print_reviews(files: Iterable[Path], seat: Seat) -> int:
    """Answer every file, good or bad, and return the exit status."""
    status = 0
    for path in files:
        try:
            answer = review(_text_of(path), seat)
        except RecordError as error:
            answer, status = {"error": error.message, "line": error.line}, 1
        print(json.dumps(answer), flush=True)
    return status


def review(source: str, seat: Seat) -> Report:
    record = text.read(source).record
    if seat > record.players:
        raise RecordError(explain(Refusal(Reason.NO_SUCH_SEAT, seat=seat, number=record.players)))
    _headers, lines, _comments = text._sort_lines(source)
    decisions: list[Report] = []
    rounds: list[Report] = []
    for case in cases_of(record):
        *_earlier, findings = investigate(case, seat)
        decisions += (
            {
                "line": lines[verdict.index][0],
                "round": case.number,
                "move": move_text(verdict.move),
                "best": move_text(verdict.best),
                "loss": verdict.loss,
                "reason": sentence(verdict.reason),
            }
            for verdict in findings.verdicts
        )
        if case.finished:
            luck = findings.luck(case.margin(seat))
            rounds.append({"round": case.number, "margin": luck.margin, **vars(luck)})
    return {"seat": seat, "decisions": decisions, "rounds": rounds}


def _text_of(path: Path) -> str:
    """Read once, since the file may be a pipe."""
    try:
        with path.open("rb") as file:
            return text.decode(file.read(text.LARGEST_RECORD + 1))
    except OSError as error:
        # The usual reader has the words for each kind of trouble.
        read_record(path)
        raise RecordError(str(error)) from None
