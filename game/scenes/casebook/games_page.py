"""The casebook's Games tab: the list of saved games, and the selected game's details."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import localtime

from game.games import Game
from game.match.record import Record, RecordError
from game.scenes.casebook import game_sheet, share, texts
from game.scenes.casebook.game_list import GameList, ListedGame
from game.scenes.casebook.page import CasebookPage, Filter
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.storage.games import read_record
from game.table.geometry import Box
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE
from game.ui.widgets.focus import Focus
from game.ui.widgets.scroll_list import ScrollList, ScrollPosition
from game.ui.widgets.widget import Button, Widget
from game.words.language import N_, _
from game.words.texts import texts_of


def _is_of(game: Game, entry: ListedGame) -> bool:
    return entry.summary is not None and entry.summary.game is game


_KINDS: dict[str, Callable[[ListedGame], object]] = {
    N_("All games"): lambda _entry: True,
    N_("Unfinished games"): lambda entry: entry.summary and not entry.summary.finished,
    N_("Finished games"): lambda entry: entry.summary and entry.summary.finished,
    **{texts_of(game).name: partial(_is_of, game) for game in Game},
    N_("Damaged records"): lambda entry: not entry.summary,
}
_Month = tuple[int, int]


class GamesPage(CasebookPage):
    def __init__(self, stack: Stack, preferences: Preferences, game_list: GameList, focus: Focus) -> None:
        super().__init__(stack, preferences, game_list, focus)
        self._kind = next(iter(_KINDS))
        self._month: _Month | None = None
        self._months: list[_Month | None] = [None]
        self._place = ScrollPosition()
        self._entries: list[ListedGame] = []
        self._filtered_from: list[ListedGame] | None = None
        self._open: tuple[ListedGame, game_sheet.GameSheet] | None = None

    @property
    def entries(self) -> list[ListedGame]:
        """The games that pass the filters."""
        if self._filtered_from is not self.game_list.entries:
            self._apply_filters()
        return self._entries

    @property
    def chosen(self) -> ListedGame | None:
        return self.entries[self._place.chosen] if self.entries else None

    def widgets(self) -> list[Widget]:
        scroll_list, (kinds, months) = self._list_widget(), self.left.strip(2, 31).columns(2, 12)
        widgets: list[Widget] = [
            Filter(
                "kind",
                _("Games shown"),
                kinds,
                values=[_(kind) for kind in _KINDS],
                chosen=list(_KINDS).index(self._kind),
                choose=lambda place: self._filter(list(_KINDS)[place], self._month),
            ),
            Filter(
                "month",
                _("Month shown"),
                months,
                values=[texts.month_name(*each) if each else _("Every month") for each in self._months],
                chosen=self._months.index(self._month),
                choose=lambda place: self._filter(self._kind, self._months[place]),
            ),
            scroll_list,
        ]
        return widgets + self._buttons() if self.entries or self.game_list.can_undo else widgets

    def follow(self, intent: Intent) -> None:
        if intent is Key.UNDO and self.game_list.can_undo:
            self._undo()
        self._list_widget().follow(intent)

    def cancel_gesture(self, *, restore: bool) -> None:
        self._place.end_drag(restore=restore)

    def paint(self, painter: Painter) -> None:
        if entry := self.chosen:
            self._sheet(entry).paint(painter, self.right.strip(0, 340))
        elif not self.game_list.index.unread:
            empty = _("Every game that you play is kept here, to resume, replay or share.")
            text = _("There are no such games.") if self.game_list.entries else empty
            painter.paragraph(text, ASIDE.sized(18), self.left.inset(50, 0))
            self.paint_idle_player(painter)

    def _list_widget(self) -> ScrollList:
        entry = self.chosen
        return ScrollList(
            "cases",
            _("Game {number} of {count}").format(number=self._place.chosen + 1, count=len(self.entries)),
            self.left.strip(44, 384),
            self._go_to_buttons,
            enabled=bool(entry),
            note=self._sheet(entry).spoken if entry else "",
            place=self._place,
            count=len(self.entries),
            shown=8,
            focus=self.focus,
            paint_line=self._paint_line,
        )

    def _buttons(self) -> list[Widget]:
        entry = self.chosen
        name, summary = (entry.name, entry.summary) if entry else ("", None)
        sheet = self._sheet(entry) if entry else None
        unfinished = bool(summary and not summary.finished)
        resume, review = partial(self.game_list.resume, name), partial(self.game_list.review, name)
        code, record = (partial(self._copy, name, copy) for copy in (share.copy_code, share.copy_record))
        review_note = _("Replay the finished rounds with every hand face up, and see your decisions judged.")
        delete = partial(self._delete, name)
        offers: list[tuple[str, str, Callable[[], object], object, str]] = [
            ("resume", _("Resume"), resume, unfinished, _("Go back to this table.")),
            ("replay", _("Review"), review, summary and summary.rounds, review_note),
            ("delete", _("Delete"), delete, entry, _("Take this game out of the casebook.")),
            ("copy code", _("Copy code"), code, sheet and sheet.code, share.code_meaning()),
            ("copy record", _("Copy record"), record, summary, share.record_meaning()),
            ("undo", _("Undo"), self._undo, self.game_list.can_undo, _("Bring back the game deleted last.")),
        ]
        boxes = [box for down in (-80, -36) for box in self.right.strip(down, 35).columns(3, 10)]
        main = "resume" if unfinished else "replay"
        return [
            Button(
                key, label, box, action, bool(enabled), note, main=key == main, size=16, once=key == "delete"
            )
            for (key, label, action, enabled, note), box in zip(offers, boxes, strict=True)
        ]

    def _go_to_buttons(self) -> None:
        self.focus.show(next(button.key for button in self._buttons() if button.enabled))

    def _paint_line(self, painter: Painter, line: int, box: Box) -> None:
        game_sheet.paint_line(painter, self.entries[line], box)

    def _sheet(self, entry: ListedGame) -> game_sheet.GameSheet:
        """Returns the selected game's sheet, which is cached because it replays the record."""
        if not self._open or self._open[0] != entry:
            match, damage = None, self.game_list.index.damaged.get(entry.name)
            with suppress(RecordError):
                match = read_record(self.game_list.folder / entry.name) if entry.summary else None
            error_text, portrait = damage.error_text if damage else "", self.preferences.settings.portrait
            self._open = entry, game_sheet.GameSheet(entry, match, error_text, portrait)
        return self._open[1]

    def _filter(self, kind: str, month: _Month | None) -> None:
        self._kind, self._month = kind, month
        self._place, self._entries, self._filtered_from = ScrollPosition(), [], None

    def _apply_filters(self) -> None:
        """Filters the list again, keeping the selected game selected and in the same row."""
        place, self._filtered_from = self._place, self.game_list.entries
        chosen = self._entries[place.chosen].name if self._entries and place.chosen else None
        months = [localtime(entry.begun)[:2] for entry in self._filtered_from]
        self._months = [None, *dict.fromkeys(months)]
        self._month = self._month if self._month in self._months else None
        self._entries = [
            entry
            for entry, month in zip(self._filtered_from, months, strict=True)
            if _KINDS[self._kind](entry) and self._month in (None, month)
        ]
        nearest = max(min(place.chosen, len(self._entries) - 1), 0)
        line = next((line for line, entry in enumerate(self._entries) if entry.name == chosen), nearest)
        place.chosen, place.top = line, place.top + line - place.chosen

    def _copy(self, name: str, copy: Callable[[Record], str]) -> None:
        if match := self.game_list.read(name):
            self.game_list.news = copy(match.record)

    def _delete(self, name: str) -> None:
        self.game_list.delete(name)
        # A second Enter must not delete the next game as well.
        self.focus.key = "undo" if self.game_list.can_undo else self.focus.key

    def _undo(self) -> None:
        if name := self.game_list.undo():
            if all(entry.name != name for entry in self.entries):
                self._filter(next(iter(_KINDS)), None)
            self._list_widget().choose(
                next((n for n, entry in enumerate(self.entries) if entry.name == name), 0)
            )
            self.focus.key = "cases"
