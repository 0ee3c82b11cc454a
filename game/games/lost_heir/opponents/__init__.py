"""The computer players of The Lost Heir."""

from game.bots.opponents import Opponents
from game.games.lost_heir.opponents import beginner, bidding, play
from game.games.lost_heir.opponents.habits import HABITS
from game.games.lost_heir.opponents.odds import voids
from game.games.lost_heir.opponents.proof import LostHeirProof, near_the_end
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Move, Play
from game.rules.view import Phase


def _beginner(view: LostHeirView) -> Move:
    return beginner.call(view) if view.phase is Phase.BID else Play(beginner.card(view))


def _casual(view: LostHeirView) -> dict[Move, float]:
    return bidding.calls(view) if view.phase is Phase.BID else play.cards(view)


OPPONENTS = Opponents(
    beginner=_beginner,
    casual=_casual,
    habits=HABITS,
    voids=voids,
    proof=LostHeirProof,
    near_the_end=near_the_end,
)
