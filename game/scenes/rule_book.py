"""The rules of both games, a chapter to a page, with old rules, rulings and house rules told apart."""

from game.scenes.book import Book, Page
from game.ui.intents import Intent, Key
from game.ui.pages import Section
from game.ui.theme import BOTTLE_GREEN, CRIMSON, OLD_BRASS
from game.words.language import _
from game.words.rulebook import chapters


class RuleBook(Book):
    def pages(self) -> list[Page]:
        return [
            Page(
                chapter.title,
                chapter.cards,
                (
                    Section(_("The old rules"), OLD_BRASS, chapter.rules),
                    Section(_("Our rulings, where the old rules are silent"), CRIMSON, chapter.rulings),
                    Section(_("House rules, off unless you choose them"), BOTTLE_GREEN, chapter.house_rules),
                ),
            )
            for chapter in chapters(self.game)
        ]

    def handle(self, intent: Intent) -> None:
        if intent is Key.RULES:
            self.leave()
        else:
            super().handle(intent)
