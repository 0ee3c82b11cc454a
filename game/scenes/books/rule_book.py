"""The rule book: a chapter's rules on the left, and its worked examples on the right."""

from game.games import Game
from game.scenes.books.book import Book, BookPage, share_width
from game.scenes.books.examples import paint_examples
from game.table.geometry import Box
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BOTTLE_GREEN, CRIMSON, OLD_BRASS, TITLE
from game.ui.widgets.sections import Section, paint_sections
from game.words.language import _
from game.words.names import game_name
from game.words.rule_book import chapters, examples, usual_setup


class RuleBook(Book):
    size = 936, 584

    def pages(self) -> list[BookPage]:
        return [
            BookPage(
                chapter.title,
                (),
                (
                    Section(_("The old rules"), OLD_BRASS, chapter.rules),
                    Section(_("Our rulings, where the old rules are silent"), CRIMSON, chapter.rulings),
                    Section(_("House rules, off unless you choose them"), BOTTLE_GREEN, chapter.house_rules),
                ),
            )
            for chapter in chapters(self.game)
        ]

    @property
    def title(self) -> str:
        return "\n".join((super().title, *(example.described for example in examples(self.game)[self.page])))

    def handle(self, intent: Intent) -> None:
        if intent is Key.RULES:
            self.leave()
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        inner, page = self._box.inset(20, 0), self.pages()[self.page]
        painter.fill(inner.strip(55, 0.8), OLD_BRASS)
        painter.fill(Box(inner.x + 250, inner.y + 18, 0.8, 28), OLD_BRASS)
        text = Box(inner.x + 4, inner.y + 62, 452, inner.height - 74)
        painter.text(page.title, TITLE, text.strip(0, 38), "left")
        paint_sections(painter, page.sections, text.strip(42, text.height - 42))
        plate = Box(inner.right - 424, inner.y + 66, 424, inner.height - 84)
        paint_examples(painter, usual_setup(self.game), examples(self.game)[self.page], plate)

    def _tab_boxes(self) -> tuple[list[Box], list[Box], Box]:
        row = self._box.inset(20, 0).strip(16, 32)
        games = share_width(row._replace(width=244), list(map(game_name, Game)))
        pages = share_width(
            Box(row.x + 258, row.y, row.width - 350, row.height), [page.title for page in self.pages()]
        )
        return games, pages, Box(row.right - 86, row.y, 86, row.height)
