"""The teacher chooses the notes of a guided round. It repeats a topic only after an undo."""

from collections.abc import Iterable, Iterator
from enum import Enum

from game.coach.lessons.lessons import Note, TableArea, Topic, lessons_of
from game.coach.reasons import Reason, cards_of, reason_for, sentences
from game.rules.moves import Move
from game.rules.view import View
from game.words.language import _

_MOST_AT_ONCE = 3


class Teacher:
    def __init__(self) -> None:
        self._told: dict[Enum, int] = {}
        """The length of the record when each topic was shown."""
        self._notes: list[Note] = []
        self._entries = 0

    @property
    def note(self) -> Note | None:
        return self._notes[0] if self._notes else None

    @property
    def has_more(self) -> bool:
        return len(self._notes) > 1

    @property
    def needs_hint(self) -> bool:
        """Whether the pupil has left the script, so that the last note must wait for the coach."""
        return any(note.topic is Topic.ADVICE and not note.move for note in self._notes)

    def pass_on(self, move: Move, reasons: Iterable[Reason]) -> None:
        """Make the coach's hint the last note."""
        self._notes[-1] = _suggestion(move, reasons)

    def consider(self, view: View, entries: int) -> None:
        """Choose the notes for a decision or a score sheet. A decision's last note suggests a move."""
        self._entries = entries
        self._told = {topic: when for topic, when in self._told.items() if when < entries}
        fresh: dict[Enum, Note] = {}
        for note in lessons_of(view.setup.game).notes(view):
            if note.topic not in self._told:
                fresh.setdefault(note.topic, note)
        # A note about Undo or the memory aid waits for a turn with nothing else to learn.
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
            self._told[self.note.topic] = self._entries


def _aids(view: View) -> Iterator[Note]:
    if view.tricks and view.legal:
        text = _("You are free to try another card than the one suggested: Undo takes it back.")
        yield Note(Topic.UNDO, text, area=TableArea.UNDO)
        text = _("There is no need to remember what has been played: this shows what is still out.")
        yield Note(Topic.MEMORY, text, area=TableArea.MEMORY)


def _advice(view: View) -> Note:
    if move := lessons_of(view.setup.game).scripted(view):
        return _suggestion(move, [reason_for(view, move)])
    return Note(Topic.ADVICE, _("Thinking about a hint…"))


def _suggestion(move: Move, reasons: Iterable[Reason]) -> Note:
    return Note(Topic.ADVICE, sentences(reasons), cards_of(move), move=move)
