"""The one way in: a seat's view, and its move."""

from game.bots.crime_club import discards, ducking
from game.bots.lost_heir import bidding, play
from game.rules.crime_club.position import CrimeClubView
from game.rules.levels import Level
from game.rules.lost_heir.position import LostHeirView
from game.rules.moves import Move, Play
from game.rules.view import Phase, View


def choose(view: View, level: Level, seed: int) -> Move:
    """The move of a seat that has one to make. Every level plays by rule of thumb, which needs no seed."""
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
    if len(view.legal) == 1:
        return view.legal[0]
    if isinstance(view, LostHeirView):
        return bidding.call(view) if view.phase is Phase.BID else Play(play.card(view))
    assert isinstance(view, CrimeClubView)
    return discards.discard(view) if view.phase is Phase.DISCARD else Play(ducking.card(view))
