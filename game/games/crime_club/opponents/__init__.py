"""The computer players of Crime Club."""

from game.bots.opponents import Opponents
from game.games.crime_club.opponents import beginner, casual, voids
from game.games.crime_club.opponents.proof import CrimeClubProof
from game.games.crime_club.rules.position import CrimeClubView
from game.rules.moves import Move, Play
from game.rules.view import Phase


def _beginner(view: CrimeClubView) -> Move:
    return beginner.discard(view) if view.phase is Phase.DISCARD else Play(beginner.card(view))


def _casual(view: CrimeClubView) -> Move:
    return casual.discard(view) if view.phase is Phase.DISCARD else Play(casual.card(view))


OPPONENTS = Opponents(beginner=_beginner, casual=_casual, voids=voids.voids, proof=CrimeClubProof)
