"""The rules of both games, a chapter to a page, with old rules, rulings and house rules told apart."""

from functools import partial

from game.rules.setup import Game
from game.scenes.scene import Scene, Stack
from game.table.geometry import Box, Pose
from game.ui.cards import Face
from game.ui.intents import Intent, Key, Scroll
from game.ui.painter import Painter
from game.ui.panels import Panel
from game.ui.theme import ASIDE, BODY, BOTTLE_GREEN, CRIMSON, OLD_BRASS, STRONG, TITLE, Style
from game.ui.widgets import Button, Tab, Widget
from game.words.language import _
from game.words.names import game_name
from game.words.rulebook import Chapter, chapters

_GAP = 7
_CAPTION = 24


class RuleBook(Scene):
    overlay = True

    def __init__(self, stack: Stack, game: Game, page: int = 0) -> None:
        super().__init__(stack, "close")
        self.game, self.page = game, page

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 900, 560)

    def widgets(self) -> list[Widget]:
        margin = Box(self._box.x + 24, self._box.y, 236, self._box.height)
        games = [
            Tab(game, game_name(game), box, partial(self._turn_to, game, 0), current=game is self.game)
            for game, box in zip(Game, margin.strip(24, 32).columns(2, 4), strict=True)
        ]
        pages = [
            Tab(
                f"page {page}",
                chapter.title,
                margin.inset(30, 0).strip(74 + page * 33, 29),
                partial(self._turn_to, self.game, page),
                current=page == self.page,
            )
            for page, chapter in enumerate(chapters(self.game))
        ]
        return [*games, *pages, Button("close", _("Close"), margin.inset(40, 0).strip(-60, 36), self.leave)]

    def handle(self, intent: Intent) -> None:
        if intent is Key.RULES:
            self.leave()
        elif isinstance(intent, Scroll) or intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            onward = intent.notches > 0 if isinstance(intent, Scroll) else intent is Key.PAGE_DOWN
            self.page = min(max(self.page + (1 if onward else -1), 0), len(chapters(self.game)) - 1)
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        box, chapter = self._box, chapters(self.game)[self.page]
        painter.panel(Panel.PAPER, box)
        painter.fill(Box(box.x + 24, box.y + 64, 236, 0.8), OLD_BRASS)
        painter.fill(Box(box.x + 278, box.y + 24, 0.8, box.height - 48), OLD_BRASS)
        for place, card in enumerate(chapter.cards):
            across = place - (len(chapter.cards) - 1) / 2
            pose = Pose(
                box.x + 142 + across * (46 if len(chapter.cards) > 2 else 84),
                box.y + 366 + abs(across) * 5,
                132,
                across * 8,
            )
            painter.card(Face(self.game, card), pose)
        page = Box(box.x + 304, box.y + 20, box.width - 336, box.height - 44)
        painter.text(chapter.title, TITLE, page.strip(0, 40), "left")
        _paint_chapter(painter, chapter, page.strip(44, page.height - 44))

    def _turn_to(self, game: Game, page: int) -> None:
        self.game, self.page = game, page


def _paint_chapter(painter: Painter, chapter: Chapter, page: Box) -> None:
    sections = [
        section
        for section in (
            (_("The old rules"), OLD_BRASS, chapter.rules),
            (_("Our rulings, where the old rules are silent"), CRIMSON, chapter.rulings),
            (_("House rules, off unless you choose them"), BOTTLE_GREEN, chapter.house_rules),
        )
        if section[2]
    ]
    column = Box(page.x + 14, page.y, page.width - 14, page.height)

    def height(paragraphs: tuple[str, ...], style: Style) -> float:
        return _CAPTION + sum(painter.height_of(text, style, column.width) + _GAP for text in paragraphs)

    style = BODY.sized(18)
    while sum(height(texts, style) + 10 for _title, _colour, texts in sections) > page.height:
        style = style.sized(style.size - 0.5)
    top = 0.0
    for title, colour, paragraphs in sections:
        painter.fill(Box(page.x, page.y + top + 3, 3, height(paragraphs, style) - _GAP - 3), colour)
        painter.text(
            title,
            STRONG.inked(ASIDE.colour if colour == OLD_BRASS else colour),
            column.strip(top, 20),
            "left",
        )
        top += _CAPTION
        for text in paragraphs:
            block = column.strip(top, painter.height_of(text, style, column.width))
            painter.paragraph(text, style, block, "left")
            top += block.height + _GAP
        top += 10
