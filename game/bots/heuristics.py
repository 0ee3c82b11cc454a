"""The two levels that do not search. They need no kernel, so the window may call them."""

from collections.abc import Collection

from game.bots.counting import best
from game.bots.opponents import opponents_of
from game.bots.proof.sure import winning_moves
from game.rules.characters import Character
from game.rules.moves import Move
from game.rules.view import Phase, View

_CAUTION = 5
"""A beginner cannot get out of trouble, so its habits have this many times less leeway."""


def casual(view: View, character: Character | None = None) -> Move:
    looking = len(view.legal) > 1 and opponents_of(view.setup.game).near_the_end(view)
    return casual_among(view, winning_moves(view) if looking else (), character)


def casual_among(view: View, winning: Collection[Move], character: Character | None = None) -> Move:
    """Choose by rules of thumb. If any moves surely win the game, the choice is one of them."""
    require_a_move(view)
    if len(view.legal) == 1:
        return view.legal[0]
    merits = opponents_of(view.setup.game).casual(view)
    liked = likings(view, character, merits, searched=False)
    if not (moves := [move for move in merits if not winning or move in winning]):
        return next(iter(winning))
    return best(moves, lambda move: merits[move] + liked[move])


def beginner(view: View, character: Character | None = None) -> Move:
    """A habit swaps the beginner's move only for one that is about as good."""
    require_a_move(view)
    opponents = opponents_of(view.setup.game)
    plain = opponents.beginner(view)
    if not character or plain not in (merits := opponents.casual(view)):
        return plain
    liked = likings(view, character, merits, searched=False)
    return best([plain, *merits], lambda move: liked[move] - _CAUTION * abs(merits[move] - merits[plain]))


def likings(
    view: View, character: Character | None, moves: Collection[Move], *, searched: bool
) -> dict[Move, float]:
    """What a character's habit adds to the worth of each move."""
    habits = opponents_of(view.setup.game).habits
    if not character or not habits or habits.suspended(view):
        return dict.fromkeys(moves, 0.0)
    habit, leeway = habits.of[character], habits.searched if searched else habits.unsearched
    most = (
        leeway.card * habit.card_share if view.phase is Phase.PLAY else leeway.opening * habit.opening_share
    )
    return {move: most * share for move, share in habit.leaning(view, moves).items()}


def require_a_move(view: View) -> None:
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
