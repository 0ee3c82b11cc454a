"""The answers that `replay` and `advise` print: one line of JSON for each file."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeAlias

from game.match.notation import move_text
from game.match.record import RecordError
from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Seat
from game.rules.position import Position
from game.rules.refusals import Refusal, RefusalKind
from game.rules.view import Phase
from game.storage.games import read_record
from game.words.language import _
from game.words.refusals import explain

Report: TypeAlias = dict[str, object]


def print_reports(files: Iterable[Path], report: Callable[[Position], Report]) -> int:
    return print_answers(files, lambda path: report(read_record(path).position))


def print_answers(files: Iterable[Path], answer_for: Callable[[Path], Report]) -> int:
    """Answer every file, good or bad, and return the exit status."""
    status = 0
    for path in files:
        try:
            answer = answer_for(path)
        except RecordError as error:
            answer, status = {"error": error.message, "line": error.line}, 1
        print(json.dumps(answer), flush=True)
    return status


def replay(position: Position) -> Report:
    return {
        "phase": position.phase,
        "legal": {seat: list(map(move_text, position.legal_moves(seat))) for seat in sorted(position.to_act)},
        "hands": position.hands,
        "scores": position.scores,
        "winners": position.winners,
    }


def advise(
    position: Position, level: Level, seat: Seat | None, seed: int, character: Character | None
) -> Report:
    players = position.setup.players
    if seat and seat > players:
        raise RecordError(explain(Refusal(RefusalKind.NO_SUCH_SEAT, seat=seat, number=players)))
    if not position.to_act:
        reason = RefusalKind.GAME_OVER if position.phase is Phase.OVER else RefusalKind.SHUFFLE_OWED
        raise RecordError(_("Nobody has a move to make. {reason}").format(reason=explain(Refusal(reason))))
    seat = seat or min(position.to_act)
    if seat not in position.to_act:
        raise RecordError(_("Seat {seat} has no move to make here.").format(seat=seat))
    # These late imports keep the kernel out of the window's process.
    from game.bots.choice import EFFORTS, choose
    from game.coach.judge import explain as explain_move
    from game.coach.reasons import reason_for, sentence, sentences

    view = position.view(seat)
    move = choose(view, level, seed, character=character)
    report: Report = {"seat": seat, "move": move_text(move), "level": level}
    if level not in EFFORTS:
        return report | {"reason": sentence(reason_for(view, move))}
    advice = explain_move(view, move)
    # Adding 0.0 turns a negative zero into a plain one.
    candidates = [
        {"move": move_text(each), "value": round(rating.points, 1) + 0.0}
        for each, rating in advice.ratings.items()
    ]
    return report | {"reason": sentences(advice.reasons), "candidates": candidates}
