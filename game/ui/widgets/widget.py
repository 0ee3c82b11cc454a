"""What can be pointed at or focused. A scene lists its widgets afresh when asked, in focus order."""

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
"""What makes a button or a link: its key, label and action, and whether it is enabled."""


class Highlight(Enum):
    NONE = auto()
    HOVERED = auto()
    FOCUSED = auto()


@dataclass
class Widget:
    key: str
    """Stays the same from one listing to the next, so that the focus can stay on it."""
    label: str
    box: Box
    action: Callable[[], object] = lambda: None
    enabled: bool = True
    note: str = ""
    """A sentence on what choosing it would mean."""
    once: bool = field(default=False, kw_only=True)
    """Whether a double click counts as one, because a second would act on something else."""

    @property
    def spoken(self) -> tuple[str, ...]:
        """What a screen reader says when it has the focus."""
        return (self.label, self.note)

    def holds(self, point: Point) -> bool:
        return self.box.holds(point)

    def click(self, point: Point) -> None:
        self.action()

    def take(self, intent: Intent) -> bool:
        """Offered each key while it has the focus. Returns whether it had a use for it."""
        if chosen := intent in (Key.CHOOSE, Key.MARK):
            self.action()
        return chosen

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        """A bare widget is a spot that its scene paints."""


def focus_ring(painter: Painter, box: Box, radius: float = 5.5) -> None:
    """Light inside dark, so that it shows on baize and on paper alike."""
    painter.outline(box.inset(-4.5), CRIMSON, radius + 4, 4)
    painter.outline(box.inset(-2.5), GLEAM, radius + 2, 2.2)


@dataclass
class Button(Widget):
    main: bool = False
    """The one that most players want."""
    size: float = 17

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if not self.enabled:
            painter.fill(self.box, "#6b5f4a30", 5.5)
            painter.outline(self.box, "#a3957a90", 5.5)
            painter.text(self.label, STRONG.sized(self.size).inked(FADED), self.box.inset(5))
            return
        plain, lit = (Panel.BRASS, Panel.LIT_BRASS) if self.main else (Panel.EBONY, Panel.LIT_EBONY)
        painter.panel(plain if highlight is Highlight.NONE else lit, self.box)
        painter.text(
            self.label, STRONG.sized(self.size).inked(INK if self.main else CREAM), self.box.inset(5)
        )
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)


@dataclass
class Link(Widget):
    """A word on the wooden rail."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if highlight is not Highlight.NONE:
            painter.fill(self.box, "#00000060", 5.5)
        colour = OLD_BRASS if not self.enabled else CREAM if highlight is Highlight.NONE else GLEAM
        painter.text(self.label, STRONG.inked(colour), self.box.inset(4))
        if highlight is Highlight.FOCUSED:
            painter.outline(self.box, BRASS, 5.5, 2)


def top_bar_links(screen: Box, links: Sequence[ButtonSpec]) -> list[Link]:
    """Along the right of the rail, each with room in proportion to its label."""
    widths = [len(label) * 7.6 + 30 for _key, label, *_rest in links]
    squeeze = min((screen.width - 220) / sum(widths), 1)
    x, placed = screen.right - 24 - sum(widths) * squeeze, []
    for (key, label, action, enabled), width in zip(links, widths, strict=True):
        placed.append(Link(key, label, Box(x, 5, width * squeeze - 2, 26), action, enabled))
        x += width * squeeze
    return placed


@dataclass
class Tab(Widget):
    """One of several pages, on paper."""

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
