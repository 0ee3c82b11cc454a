"""Every saved game on the left leaf, and the chosen one with what can be done to it on the right."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import localtime

from game.games import Game
from game.match.record import Record, RecordError
from game.scenes.casebook import case_sheet, share, texts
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


def _is_of(game: Game, case: ListedGame) -> bool:
    return case.summary is not None and case.summary.game is game


_KINDS: dict[str, Callable[[ListedGame], object]] = {
    N_("All games"): lambda _case: True,
    N_("Unfinished games"): lambda case: case.summary and not case.summary.finished,
    N_("Finished games"): lambda case: case.summary and case.summary.finished,
    **{texts_of(game).name: partial(_is_of, game) for game in Game},
    N_("Damaged records"): lambda case: not case.summary,
}
_Month = tuple[int, int]


class GamesPage(CasebookPage):
    def __init__(self, stack: Stack, preferences: Preferences, game_list: GameList, focus: Focus) -> None:
        super().__init__(stack, preferences, game_list, focus)
        self._kind = next(iter(_KINDS))
        self._month: _Month | None = None
        self._months: list[_Month | None] = [None]
        self._place = ScrollPosition()
        self._cases: list[ListedGame] = []
        self._sifted: list[ListedGame] | None = None
        self._open: tuple[ListedGame, case_sheet.CaseSheet] | None = None

    @property
    def cases(self) -> list[ListedGame]:
        """Those that pass the filters."""
        if self._sifted is not self.game_list.cases:
            self._sift()
        return self._cases

    @property
    def chosen(self) -> ListedGame | None:
        return self.cases[self._place.chosen] if self.cases else None

    def widgets(self) -> list[Widget]:
        roll, (kinds, months) = self._list_widget(), self.left.strip(2, 31).columns(2, 12)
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
            roll,
        ]
        return widgets + self._buttons() if self.cases or self.game_list.can_undo else widgets

    def follow(self, intent: Intent) -> None:
        if intent is Key.UNDO and self.game_list.can_undo:
            self._undo()
        self._list_widget().follow(intent)

    def cancel_gesture(self, *, restore: bool) -> None:
        self._place.end_drag(restore=restore)

    def paint(self, painter: Painter) -> None:
        if case := self.chosen:
            self._sheet(case).paint(painter, self.right.strip(0, 340))
        elif not self.game_list.index.unread:
            empty = _("Every game that you play is kept here, to resume, replay or share.")
            text = _("There are no such games.") if self.game_list.cases else empty
            painter.paragraph(text, ASIDE.sized(18), self.left.inset(50, 0))
            self.paint_idle_player(painter)

    def _list_widget(self) -> ScrollList:
        case = self.chosen
        return ScrollList(
            "cases",
            _("Game {number} of {count}").format(number=self._place.chosen + 1, count=len(self.cases)),
            self.left.strip(44, 384),
            self._go_to_buttons,
            enabled=bool(case),
            note=self._sheet(case).spoken if case else "",
            place=self._place,
            count=len(self.cases),
            shown=8,
            focus=self.focus,
            paint_line=self._paint_line,
        )

    def _buttons(self) -> list[Widget]:
        case = self.chosen
        name, summary = (case.name, case.summary) if case else ("", None)
        sheet = self._sheet(case) if case else None
        unfinished = bool(summary and not summary.finished)
        resume, review = partial(self.game_list.resume, name), partial(self.game_list.review, name)
        code, record = (partial(self._copy, name, copy) for copy in (share.copy_code, share.copy_record))
        review_note = _("Replay the finished rounds with every hand face up, and see your decisions judged.")
        delete = partial(self._delete, name)
        offers: list[tuple[str, str, Callable[[], object], object, str]] = [
            ("resume", _("Resume"), resume, unfinished, _("Go back to this table.")),
            ("replay", _("Review"), review, summary and summary.rounds, review_note),
            ("delete", _("Delete"), delete, case, _("Take this game out of the casebook.")),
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
        case_sheet.paint_line(painter, self.cases[line], box)

    def _sheet(self, case: ListedGame) -> case_sheet.CaseSheet:
        """Only the chosen game is ever replayed in full."""
        if not self._open or self._open[0] != case:
            match, damage = None, self.game_list.index.damaged.get(case.name)
            with suppress(RecordError):
                match = read_record(self.game_list.folder / case.name) if case.summary else None
            error_text, portrait = damage.error_text if damage else "", self.preferences.settings.portrait
            self._open = case, case_sheet.CaseSheet(case, match, error_text, portrait)
        return self._open[1]

    def _filter(self, kind: str, month: _Month | None) -> None:
        self._kind, self._month = kind, month
        self._place, self._cases, self._sifted = ScrollPosition(), [], None

    def _sift(self) -> None:
        """The chosen game stays chosen, and where it was on the leaf, while others arrive around it."""
        place, self._sifted = self._place, self.game_list.cases
        chosen = self._cases[place.chosen].name if self._cases and place.chosen else None
        months = [localtime(case.begun)[:2] for case in self._sifted]
        self._months = [None, *dict.fromkeys(months)]
        self._month = self._month if self._month in self._months else None
        self._cases = [
            case
            for case, month in zip(self._sifted, months, strict=True)
            if _KINDS[self._kind](case) and self._month in (None, month)
        ]
        nearest = max(min(place.chosen, len(self._cases) - 1), 0)
        line = next((line for line, case in enumerate(self._cases) if case.name == chosen), nearest)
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
            if all(case.name != name for case in self.cases):
                self._filter(next(iter(_KINDS)), None)
            self._list_widget().choose(next((n for n, case in enumerate(self.cases) if case.name == name), 0))
            self.focus.key = "cases"
