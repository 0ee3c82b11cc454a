"""The coach's reasons for a move in Crime Club."""

from game.coach.reasons import Reasons
from game.games.crime_club.reasons.causes import causes
from game.games.crime_club.reasons.effects import effects
from game.games.crime_club.reasons.merits import merits

REASONS = Reasons(merits=merits, causes=causes, effects=effects)
