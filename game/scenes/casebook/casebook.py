"""The casebook: a leather-bound book that lies open at its games, its statistics or its deals."""

from dataclasses import dataclass
from functools import partial

from game.rules.setup import Game
from game.scenes.casebook.deals_page import DealsPage
from game.scenes.casebook.games_page import GamesPage
from game.scenes.casebook.page import Page, cover
from game.scenes.casebook.shelf import Shelf
from game.scenes.casebook.stationery import paint_book
from game.scenes.casebook.statistics_page import StatisticsPage
from game.scenes.parlour import Parlour
from game.scenes.scene import Scene
from game.table.geometry import Box
from game.ui.intents import Intent, Press
from game.ui.keyboard import Key
from game.ui.notices import paint_table
from game.ui.painter import Painter
from game.ui.panels import Panel
from game.ui.theme import ASIDE, BRASS, CREAM, CRIMSON, STRONG
from game.ui.widgets import Attention, Button, Widget, focus_ring
from game.words.language import N_, _

_TABS = {"games": N_("Games"), "statistics": N_("Statistics"), "deals": N_("Deals")}


@dataclass
class ThumbTab(Button):
    current: bool = False

    def paint(self, painter: Painter, attention: Attention) -> None:
        if not self.current:
            return super().paint(painter, attention)
        painter.panel(Panel.PAPER, self.box.inset(0, -2))
        painter.text(self.label, STRONG.sized(self.size).inked(CRIMSON), self.box.inset(6, 4))
        return focus_ring(painter, self.box) if attention is Attention.FOCUSED else None


class Casebook(Scene):
    def __init__(self, parlour: Parlour, daily: Game | None = None) -> None:
        """With `daily`, it opens at that game's deal of the day."""
        super().__init__(parlour.stack)
        self.shelf = Shelf(parlour)
        self.games = GamesPage(parlour, self.shelf, self.focus)
        self.deals = DealsPage(parlour, self.shelf, self.focus)
        self._pages: dict[str, Page] = {
            "games": self.games,
            "statistics": StatisticsPage(parlour, self.shelf, self.focus),
            "deals": self.deals,
        }
        self.tab = "deals" if daily else "games"
        self.focus.key = f"daily {daily}" if daily else "cases" if self.shelf.cases else "games"

    @property
    def page(self) -> Page:
        return self._pages[self.tab]

    @property
    def title(self) -> str:
        return self.shelf.news or _("The casebook: {page}").format(page=_(_TABS[self.tab]))

    @property
    def lively(self) -> bool:
        return bool(self.shelf.index.unread)

    @property
    def progress(self) -> str:
        index = self.shelf.index
        text = _("Reading your games: {done} of {total}.")
        # In tens, so that each frame does not set a new line of type.
        return (
            text.format(done=(index.total - index.unread) // 10 * 10, total=index.total)
            if index.unread
            else ""
        )

    def widgets(self) -> list[Widget]:
        head = cover(self.stack.screen).inset(14, 0).strip(10, 31)
        tabs = [
            ThumbTab(key, _(label), box, partial(setattr, self, "tab", key), current=key == self.tab)
            for (key, label), box in zip(_TABS.items(), head._replace(width=444).columns(3, 8), strict=True)
        ]
        back = Button("back", _("Back"), head._replace(x=head.right - 120, width=120), self.leave)
        return [*tabs, *self.page.widgets(), back]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Key | Press):
            self.shelf.news = ""
        self.page.follow(intent)
        super().handle(intent)

    def cancel_gesture(self, *, restore: bool) -> None:
        self.page.cancel_gesture(restore=restore)

    def update(self, seconds: float) -> bool:
        if not self.shelf.index.unread:
            return False
        before = (self.progress, self.shelf.cases)
        self.shelf.fill()
        return self.progress != before[0] or self.shelf.cases is not before[1]

    def paint(self, painter: Painter) -> None:
        paint_table(painter, Game.LOST_HEIR, _("The casebook"))
        paint_book(painter)
        self.page.paint(painter)
        self._paint_foot(painter, cover(painter.screen).inset(24, 0).strip(-33, 26))

    def leave(self) -> None:
        self.shelf.index.save()
        super().leave()

    def uncovered(self) -> None:
        self.shelf.refresh()

    def _paint_foot(self, painter: Painter, foot: Box) -> None:
        if self.shelf.news:
            painter.text(self.shelf.news, STRONG.sized(16).inked(CREAM), foot)
        elif self.progress:
            words, bar = foot.columns(2, 24)
            bar, index = bar.inset(0, 9)._replace(width=300), self.shelf.index
            painter.text(self.progress, STRONG.sized(16).inked(CREAM), words, "right")
            painter.fill(bar, "#00000070", 4)
            painter.fill(bar._replace(width=max(bar.width * (1 - index.unread / index.total), 8)), BRASS, 4)
        elif isinstance(attended := self.focus.attended(self.widgets()), Button):
            painter.text(attended.note, ASIDE.sized(16).inked(CREAM), foot)
