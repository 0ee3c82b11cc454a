"""Fits the window's remembered size and position to the current screens."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pygame import Rect

from game.table.geometry import SMALLEST_WINDOW

_SHARE_OF_SCREEN = 0.88
_TITLE_BAR = 20
"""This much room is left above the window, so that its title bar can be dragged."""


class Placement(NamedTuple):
    """The window's size and position. For a maximised window, they are those that it is restored to."""

    width: int = 0
    height: int = 0
    left: int | None = None
    top: int | None = None
    maximised: bool = False

    @classmethod
    def of(cls, settings: object) -> Self:
        return cls(*(getattr(settings, name) for name in cls._fields))

    def fitted(self, screens: Sequence[Rect]) -> Rect:
        """Fit the window onto the screen that held most of it, or else centre it on the main screen."""
        saved = Rect(self.left or 0, self.top or 0, self.width, self.height)
        screen = max(screens, key=lambda each: each.clip(saved).width * each.clip(saved).height)
        found = self.left is not None and self.top is not None and screen.colliderect(saved)
        screen = screen if found else screens[0]
        room = Rect(screen.x, screen.y + _TITLE_BAR, screen.width, screen.height - _TITLE_BAR)
        usual = min(screen.height * _SHARE_OF_SCREEN, screen.width * 0.94 * 9 / 16)
        width, height = saved.size if saved else (round(usual * 16 / 9), round(usual))
        width = max(min(width, room.width), SMALLEST_WINDOW[0])
        height = max(min(height, room.height), SMALLEST_WINDOW[1])
        rect = Rect(saved.topleft, (width, height))
        rect = rect.clamp(room) if found else rect.move_to(center=room.center)
        # On a screen that is too small, the title bar is the part to keep in reach.
        return rect.move_to(top=max(rect.top, room.top))
