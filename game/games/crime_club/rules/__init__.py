"""The rules of Crime Club."""

from game.games.crime_club.rules.position import CrimeClubPosition
from game.games.crime_club.rules.setup import FAMILY, PACK, PLAYERS, CrimeClubSetup, options
from game.rules.rules import Rules

RULES = Rules(PLAYERS, PACK, options, CrimeClubSetup, CrimeClubPosition, jokers=tuple(FAMILY))
