"""Why a move is worth making, as data and as one sentence short enough for the table's banner."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic

from game.bots.opponents import V
from game.bots.proof.sure import surely_wins
from game.games import Game, load_part
from game.rules.moves import Accept, Bid, Card, Move, Pass, Play, Refuse, Suit
from game.rules.view import View
from game.words.language import N_, _, all_of
from game.words.names import short_name, suit_in_a_sentence


class ReasonKind(Enum):
    """A kind of reason is a claim about the position. Its value is its sentence, in English."""

    def pattern(self, count: int) -> str:
        """The translated sentence, with the reason's fields still to be filled in."""
        return _(self.value)


class CommonReason(ReasonKind):
    SURE_WIN = None  # This sentence depends on the move.
    ONLY_CARD = N_("Play {cards}: it is the only card you may play.")


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    """The cards that the move plays or discards."""
    suit: Suit | None = None
    figure: int = 0
    """A bid, or a number of points."""
    count: int = 0
    """A number of cards or of places already filled, or the bid that is compared with `figure`."""
    spared: Card | None = None
    """The card that the worse move would have played."""
    move: Move | None = None
    """The move itself, which only a sure win needs."""


@dataclass(frozen=True, kw_only=True)
class Reasons(Generic[V]):
    """What the coach asks of a game in order to explain its moves."""

    for_move: Callable[[V, Move], Iterable[Reason]]
    """Gives the true reasons for a legal move, the strongest first. There must be at least one."""
    contrasts: Callable[[V, Move, Move], Iterable[Reason]] = lambda _view, _better, _made: ()
    """Gives the reasons why the first move is better than the second."""
    urgent: Collection[ReasonKind] = ()
    """When two moves are compared, these kinds are preferred to any other."""
    vague: Collection[ReasonKind] = ()
    """When two moves are compared, these kinds are the last resort."""


def reasons_of(game: Game) -> Reasons[Any]:
    return load_part(game, "reasons", Reasons)


def reasons_for(view: View, move: Move) -> list[Reason]:
    if move not in view.legal:
        raise ValueError(f"seat {view.seat} may not make the move {move}")
    return list(reasons_of(view.setup.game).for_move(view, move))


def sure_win(view: View, move: Move) -> Reason:
    cards = (move.card,) if isinstance(move, Play) else ()
    figure = move.figure if isinstance(move, Bid) else 0
    return Reason(CommonReason.SURE_WIN, cards, figure=figure, count=len(view.winners), move=move)


def reason_for(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """The strongest reason for a move. Given another move, it prefers a reason that sets the two apart."""
    reasons, part = reasons_for(view, move), reasons_of(view.setup.game)
    others = [instead_of] if instead_of else [other for other in view.legal if other != move]
    if surely_wins(view, move) and not all(surely_wins(view, other) for other in others):
        return sure_win(view, move)
    if not instead_of:
        return reasons[0]
    shared = {(each.kind, each.suit) for each in reasons_for(view, instead_of)}
    apart = [each for each in reasons if (each.kind, each.suit) not in shared]
    apart += part.contrasts(view, move, instead_of)
    return min(
        apart, key=lambda each: (each.kind not in part.urgent, each.kind in part.vague), default=reasons[0]
    )


_SURE_WINS: dict[type, str] = {
    # Translators: {outcome} is "you are then sure to win" or "you are then sure of second place".
    Play: N_("Play {cards}: with right play {outcome}."),
    Bid: N_("Bid {figure}: with right play {outcome}."),
    Pass: N_("Pass: with right play {outcome}."),
    Accept: N_("Accept: with right play {outcome}."),
    Refuse: N_("Refuse: with right play {outcome}."),
}


def sentence(reason: Reason) -> str:
    sure = reason.kind is CommonReason.SURE_WIN
    pattern = _(_SURE_WINS[type(reason.move)]) if sure else reason.kind.pattern(reason.count)
    # A card with no number comes last, next to what the sentence says about it.
    cards = sorted(reason.cards, key=lambda card: not card[1].isdigit())
    return pattern.format(
        cards=all_of(list(map(short_name, cards))) if cards else "",
        suit=suit_in_a_sentence(reason.suit) if reason.suit else "",
        figure=reason.figure,
        count=reason.count,
        outcome=_("you are then sure of second place") if reason.count else _("you are then sure to win"),
        spared=short_name(reason.spared) if reason.spared else "",
    )
