"""The player's results, worked out afresh from the records' summaries. No total is ever stored."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, product
from typing import NamedTuple

from game.games import Game
from game.rules.characters import Character
from game.rules.levels import Level
from game.storage.summary import MIXED, GameSummary

_KNOWN_DEALS = ("code", "daily")
"""The origins of games whose deals can be met more than once."""
_OWN = ("played", *_KNOWN_DEALS)
_LEVELS = (*map(str, Level), MIXED)
_STRETCHES = 10
_RECENT_GAMES = 20


class Eligibility(Enum):
    """Whether a game is in the statistics, or will be once it is finished, and if not, why not."""

    COUNTS = auto()
    COPY = auto()
    SEEN_BEFORE = auto()
    NOT_PLAYED_HERE = auto()
    """The game was guided, retried or pasted, or has no known origin."""


def eligibilities(summaries: Mapping[str, GameSummary]) -> dict[str, Eligibility]:
    """Whether each game counts, by its file's name, in the order in which the games were begun."""

    def precedence(name: str) -> tuple[bool, bool, int, int, str]:
        # The copy that got furthest stands for a game. On a tie, the original has the shorter name.
        each = summaries[name]
        return (each.origin not in _OWN, not each.finished, -each.decisions, len(name), name)

    originals: dict[str, str] = {}
    for name in sorted(summaries, key=precedence):
        originals.setdefault(summaries[name].identity, name)
    seen: set[tuple[Game, int, str]] = set()
    found = {}
    for name in sorted(summaries, key=lambda name: (summaries[name].begun, name)):
        each = summaries[name]
        deals = (each.game, each.players, each.seed)
        if originals[each.identity] != name:
            found[name] = Eligibility.COPY
            continue
        if each.origin not in _OWN:
            found[name] = Eligibility.NOT_PLAYED_HERE
        elif each.origin in _KNOWN_DEALS and deals in seen:
            found[name] = Eligibility.SEEN_BEFORE
        else:
            found[name] = Eligibility.COUNTS
        if each.decisions:
            seen.add(deals)
    return found


def counted(
    summaries: Mapping[str, GameSummary], eligibility: Mapping[str, Eligibility]
) -> list[GameSummary]:
    """The games that count, oldest first. An unfinished game is left out, and is not a loss."""
    games = (summaries[name] for name, each in eligibility.items() if each is Eligibility.COUNTS)
    return [game for game in games if game.finished]


@dataclass(frozen=True)
class Tally:
    games: Sequence[GameSummary]
    """The games, oldest first."""

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def assisted(self) -> int:
        return sum(game.assisted for game in self.games)

    @property
    def share(self) -> float:
        return self.won / self.played if self.games else 0

    @property
    def par(self) -> float:
        """The share that would be won if every side at these tables were equally good."""
        return sum(1 / game.sides for game in self.games) / self.played if self.games else 0

    @property
    def streak(self) -> int:
        """The number of wins since the last game that was not won."""
        return next((place for place, game in enumerate(reversed(self.games)) if not game.won), self.played)

    @property
    def best_streak(self) -> int:
        return max(
            (len(list(run)) for won, run in groupby(game.won for game in self.games) if won), default=0
        )

    @property
    def trend(self) -> list["Tally"]:
        """The results of up to ten equal runs of games, the last ending with the latest game."""
        length = next((each for each in (1, 5, 10, 20, 50) if each * (_STRETCHES + 1) > self.played), 100)
        ends = range(self.played, length - 1, -length)[:_STRETCHES]
        return [Tally(self.games[end - length : end]) for end in reversed(ends)]

    @property
    def form(self) -> tuple["Tally", "Tally"] | None:
        """The results of as many earlier games as recent ones, once there are enough to compare."""
        length = min(self.played // 2, _RECENT_GAMES)
        return (
            (Tally(self.games[-2 * length : -length]), Tally(self.games[-length:])) if length >= 5 else None
        )


class Category(NamedTuple):
    """The games that a row of the statistics covers. An empty field matches every game."""

    game: Game | None = None
    players: int = 0
    sides: int = 0
    level: str = ""


def breakdown(games: Iterable[GameSummary]) -> dict[Category, Tally]:
    """The results of all games, and then of each game followed by its tables and its levels."""
    groups: dict[tuple[Game | None, int, int, str], list[GameSummary]] = defaultdict(list)
    for each in games:
        groups[None, 0, 0, ""].append(each)
        groups[each.game, 0, 0, ""].append(each)
        groups[each.game, each.players, each.sides, ""].append(each)
        if each.level:
            groups[each.game, 0, 0, each.level].append(each)

    def place(heading: Category) -> tuple[int, int, int, int]:
        game, level = (None, *Game).index(heading.game), ("", *_LEVELS).index(heading.level)
        return (game, level, heading.players, heading.sides)

    return {heading: Tally(groups[heading]) for heading in sorted(map(Category._make, groups), key=place)}


class Acquaintance(NamedTuple):
    """The player's results in the games that one opponent sat in."""

    as_partner: Tally
    as_rival: Tally


def acquaintances(games: Iterable[GameSummary]) -> dict[tuple[Character, Game | None], Acquaintance]:
    """The results with and against each opponent, in each game and, under None, in all."""
    groups: dict[tuple[str, Game | None], tuple[list[GameSummary], list[GameSummary]]]
    groups = defaultdict(lambda: ([], []))
    for each in games:
        for role, company in enumerate((each.partners, each.rivals)):
            for key in product(set(company.split()), (None, each.game)):
                groups[key][role].append(each)
    return {key: Acquaintance(*map(Tally, groups[key])) for key in product(Character, (None, *Game))}
