"""The casebook's Deals tab: the deals of the day, and a field for a deal code."""

from dataclasses import dataclass
from functools import partial

from game.games import Game
from game.match import deal_code
from game.match.deal_code import GAMES_WITH_CODES, DealCodeError, Deals
from game.scenes.casebook import texts
from game.scenes.casebook.game_list import GameList, ListedGame
from game.scenes.casebook.game_opener import GameOpener
from game.scenes.casebook.page import CasebookPage
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.table.geometry import CARD_RATIO, Box
from game.ui.platform import clipboard
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BODY, CRIMSON, FADED, INK, IVORY, OLD_BRASS, STRONG, TITLE
from game.ui.table.lid import paint_lid
from game.ui.widgets.fields import TextField
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, Highlight, Widget, focus_ring
from game.words.language import _
from game.words.names import game_name

_LONGEST_CODE = 54
_SHORTEST_CODE = 9
_LID_WIDTH = 124


@dataclass(kw_only=True)
class CodeField(TextField):
    shows_label = False

    @property
    def spoken(self) -> tuple[str, ...]:
        return (self.label, " ".join(self.text), self.note)

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        painter.fill(self.box, IVORY if self.editing or highlight is not Highlight.NONE else "#fdf6e390", 5.5)
        painter.outline(self.box, OLD_BRASS, 5.5)
        line, text = self.box.inset(12, 8), deal_code.grouped(self.text)
        style = STRONG.sized(28 if len(text) < 20 else 16 if len(text) < 40 else 9)
        if self.editing:
            focus_ring(painter, self.box)
            x = line.centre[0] + min(painter.width_of(text, style), line.width) / 2
            painter.fill(Box(x, line.y, 1.5, line.height), CRIMSON)
        elif not text:
            painter.text(self.placeholder, ASIDE.sized(18).inked(FADED), line)
        painter.text(text, style, line)


class DealsPage(CasebookPage):
    def __init__(
        self, stack: Stack, preferences: Preferences, game_list: GameList, focus: Focus, opener: GameOpener
    ) -> None:
        super().__init__(stack, preferences, game_list, focus)
        self._opener, self._typed = opener, ""
        self._submitted = False
        self._attempts: dict[tuple[Game, str], ListedGame | None] = {}
        self._searched: list[ListedGame] | None = None

    def enter(self, text: str) -> None:
        """Puts a pasted code into the field, where it can be checked or corrected."""
        try:
            text = deal_code.write(deal_code.read(text))
        except DealCodeError:
            self.focus.key = "code"
        else:
            self.focus.key = "deal"
        self._type(text)
        self._submitted = True

    def widgets(self) -> list[Widget]:
        page, (deals, meaning) = self.right, self._parse_code()
        field = CodeField(
            "code",
            _("Deal code"),
            page.strip(112, 48),
            self._deal,
            note=meaning,
            text=self._typed,
            placeholder=_("Type or paste a deal code"),
            change=self._type,
            editing=self.focus.key == "code",
        )
        deal = page.strip(238, 38).inset(120, 0)
        paste = _("Open the deal code or the record that is on the clipboard.")
        return [
            *(self._daily_button(game) for game in GAMES_WITH_CODES),
            field,
            Button("deal", _("Deal"), deal, self._deal, bool(deals), meaning, main=True),
            Button("paste", _("Paste"), page.strip(-40, 36).inset(120, 0), self._paste, note=paste),
        ]

    def paint(self, painter: Painter) -> None:
        left, right = self.left, self.right
        for page, title, subtitle in (
            (left, _("Deal of the day"), texts.day_name(texts.today())),
            (right, _("A friend’s deals"), _("Every game has a code to pass on.")),
        ):
            painter.text(title, TITLE, page.strip(0, 36))
            painter.text(subtitle, ASIDE, page.strip(37, 20))
            painter.fill(page.strip(65, 0.8), OLD_BRASS)
        painter.text(_("Everyone who plays today gets the same cards."), BODY, left.strip(76, 24))
        for game in GAMES_WITH_CODES:
            column = self._column(game)
            width = min(_LID_WIDTH, column.width)
            paint_lid(painter, game, Box.around(column.strip(114, 172).centre, width, width * CARD_RATIO))
            code = deal_code.write(deal_code.of_the_day(game, texts.today()))
            painter.text(code, STRONG.sized(18), column.strip(306, 26))
            painter.paragraph(self._status_of(game), ASIDE, column.strip(334, 48))
        painter.text(_("A code gives you the same table, seat and cards."), BODY, right.strip(76, 24))
        deals, meaning = self._parse_code()
        painter.paragraph(meaning, STRONG.inked(INK if deals else CRIMSON), right.strip(168, 64))
        painter.fill(right.strip(296, 0.8), OLD_BRASS)
        text = _("A record holds a whole game, move by move. Paste one, or drop its file on the window.")
        painter.paragraph(text, BODY, right.strip(306, 76).inset(16, 0))

    def _column(self, game: Game) -> Box:
        return self.left.columns(len(GAMES_WITH_CODES), 20)[GAMES_WITH_CODES.index(game)]

    def _attempt(self, game: Game) -> ListedGame | None:
        """Returns the latest saved game that has today's deals."""
        deals = deal_code.of_the_day(game, texts.today())
        if self._searched is not self.game_list.entries:
            self._searched, self._attempts = self.game_list.entries, {}
        if (game, deals.seed) not in self._attempts:
            wanted = (game, deals.seed, "daily")
            self._attempts[game, deals.seed] = next(
                (
                    entry
                    for entry in self.game_list.entries
                    if (it := entry.summary) and (it.game, it.seed, it.origin) == wanted
                ),
                None,
            )
        return self._attempts[game, deals.seed]

    def _status_of(self, game: Game) -> str:
        if (entry := self._attempt(game)) and entry.summary:
            return _("Your game today: {result}").format(result=texts.result(entry.summary))
        return texts.opponents_name(self.preferences.settings.tables[game].level)

    def _daily_button(self, game: Game) -> Button:
        entry, deals = self._attempt(game), deal_code.of_the_day(game, texts.today())
        label, action = _("Deal"), partial(self._opener.deal, deals, "daily")
        note = texts.deals_described(deals)
        if entry and entry.summary and entry.summary.finished:
            label = _("Play again")
            note = _("You have played today’s {game}, so another try will not count.").format(
                game=game_name(game)
            )
        elif entry:
            label, action = _("Resume"), partial(self.game_list.resume, entry.name)
        box = self._column(game).strip(-40, 36).inset(16, 0)
        return Button(f"daily {game}", label, box, action, note=note, main=True)

    def _type(self, text: str) -> None:
        self._typed = "".join(filter(str.isalnum, deal_code.tidied(text)))[:_LONGEST_CODE]
        self._submitted = False

    def _parse_code(self) -> tuple[Deals | None, str]:
        """Returns the typed code's deals and a message. An incomplete code has no error yet."""
        try:
            deals = deal_code.read(self._typed)
        except DealCodeError as error:
            whole = len(self._typed) >= _SHORTEST_CODE and not len(self._typed) % 3
            return None, str(error) if whole or self._submitted else ""
        return deals, texts.deals_described(deals)

    def _deal(self) -> None:
        self._submitted = True
        if deals := self._parse_code()[0]:
            self._opener.deal(deals, "code")

    def _paste(self) -> None:
        self._opener.open_text(clipboard.read(), self.enter)
