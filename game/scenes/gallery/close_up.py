"""The scene that shows one card enlarged beside its label, with zooming and turning over."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.games import Game
from game.scenes.gallery.labels import close_up_layout, label_for, paint_label
from game.scenes.scene import Scene, Stack
from game.table.geometry import Box, Point
from game.table.noises import Noise
from game.table.zoom import Zoom
from game.ui.platform.intents import Hover, Inspect, Intent, Press, Release, Scroll
from game.ui.platform.keyboard import Key
from game.ui.render.appearance import Appearance
from game.ui.render.image_loader import FULL_WIDTH
from game.ui.render.painter import Painter
from game.ui.widgets.widget import Button, ButtonSpec, Widget
from game.words.language import _
from game.words.pack import BACK, is_face

_ZOOM_STEP = 1.6
_PAN_STEP = 110
_TURN_SECONDS = 0.45
_SLIDE_SECONDS = 0.25
_PANS: dict[Intent, Point] = {Key.LEFT: (1, 0), Key.RIGHT: (-1, 0), Key.UP: (0, 1), Key.DOWN: (0, -1)}


class CloseUp(Scene):
    def __init__(
        self,
        stack: Stack,
        game: Game,
        codes: Sequence[str],
        code: str,
        stepped: Callable[[str], object] = lambda _code: None,
    ) -> None:
        super().__init__(stack, "next" if len(codes) > 1 else "close")
        self.game, self.code, self.face_down = game, code, False
        self._codes, self._stepped = codes, stepped
        self._turn = 0.0
        """How far the card has turned, from 0 (face up) to 1 (face down)."""
        self._slide = 0.0
        self._appearance: Appearance | None = None
        """The appearance last painted with, so that the spoken label matches the one shown."""
        self._grip: tuple[Box, Point] | None = None
        """During a drag, the card's box when the drag began and the pointer's last position."""
        self.zoom = self._new_zoom()

    @property
    def title(self) -> str:
        code = BACK if self.face_down else self.code
        return "\n".join(label_for(self._appearance, self.game, code)) if self._appearance else ""

    @property
    def active(self) -> bool:
        return self.zoom.moving or self._turn != self.face_down or self._slide != 0

    def widgets(self) -> list[Widget]:
        zoom, several = self.zoom, len(self._codes) > 1
        buttons: tuple[ButtonSpec, ...] = (
            ("previous", _("Previous"), partial(self._step, -1), several),
            ("next", _("Next"), partial(self._step, 1), several),
            ("turn", _("Turn over"), self._turn_over, is_face(self.code)),
            (
                "in",
                _("Closer"),
                partial(zoom.zoom, _ZOOM_STEP, self._middle),
                zoom.target.width < zoom.widest,
            ),
            ("out", _("Further"), partial(zoom.zoom, 1 / _ZOOM_STEP, self._middle), zoom.zoomed),
            ("close", _("Close"), self.stack.pop, True),
        )
        aside = close_up_layout(self.stack.screen)[1]
        boxes = [box for down in (-74, -32) for box in aside.strip(down, 32).columns(3, 10)]
        if zoom.zoomed:
            boxes = self._foot.columns(6, 8)
        return [
            Button(key, text, box, action, enabled, size=15)
            for (key, text, action, enabled), box in zip(buttons, boxes, strict=True)
        ]

    def handle(self, intent: Intent) -> None:
        zoom = self.zoom
        match intent:
            case Press(point) if not self.focus.hovered(self.widgets()) and zoom.shown.holds(point):
                self._grip = zoom.target, point
            case Hover(point) if self._grip:
                before, last = self._grip
                zoom.pan(point[0] - last[0], point[1] - last[1], at_once=True)
                self._grip = before, point
            case Release(point, start) if self._grip:
                if math.dist(point, start) < 4:
                    zoom.zoom(0 if zoom.zoomed else _ZOOM_STEP**2, point)
                self._grip = None
            case Scroll(notches):
                zoom.zoom(
                    1.25**-notches,
                    self.focus.pointer if zoom.shown.holds(self.focus.pointer) else self._middle,
                )
            case Key.ZOOM_IN | Key.ZOOM_OUT:
                zoom.zoom(_ZOOM_STEP if intent is Key.ZOOM_IN else 1 / _ZOOM_STEP, self._middle)
            case Key() if intent in _PANS and zoom.zoomed:
                zoom.pan(_PANS[intent][0] * _PAN_STEP, _PANS[intent][1] * _PAN_STEP)
            case Key.LEFT | Key.PAGE_UP:
                self._step(-1)
            case Key.RIGHT | Key.PAGE_DOWN:
                self._step(1)
            case Key.MARK:
                self._turn_over()
            case Key.BACK if zoom.zoomed:
                zoom.reset()
            case Inspect() | Key.ENLARGE:
                self.leave()
            case _:
                super().handle(intent)

    def cancel_gesture(self, *, restore: bool) -> None:
        if self._grip and restore:
            self.zoom.target = self._grip[0]
        self._grip = None

    def update(self, seconds: float) -> bool:
        seconds = seconds if self.stack.animated else math.inf
        if (self.zoom.frame, self.zoom.widest) != ((fresh := self._new_zoom()).frame, fresh.widest):
            self.zoom, self._grip = fresh, None
        active, way = self.active, 1 if self.face_down else -1
        self._turn = min(max(self._turn + way * seconds / _TURN_SECONDS, 0), 1)
        self._slide = math.copysign(max(abs(self._slide) - seconds / _SLIDE_SECONDS, 0), self._slide)
        return self.zoom.update(seconds) or active

    def paint(self, painter: Painter) -> None:
        zoom, aside = self.zoom, close_up_layout(painter.screen)[1]
        self._appearance = painter.appearance
        painter.wall(self.game)
        code = painter.appearance.code(self.game, BACK) if self._turn > 0.5 else self.code
        # The label is hidden when zoomed in, so that the picture has the whole window.
        if zoom.shown.width < zoom.home.width * 1.3:
            place = _("{number} of {count}").format(
                number=self._codes.index(self.code) + 1, count=len(self._codes)
            )
            label = label_for(painter.appearance, self.game, code)
            paint_label(painter, label, aside.strip(0, aside.height - 88), place)
        box = zoom.shown.moved(self._slide**3 * 60, 0)
        breadth = abs(math.cos(math.pi * self._turn))
        if box.width == zoom.home.width and breadth == 1:
            painter.blurred(box.moved(4, 8), "#000000d0", 22, 16)
        painter.large_card(self.game, code, box, zoom.target.width, breadth)
        if zoom.zoomed:
            painter.fill(self._foot.inset(-10, -8), "#0a0806d8", 10)
        else:
            for waiting in (
                self._neighbour(1),
                self._neighbour(-1),
                painter.appearance.code(self.game, BACK),
                self.code,
            ):
                painter.preload_large_card(self.game, waiting, zoom.home.width)

    @property
    def _foot(self) -> Box:
        screen = self.stack.screen
        return Box.around((screen.centre[0], screen.bottom - 30), 690, 32)

    @property
    def _middle(self) -> Point:
        return self.zoom.frame.centre if self.zoom.zoomed else self.zoom.home.point(0.5, 0.35)

    def _new_zoom(self) -> Zoom:
        screen = self.stack.screen
        return Zoom(close_up_layout(screen)[0], screen, 2 * FULL_WIDTH / self.stack.scale)

    def _neighbour(self, way: int) -> str:
        return self._codes[(self._codes.index(self.code) + way) % len(self._codes)]

    def _step(self, way: int) -> None:
        if self._neighbour(way) != self.code:
            self.code, self.face_down, self._turn, self._slide = self._neighbour(way), False, 0, way
            self.zoom = self._new_zoom()
            self._stepped(self.code)

    def _turn_over(self) -> None:
        if is_face(self.code):
            self.face_down = not self.face_down
            self.stack.noises.append(Noise.FLIP)
