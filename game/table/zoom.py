"""Zooming and panning over one card."""

import math

from game.table.geometry import CARD_RATIO, Box, Point

_EASING = 14
"""How many times over the distance left shrinks by a factor of e in a second."""
_MARGIN = 30


class Zoom:
    """`home` is where the whole card lies, and `frame` what an enlarged one may fill."""

    def __init__(self, home: Box, frame: Box, widest: float) -> None:
        self.home, self.frame, self.widest = home, frame, max(widest, home.width)
        self.shown = self.target = home

    @property
    def zoomed(self) -> bool:
        return self.target.width > self.home.width

    @property
    def moving(self) -> bool:
        return self.shown != self.target

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """What lies under `about` stays there, as far as the card's edges allow."""
        target, (x, y) = self.target, about or self.frame.centre
        width = min(target.width * factor, self.widest)
        if factor < 1 and width < self.home.width * 1.05:
            self.target = self.home
            return
        grown = width / target.width
        self.target = self._clamped(
            Box(x + (target.x - x) * grown, y + (target.y - y) * grown, width, width * CARD_RATIO)
        )

    def pan(self, across: float, down: float, *, at_once: bool = False) -> None:
        if self.zoomed:
            self.target = self._clamped(self.target.moved(across, down))
            if at_once:
                self.shown = self.target

    def reset(self) -> None:
        self.target = self.home

    def update(self, seconds: float) -> bool:
        """Returns whether it has moved."""
        moving = self.moving
        self.shown = self.shown.toward(self.target, 1 - math.exp(-_EASING * seconds))
        if math.dist(self.shown, self.target) < 1:
            self.shown = self.target
        return moving

    def _clamped(self, box: Box) -> Box:
        def along(start: float, length: float, frame_start: float, room: float) -> float:
            ends = (frame_start + _MARGIN, frame_start + room - length - _MARGIN)
            return min(max(start, min(ends)), max(ends))

        frame = self.frame
        return box._replace(
            x=along(box.x, box.width, frame.x, frame.width), y=along(box.y, box.height, frame.y, frame.height)
        )
