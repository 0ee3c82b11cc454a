"""Which narrator tells which game."""

from collections.abc import Sequence

from game.rules.setup import Game
from game.rules.view import View
from game.table.wording.crime_club import CrimeClubNarrator
from game.table.wording.lost_heir import LostHeirNarrator
from game.table.wording.narrator import Narrator


def narrator_for(view: View, names: Sequence[str]) -> Narrator:
    kind = LostHeirNarrator if view.setup.game is Game.LOST_HEIR else CrimeClubNarrator
    return kind(view.setup, view.seat, names)
