"""A page of a game's history, and what we say of our own edition."""

from dataclasses import dataclass

from game.words.language import _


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
    return (
        _("Detective Parlour is an unofficial tribute, unconnected with any publisher or estate."),
        _(
            "POIROT is a registered trade mark of Agatha Christie Ltd, and HarperCollins still uses the "
            "name Collins Crime Club. Some of the cast’s names are still protected; every likeness is "
            "invented."
        ),
        _("A distributor can change the names in art/cast.json and redraw the cards."),
    )
