"""The saved games as the casebook's pages see them, while the index fills and games come and go."""

from typing import NamedTuple

from game.match.match import Match
from game.match.record import RecordError
from game.scenes.casebook import texts
from game.scenes.dialog import Dialog
from game.scenes.navigation import Navigation
from game.scenes.saving import Saving
from game.scenes.scene import Stack
from game.storage import statistics
from game.storage.games import error_text, read_record
from game.storage.index import SummaryIndex
from game.storage.statistics import Eligibility
from game.storage.summary import GameSummary
from game.storage.trash import DeletedGame, Trash
from game.words.causes import cause
from game.words.language import _

_SHARE_READ_BETWEEN_LISTINGS = 0.2
"""Listing thousands of games takes a frame, so it is done less often as the list grows."""


class ListedGame(NamedTuple):
    name: str
    begun: float
    summary: GameSummary | None
    """None for a damaged record."""
    standing: Eligibility = Eligibility.NOT_PLAYED_HERE


class GameList:
    def __init__(self, stack: Stack, navigation: Navigation, saving: Saving) -> None:
        self._stack, self._navigation, self.folder = stack, navigation, saving.games.folder
        self._wastebasket = Trash(saving.folder / "deleted")
        self.index = SummaryIndex(saving.games)
        self.cases: list[ListedGame] = []
        """Newest first. It is replaced, never changed, so a page can tell when to look again."""
        self.counted: list[GameSummary] = []
        self.news = ""
        """What has just been done."""
        self._deleted: list[DeletedGame] = []
        self.index.read_some()
        self._list()

    @property
    def can_undo(self) -> bool:
        return bool(self._deleted)

    def fill(self) -> None:
        self.index.read_some()
        unlisted = self.index.total - self.index.unread - len(self.cases)
        if not self.index.unread or unlisted > len(self.cases) * _SHARE_READ_BETWEEN_LISTINGS:
            self._list()

    def refresh(self) -> None:
        if self.index.refresh():
            self.index.read_some()
            self._list()

    def read(self, name: str) -> Match | None:
        """As it is now, since another copy of the program may have played on. Any trouble is explained."""
        try:
            return read_record(self.folder / name)
        except RecordError as error:
            self._explain(_("A saved game cannot be opened"), error_text(name, error))
            return None

    def resume(self, name: str) -> None:
        if match := self.read(name):
            self.index.save()
            self._navigation.open_table(match, self.folder / name)

    def review(self, name: str) -> None:
        if match := self.read(name):
            self._navigation.open_review(match)

    def delete(self, name: str) -> None:
        try:
            self._deleted.append(self._wastebasket.take(self.folder / name, texts.today()))
        except OSError as error:
            self._explain(_("The game cannot be deleted"), _moving_failed(name, error))
        else:
            self.news = _("The game has been deleted. Undo brings it back.")
            self.refresh()

    def undo(self) -> str | None:
        """Returns the name of the game brought back."""
        deleted = self._deleted.pop()
        try:
            name = deleted.restore().name
        except OSError as error:
            if deleted.path.exists():
                self._deleted.append(deleted)
            self._explain(
                _("The game cannot be brought back"), _moving_failed(deleted.original_path.name, error)
            )
            return None
        self.news = _("The game is back in the casebook.")
        self.refresh()
        return name

    def _explain(self, title: str, text: str) -> None:
        self._stack.push(Dialog(self._stack, title, text))

    def _list(self) -> None:
        summaries = self.index.summaries
        eligibilities = statistics.eligibilities(summaries)
        self.counted = statistics.counted(summaries, eligibilities)
        cases = [
            ListedGame(name, summaries[name].begun, summaries[name], each)
            for name, each in eligibilities.items()
        ]
        cases += [ListedGame(name, damage.changed, None) for name, damage in self.index.damaged.items()]
        self.cases = sorted(cases, key=lambda case: (case.begun, case.name), reverse=True)


def _moving_failed(name: str, error: OSError) -> str:
    return _("{file} cannot be moved: {cause}.").format(file=name, cause=cause(error))
