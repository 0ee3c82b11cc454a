"""Whether a move surely wins the game: the one test that the search, the hints and the review share."""

from game.bots.opponents import opponents_of
from game.bots.proof.tricks import OutOfWorkError
from game.rules.moves import Discard, Move
from game.rules.view import View

WORK = 6_000
"""Moves tried for a whole hand. Each card's share grows as the hand shrinks, so a proof is not lost later."""
LAST_TRICKS = 4
"""With more cards in hand the work is a fifth, since a proof is then either short or out of reach."""


def surely_wins(view: View, move: Move) -> bool | None:
    """Whether the seat can then win in this round, however the cards lie and whatever the others play.

    None means unknown: the work ran out, the move is a discard, or the game has no proof.
    """
    proof = opponents_of(view.setup.game).proof
    if not proof or isinstance(move, Discard):
        return None
    work = WORK // max(len(view.hand), len(view.legal)) // (1 if len(view.hand) <= LAST_TRICKS else 5)
    try:
        return proof(view, work).proves(move)
    except OutOfWorkError:
        return None
