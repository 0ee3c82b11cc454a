"""Why a move is worth making: each reason is a claim, as data and as one sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic

from game.bots.forecast import Forecast
from game.bots.opponents import V
from game.bots.proof.sure import surely_wins
from game.games import Game, load_part
from game.rules.moves import Accept, Bid, Card, Discard, Move, Pass, Play, Refuse, Suit
from game.rules.view import View
from game.words.language import N_, _, all_of, number, tenths
from game.words.names import short_name, suit_in_a_sentence


class ReasonKind(Enum):
    """A kind of reason is a claim about the position or the playouts. Its value is its English sentence."""


class CommonReason(ReasonKind):
    SURE_WIN = None  # This sentence depends on the move.
    ONLY_CARD = N_("Play {cards}: it is the only card you may play.")
    PLAIN = N_("Play {cards}.")

    # Translators: {other} is a card with its article, or a phrase such as "a bid of 3". It is singular.
    IN_DOUBT = N_("{other} would leave that in doubt.")
    SAME = N_("{other} would do just the same.")
    EQUAL = N_("{other} would do about as well.")
    ALL_EQUAL = N_("Little hangs on this choice: any other would do about as well.")
    TOO_CLOSE = N_("{other} seems a little worse, but it is close.")
    MARGIN = N_("{other} would cut your margin for the round by about {mean}, on average.")
    EXACT = N_("With right play on both sides, {other} would cut your margin for the round by {mean}.")
    GAME = N_("{other} would cut your chance of winning the game from roughly {odds} to {other_odds}.")


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    """The cards that the move plays or discards."""
    suit: Suit | None = None
    figure: int = 0
    """A bid, or a number of points."""
    count: int = 0
    """A number of cards, of points likely to be made, or of places already filled."""
    spared: Card | None = None
    """The one card that the sentence singles out, which is usually the worse move's."""
    move: Move | None = None
    """The move itself, which only a sure win needs."""
    other: Move | None = None
    """The move that it is compared with."""
    change: tuple[float, float] = (0, 0)
    """A chance or a mean, after the move and after the other."""


@dataclass(frozen=True)
class Comparison(Generic[V]):
    """Two moves that were played out on the same deals, of which the first did clearly better."""

    view: V
    move: Move
    other: Move
    better: Forecast
    worse: Forecast
    gap: float
    """The difference between their margins."""

    def gain(self, measure: Callable[[Forecast], float]) -> float:
        return measure(self.better) - measure(self.worse)

    def effect(self, kind: ReasonKind, measure: Callable[[Forecast], float]) -> Reason:
        return Reason(kind, other=self.other, change=(measure(self.better), measure(self.worse)))

    @property
    def swing(self) -> float:
        """What a point in a trick does to the margin, since the other sides then go without it."""
        return 1 + 1 / (len(self.view.setup.sides) - 1)


@dataclass(frozen=True, kw_only=True)
class Reasons(Generic[V]):
    """What the coach asks of a game in order to explain its moves. Only a game with a model is compared."""

    merits: Callable[[V, Move], Iterable[Reason]]
    """Gives what the position alone says for a legal move, the strongest first. A card may have none."""
    causes: Callable[[Comparison[V]], Iterable[Reason]] = lambda _comparison: ()
    """Gives what the better card or discard does that the worse does not, the most telling first."""
    effects: Callable[[Comparison[V]], Iterable[tuple[float, Reason]]] = lambda _comparison: ()
    """Gives what would come of the worse move, each with the part of the gap that it accounts for."""
    outlook: Callable[[V, Move, Forecast], Reason] | None = None
    """Advises a call, given the forecast for this seat if it were to win the auction."""


def reasons_of(game: Game) -> Reasons[Any]:
    return load_part(game, "reasons", Reasons)


def cards_of(move: Move) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Discard) else (move.card,) if isinstance(move, Play) else ()


def merits_of(view: View, move: Move) -> list[Reason]:
    if move not in view.legal:
        raise ValueError(f"seat {view.seat} may not make the move {move}")
    merits = list(reasons_of(view.setup.game).merits(view, move))
    return merits or [Reason(CommonReason.PLAIN, cards_of(move))]


def own_merits(comparison: Comparison[Any]) -> dict[ReasonKind, Reason]:
    """The merits of the better move that the worse one lacks."""
    shared = {each.kind for each in merits_of(comparison.view, comparison.other)}
    return {
        each.kind: each for each in merits_of(comparison.view, comparison.move) if each.kind not in shared
    }


def sure_win(view: View, move: Move) -> Reason:
    figure = move.figure if isinstance(move, Bid) else 0
    return Reason(CommonReason.SURE_WIN, cards_of(move), figure=figure, count=len(view.winners), move=move)


def reason_for(view: View, move: Move) -> Reason:
    """The strongest reason for a move that can be given without playouts."""
    merits = merits_of(view, move)
    if surely_wins(view, move) and not all(surely_wins(view, other) for other in view.legal):
        return sure_win(view, move)
    return merits[0]


_SURE_WINS: dict[type, str] = {
    # Translators: {outcome} is "you are then sure to win" or "you are then sure of second place".
    Play: N_("Play {cards}: with right play {outcome}."),
    Bid: N_("Bid {figure}: with right play {outcome}."),
    Pass: N_("Pass: with right play {outcome}."),
    Accept: N_("Accept: with right play {outcome}."),
    Refuse: N_("Refuse: with right play {outcome}."),
}
_SUBJECTS: dict[type, str] = {
    # Translators: each of these is the subject of a sentence such as "{other} would do about as well."
    Bid: N_("a bid of {figure}"),
    Pass: N_("passing"),
    Accept: N_("accepting"),
    Refuse: N_("refusing"),
    Discard: N_("discarding {cards}"),
    Play: N_("playing {cards} now"),
}


def sentences(reasons: Iterable[Reason]) -> str:
    return " ".join(map(sentence, reasons))


def sentence(reason: Reason) -> str:
    sure = reason.kind is CommonReason.SURE_WIN
    text = _(_SURE_WINS[type(reason.move)] if sure else reason.kind.value).format(
        cards=_listed(reason.cards),
        suit=suit_in_a_sentence(reason.suit) if reason.suit else "",
        figure=reason.figure,
        count=number(reason.count),
        outcome=_("you are then sure of second place") if reason.count else _("you are then sure to win"),
        spared=short_name(reason.spared) if reason.spared else "",
        other=_subject(reason.other) if reason.other else "",
        odds=_odds(reason.change[0]),
        other_odds=_odds(reason.change[1]),
        mean=_mean(reason.change[0]),
        other_mean=_mean(reason.change[1]),
    )
    return text[0].upper() + text[1:]


def shows_a_change(reason: Reason) -> bool:
    """Whether the two figures still differ once they are rounded for the sentence."""
    worded = _odds if "{odds}" in reason.kind.value else _mean
    return worded(reason.change[0]) != worded(reason.change[1])


def _listed(cards: Iterable[Card]) -> str:
    # A card with no number comes last, next to what the sentence says about it.
    names = [short_name(card) for card in sorted(cards, key=lambda card: not card[1].isdigit())]
    return all_of(names) if names else ""


def _subject(move: Move) -> str:
    # A card with a name of its own may also be what the sentence is about.
    if isinstance(move, Play) and move.card[1].isdigit():
        return short_name(move.card)
    figure = move.figure if isinstance(move, Bid) else 0
    return _(_SUBJECTS[type(move)]).format(figure=figure, cards=_listed(cards_of(move)))


def _odds(chance: float) -> str:
    """Playouts are good for steps of 5%, but what is merely rare must not be called impossible."""
    percent = round(chance * 20) * 5
    if 0 < chance < 1 and percent in (0, 100):
        percent = min(max(round(chance * 100), 1), 99)
    return _("{number}%").format(number=percent)


def _mean(value: float) -> str:
    value = round(value, 1)
    # A one keeps its decimal place, since a plural may follow it.
    return number(int(value)) if value == int(value) != 1 else tenths(value)
