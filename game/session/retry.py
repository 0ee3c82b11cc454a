"""Retrying starts a new game from part of an old one, whose record is left unchanged."""

from dataclasses import replace
from typing import TypeVar

from game.coach.rounds import PlayedRound
from game.match.match import Match
from game.match.record import Details, Record
from game.rules.moves import Seat
from game.rules.view import Phase
from game.session import opening

T = TypeVar("T")


def from_decision(match: Match, index: int) -> Match:
    """The game as it stood before this entry."""
    record = match.record
    # The same seed would give away the coming deals of a game that is still going on.
    seed = record.details.seed if match.position.phase is Phase.OVER else ""
    return _retried(replace(record, entries=record.entries[:index]), seed, record.details.seat)


def from_seat(match: Match, played: PlayedRound, seat: Seat) -> Match:
    """A game that begins with this round's deal and scores. The person changes places with that seat."""
    scores = played.opening.scores if any(played.opening.scores) else ()
    record = replace(match.record, dealer=played.closing.dealer, scores=scores, entries=played.entries[:1])
    return _retried(record, "", seat)


def _retried(record: Record, seed: str, seat: Seat) -> Match:
    old = record.details

    def swapped(values: tuple[T, ...]) -> tuple[T, ...]:
        other = {seat: old.seat, old.seat: seat}
        return tuple(values[other.get(place, place) - 1] for place in range(1, len(values) + 1))

    details = Details(seed=seed, seat=seat, names=swapped(old.names), levels=swapped(old.levels))
    copy = opening.copied(Match.of(replace(record, details=details, other_headers=(), comments=())))
    return copy.with_details(replace(copy.record.details, origin="retried"))
