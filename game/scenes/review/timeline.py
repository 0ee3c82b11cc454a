"""The widget that shows a round as a line of steps, with the player's decisions marked."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from game.table.geometry import Box, Point
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.render.painter import Painter
from game.ui.render.theme import BRASS, CRIMSON, INK, IVORY, OLD_BRASS, SEPIA, STRONG
from game.ui.widgets.widget import Highlight, Widget, focus_ring


@dataclass(kw_only=True)
class Timeline(Widget):
    steps: int
    step: int
    decisions: Collection[int]
    mistakes: Collection[int]
    go_to: Callable[[int], None]

    def place(self, step: int) -> Point:
        return self.box.inset(10, 0).point(step / (self.steps - 1), 0.5)

    def click(self, point: Point) -> None:
        def distance(step: int) -> float:
            # Steps may be only a few pixels apart, so a marked step attracts nearby clicks.
            pull = 7 if step in self.mistakes else 3 if step in self.decisions else 0
            return abs(self.place(step)[0] - point[0]) - pull

        self.go_to(min(range(self.steps), key=distance))

    def take(self, intent: Intent) -> bool:
        if used := intent in (Key.LEFT, Key.RIGHT, Key.CHOOSE, Key.MARK):
            self.go_to(self.step + (-1 if intent is Key.LEFT else 1))
        return used

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        here, start = self.place(self.step), self.place(0)
        painter.fill(Box.around(self.box.centre, self.box.width - 20, 3), "#96763a60")
        if self.step:
            painter.fill(Box(start[0], start[1] - 1.5, here[0] - start[0], 3), OLD_BRASS)
        painter.fill(Box.around(here, 8, 24), INK, 4)
        painter.fill(Box.around(here, 6, 22), BRASS, 3)
        for step in self.decisions:
            painter.fill(Box.around(self.place(step), 6, 6), SEPIA, 3)
        for step in self.mistakes:
            mark = Box.around(self.place(step), 15, 15)
            painter.fill(mark, CRIMSON, 7.5)
            painter.text("?", STRONG.sized(13).inked(IVORY), mark)
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)
