"""Zooming and panning over one card."""

import math

from game.table.geometry import CARD_RATIO, Box, Point

_EASING = 14
"""How many times over the distance left shrinks by a factor of e in a second."""
_SLACK = 30


class Zoom:
    """`home` is where the whole card lies, and `frame` what an enlarged one may fill."""

    def __init__(self, home: Box, frame: Box, widest: float) -> None:
        self.home, self.frame, self.widest = home, frame, max(widest, home.width)
        self.shown = self.aim = home

    @property
    def zoomed(self) -> bool:
        return self.aim.width > self.home.width

    @property
    def moving(self) -> bool:
        return self.shown != self.aim

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """What lies under `about` stays there, as far as the card's edges allow."""
        aim, (x, y) = self.aim, about or self.frame.centre
        width = min(aim.width * factor, self.widest)
        if factor < 1 and width < self.home.width * 1.05:
            self.aim = self.home
            return
        grown = width / aim.width
        self.aim = self._held(
            Box(x + (aim.x - x) * grown, y + (aim.y - y) * grown, width, width * CARD_RATIO)
        )

    def pan(self, across: float, down: float, *, at_once: bool = False) -> None:
        if self.zoomed:
            self.aim = self._held(self.aim.moved(across, down))
            if at_once:
                self.shown = self.aim

    def reset(self) -> None:
        self.aim = self.home

    def update(self, seconds: float) -> bool:
        """Returns whether it has moved."""
        moving = self.moving
        self.shown = self.shown.toward(self.aim, 1 - math.exp(-_EASING * seconds))
        if math.dist(self.shown, self.aim) < 1:
            self.shown = self.aim
        return moving

    def _held(self, box: Box) -> Box:
        def along(start: float, length: float, frame_start: float, room: float) -> float:
            ends = (frame_start + _SLACK, frame_start + room - length - _SLACK)
            return min(max(start, min(ends)), max(ends))

        frame = self.frame
        return box._replace(
            x=along(box.x, box.width, frame.x, frame.width), y=along(box.y, box.height, frame.y, frame.height)
        )
