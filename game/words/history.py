"""A page of a game's history, and what we say of our own edition."""

from dataclasses import dataclass

from game.games import Game
from game.words.language import _
from game.words.texts import texts_of


@dataclass(frozen=True)
class HistoryPage:
    title: str
    cards: tuple[str, ...]
    facts: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    ours: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


def new_work() -> str:
    return _("The pictures are new work in the manner of the period, not copies of the original cards.")


def tribute() -> tuple[str, ...]:
    notices = (_(notice) for game in Game for notice in texts_of(game).legal_notices)
    return (
        _("Detective Parlour is an unofficial tribute, unconnected with any publisher or estate."),
        *notices,
    )
