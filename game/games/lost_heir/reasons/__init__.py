"""The coach's reasons for a move in The Lost Heir."""

from game.coach.reasons import Reasons
from game.games.lost_heir.reasons.causes import causes
from game.games.lost_heir.reasons.effects import effects
from game.games.lost_heir.reasons.merits import merits
from game.games.lost_heir.reasons.outlook import outlook

REASONS = Reasons(merits=merits, causes=causes, effects=effects, outlook=outlook)
