"""The casebook's Company tab: the player's record with and against each of the opponents."""

from game.games import Game
from game.rules.characters import Character
from game.scenes.casebook import texts
from game.scenes.casebook.game_list import GameList
from game.scenes.casebook.page import CasebookPage, assisted_filter
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.storage.statistics import Acquaintance, Tally, acquaintances
from game.storage.summary import GameSummary
from game.table.geometry import Box
from game.ui.platform.intents import Intent
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BODY, CRIMSON, FADED, HEADING, OLD_BRASS, STRONG, TITLE
from game.ui.table.plates import paint_portrait
from game.ui.widgets.focus import Focus
from game.ui.widgets.scroll_list import ScrollList, ScrollPosition
from game.ui.widgets.widget import Widget
from game.words.introductions import habit_of, who_is
from game.words.language import _
from game.words.names import game_name
from game.words.players import NAMES

_CHARACTERS = tuple(Character)
_FIGURES_WIDTH = 208


class CompanyPage(CasebookPage):
    def __init__(self, stack: Stack, preferences: Preferences, game_list: GameList, focus: Focus) -> None:
        super().__init__(stack, preferences, game_list, focus)
        self._unassisted = False
        self._place = ScrollPosition()
        self._records: dict[tuple[Character, Game | None], Acquaintance] = {}
        self._tallied: list[GameSummary] | None = None

    def record(self, character: Character, game: Game | None = None) -> Acquaintance:
        if self._tallied is not self.game_list.counted:
            self._tallied = self.game_list.counted
            counted = (each for each in self._tallied if not (self._unassisted and each.assisted))
            self._records = acquaintances(counted)
        return self._records[character, game]

    def widgets(self) -> list[Widget]:
        return [assisted_filter(self.left, self._count, unassisted=self._unassisted), self._list_widget()]

    def follow(self, intent: Intent) -> None:
        self._list_widget().follow(intent)

    def paint(self, painter: Painter) -> None:
        for title, box in zip(
            _headings(), _figure_columns(self.left.strip(42, 22).inset(11, 0)), strict=True
        ):
            painter.text(title, ASIDE.sized(14), box, "right")
        painter.fill(self.left.strip(65, 0.8), OLD_BRASS)
        character, page = _CHARACTERS[self._place.chosen], self.right
        paint_portrait(painter, character, Box(page.x, page.y, 136, 170))
        words = Box(page.x + 150, page.y, page.width - 150, 170)
        painter.text(NAMES[character], TITLE, words.strip(28, 38))
        painter.paragraph(who_is(character), ASIDE.sized(17), words.strip(68, 72))
        height = (page.height - 180) / len(Game)
        for place, game in enumerate(Game):
            box = page.strip(180 + height * place, height)
            painter.fill(box.strip(0, 0.8), OLD_BRASS)
            painter.text(game_name(game), HEADING, box.strip(6, 26))
            painter.paragraph(habit_of(character, game), STRONG.inked(CRIMSON), box.strip(32, 42))
            painter.paragraph(_described(self.record(character, game)), BODY, box.strip(74, height - 78))

    def _count(self, place: int) -> None:
        self._unassisted, self._tallied = bool(place), None

    def _list_widget(self) -> ScrollList:
        character = _CHARACTERS[self._place.chosen]
        games = (
            f"{game_name(game)}. {habit_of(character, game)} {_described(self.record(character, game))}"
            for game in Game
        )
        return ScrollList(
            "opponents",
            _("The company"),
            self.left.strip(68, 363),
            note=texts.listed(NAMES[character], who_is(character), *games),
            place=self._place,
            count=len(_CHARACTERS),
            shown=len(_CHARACTERS),
            focus=self.focus,
            paint_line=self._paint_line,
        )

    def _paint_line(self, painter: Painter, line: int, box: Box) -> None:
        character = _CHARACTERS[line]
        paint_portrait(painter, character, Box(box.x, box.y + 1, 24, 30))
        name = Box(box.x + 32, box.y, box.width - _FIGURES_WIDTH - 32, box.height)
        painter.text(NAMES[character], STRONG.sized(16), name, "left")
        for tally, column in zip(self.record(character), _figure_columns(box), strict=True):
            figures = _won_of(tally) if tally.played else "–"
            painter.text(figures, BODY if tally.played else BODY.inked(FADED), column, "right")


def _headings() -> tuple[str, str]:
    return _("Won with"), _("Won against")


def _figure_columns(line: Box) -> list[Box]:
    return Box(line.right - _FIGURES_WIDTH, line.y, _FIGURES_WIDTH, line.height).columns(2, 4)


def _won_of(tally: Tally) -> str:
    return _("{won} of {played}").format(won=tally.won, played=tally.played)


def _described(record: Acquaintance) -> str:
    wordings = (
        _("As partners, you have won {games} ({share})."),
        _("As rivals, you have won {games} ({share})."),
    )
    lines = [
        wording.format(games=_won_of(tally), share=texts.percent(tally.share))
        for wording, tally in zip(wordings, record, strict=True)
        if tally.played
    ]
    return "\n".join(lines) or _("No game together counts yet.")
