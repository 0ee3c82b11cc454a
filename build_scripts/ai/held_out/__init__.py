"""Three players who go by rules of thumb, written without sight of the game's own opponents.

They are for measuring only. Nothing may be trained or tuned on them, and whoever tunes an opponent should run
them without reading them.
"""

import random
from functools import partial
from typing import TYPE_CHECKING

from build_scripts.ai.held_out import crime_club, lost_heir
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Discard, Move, Play
from game.rules.view import Phase, View

if TYPE_CHECKING:
    from build_scripts.ai.strategies import Player

SLIPS = (0.0, 0.0, 0.1)
"""How often each player makes the second-best choice."""


def _move(number: int, view: View, chance: random.Random) -> Move:
    slip = SLIPS[number] > 0 and chance.random() < SLIPS[number]
    if isinstance(view, LostHeirView):
        if view.phase is Phase.BID:
            return lost_heir.call(view, lost_heir.STYLES[number])
        cards = lost_heir.plays(view, lost_heir.STYLES[number])
    elif view.phase is Phase.DISCARD:
        cards = crime_club.discards(view, crime_club.STYLES[number])
        return Discard((cards[0], cards[1 + slip]))
    else:
        cards = crime_club.plays(view, crime_club.STYLES[number])
    return Play(cards[1] if slip and len(cards) > 1 else cards[0])


HELD_OUT: "dict[str, Player]" = {f"held-out-{number + 1}": partial(_move, number) for number in range(3)}
