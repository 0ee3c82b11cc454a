"""The whole state of a game, and what all games do alike: taking turns, holding cards, playing tricks."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Self

from game.rules.events import Event, Played, RoundBegun, RoundScored, TrickTaken
from game.rules.moves import Card, Entry, Move, Play, Seat, Shuffle, Side
from game.rules.refusals import IllegalMoveError, Refusal, RefusalKind
from game.rules.setup import Setup
from game.rules.sheet import Sheet
from game.rules.tricks import Trick
from game.rules.view import Phase, View


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    """A game's state. A finished round keeps its dealer and tricks until the next shuffle clears it."""

    setup: Setup
    dealer: Seat
    scores: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    phase: Phase = Phase.SHUFFLE
    round: int = 0
    turn: Seat = 0
    stock: tuple[Card, ...] = ()
    mystery: tuple[Card, ...] = ()
    trick: Trick = Trick()  # noqa: RUF009 (frozen, so safe to share)
    tricks: tuple[Trick, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    winners: tuple[Side, ...] = ()

    @property
    def between_rounds(self) -> bool:
        return len(self.sheets) == self.round

    @property
    def to_act(self) -> frozenset[Seat]:
        return frozenset() if self.phase in (Phase.SHUFFLE, Phase.OVER) else frozenset({self.turn})

    @property
    def to_shuffle(self) -> tuple[Card, ...]:
        """The cards that a shuffle now would hold, in an order that reveals nothing of the play."""
        return self.setup.pack

    @property
    def shuffles(self) -> int:
        """The number of shuffles that this round has had since its first."""
        return 0

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.hands[seat - 1]

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        if seat not in self.to_act:
            return ()
        if self.phase is not Phase.PLAY:
            return self._opening_moves(seat)
        return tuple(Play(card) for card in sorted(set(self.hand(seat))) if not self._objection(seat, card))

    def apply(self, entry: Entry) -> tuple[Self, tuple[Event, ...]]:
        """Return the position after an entry, and the events on the way. Raises `IllegalMoveError`."""
        events: list[Event] = []
        if self.phase is Phase.OVER:
            raise IllegalMoveError(Refusal(RefusalKind.GAME_OVER))
        if isinstance(entry, Shuffle):
            after = self._shuffle(entry.cards, events)
        else:
            after = self._move(entry.seat, entry.move, events)
        return after, tuple(events)

    @abstractmethod
    def view(self, seat: Seat) -> View: ...

    # Each game defines the abstract methods below, and overrides the others that it needs.

    @abstractmethod
    def _deal(self, cards: tuple[Card, ...], events: list[Event]) -> Self: ...

    def _opening_moves(self, seat: Seat) -> tuple[Move, ...]:
        """List the legal moves in the opening, which is any auction or exchange before the tricks."""
        raise NotImplementedError

    def _open(self, seat: Seat, move: Move, events: list[Event]) -> Self:
        raise NotImplementedError

    @abstractmethod
    def _objection(self, seat: Seat, card: Card) -> Refusal | None:
        """Return the reason that the seat may not play this card from its hand, if there is one."""

    @abstractmethod
    def _best(self, cards: tuple[Card, ...]) -> int:
        """Return the index of the card that is winning a trick."""

    @abstractmethod
    def _sheet(self) -> Sheet: ...

    @abstractmethod
    def _standings(self, totals: tuple[int, ...]) -> tuple[tuple[Side, ...], bool]:
        """Return the winners so far, and whether the game is over."""

    def _draw(self, events: list[Event]) -> Self:
        """Draw cards between one trick and the next, in a game that does so."""
        return self

    # The methods below are shared by all games.

    def _shuffle(self, cards: tuple[Card, ...], events: list[Event]) -> Self:
        if self.phase is not Phase.SHUFFLE:
            raise IllegalMoveError(Refusal(RefusalKind.NO_SHUFFLE_OWED))
        given, owed = Counter(cards), Counter(self.to_shuffle)
        for reason, odd in (
            (RefusalKind.SHUFFLE_HAS_EXTRA, given - owed),
            (RefusalKind.SHUFFLE_LACKS, owed - given),
        ):
            if odd:
                raise IllegalMoveError(Refusal(reason, cards=tuple(odd), number=owed.total()))
        return self._use_shuffle(cards, events)

    def _use_shuffle(self, cards: tuple[Card, ...], events: list[Event]) -> Self:
        dealer = self.setup.left_of(self.dealer) if self.round else self.dealer
        events.append(RoundBegun(dealer))
        cleared = type(self)(
            setup=self.setup,
            dealer=dealer,
            scores=self.scores,
            hands=((),) * self.setup.players,
            round=self.round + 1,
            sheets=self.sheets,
            winners=self.winners,
        )
        return cleared._deal(cards, events)

    def _move(self, seat: Seat, move: Move, events: list[Event]) -> Self:
        if seat not in self.setup.seats:
            raise IllegalMoveError(Refusal(RefusalKind.NO_SUCH_SEAT, seat=seat, number=self.setup.players))
        if self.phase is Phase.SHUFFLE:
            raise IllegalMoveError(Refusal(RefusalKind.SHUFFLE_OWED))
        if seat not in self.to_act:
            reason = RefusalKind.ALREADY_DISCARDED if self.phase is Phase.DISCARD else RefusalKind.OUT_OF_TURN
            raise IllegalMoveError(Refusal(reason, seat=self.turn))
        if self.phase is not Phase.PLAY:
            return self._open(seat, move, events)
        if not isinstance(move, Play):
            raise IllegalMoveError(Refusal(RefusalKind.MUST_PLAY))
        return self._play(seat, move.card, events)

    def _play(self, seat: Seat, card: Card, events: list[Event]) -> Self:
        hands = self._without(seat, (card,))
        if objection := self._objection(seat, card):
            raise IllegalMoveError(objection)
        seats, cards = (*self.trick.seats, seat), (*self.trick.cards, card)
        winner = seats[self._best(cards)]
        trick = Trick(seats, cards, winner)
        events.append(Played(seat, card, winner))
        if len(cards) < self.setup.players:
            return replace(self, hands=hands, trick=trick, turn=self.setup.left_of(seat))
        events.append(TrickTaken(winner, cards))
        after = replace(self, hands=hands, trick=Trick(), tricks=(*self.tricks, trick), turn=winner)
        after = after._draw(events)
        return after if any(after.hands) else after._score(events)

    def _score(self, events: list[Event]) -> Self:
        sheet = self._sheet()
        winners, over = self._standings(sheet.totals)
        events.append(RoundScored())
        phase = Phase.OVER if over else Phase.SHUFFLE
        return replace(self, phase=phase, scores=sheet.totals, sheets=(*self.sheets, sheet), winners=winners)

    def _without(self, seat: Seat, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        """Return all the hands, once this seat has given up these cards."""
        hand = list(self.hand(seat))
        for card in cards:
            if card not in hand:
                held = self.hand(seat).count(card)
                raise IllegalMoveError(Refusal(RefusalKind.NOT_HELD, cards=(card,), number=held))
            hand.remove(card)
        return (*self.hands[: seat - 1], tuple(hand), *self.hands[seat:])

    def _visible(self, seat: Seat) -> dict[str, Any]:
        """Return the fields that all views share. A view lists what is seen; it never deletes secrets."""
        return {
            "setup": self.setup,
            "seat": seat,
            "phase": self.phase,
            "round": self.round,
            "dealer": self.dealer,
            "to_act": self.to_act,
            "legal": self.legal_moves(seat),
            "hand": self.hand(seat),
            "hand_sizes": tuple(map(len, self.hands)),
            "stock": len(self.stock),
            "trick": self.trick,
            "tricks": self.tricks,
            "scores": self.scores,
            "sheets": self.sheets,
            "winners": self.winners,
        }
