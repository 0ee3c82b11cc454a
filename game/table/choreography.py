"""Events become cues: a picture to show and a time to hold it. Cues name piles, never pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.rules.events import (
    Called,
    Dealt,
    Discarded,
    Event,
    MysterySetAside,
    Played,
    Reshuffled,
    RoundBegun,
    RoundScored,
    TrickTaken,
)
from game.rules.moves import Accept, Card, Refuse, Seat
from game.rules.view import View
from game.table.picture import (
    CENTRE,
    MYSTERY,
    PACK,
    STOCK,
    Drawing,
    Picture,
    Piece,
    Pile,
    Spot,
    Stage,
    stage_of,
)

# Seconds, at normal speed.
_PONDER = 0.4
_TRICK_PAUSE = 1.15
_WHOLE_DEAL = 2.0
_WHOLE_DRAW = 3.5


@dataclass(frozen=True)
class Cue:
    picture: Picture
    hold: float


def cues_for(
    picture: Picture, events: Sequence[Event], view: View, handled: Iterable[Piece] = ()
) -> list[Cue]:
    """From a picture to the view after these events. `handled` are the pieces that the person chose."""
    script = _Script(picture, view, events, tuple(handled))
    for event in events:
        script.perform(event)
    script.settle()
    return script.cues


def draw_for_dealer(picture: Picture, cards: Sequence[Card]) -> list[Cue]:
    pack = Pile(Spot.DRAW)
    cues = [Cue(replace(picture.gathered(pack, [Spot.PACK]), news=Drawing()), 0.8)]
    seat = 0
    for card in cards:
        seat = picture.view.setup.left_of(seat)
        shown = cues[-1].picture.dealt(pack, 1, Pile(Spot.TRICK, seat), [card])
        cues.append(Cue(shown, min(0.25, _WHOLE_DRAW / len(cards))))
    return [*cues, Cue(replace(cues[-1].picture, news=Drawing(seat), winning=seat), 1.7)]


def discard_times(view: View) -> dict[Seat, float]:
    """When each opponent is seen to discard. The times look casual, and owe nothing to anyone's cards."""
    return {
        seat: 0.5 + (seat * 7 + view.round * 3 + len(view.discards) * 5) % 11 * 0.17
        for seat in view.to_act - {view.seat}
    }


def with_discard(picture: Picture, seat: Seat) -> Picture:
    """An opponent's two cards go to the centre. Being face down, they can go before they are recorded."""
    if seat in picture.discarded:
        return picture
    return replace(picture.dealt(Pile(Spot.HAND, seat), 2, CENTRE), discarded=picture.discarded | {seat})


class _Script:
    def __init__(
        self, picture: Picture, view: View, events: Sequence[Event], handled: tuple[Piece, ...]
    ) -> None:
        self.cues: list[Cue] = []
        self._picture = picture
        self._view = view
        self._handled = handled
        deals = [event for event in events if isinstance(event, Dealt)]
        received = sum(deal.count for deal in deals if deal.seat == view.seat)
        self._arrivals = iter(view.hand[len(view.hand) - received :])
        self._packets = len(deals)

    def perform(self, event: Event) -> None:
        if isinstance(event, Called | Played) and event.seat != self._view.seat:
            self._show(self._picture, _PONDER if self._view.setup.players <= 4 else _PONDER / 2)
        match event:
            case RoundBegun():
                gathered = self._picture.gathered(PACK, Spot)
                self._show(
                    replace(gathered, view=self._view, stage=Stage.DEAL, winning=None, news=event), 0.45
                )
                self._riffle(0.26)
                self._riffle(0.26)
            case MysterySetAside(count) if count:
                news = self._picture.news
                self._show(replace(self._picture.dealt(PACK, count, MYSTERY), news=event), 1.1)
                self._picture = replace(self._picture, news=news)
            case Dealt(seat, count):
                self._deal(seat, count)
            case Called(_, call):
                hold = 1.7 if isinstance(call, Accept | Refuse) else 0.7
                self._show(replace(self._picture, view=self._view, news=event), hold)
            case Discarded(seat):
                self._discard(seat)
            case Reshuffled():
                self._show(replace(self._picture.gathered(PACK, [Spot.CENTRE]), news=event), 0.08)
                self._riffle(0.12)
                self._show(self._picture.gathered(STOCK, [Spot.PACK]), 0.1)
            case Played(seat, card, winning):
                self._show(replace(self._play(seat, card), winning=winning), 0)
            case TrickTaken(seat):
                self._show(replace(self._picture, news=event), _TRICK_PAUSE + 0.08 * self._view.setup.players)
                swept = self._picture.gathered(Pile(Spot.WON, seat), [Spot.TRICK])
                self._show(replace(swept, winning=None), 0.3)
            case RoundScored():
                self._show(replace(self._picture, view=self._view), 0.35)

    def settle(self) -> None:
        rest = self._picture.gathered(STOCK, [Spot.PACK])
        landing = 0.25 if self._picture.stage in (Stage.DEAL, Stage.PLAY) and not self._view.legal else 0
        self._show(replace(rest, view=self._view, stage=stage_of(self._view), news=None), landing)

    def _show(self, picture: Picture, hold: float) -> None:
        self._picture = picture
        self.cues.append(Cue(picture, hold))

    def _riffle(self, pause: float) -> None:
        left, right = Pile(Spot.LEFT_HALF), Pile(Spot.RIGHT_HALF)
        half = len(self._picture[PACK]) // 2
        self._show(self._picture.dealt(PACK, half, left).gathered(right, [Spot.PACK]), pause)
        few = half // 5 + 1
        while self._picture[left] or self._picture[right]:
            for side in (left, right):
                self._show(self._picture.dealt(side, few, PACK), pause / 12)
        self._show(self._picture, pause / 2)

    def _deal(self, seat: Seat, count: int) -> None:
        opening = self._picture.stage is Stage.DEAL
        faces = [next(self._arrivals) for _ in range(count)] if seat == self._view.seat else []
        picture = self._picture.dealt(PACK if opening else STOCK, count, Pile(Spot.HAND, seat), faces)
        hold = min(0.2, _WHOLE_DEAL / self._packets) if opening else min(0.1, 0.6 / self._packets)
        self._show(replace(picture, discarded=frozenset(), news=picture.news or Dealt(seat, count)), hold)

    def _discard(self, seat: Seat) -> None:
        picture = self._picture
        if seat == self._view.seat:
            pieces = self._handled or picture.holding(self._view.discards[-1])
            self._show(replace(picture.moved(pieces, CENTRE), discarded=picture.discarded | {seat}), 0.14)
        elif seat not in picture.discarded:
            self._show(with_discard(picture, seat), 0.05)

    def _play(self, seat: Seat, card: Card) -> Picture:
        picture, place = self._picture, Pile(Spot.TRICK, seat)
        if seat == self._view.seat:
            return picture.moved(self._handled or picture.holding([card]), place, [card])
        return picture.dealt(Pile(Spot.HAND, seat), 1, place, [card])
