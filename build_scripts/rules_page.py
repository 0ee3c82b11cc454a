"""Writes `docs/playing/rules.md` from the games' own rule books: `python -m build_scripts.rules_page`."""

import textwrap

from build_scripts.project import ROOT
from game.games import Game
from game.words.examples import Example
from game.words.names import card_name, game_name
from game.words.rule_book import chapters, examples

PAGE = ROOT / "docs" / "playing" / "rules.md"

_PREFACE = (
    "Plain text is the old rule. A **ruling** is our decision where the old rules are silent, unclear or "
    "lost. A **house rule** is off unless you choose it. In an example, Yes and No say whether a card may be "
    "played, and a number in the last row is what the card scores. The game shows the same text under Rules."
)
_NOTICE = "<!-- `python -m build_scripts.rules_page` writes this page from each game's `rule_book.py`. -->"


def page() -> str:
    blocks = ["# Rules", _NOTICE, _wrapped(_PREFACE)]
    for game in Game:
        blocks.append(f"## {game_name(game)}")
        for chapter, worked in zip(chapters(game), examples(game), strict=True):
            blocks += [f"### {chapter.title}", *map(_wrapped, chapter.rules)]
            blocks += [_wrapped(f"**Ruling.** {text}") for text in chapter.rulings]
            blocks += [_wrapped(f"**House rule.** {text}") for text in chapter.house_rules]
            for example in worked:
                blocks += [_wrapped(f"**Example.** {example.text}"), _table(example)]
    return "\n\n".join(blocks) + "\n"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 110, break_on_hyphens=False)


def _table(example: Example) -> str:
    """Lays an example's cards side by side: each card's name, then its title, then any label."""
    columns = []
    for each in example.cards:
        name, _, title = (card_name(each.card) if each.card else "Face down").partition(", ")
        columns.append((name, ":-:", title, each.label))
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True) if any(row))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
