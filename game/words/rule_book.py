"""The rules in our own words: the one source of the game's rule book and of `docs/playing/rules.md`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.games import Game, load_part
from game.rules.rules import rules_of
from game.rules.setup import Setup
from game.words.examples import Example


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: tuple[str, ...] = ()
    """The rules are what the old rule sheets say."""
    rulings: tuple[str, ...] = ()
    """The rulings are what we decided where the sheets are silent, unclear or lost."""
    house_rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuleBookText:
    chapters: Callable[[], tuple[Chapter, ...]]
    examples: Callable[[], tuple[tuple[Example, ...], ...]]
    """Gives the examples that face each chapter."""


def chapters(game: Game) -> tuple[Chapter, ...]:
    return load_part(game, "rule_book", RuleBookText).chapters()


def examples(game: Game) -> tuple[tuple[Example, ...], ...]:
    return load_part(game, "rule_book", RuleBookText).examples()


def usual_setup(game: Game) -> Setup:
    """Return the setup at which the examples are played."""
    return rules_of(game).setup(rules_of(game).usual_players, {})
