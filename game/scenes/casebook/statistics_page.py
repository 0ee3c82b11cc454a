"""The casebook's Statistics tab: a list of results, and the selected line's streaks and trend."""

from game.scenes.casebook import texts
from game.scenes.casebook.game_list import GameList
from game.scenes.casebook.page import CasebookPage, assisted_filter
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.storage.statistics import Category, Tally, breakdown
from game.storage.summary import GameSummary
from game.table.geometry import Box
from game.ui.platform.intents import Intent
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BODY, BOTTLE_GREEN, CRIMSON, HEADING, OLD_BRASS, SEPIA, STRONG, TITLE
from game.ui.widgets.focus import Focus
from game.ui.widgets.scroll_list import ScrollList, ScrollPosition
from game.ui.widgets.widget import Widget
from game.words.language import _, ngettext, pgettext
from game.words.names import game_name

_LINES_SHOWN = 12
_FIGURES_WIDTH = 180
_CAPTION = ASIDE.sized(14)


class StatisticsPage(CasebookPage):
    def __init__(self, stack: Stack, preferences: Preferences, game_list: GameList, focus: Focus) -> None:
        super().__init__(stack, preferences, game_list, focus)
        self._unassisted = False
        self._place = ScrollPosition()
        self._lines: list[tuple[Category, Tally]] = []
        self._tallied: list[GameSummary] | None = None

    @property
    def lines(self) -> list[tuple[Category, Tally]]:
        if self._tallied is not self.game_list.counted:
            chosen = self._lines[self._place.chosen][0] if self._lines else None
            self._tallied = self.game_list.counted
            tallies = breakdown(game for game in self._tallied if not (self._unassisted and game.assisted))
            self._lines = list(tallies.items())
            self._place.chosen = list(tallies).index(chosen) if chosen in tallies else 0
        return self._lines

    def widgets(self) -> list[Widget]:
        return [assisted_filter(self.left, self._count, unassisted=self._unassisted), self._list_widget()]

    def follow(self, intent: Intent) -> None:
        self._list_widget().follow(intent)

    def cancel_gesture(self, *, restore: bool) -> None:
        self._place.end_drag(restore=restore)

    def paint(self, painter: Painter) -> None:
        if not self.lines:
            text = _("Finish a game, and your results by game, table and level will be set out here.")
            if self.game_list.counted:
                text = _("Undo or a hint was used in every game so far.")
            painter.paragraph(text, ASIDE.sized(18), self.left.inset(50, 0))
            self.paint_idle_player(painter)
            painter.paragraph(_what_counts(), ASIDE.sized(16), self.right.inset(50, 0).strip(286, 70))
            return
        head = self.left.strip(42, 22).inset(11, 0).moved(-18 * (len(self.lines) > _LINES_SHOWN), 0)
        for title, box in zip(
            (_("Played"), pgettext("games", "Won"), _("Rate")), _figure_columns(head), strict=True
        ):
            painter.text(title, _CAPTION, box, "right")
        painter.fill(self.left.strip(65, 0.8), OLD_BRASS)
        self._paint_tally(painter, self.right, *self.lines[self._place.chosen])

    def _count(self, place: int) -> None:
        self._unassisted, self._tallied = bool(place), None

    def _list_widget(self) -> ScrollList:
        lines = self.lines
        return ScrollList(
            "lines",
            _("Results"),
            self.left.strip(68, 360),
            enabled=bool(lines),
            note=_spoken(*lines[self._place.chosen]) if lines else "",
            place=self._place,
            count=len(lines),
            shown=_LINES_SHOWN,
            focus=self.focus,
            paint_line=self._paint_line,
        )

    def _paint_line(self, painter: Painter, line: int, box: Box) -> None:
        heading, tally = self.lines[line]
        indent = 14 if heading.players or heading.level else 0
        name = Box(box.x + indent, box.y, box.width - _FIGURES_WIDTH - indent + 14, box.height)
        painter.text(texts.heading_name(heading), BODY if indent else HEADING.sized(17), name, "left")
        figures = (str(tally.played), str(tally.won), texts.percent(tally.share))
        for figure, column in zip(figures, _figure_columns(box), strict=True):
            painter.text(figure, (BODY if indent else STRONG).sized(16), column, "right")

    def _paint_tally(self, painter: Painter, page: Box, heading: Category, tally: Tally) -> None:
        title, subtitle = _titles(heading)
        painter.text(title, TITLE, page.strip(0, 36))
        painter.text(texts.listed(subtitle, _played(tally)), ASIDE, page.strip(37, 20))
        painter.fill(page.strip(65, 0.8), OLD_BRASS)
        for (caption, figure), box in zip(_figures(tally), page.strip(74, 66).columns(3, 8), strict=True):
            painter.text(figure, STRONG.sized(36).inked(CRIMSON), box.strip(0, 44))
            painter.text(caption, ASIDE, box.strip(44, 20))
        _paint_trend(painter, page.strip(152, 190), tally)
        painter.paragraph(_form(tally), STRONG, page.strip(346, 40))
        painter.fill(page.strip(390, 0.8), OLD_BRASS)
        painter.paragraph(_what_counts(), _CAPTION, page.strip(394, 38))


def _paint_trend(painter: Painter, box: Box, tally: Tally) -> None:
    stretches = tally.trend
    length = stretches[0].played
    title = _("Wins in each {count} games, oldest first").format(count=length)
    painter.text(title if length > 1 else _("Your latest games, oldest first"), STRONG, box.strip(0, 20))
    chart = box.inset(8, 0).strip(30, box.height - 72)
    painter.fill(chart.inset(-8, 0), "#96763a18")
    columns = chart.columns(max(len(stretches), 6), 8)
    shift = (chart.right - columns[len(stretches) - 1].right) / 2
    for stretch, column in zip(stretches, columns, strict=False):
        height = max(chart.height * stretch.share, 2)
        painter.fill(column.moved(shift, 0).strip(-height, height), BOTTLE_GREEN if stretch.won else SEPIA)
        label = str(stretch.won) if length > 1 else _("Won") if stretch.won else "–"
        painter.text(
            label, STRONG.sized(14), Box(column.x + shift - 4, chart.bottom + 2, column.width + 8, 19)
        )
    level = chart.bottom - chart.height * tally.par
    for dash in chart.inset(-8, 0).columns(34, 5):
        painter.fill(Box(dash.x, level - 0.8, dash.width, 1.6), OLD_BRASS)
    par = _("The dashes mark an even share at these tables: {share}.")
    painter.text(par.format(share=texts.percent(tally.par)), _CAPTION, box.strip(-19, 18))


def _figure_columns(line: Box) -> list[Box]:
    return Box(line.right - _FIGURES_WIDTH, line.y, _FIGURES_WIDTH, line.height).columns(3, 4)


def _titles(heading: Category) -> tuple[str, str]:
    if heading.game and (heading.players or heading.level):
        return game_name(heading.game), texts.heading_name(heading)
    return texts.heading_name(heading), ""


def _played(tally: Tally) -> str:
    played = ngettext("{count} game", "{count} games", tally.played).format(count=tally.played)
    assisted = ngettext("{count} assisted", "{count} assisted", tally.assisted).format(count=tally.assisted)
    return texts.listed(played, assisted if tally.assisted else "")


def _figures(tally: Tally) -> list[tuple[str, str]]:
    return [
        (_("Games won"), texts.percent(tally.share)),
        (_("Winning streak"), str(tally.streak)),
        (_("Best streak"), str(tally.best_streak)),
    ]


def _form(tally: Tally) -> str:
    if not tally.form:
        return _("A trend needs ten finished games.")
    earlier, recent = tally.form
    text = _("You won {recent} of your last {count} games, and {earlier} of the {count} before.")
    return text.format(recent=recent.won, earlier=earlier.won, count=recent.played)


def _what_counts() -> str:
    return _("Guided, retried and pasted games do not count, and leaving a game is no loss.")


def _spoken(heading: Category, tally: Tally) -> str:
    figures = (f"{caption} {figure}" for caption, figure in _figures(tally))
    return texts.listed(*_titles(heading), _played(tally), *figures, _form(tally))
