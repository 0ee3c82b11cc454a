"""The record: how a game was set up, and every shuffle and move since."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.games import Game
from game.rules.levels import Level
from game.rules.moves import Entry, Seat
from game.rules.position import Position
from game.rules.rules import rules_of
from game.rules.setup import Setup

FORMAT = 1


class RecordError(Exception):
    """A record that cannot be used. The message is fit to show."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class MalformedRecordError(RecordError):
    """The text is not a record."""


class IllegalRecordError(RecordError):
    """The text reads well, but one of its entries breaks the rules."""


@dataclass(frozen=True, kw_only=True)
class Details:
    """The product's own headers. None of them changes how a record replays."""

    id: str = ""
    date: str = ""
    origin: str = ""
    seed: str = ""
    seat: Seat = 1
    """Where the person sits."""
    names: tuple[str, ...] = ()
    """One for each seat, empty where the person gave none."""
    levels: tuple[Level, ...] = ()
    undo: bool = False
    hints: bool = False
    closed: bool = False
    """The person has seen the result, so there is nothing left to continue."""


@dataclass(frozen=True, kw_only=True)
class Record:
    game: Game
    players: int
    dealer: Seat
    options: Mapping[str, str] = field(default_factory=dict)
    scores: tuple[int, ...] = ()
    details: Details = field(default_factory=Details)
    other_headers: tuple[tuple[str, str], ...] = ()
    entries: tuple[Entry, ...] = ()
    comments: tuple[tuple[int, str], ...] = ()
    """Each with the number of entries before it, so that saving a game keeps its owner's notes in place."""

    @property
    def setup(self) -> Setup:
        return rules_of(self.game).setup(self.players, self.options)

    @property
    def start(self) -> Position:
        return rules_of(self.game).start(self.setup, self.dealer, self.scores)
