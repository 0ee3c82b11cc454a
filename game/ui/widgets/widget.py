"""The basic widgets. A scene rebuilds its list of widgets, in focus order, whenever it is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from game.table.geometry import Box, Point
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BRASS, CREAM, CRIMSON, FADED, GLEAM, INK, IVORY, OLD_BRASS, STRONG

ButtonSpec: TypeAlias = tuple[str, str, Callable[[], object], bool]
"""The key, label and action of a button or link, and whether it is enabled."""


class Highlight(Enum):
    NONE = auto()
    HOVERED = auto()
    FOCUSED = auto()


@dataclass
class Widget:
    key: str
    """The key stays the same when the widgets are rebuilt, so that the focus can stay on this one."""
    label: str
    box: Box
    action: Callable[[], object] = lambda: None
    enabled: bool = True
    note: str = ""
    """A sentence on what choosing the widget would do."""
    once: bool = field(default=False, kw_only=True)
    """Whether a double click counts as one, because a second would act on something else."""

    @property
    def spoken(self) -> tuple[str, ...]:
        """The words that a screen reader says when the widget has the focus."""
        return (self.label, self.note)

    def holds(self, point: Point) -> bool:
        return self.box.holds(point)

    def click(self, point: Point) -> None:
        self.action()

    def take(self, intent: Intent) -> bool:
        """Handle a key while the widget has the focus, and return whether it was used."""
        if chosen := intent in (Key.CHOOSE, Key.MARK):
            self.action()
        return chosen

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        """Paint nothing: a plain `Widget` is a hit area that its scene paints."""


def focus_ring(painter: Painter, box: Box, radius: float = 5.5) -> None:
    """Paint a light ring inside a dark one, which shows on baize and on paper alike."""
    painter.outline(box.inset(-4.5), CRIMSON, radius + 4, 4)
    painter.outline(box.inset(-2.5), GLEAM, radius + 2, 2.2)


@dataclass
class Button(Widget):
    main: bool = False
    """Whether this is the button that most players want, which is painted in brass."""
    size: float = 17

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if not self.enabled:
            painter.fill(self.box, "#6b5f4a30", 5.5)
            painter.outline(self.box, "#a3957a90", 5.5)
            painter.text(self.label, STRONG.sized(self.size).inked(FADED), self.box.inset(5))
            return
        plain, lit = (Panel.BRASS, Panel.LIT_BRASS) if self.main else (Panel.EBONY, Panel.LIT_EBONY)
        painter.panel(plain if highlight is Highlight.NONE else lit, self.box)
        ink = INK if self.main else CREAM
        painter.text(self.label, STRONG.sized(self.size).inked(ink), self.box.inset(5))
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)


@dataclass
class Link(Widget):
    """A text button in the top bar."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if highlight is not Highlight.NONE:
            painter.fill(self.box, "#00000060", 5.5)
        colour = OLD_BRASS if not self.enabled else CREAM if highlight is Highlight.NONE else GLEAM
        painter.text(self.label, STRONG.inked(colour), self.box.inset(4))
        if highlight is Highlight.FOCUSED:
            painter.outline(self.box, BRASS, 5.5, 2)


def top_bar_links(screen: Box, links: Sequence[ButtonSpec]) -> list[Link]:
    """Lay links along the right of the top bar, each with room in proportion to its label."""
    widths = [len(label) * 7.6 + 30 for _key, label, *_rest in links]
    squeeze = min((screen.width - 220) / sum(widths), 1)
    x, placed = screen.right - 24 - sum(widths) * squeeze, []
    for (key, label, action, enabled), width in zip(links, widths, strict=True):
        placed.append(Link(key, label, Box(x, 5, width * squeeze - 2, 26), action, enabled))
        x += width * squeeze
    return placed


@dataclass
class Tab(Widget):
    """A tab that selects one of several pages."""

    current: bool = False

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if self.current or highlight is not Highlight.NONE:
            painter.fill(self.box, CRIMSON if self.current else "#96763a38", 5.5)
        painter.text(self.label, STRONG.sized(16).inked(IVORY if self.current else INK), self.box.inset(8))
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)


@dataclass(kw_only=True)
class ScrollArrow(Widget):
    heading: float

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if highlight is not Highlight.NONE:
            painter.fill(self.box, "#96763a50", 4)
        painter.arrow(self.box.centre, self.heading, CRIMSON if self.enabled else FADED)
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box, 2)
