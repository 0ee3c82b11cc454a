"""Whether a move surely wins the game: the one test that the search, the hints and the review share."""

from game.bots.proof.tricks import OutOfWorkError
from game.games.crime_club.opponents.proof import CrimeClubProof
from game.games.crime_club.rules.position import CrimeClubView
from game.games.lost_heir.opponents.proof import LostHeirProof
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Discard, Move
from game.rules.view import View

WORK = 6_000
"""Moves tried for a whole hand. Each card's share grows as the hand shrinks, so a proof is not lost later."""
LAST_TRICKS = 4
"""With more cards in hand the work is a fifth, since a proof is then either short or out of reach."""


def surely_wins(view: View, move: Move) -> bool | None:
    """Whether the seat can then win in this round, however the cards lie and whatever the others play.

    None means that the work ran out, or that the move is a discard, with cards still to be dealt.
    """
    if isinstance(move, Discard):
        return None
    work = WORK // max(len(view.hand), len(view.legal)) // (1 if len(view.hand) <= LAST_TRICKS else 5)
    try:
        if isinstance(view, LostHeirView):
            return LostHeirProof(view, work).proves(move)
        assert isinstance(view, CrimeClubView)
        return CrimeClubProof(view, work).proves(move)
    except OutOfWorkError:
        return None
