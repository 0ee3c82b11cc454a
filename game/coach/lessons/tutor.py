"""Chooses what to say in a guided round. No topic is told twice, unless undo takes the person back to it."""

from collections.abc import Iterator

from game.bots import heuristics
from game.coach.lessons.note import Fixture, Note, Topic
from game.coach.reasons import reason_for
from game.coach.sentences import sentence
from game.games.crime_club import lessons as crime_club
from game.games.crime_club.rules.position import CrimeClubView
from game.games.lost_heir import lessons as lost_heir
from game.games.lost_heir.rules.position import LostHeirView
from game.rules.moves import Discard, Play
from game.rules.view import View
from game.words.language import _

_MOST_AT_ONCE = 3


class Tutor:
    def __init__(self) -> None:
        self._told: dict[Topic, int] = {}
        """When each was shown, counted in entries of the record."""
        self._notes: list[Note] = []
        self._moment = 0

    @property
    def note(self) -> Note | None:
        return self._notes[0] if self._notes else None

    @property
    def has_more(self) -> bool:
        return len(self._notes) > 1

    def consider(self, view: View, moment: int) -> None:
        """Begin on a decision or a score sheet. The last note on a decision suggests a move."""
        self._moment = moment
        self._told = {topic: when for topic, when in self._told.items() if when < moment}
        fresh: dict[Topic, Note] = {}
        for note in _apt(view):
            if note.topic not in self._told:
                fresh.setdefault(note.topic, note)
        # A remark on the table's own aids waits for a turn with nothing else to learn.
        lessons = list(fresh.values()) or [note for note in _aids(view) if note.topic not in self._told][:1]
        self._notes = lessons[:_MOST_AT_ONCE] + ([_advice(view)] if view.legal else [])
        self._tell()

    def go_on(self) -> None:
        if self.has_more:
            del self._notes[0]
            self._tell()

    def skip_to_advice(self) -> None:
        del self._notes[:-1]

    def fall_silent(self) -> None:
        self._notes = []

    def _tell(self) -> None:
        if self.note:
            self._told[self.note.topic] = self._moment


def _apt(view: View) -> Iterator[Note]:
    if isinstance(view, LostHeirView):
        return lost_heir.notes(view)
    assert isinstance(view, CrimeClubView)
    return crime_club.notes(view)


def _aids(view: View) -> Iterator[Note]:
    if view.tricks and view.legal:
        text = _("You are free to try another card than the one suggested: Undo takes it back.")
        yield Note(Topic.UNDO, text, fixture=Fixture.UNDO)
        text = _("There is no need to remember what has been played: it is all laid out here.")
        yield Note(Topic.MEMORY, text, fixture=Fixture.MEMORY)


def _advice(view: View) -> Note:
    move = heuristics.casual(view)
    cards = (move.card,) if isinstance(move, Play) else move.cards if isinstance(move, Discard) else ()
    return Note(Topic.ADVICE, sentence(reason_for(view, move)), cards, move=move)
