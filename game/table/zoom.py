"""Zooms and pans over one card."""

import math

from game.table.geometry import CARD_RATIO, Box, Point

_EASING = 14
"""The rate, per second, of the exponential easing toward the target."""
_MARGIN = 30


class Zoom:
    """The whole card lies at `home`, and when enlarged it may fill `frame`."""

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
        """Zoom so that the point under `about` stays there, as far as the card's edges allow."""
        target, (x, y) = self.target, about or self.frame.centre
        width = min(target.width * factor, self.widest)
        if factor < 1 and width < self.home.width * 1.05:
            self.target = self.home
            return
        grown = width / target.width
        left, top = x + (target.x - x) * grown, y + (target.y - y) * grown
        self.target = self._clamped(Box(left, top, width, width * CARD_RATIO))

    def pan(self, across: float, down: float, *, at_once: bool = False) -> None:
        if self.zoomed:
            self.target = self._clamped(self.target.moved(across, down))
            if at_once:
                self.shown = self.target

    def reset(self) -> None:
        self.target = self.home

    def update(self, seconds: float) -> bool:
        """Ease toward the target, and return whether the card has moved."""
        moving = self.moving
        self.shown = self.shown.toward(self.target, 1 - math.exp(-_EASING * seconds))
        if math.dist(self.shown, self.target) < 1:
            self.shown = self.target
        return moving

    def _clamped(self, box: Box) -> Box:
        def along(start: float, length: float, frame_start: float, room: float) -> float:
            ends = (frame_start + _MARGIN, frame_start + room - length - _MARGIN)
            return min(max(start, min(ends)), max(ends))

        x = along(box.x, box.width, self.frame.x, self.frame.width)
        return box._replace(x=x, y=along(box.y, box.height, self.frame.y, self.frame.height))
