"""Turns events into cues, each a table state and a time to hold it. Cues name piles, never pixels."""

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
from game.rules.moves import Accept, Card, Pass, Refuse, Seat
from game.rules.view import View
from game.table.log import logged_events
from game.table.narrator import narration_of
from game.table.noises import Noise, Sound
from game.table.preferences import TablePreferences
from game.table.state import (
    CENTRE,
    MYSTERY,
    PACK,
    STOCK,
    CardPiece,
    DealerDraw,
    Pile,
    PileKind,
    Stage,
    TableState,
    stage_of,
)

# These times are in seconds, at normal speed.
_THINKING_PAUSE = 0.4
_FLOURISH = 1.5
_WHOLE_DEAL = 2.0
_WHOLE_DRAW = 3.5


@dataclass(frozen=True)
class Cue:
    state: TableState
    hold: float
    noise: Sound | None = None
    announces: tuple[Event, View] | None = None
    """The event that this cue begins to show, and the view that follows it."""


def cues_for(
    state: TableState,
    events: Sequence[Event],
    view: View,
    handled: Iterable[CardPiece] = (),
    preferences: TablePreferences | None = None,
) -> list[Cue]:
    """Build the cues from `state` to the view after these events. The person chose the `handled` pieces."""
    builder = _CueBuilder(state, view, events, tuple(handled), preferences or TablePreferences())
    for event, logged in zip(events, logged_events(events, view), strict=True):
        builder.add_event(event, logged)
    builder.settle()
    return builder.cues


def draw_for_dealer(state: TableState, cards: Sequence[Card]) -> list[Cue]:
    pack = Pile(PileKind.DRAW)
    cues = [Cue(replace(state.gathered(pack, [PileKind.PACK]), event=DealerDraw()), 0.8)]
    seat = 0
    for card in cards:
        seat = state.view.setup.left_of(seat)
        shown = cues[-1].state.dealt(pack, 1, Pile(PileKind.TRICK, seat), [card])
        cues.append(Cue(shown, min(0.25, _WHOLE_DRAW / len(cards)), Noise.FLIP))
    return [*cues, Cue(replace(cues[-1].state, event=DealerDraw(seat), winning=seat), 1.7)]


def discard_times(view: View) -> dict[Seat, float]:
    """Return when each opponent is seen to discard. The times look casual, and reveal no one's cards."""
    return {
        seat: 0.5 + (seat * 7 + view.round * 3 + len(view.discards) * 5) % 11 * 0.17
        for seat in view.to_act - {view.seat}
    }


def with_discard(state: TableState, seat: Seat) -> TableState:
    """Move an opponent's two cards to the centre. Being face down, they can go before they are recorded."""
    if seat in state.discarded:
        return state
    return replace(state.dealt(Pile(PileKind.HAND, seat), 2, CENTRE), discarded=state.discarded | {seat})


class _CueBuilder:
    def __init__(
        self,
        state: TableState,
        view: View,
        events: Sequence[Event],
        handled: tuple[CardPiece, ...],
        preferences: TablePreferences,
    ) -> None:
        self.cues: list[Cue] = []
        self._state = state
        self._view = view
        self._handled = handled
        self._preferences = preferences
        deals = [event for event in events if isinstance(event, Dealt)]
        received = sum(deal.count for deal in deals if deal.seat == view.seat)
        self._arrivals = iter(view.hand[len(view.hand) - received :])
        self._packets = len(deals)

    def add_event(self, event: Event, logged: Event | None) -> None:
        if isinstance(event, Called | Played) and event.seat != self._view.seat:
            self._show(self._state, _THINKING_PAUSE if self._view.setup.players <= 4 else _THINKING_PAUSE / 2)
        if logged:
            self.cues.append(Cue(self._state, 0, announces=(logged, self._view)))
        match event:
            case RoundBegun():
                gathered = self._state.gathered(PACK, list(PileKind))
                # A first round has no cards to gather, and should begin at once.
                gathering = 0 if len(self._state[PACK]) == len(gathered[PACK]) else 0.45
                self._show(
                    replace(gathered, view=self._view, stage=Stage.DEAL, winning=None, event=event), gathering
                )
                self._riffle(0.26)
                self._riffle(0.26)
            case MysterySetAside(count) if count:
                before = self._state.event
                self._show(replace(self._state.dealt(PACK, count, MYSTERY), event=event), 1.1, Noise.DEAL)
                self._state = replace(self._state, event=before)
            case Dealt(seat, count):
                self._deal(seat, count)
            case Called(_, call):
                hold = 1.7 if isinstance(call, Accept | Refuse) else 0.7
                noise = Noise.PASS if isinstance(call, Pass) else Noise.BID
                self._show(replace(self._state, view=self._view, event=event), hold, noise)
            case Discarded(seat):
                self._discard(seat)
            case Reshuffled():
                self._show(replace(self._state.gathered(PACK, [PileKind.CENTRE]), event=event), 0.08)
                self._riffle(0.12)
                self._show(self._state.gathered(STOCK, [PileKind.PACK]), 0.1)
            case Played(seat, card, winning):
                self._show(replace(self._play(seat, card), winning=winning), 0, Noise.PLAY)
            case TrickTaken():
                self._take(event)
            case RoundScored():
                self._show(replace(self._state, view=self._view), 0.35)

    def settle(self) -> None:
        rest = self._state.gathered(STOCK, [PileKind.PACK])
        landing = 0.25 if self._state.stage in (Stage.DEAL, Stage.PLAY) and not self._view.legal else 0
        self._show(replace(rest, view=self._view, stage=stage_of(self._view), event=None), landing)

    def _show(self, state: TableState, hold: float, noise: Sound | None = None) -> None:
        self._state = state
        self.cues.append(Cue(state, hold, noise))

    def _riffle(self, pause: float) -> None:
        if self._preferences.reduced_motion:
            self._show(self._state, pause * 2, Noise.SHUFFLE)
            return
        left, right = Pile(PileKind.LEFT_HALF), Pile(PileKind.RIGHT_HALF)
        half = len(self._state[PACK]) // 2
        self._show(self._state.dealt(PACK, half, left).gathered(right, [PileKind.PACK]), pause)
        self._show(self._state, 0, Noise.SHUFFLE)
        few = half // 5 + 1
        while self._state[left] or self._state[right]:
            for side in (left, right):
                self._show(self._state.dealt(side, few, PACK), pause / 12)
        self._show(self._state, pause / 2)

    def _take(self, event: TrickTaken) -> None:
        whole = replace(self._state, event=event)
        stings = narration_of(self._view.setup.game).stings
        big = next((card for card in stings if card in event.cards), None)
        pause = self._preferences.pause + 0.08 * self._view.setup.players
        if big and not self._preferences.reduced_motion:
            trick = (piece for pile in whole.piles if pile.kind is PileKind.TRICK for piece in whole[pile])
            held_up = next(piece.number for piece in trick if piece.card == big)
            self._show(whole, pause * 0.8)
            self._show(replace(whole, held_up=held_up), _FLOURISH, stings[big])
        else:
            self._show(whole, pause, stings[big] if big else None)
        swept = whole.gathered(Pile(PileKind.WON, event.seat), [PileKind.TRICK])
        self._show(replace(swept, winning=None), 0.3, Noise.SWEEP)

    def _deal(self, seat: Seat, count: int) -> None:
        opening = self._state.stage is Stage.DEAL
        faces = [next(self._arrivals) for _ in range(count)] if seat == self._view.seat else []
        state = self._state.dealt(PACK if opening else STOCK, count, Pile(PileKind.HAND, seat), faces)
        hold = min(0.2, _WHOLE_DEAL / self._packets) if opening else min(0.1, 0.6 / self._packets)
        self._show(
            replace(state, discarded=frozenset(), event=state.event or Dealt(seat, count)), hold, Noise.DEAL
        )

    def _discard(self, seat: Seat) -> None:
        state = self._state
        if seat == self._view.seat:
            pieces = self._handled or state.holding(self._view.discards[-1])
            self._show(
                replace(state.moved(pieces, CENTRE), discarded=state.discarded | {seat}), 0.14, Noise.PLAY
            )
        elif seat not in state.discarded:
            self._show(with_discard(state, seat), 0.05, Noise.DEAL)

    def _play(self, seat: Seat, card: Card) -> TableState:
        state, place = self._state, Pile(PileKind.TRICK, seat)
        if seat == self._view.seat:
            return state.moved(self._handled or state.holding([card]), place, [card])
        return state.dealt(Pile(PileKind.HAND, seat), 1, place, [card])
