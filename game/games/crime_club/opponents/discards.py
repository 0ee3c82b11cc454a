"""The casual player discards the two cards that leave its hand safest."""

from game.bots.counting import best, unseen
from game.games.crime_club.opponents.danger import ranks, relief
from game.games.crime_club.rules.position import CrimeClubView
from game.rules.moves import Discard


def discard(view: CrimeClubView) -> Discard:
    setup = view.setup
    held, out = ranks(setup, view.hand), ranks(setup, unseen(view))
    moves = [move for move in view.legal if isinstance(move, Discard)]
    return best(moves, lambda move: relief(setup, held, out, move.cards))
