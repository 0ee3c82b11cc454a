"""Why a move is worth making. A hint's banner is `game.coach.sentences.sentence(reason_for(view, move))`."""

from game.bots.proof.sure import surely_wins
from game.coach.contrasts import contrasts
from game.coach.why import Reason, Why
from game.games.crime_club import reasons as crime_club
from game.games.crime_club.rules.position import CrimeClubView
from game.games.lost_heir import reasons as lost_heir
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Bid, Move, Play
from game.rules.view import View

_GRAVE = {Why.KEEP_HEIR, Why.KEEP_BOY, Why.KEEP_MASK}
_VAGUE = {Why.BEATABLE, Why.HOPE_TO_BE_BEATEN, Why.HOLD_BACK, Why.CANNOT_WIN, Why.THROW}


def reasons_for(view: View, move: Move) -> list[Reason]:
    """All that is plainly true of a legal move, the most telling first. There is always something."""
    if move not in view.legal:
        raise ValueError(f"seat {view.seat} may not make the move {move}")
    if isinstance(view, LostHeirView):
        return list(lost_heir.reasons(view, move))
    assert isinstance(view, CrimeClubView)
    return list(crime_club.reasons(view, move))


def sure_win(view: View, move: Move) -> Reason:
    cards, figure = (
        (move.card,) if isinstance(move, Play) else (),
        move.figure if isinstance(move, Bid) else 0,
    )
    return Reason(Why.SURE_WIN, cards, figure=figure, count=len(view.winners), move=move)


def reason_for(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """The most telling reason. Given another move, one that sets the two apart is preferred."""
    reasons = reasons_for(view, move)
    others = [instead_of] if instead_of else [other for other in view.legal if other != move]
    if surely_wins(view, move) and not all(surely_wins(view, other) for other in others):
        return sure_win(view, move)
    if not instead_of:
        return reasons[0]
    shared = {(each.why, each.suit) for each in reasons_for(view, instead_of)}
    apart = [each for each in reasons if (each.why, each.suit) not in shared]
    apart += contrasts(view, move, instead_of)
    return min(apart, key=lambda each: (each.why not in _GRAVE, each.why in _VAGUE), default=reasons[0])
