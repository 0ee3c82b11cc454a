"""Tracks the widget that the keyboard or the pointer is on, and moves the focus between widgets."""

from collections.abc import Sequence

from game.table.geometry import Box, Point
from game.ui.platform.intents import Hover, Intent, Press, Release
from game.ui.platform.keyboard import Key
from game.ui.widgets.widget import Highlight, Widget

_STEPS: dict[Intent, int] = {
    Key.NEXT: 1,
    Key.PREVIOUS: -1,
    Key.RIGHT: 1,
    Key.LEFT: -1,
    Key.DOWN: 1,
    Key.UP: -1,
}


class Focus:
    def __init__(self, key: str | None = None) -> None:
        self.key = key
        self.pointer: Point = (-1, -1)
        self.pressed: str | None = None
        self.by_keyboard = True
        """Whether the keys were used last. Only then is the focus ring shown."""

    def inherit(self, other: "Focus") -> None:
        self.pointer, self.by_keyboard, self.pressed = other.pointer, other.by_keyboard, None

    def show(self, key: str) -> None:
        self.key, self.by_keyboard = key, True

    def focused(self, widgets: Sequence[Widget]) -> Widget | None:
        return next((widget for widget in widgets if widget.key == self.key and widget.enabled), None)

    def hovered(self, widgets: Sequence[Widget]) -> Widget | None:
        """Return the topmost widget under the pointer. Later widgets lie on top of earlier ones."""
        return next((each for each in reversed(widgets) if each.enabled and each.holds(self.pointer)), None)

    def highlighted(self, widgets: Sequence[Widget]) -> Widget | None:
        return self.focused(widgets) if self.by_keyboard else self.hovered(widgets)

    @property
    def highlight(self) -> Highlight:
        return Highlight.FOCUSED if self.by_keyboard else Highlight.HOVERED

    def follow(self, intent: Intent) -> None:
        if isinstance(intent, Hover | Press | Release):
            self.pointer, self.by_keyboard = intent.point, False
        elif isinstance(intent, Key) and intent is not Key.OTHER:
            self.by_keyboard = True

    def handle(self, intent: Intent, widgets: Sequence[Widget], first: str | None = None) -> None:
        """Handle input. With no focus, a key only focuses `first`, so a stray Enter is harmless."""
        live = [widget for widget in widgets if widget.enabled]
        focused, hovered = self.focused(live), self.hovered(live)
        if isinstance(intent, Press):
            self.pressed = hovered.key if hovered and not (hovered.once and intent.repeated) else None
            self.key = self.pressed or self.key
        elif isinstance(intent, Release):
            pressed, self.pressed = self.pressed, None
            if hovered and hovered.key == pressed:
                hovered.click(intent.point)
        elif not focused:
            if live and (intent in _STEPS or intent in (Key.CHOOSE, Key.MARK)):
                self.key = first or live[0].key
        elif not focused.take(intent) and intent in _STEPS:
            self.key = _neighbour(focused, live, intent).key


def _neighbour(widget: Widget, widgets: list[Widget], key: Intent) -> Widget:
    """Return the next widget in the focus order, except that Up and Down go by position if they can."""
    if key in (Key.UP, Key.DOWN):
        way = _STEPS[key]
        beyond = [each for each in widgets if way * _rise(widget.box, each.box) > 0]
        if beyond:
            return min(beyond, key=lambda each: _distance(widget.box, each.box))
    if key in (Key.LEFT, Key.RIGHT):
        row = [each for each in widgets if not _rise(widget.box, each.box)]
        widgets = row if len(row) > 1 else widgets
    return widgets[(widgets.index(widget) + _STEPS[key]) % len(widgets)]


def _rise(start: Box, end: Box) -> float:
    """Return how far below the first box the second is, or 0 if the two are in one row."""
    rise = end.centre[1] - start.centre[1]
    return rise if abs(rise) > min(start.height, end.height) / 2 else 0


def _distance(start: Box, end: Box) -> float:
    return abs(end.centre[0] - start.centre[0]) + 6 * abs(_rise(start, end))
