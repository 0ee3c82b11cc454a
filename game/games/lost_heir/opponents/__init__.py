"""The computer players of The Lost Heir."""

from game.bots.opponents import Opponents
from game.games.lost_heir.opponents import beginner, bidding, play
from game.games.lost_heir.opponents.odds import voids
from game.games.lost_heir.opponents.proof import LostHeirProof
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Move, Play
from game.rules.view import Phase


def _beginner(view: LostHeirView) -> Move:
    return beginner.call(view) if view.phase is Phase.BID else Play(beginner.card(view))


def _casual(view: LostHeirView) -> Move:
    return bidding.call(view) if view.phase is Phase.BID else Play(play.card(view))


OPPONENTS = Opponents(beginner=_beginner, casual=_casual, voids=voids, proof=LostHeirProof)
