"""Intents are the player's input in the game's terms. Scenes see them, and never pygame's events."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from game.table.geometry import Point
from game.ui.platform.keyboard import Key


@dataclass(frozen=True)
class Hover:
    point: Point


@dataclass(frozen=True)
class Press:
    point: Point
    repeated: bool = False
    """Whether this is the second or a later press of a double click."""


@dataclass(frozen=True)
class Release:
    point: Point
    start: Point
    """The point at which the button was pressed."""


@dataclass(frozen=True)
class Cancel:
    """The press under way will not end in a click or a drop."""

    outside: bool = False
    """Whether the button was released outside the window, which still completes a scroll or a pan."""


@dataclass(frozen=True)
class Inspect:
    """A right click."""

    point: Point


@dataclass(frozen=True)
class Scroll:
    """A turn of the wheel or a swipe. Each measure is positive toward the end of a page."""

    notches: float
    steps: int
    """The whole notches that this motion completes."""
    pages: int
    """The pages to turn: 1 or -1 for each notch of a wheel, but only once in a swipe on a trackpad."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    """The files and text of one drop on the window, or the clipboard's text when it is pasted."""

    paths: tuple[Path, ...] = ()
    text: str = ""


Intent: TypeAlias = Key | Hover | Press | Release | Cancel | Inspect | Scroll | Typed | Dropped


def page_turn(intent: Intent) -> int:
    """Return 1 for the next page, -1 for the previous one, and otherwise 0."""
    if isinstance(intent, Scroll):
        return intent.pages
    return (intent is Key.PAGE_DOWN) - (intent is Key.PAGE_UP)
