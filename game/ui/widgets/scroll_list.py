"""A long list on paper, with one line chosen. It is a single stop for Tab, however many lines it has."""

from collections.abc import Callable
from dataclasses import dataclass

from game.table.geometry import Box, Point
from game.ui.platform.intents import Hover, Intent, Press, Release, Scroll
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.theme import CRIMSON, OLD_BRASS
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Highlight, Widget, focus_ring

_BAR = 18
_SHORTEST_THUMB = 28
_LINES_A_NOTCH = 2


@dataclass
class ScrollPosition:
    """The state of a `ScrollList`, which must outlive the widget since widgets are rebuilt constantly."""

    chosen: int = 0
    top: float = 0
    dragged_from: float | None = None
    """The value of `top` when the scroll bar was grabbed, or None when it is not held."""

    @property
    def dragging(self) -> bool:
        return self.dragged_from is not None

    def end_drag(self, *, restore: bool) -> None:
        if restore and self.dragged_from is not None:
            self.top = self.dragged_from
        self.dragged_from = None


@dataclass(kw_only=True)
class ScrollList(Widget):
    """The widget's note describes the chosen line, and Enter or Right runs its action."""

    place: ScrollPosition
    count: int
    shown: int
    focus: Focus
    paint_line: Callable[[Painter, int, Box], None]

    @property
    def _top(self) -> int:
        return int(max(min(self.place.top, self.count - self.shown), 0))

    @property
    def _lines(self) -> dict[int, Box]:
        pitch = self.box.height / self.shown
        column = self.box._replace(width=self.box.width - (_BAR if self.count > self.shown else 0))
        last = min(self._top + self.shown, self.count)
        return {line: column.strip((line - self._top) * pitch, pitch) for line in range(self._top, last)}

    @property
    def _bar(self) -> Box:
        return Box(self.box.right - _BAR, self.box.y, _BAR, self.box.height)

    @property
    def _thumb(self) -> float:
        return max(self.box.height * self.shown / self.count, _SHORTEST_THUMB)

    def choose(self, line: int) -> None:
        self.place.chosen = line = max(min(line, self.count - 1), 0)
        self.place.top = min(max(self._top, line - self.shown + 1), line)

    def click(self, point: Point) -> None:
        """Do nothing, since the press has already chosen the line."""

    def take(self, intent: Intent) -> bool:
        if intent in (Key.UP, Key.DOWN):
            before = self.place.chosen
            self.choose(before + (1 if intent is Key.DOWN else -1))
            return self.place.chosen != before or intent is Key.DOWN
        return super().take(Key.CHOOSE if intent is Key.RIGHT else intent)

    def follow(self, intent: Intent) -> None:
        """Handle the pointer, the wheel and the page keys, which work wherever the focus is."""
        place = self.place
        if isinstance(intent, Release):
            place.end_drag(restore=False)
        elif isinstance(intent, Press) and self.count > self.shown and self._bar.holds(intent.point):
            place.dragged_from = place.top
        if isinstance(intent, Press | Hover) and place.dragging:
            share = (intent.point[1] - self.box.y - self._thumb / 2) / (self.box.height - self._thumb)
            place.top = round(share * (self.count - self.shown))
        elif isinstance(intent, Press):
            pressed = (line for line, box in self._lines.items() if box.holds(intent.point))
            place.chosen = next(pressed, place.chosen)
        elif isinstance(intent, Scroll):
            place.top = max(min(place.top, self.count - self.shown), 0) + intent.notches * _LINES_A_NOTCH
        elif intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            self.choose(place.chosen + (self.shown if intent is Key.PAGE_DOWN else -self.shown))

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        for line, box in self._lines.items():
            if line == self.place.chosen:
                painter.fill(box, "#96763a48", 4)
                painter.fill(box._replace(width=4), CRIMSON, 2)
            elif highlight is Highlight.HOVERED and box.holds(self.focus.pointer):
                painter.fill(box, "#96763a20", 4)
            painter.fill(box.strip(-0.8, 0.8), "#96763a50")
            self.paint_line(painter, line, box.inset(11, 0))
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self._lines.get(self.place.chosen, self.box).inset(2), 3)
        if self.count > self.shown:
            track = self._bar.inset(5, 0).moved(3, 0)
            down = (track.height - self._thumb) * self._top / (self.count - self.shown)
            painter.fill(track, "#96763a38", 4)
            painter.fill(track.strip(down, self._thumb), CRIMSON if self.place.dragging else OLD_BRASS, 4)
