"""The two levels that do not search. They need no kernel, so the window may call them."""

from game.bots.opponents import opponents_of
from game.rules.moves import Move
from game.rules.view import View


def casual(view: View) -> Move:
    require_a_move(view)
    return view.legal[0] if len(view.legal) == 1 else opponents_of(view.setup.game).casual(view)


def beginner(view: View) -> Move:
    require_a_move(view)
    return opponents_of(view.setup.game).beginner(view)


def require_a_move(view: View) -> None:
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
