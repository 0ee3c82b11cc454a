"""A game in progress. Each entry is committed at once, and the table animates it later."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from game.match import chance
from game.match.match import Match
from game.match.record import Record
from game.rules.events import Event
from game.rules.levels import Level
from game.rules.moves import Card, Entry, Move, Seat, Shuffle, Turn
from game.rules.view import Phase, View
from game.session.thinker import AdviceRequest, MoveRequest, Thinker, TimeBudget
from game.words.players import OPPONENTS

if TYPE_CHECKING:
    from game.coach.advice import Advice

_GUESSES = 4
"""An expert works out replies to this many of the person's moves in advance."""


@dataclass(frozen=True)
class Hint:
    move: Move
    searched: bool = True
    """Whether the search found the move, rather than a rule of thumb after the search failed."""
    advice: "Advice | None" = None


@dataclass(frozen=True)
class CostlyMove:
    """A move that the tutor offers to take back."""

    move: Move
    advice: "Advice"


@dataclass(frozen=True)
class Step:
    """The events of one entry, and the person's view after it."""

    events: tuple[Event, ...]
    view: View


class Session:
    def __init__(
        self, match: Match, thinker: Thinker, save: Callable[[Record], Future[Any] | None] | None = None
    ) -> None:
        """The match must be `seated`. `save` deals with its own failures; without it, nothing is saved."""
        self._match = match
        self._thinker = thinker
        self._save = save
        self.last_save: Future[Any] | None = None
        """The latest save, which must end before what it holds is shown."""
        self._steps: list[Step] = []
        self._requests: dict[Seat, MoveRequest] = {}
        self._hint_request: AdviceRequest | None = None
        self.tutoring = False
        """Whether the game waits after each of the person's moves, in case it was a costly one."""
        self._check: AdviceRequest | None = None
        self.costly_move: CostlyMove | None = None
        """The game stands still until this move is kept or undone."""
        self._budget = TimeBudget()
        self._undone: list[Match] = []
        self.skipping = False
        self.seat = match.record.details.seat
        self.view = match.position.view(self.seat)
        self._set_match(match)

    @property
    def record(self) -> Record:
        return self._match.record

    @property
    def guided(self) -> bool:
        return self.record.details.origin == "guided"

    @property
    def thinking(self) -> bool:
        """Whether an opponent's answer, or the tutor's, is what the game is waiting for."""
        return self.skipping or bool(self._check or (self._requests and not self.view.legal))

    @property
    def held(self) -> bool:
        """Whether the tutor is holding the game up, so that no reply is seen before a move is taken back."""
        return bool(self._check or self.costly_move)

    @property
    def dealer_draw(self) -> tuple[Card, ...]:
        """The face-up draw that chose the first dealer, in a game that is yet to be dealt."""
        setup, seed = self.view.setup, self.record.details.seed
        drawn = not self.record.entries and chance.first_dealer(setup, seed) == self.record.dealer
        return chance.draw_for_dealer(setup, seed) if drawn else ()

    def take_steps(self) -> list[Step]:
        steps, self._steps = self._steps, []
        return steps

    def advance(self) -> None:
        """Go as far as the game can without the person, and without waiting for an opponent."""
        self._thinker.poll()
        self._hear_tutor()
        if self.held:
            return
        while entry := self._next_entry():
            self._commit(entry)
        self.skipping &= self.view.phase is not Phase.OVER
        if len(self.view.legal) > 1 and not self._hint_request and not self.skipping:
            self._hint_request = AdviceRequest(self.view)
            self._thinker.ask_when_idle(self._hint_request)
            self._think_ahead()

    def move(self, move: Move) -> None:
        """Make the person's move, or raise `IllegalMoveError`."""
        view, advice = self.view, self._hint_request and self._hint_request.advice
        self._commit(Turn(self.seat, move))
        self._undone.clear()
        self._check = self.costly_move = None
        if self.tutoring and len(view.legal) > 1 and not view.settled:
            self._check = AdviceRequest(view, made=move)
            if advice and move in advice.ratings:
                self._check.settle(advice)
            else:
                self._thinker.ask_when_idle(self._check)
        self.advance()

    def keep_move(self) -> None:
        """Play on in spite of the tutor."""
        self.costly_move = None

    def hint(self) -> Hint | None:
        """The move suggested from the person's own view, or None while the search is still running."""
        self.advance()
        if len(self.view.legal) == 1:
            hint = Hint(self.view.legal[0])
        elif self._hint_request and self._hint_request.answer:
            hint = Hint(self._hint_request.answer, not self._hint_request.fallback, self._hint_request.advice)
        else:
            return None
        self._set_flags(hints=True)
        return hint

    def dismiss_sheet(self) -> None:
        """Deal the next round, or close a finished game. Either ends the chance to undo."""
        if not self.view.scored:
            return
        self._undone.clear()
        if self.view.phase is Phase.OVER:
            self._set_flags(closed=True)
        else:
            self._commit(self._shuffle())

    def put_away(self) -> None:
        """Close the game. Its record is kept, but Continue no longer offers it."""
        self._set_flags(closed=True)

    @property
    def can_skip(self) -> bool:
        return bool(self.view.winners) and self.view.phase is not Phase.OVER and not self.skipping

    def skip_to_end(self) -> None:
        """Let the computer play every seat for the places that remain."""
        if not self.can_skip:
            return
        self._undone.clear()
        self.skipping = True
        # A place that the computer wins for the person counts as won with hints.
        self._set_flags(hints=self.record.details.hints or self.view.side not in self.view.winners)

    @property
    def can_undo(self) -> bool:
        settled = self.skipping or self.record.details.closed
        return not settled and self._match.last_decision(self.seat) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        decision = self._match.last_decision(self.seat)
        if decision is not None and self.can_undo:
            self._undone.append(self._match)
            self._jump_to(self._match.cut(decision))

    def redo(self) -> None:
        if self._undone:
            self._jump_to(self._undone.pop())

    def _hear_tutor(self) -> None:
        check = self._check
        if not check or not check.answer:
            return
        self._check = None
        if check.made and check.advice and check.advice.mistake(check.made):
            self.costly_move = CostlyMove(check.made, check.advice)
            self._set_flags(hints=True)

    def _shuffle(self) -> Shuffle:
        return chance.next_shuffle(self._match.position, self.record.details.seed)

    def _think_ahead(self) -> None:
        """While the person decides, let an expert who is next work out a reply to each likely move."""
        if Level.EXPERT not in self.record.details.levels or self.view.phase is Phase.DISCARD:
            return
        from game.bots.opponents import opponents_of  # late, since the menu does not need it

        merits = opponents_of(self.view.setup.game).casual(self.view)
        guesses = []
        for move in sorted(merits, key=lambda move: -merits[move])[:_GUESSES]:
            match, _events = self._match.after(Turn(self.seat, move))
            guesses += [self._request(match, seat) for seat in match.position.to_act - {self.seat}]
        self._thinker.think_ahead([guess for guess in guesses if guess.level is Level.EXPERT])

    def _request(self, match: Match, seat: Seat) -> MoveRequest:
        details = match.record.details
        character = OPPONENTS.get(details.names[seat - 1]) if seat != self.seat else None
        # The seed is the number of entries, which tells an opponent nothing about the deal.
        view, seed = match.position.view(seat), len(match.record.entries)
        return MoveRequest(view, details.levels[seat - 1], seed, self._budget, character=character)

    def _next_entry(self) -> Entry | None:
        position = self._match.position
        if position.phase is Phase.SHUFFLE:
            waits = self.view.scored and not self.skipping
            return None if waits else self._shuffle()
        computers = sorted(seat for seat in position.to_act if seat != self.seat or self.skipping)
        if len(computers) == len(position.to_act):
            self._budget.begin_waiting()
        for seat in computers:
            if seat not in self._requests:
                self._requests[seat] = self._request(self._match, seat)
                self._thinker.ask(self._requests[seat])
        # Opponents choose their discards while the person does, but the person's is written first.
        if not computers or len(computers) < len(position.to_act):
            return None
        answer = self._requests[computers[0]].answer
        return Turn(computers[0], answer) if answer else None

    def _commit(self, entry: Entry) -> None:
        match, events = self._match.after(entry)
        self._hint_request = None
        if isinstance(entry, Turn):
            self._requests.pop(entry.seat, None)
        self._set_match(match)
        if (self.view.legal or self.view.scored) and not self.skipping:
            self._budget = TimeBudget()
        self._steps.append(Step(events, self.view))

    def _jump_to(self, match: Match) -> None:
        self._thinker.forget()
        self._requests.clear()
        self._hint_request = self._check = self.costly_move = None
        self._budget = TimeBudget()
        self._steps.clear()
        self._set_match(match.with_details(replace(self.record.details, undo=True)))

    def _set_flags(self, **flags: bool) -> None:
        details = replace(self.record.details, **flags)  # type: ignore[arg-type]
        if details != self.record.details:
            self._set_match(self._match.with_details(details))

    def _set_match(self, match: Match) -> None:
        self._match = match
        self.view = match.position.view(self.seat)
        if self._save:
            self.last_save = self._save(match.record)
