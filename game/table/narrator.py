"""The narration that all games share, and the interface for what each game adds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar

from game.games import Game, load_part
from game.rules.events import Event, RoundBegun, TrickTaken
from game.rules.moves import Bid, Card, Move, Seat, Side, Suit
from game.rules.setup import Setup
from game.rules.view import View
from game.table.noises import Noise, Sound
from game.table.occasions import Occasion
from game.table.state import Stage, TableState
from game.words.language import _, all_of, ngettext
from game.words.players import LONGEST_NAME, shortened, surname


@dataclass(frozen=True)
class RoundStatus:
    """The summary of the round that stays in the table's corner."""

    title: str
    headline: str
    suit: Suit | None
    lines: tuple[str, ...]


@dataclass(frozen=True)
class CaptureBadge:
    """A badge on a name plate, with the sign and worth of scoring cards that the seat has captured."""

    sign: str
    worth: str
    welcome: bool = False


@dataclass(frozen=True)
class Tag:
    """A word or two on a name plate or a card. A lit one stands out, as the contract does."""

    text: str
    lit: bool = False


class Narrator(ABC):
    items: ClassVar[Mapping[Enum, str]]
    """The title of each line of the score sheet."""
    chapters: ClassVar[Mapping[Stage, int]]
    """The page of the rule book for each stage."""

    def __init__(self, setup: Setup, seat: Seat, names: Sequence[str]) -> None:
        self._setup, self._seat = setup, seat
        self.names = tuple(map(shortened, names))

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1] or _("You")

    def side_name(self, side: Side) -> str:
        members = sorted(self._setup.members(side), key=lambda seat: seat != self._seat)
        names = [self.name(seat) for seat in members]
        return all_of(list(map(surname, names))) if len(names) > 1 else names[0]

    def plate_name(self, seat: Seat) -> str:
        name = self.name(seat)
        if self._is_partner(seat):
            return _("{name} · partner").format(name=shortened(surname(name), LONGEST_NAME))
        return name

    def plate_status(self, state: TableState, seat: Seat) -> str:
        if state.stage in (Stage.PLAY, Stage.SCORE):
            won = state.view.tricks_won(seat)
            return (
                ngettext("{count} trick", "{count} tricks", won).format(count=won) if won else _("No tricks")
            )
        if state.stage is Stage.DISCARD:
            return _("Has discarded") if seat in state.discarded else _("Choosing…")
        held = len(state[state.own._replace(seat=seat)])
        return ngettext("{count} card", "{count} cards", held).format(count=held)

    def banner(self, state: TableState) -> str:
        match state.event:
            case RoundBegun(dealer):
                return self._addressed(dealer, _("You shuffle and deal."), _("{name} shuffles and deals."))
            case TrickTaken(seat, cards):
                return self._trick_taken(seat, cards)
            case None if state.stage is Stage.PLAY:
                return self._turn_to_play(state.view)
            case _:
                return self._opening_banner(state)

    def taker(self, seat: Seat) -> str:
        return self._addressed(seat, _("You took the last trick."), _("{name} took the last trick."))

    def item(self, item: Enum) -> str:
        return _(self.items[item])

    def call(self, move: Move) -> str:
        """Name a move of the auction in a word or two."""
        return ""

    def tags(self, state: TableState, seat: Seat) -> list[Tag]:
        """Return the seat's tags, apart from the dealer's. During the auction, this is its latest call."""
        calls = state.view.calls if state.stage is Stage.BID else ()
        standing = [turn for turn in calls if isinstance(turn.move, Bid)][-1:]
        own = [turn for turn in calls if turn.seat == seat][-1:]
        return [Tag(self.call(turn.move), own == standing) for turn in own]

    def running_total(self, view: View, seat: Seat) -> int:
        """Return the seat's total, with the scoring cards that it has taken in this round."""
        taken = 0 if view.scored else sum(map(self._setup.worth, view.captured(seat)))
        return view.scores[self._setup.side(seat) - 1] + taken

    def offer(self, view: View) -> str:
        """Return the question that the auction puts to the person."""
        return ""

    def consequence(self, view: View, move: Move) -> str:
        """Explain what a move of the auction would lead to."""
        return ""

    def verdict(self, view: View) -> str:
        """Sum up the round for the score sheet, such as how a contract came out."""
        return ""

    def badges(self, view: View, seat: Seat) -> list[CaptureBadge]:
        return []

    def champions(self, view: View) -> list[Seat]:
        return [seat for side in self._setup.champions(view.winners) for seat in self._setup.members(side)]

    def standings(self, view: View) -> list[Side]:
        """List the sides that are placed, and then the rest from best to worst."""
        rest = (side for side in self._setup.sides if side not in view.winners)
        return [
            *view.winners,
            *sorted(rest, key=lambda side: view.scores[side - 1], reverse=not self._setup.lowest_wins),
        ]

    @abstractmethod
    def void_rule(self, view: View) -> str:
        """Explain, for the memory aid, how a seat is seen to lack a suit."""

    @abstractmethod
    def stake(self, cards: Sequence[Card]) -> tuple[str, int]:
        """Say what a trick of these cards is worth, and return its gain to the taker, negative for a loss."""

    @abstractmethod
    def score_book_title(self) -> str: ...

    @abstractmethod
    def round_status(self, state: TableState) -> RoundStatus: ...

    @abstractmethod
    def result(self, view: View) -> tuple[str, str]:
        """Return a headline that names the winner, and a second line."""

    def _opening_banner(self, state: TableState) -> str:
        """Return the banner before the tricks, and for this game's own events."""
        return ""

    @abstractmethod
    def _play_prompt(self, view: View) -> str:
        """Tell the person what they must play."""

    @abstractmethod
    def _trick_taken(self, seat: Seat, cards: Sequence[Card]) -> str: ...

    def _turn_to_play(self, view: View) -> str:
        if self._seat in view.to_act:
            sentences = [self._play_prompt(view)]
        else:
            pattern = _("{name} is to play.") if view.trick.cards else _("{name} is to lead.")
            sentences = [pattern.format(name=self.name(seat)) for seat in view.to_act]
        if winner := view.trick.winner:
            others = (
                _("Your partner has the trick so far.")
                if self._is_partner(winner)
                else _("{name} has the trick so far.")
            )
            sentences.append(self._addressed(winner, _("You have the trick so far."), others))
        return " ".join(sentences)

    def _is_partner(self, seat: Seat) -> bool:
        return 0 < self._seat != seat and self._setup.side(seat) == self._setup.side(self._seat)

    def _addressed(self, seat: Seat, person: str, other: str, **values: object) -> str:
        """Format the `person` wording for the person's own seat, and the `other` for anyone else's."""
        return (person if seat == self._seat else other).format(name=self.name(seat), **values)


@dataclass(frozen=True)
class Narration:
    """What the table asks of a game."""

    narrator: type[Narrator]
    occasion: Callable[[Setup, Event], Occasion | None] = lambda _setup, _event: None
    """Finds how the opponents react to a call or a trick."""
    stings: Mapping[Card, Sound] = field(default_factory=dict)
    """The sound for each card that gets a flourish when taken. Earlier cards take precedence."""
    outcome: Callable[[View], tuple[Seat, Occasion] | None] = lambda _view: None
    """Finds a seat that had something at stake in the round just scored, and how it takes the result."""


def narration_of(game: Game) -> Narration:
    return load_part(game, "narration", Narration)


def narrator_for(setup: Setup, seat: Seat, names: Sequence[str]) -> Narrator:
    """Create the game's narrator for a seat. Seat 0 is an onlooker."""
    return narration_of(setup.game).narrator(setup, seat, names)


def every_sound() -> list[Sound]:
    return [*Noise, *(sting for game in Game for sting in narration_of(game).stings.values())]
