"""The rows of a form on paper: a label on the left, and a value to change on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.table.geometry import Box, Point
from game.ui.platform.intents import Intent, Typed
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, CRIMSON, FADED, IVORY, OLD_BRASS, STRONG
from game.ui.widgets.widget import Highlight, Widget, focus_ring

_VALUE = STRONG.sized(16)


@dataclass
class Field(Widget):
    shows_label = True
    """Whether the label is painted. If not, it is only spoken, and the value fills the box."""

    @property
    def value_box(self) -> Box:
        return Box(self.box.right - 190, self.box.y, 190, self.box.height) if self.shows_label else self.box

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if self.shows_label:
            painter.text(self.label, _VALUE, self.box._replace(width=self.box.width - 200), "left")
        painter.fill(self.value_box, "#fdf6e390" if highlight is Highlight.NONE else IVORY, 5.5)
        painter.outline(self.value_box, OLD_BRASS, 5.5)
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.value_box)


@dataclass(kw_only=True)
class Choice(Field):
    values: Sequence[str]
    chosen: int
    choose: Callable[[int], object]
    wraps: bool = True
    """Whether the last value is followed by the first. A volume must not leap from silence to loudest."""

    @property
    def spoken(self) -> tuple[str, ...]:
        return (self.label, self.values[self.chosen], self.note)

    def click(self, point: Point) -> None:
        if self.value_box.holds(point):
            self._step(-1 if point[0] < self.value_box.x + 60 else 1)

    def take(self, intent: Intent) -> bool:
        if used := intent in (Key.LEFT, Key.RIGHT, Key.CHOOSE, Key.MARK):
            self._step(-1 if intent is Key.LEFT else 1)
        return used

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        super().paint(painter, highlight)
        value_box = self.value_box
        painter.text(self.values[self.chosen], _VALUE, value_box.inset(28, 0))
        painter.arrow((value_box.x + 15, value_box.centre[1]), -90, CRIMSON)
        painter.arrow((value_box.right - 15, value_box.centre[1]), 90, CRIMSON)

    def _step(self, step: int) -> None:
        if self.wraps or 0 <= self.chosen + step < len(self.values):
            self.choose((self.chosen + step) % len(self.values))


@dataclass(kw_only=True)
class TextField(Field):
    text: str
    placeholder: str
    change: Callable[[str], object]
    editing: bool

    @property
    def spoken(self) -> tuple[str, ...]:
        return (self.label, self.text or self.placeholder)

    def take(self, intent: Intent) -> bool:
        if isinstance(intent, Typed):
            self.change(self.text + intent.text)
        elif intent is Key.ERASE:
            self.change(self.text[:-1])
        elif intent is Key.CHOOSE:
            self.action()
        return isinstance(intent, Typed) or intent in (Key.ERASE, Key.CHOOSE, Key.MARK, Key.LEFT, Key.RIGHT)

    def click(self, point: Point) -> None:
        """Do nothing, since the click has already given the field the focus."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        super().paint(painter, Highlight.FOCUSED if self.editing else highlight)
        line = self.value_box.inset(10, 6)
        if not self.editing and not self.text:
            painter.text(self.placeholder, ASIDE.inked(FADED), line)
        painter.text(self.text, _VALUE, line)
        if self.editing:
            x = line.centre[0] + min(painter.width_of(self.text, _VALUE), line.width) / 2
            painter.fill(Box(x, line.y, 1.5, line.height), CRIMSON)
