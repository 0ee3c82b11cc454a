"""The two games, by name: their tables, their options and how one starts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.rules.crime_club import setup as crime_club
from game.rules.crime_club.position import CrimeClubPosition
from game.rules.lost_heir import setup as lost_heir
from game.rules.lost_heir.position import LostHeirPosition
from game.rules.moves import Card, Seat
from game.rules.position import Position
from game.rules.setup import Game, Option, Setup


@dataclass(frozen=True)
class Rulebook:
    players: range
    cards: tuple[Card, ...]
    options: Callable[[int, Mapping[str, str]], tuple[Option, ...]]
    """The options at a table of this size, given those already chosen."""
    _agree: Callable[[int, Mapping[str, str]], Setup]
    _position: type[Position]
    jokers: tuple[Card, ...] = ()
    """The cards that pick the first dealer in a face-up draw, where the game has one."""

    @property
    def option_names(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options(self.players[0], {}))

    def fitting(self, players: int, chosen: Mapping[str, str]) -> dict[str, str]:
        """Those of the chosen values that this table allows."""
        options = self.options(players, chosen)
        return {each.name: chosen[each.name] for each in options if chosen.get(each.name) in each.allowed}

    def values(self, players: int, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every option's value: the chosen one, or else the default."""
        return {each.name: chosen.get(each.name, each.default) for each in self.options(players, chosen)}

    def setup(self, players: int, chosen: Mapping[str, str]) -> Setup:
        return self._agree(players, self.values(players, chosen))

    def start(self, setup: Setup, dealer: Seat, scores: Sequence[int] = ()) -> Position:
        totals = tuple(scores) or (0,) * len(setup.sides)
        return self._position(setup=setup, dealer=dealer, scores=totals, hands=((),) * setup.players)


RULEBOOKS = {
    Game.LOST_HEIR: Rulebook(
        lost_heir.PLAYERS, lost_heir.PACK, lost_heir.options, lost_heir.LostHeirSetup.agreed, LostHeirPosition
    ),
    Game.CRIME_CLUB: Rulebook(
        crime_club.PLAYERS,
        crime_club.PACK,
        crime_club.options,
        crime_club.CrimeClubSetup.agreed,
        CrimeClubPosition,
        jokers=tuple(crime_club.FAMILY),
    ),
}
