"""Decides who looks pleased and who dismayed, from events and scores that everyone sees."""

from typing import TypeAlias

from game.rules.characters import Character
from game.rules.events import Event, RoundBegun, TrickTaken
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.rules.view import View
from game.table.narrator import narration_of
from game.table.occasions import Mood, Occasion

Moods: TypeAlias = dict[Seat, Mood]

_SHOWN = 4.0
"""A mood lasts this many seconds. It ends before an idle loop falls asleep, so it need not keep one awake."""


class Faces:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._left = setup, 0.0
        self.moods: Moods = {}

    def see(self, event: Event) -> None:
        if isinstance(event, RoundBegun):
            self.moods = {}
        elif isinstance(event, TrickTaken):
            occasion = narration_of(self._setup.game).occasion(self._setup, event)
            if occasion and (moods := _moods(self._setup, event.seat, occasion)):
                self.moods, self._left = moods, _SHOWN

    def update(self, seconds: float) -> bool:
        """Count down, and return whether the faces have just returned to rest."""
        self._left -= seconds
        if over := bool(self.moods) and self._left <= 0:
            self.moods = {}
        return over


def face(portrait: str, mood: Mood | None) -> str:
    """Name a portrait's picture in a mood. The person's own portraits have no moods."""
    return f"{portrait}-{mood}" if mood and isinstance(portrait, Character) else portrait


def round_moods(view: View) -> Moods:
    """The best score of the round pleases and the worst dismays, unless a contract says otherwise."""
    setup, points = view.setup, view.sheets[-1].points
    worst, *_rest, best = sorted(points, reverse=setup.lowest_wins)
    by_points = {best: Mood.PLEASED, worst: Mood.DISMAYED} if best != worst else {}
    moods = {seat: mood for seat in setup.seats if (mood := by_points.get(points[setup.side(seat) - 1]))}
    outcome = narration_of(setup.game).outcome(view)
    return moods | _moods(setup, *outcome) if outcome else moods


def final_moods(view: View) -> Moods:
    setup = view.setup
    return {seat: Mood.PLEASED if setup.side(seat) in view.winners else Mood.DISMAYED for seat in setup.seats}


def _moods(setup: Setup, actor: Seat, occasion: Occasion) -> Moods:
    side = setup.members(setup.side(actor))
    return {
        seat: mood
        for seat in setup.seats
        if (mood := occasion.mood if seat in side else occasion.rivals_mood)
    }
