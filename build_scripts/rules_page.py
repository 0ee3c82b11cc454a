"""Writes `docs/rules.md` from the game's own rule book: `python -m build_scripts.rules_page`."""

import textwrap

from build_scripts.project import ROOT
from game.games import Game
from game.words.names import game_name
from game.words.rule_book import chapters, examples

PAGE = ROOT / "docs" / "rules.md"

_PREFACE = (
    "Plain text is the old rule. A **ruling** is our decision where the old rules are silent, unclear or "
    "lost. "
    "A **house rule** is off unless you choose it. The game shows the same text under Rules; "
    "`python -m build_scripts.rules_page` writes this page from `game/words/rule_book.py` "
    "and `examples.py`."
)


def page() -> str:
    blocks = ["# Rules", _PREFACE]
    for game in Game:
        blocks.append(f"## {game_name(game)}")
        for chapter, worked in zip(chapters(game), examples(game), strict=True):
            blocks += [f"### {chapter.title}", *chapter.rules]
            blocks += [f"**Ruling.** {text}" for text in chapter.rulings]
            blocks += [f"**House rule.** {text}" for text in chapter.house_rules]
            blocks += [f"**Example.** {example.described}" for example in worked]
    return "\n\n".join(textwrap.fill(block, 110, break_on_hyphens=False) for block in blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
