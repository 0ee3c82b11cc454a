"""The two levels that do not search. They answer at once and need no kernel, so the window may call them."""

from game.games.crime_club.opponents import beginner as club_beginner
from game.games.crime_club.opponents import discards, ducking
from game.games.crime_club.rules.position import CrimeClubView
from game.games.lost_heir.opponents import beginner as heir_beginner
from game.games.lost_heir.opponents import bidding, play
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Move, Play
from game.rules.view import Phase, View


def casual(view: View) -> Move:
    require_a_move(view)
    if len(view.legal) == 1:
        return view.legal[0]
    if isinstance(view, LostHeirView):
        return bidding.call(view) if view.phase is Phase.BID else Play(play.card(view))
    assert isinstance(view, CrimeClubView)
    return discards.discard(view) if view.phase is Phase.DISCARD else Play(ducking.card(view))


def beginner(view: View) -> Move:
    require_a_move(view)
    if isinstance(view, LostHeirView):
        return heir_beginner.call(view) if view.phase is Phase.BID else Play(heir_beginner.card(view))
    assert isinstance(view, CrimeClubView)
    return club_beginner.discard(view) if view.phase is Phase.DISCARD else Play(club_beginner.card(view))


def require_a_move(view: View) -> None:
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
