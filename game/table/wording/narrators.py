"""Which narrator tells which game."""

from collections.abc import Sequence

from game.rules.moves import Seat
from game.rules.setup import Game, Setup
from game.table.wording.crime_club import CrimeClubNarrator
from game.table.wording.lost_heir import LostHeirNarrator
from game.table.wording.narrator import Narrator


def narrator_for(setup: Setup, seat: Seat, names: Sequence[str]) -> Narrator:
    """Seat 0 is an onlooker."""
    kind = LostHeirNarrator if setup.game is Game.LOST_HEIR else CrimeClubNarrator
    return kind(setup, seat, names)
