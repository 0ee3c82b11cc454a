"""Tracks whether the window is full screen or minimised, and which placement to remember."""

import sys

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.platform import displays
from game.ui.platform.placement import Placement

_SETTLING = 0.6
"""A placement is remembered once it has lasted this long, not at each step of a drag."""
_PIXELS_LOST = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.RENDER_TARGETS_RESET)
"""SDL replaces the window's surface at every change of size, even one that ends at the same size."""


class WindowState:
    def __init__(self, window: pygame.Window, placement: Placement) -> None:
        self.window = window
        self.full_screen = False
        self._kiosk = self._iconified = self._hidden = False
        self._reported_maximised = placement.maximised
        self._placement = placement
        self._last_geometry = self._geometry
        self._steady_for = _SETTLING

    @property
    def minimised(self) -> bool:
        return self._iconified or self._hidden

    @property
    def placement(self) -> Placement:
        """The placement to remember, whose size and position predate any maximising or full screen."""
        if self.full_screen or self.minimised or self.system_full_screen:
            return self._placement
        if self._maximised:
            return self._placement._replace(maximised=True)
        return Placement(*self.window.size, *self.window.position)

    @property
    def system_full_screen(self) -> bool | None:
        """Whether macOS has put the window in full screen, which SDL does not report. None elsewhere."""
        if sys.platform != "darwin" or self.minimised:
            return None
        # A window with a title bar is never as tall as the usable area.
        return self._covers_screen(1)

    def notice(self, event: Event) -> bool:
        """Track a window event, and return whether the window may have lost the last frame."""
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self._placement, self._iconified = self.placement, True
            case pygame.WINDOWHIDDEN:
                self._placement, self._hidden = self.placement, True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._iconified, self._reported_maximised = False, event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWSHOWN | pygame.WINDOWEXPOSED:
                self._iconified = self._hidden = False
        return event.type in _PIXELS_LOST

    def set_title(self, title: str) -> None:
        if title != self.window.title:
            self.window.title = title

    def fill_screen(self, wanted: bool, *, kiosk: bool) -> None:
        if (wanted or kiosk) != self.full_screen:
            self._placement = self.placement
            self.full_screen, self._steady_for = not self.full_screen, 0
            if self.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self._leave_full_screen()
        if kiosk != self._kiosk:
            # In kiosk mode nobody is at the keys, so the screen saver must be held off.
            self._kiosk = kiosk
            pygame.display.set_allow_screensaver(not kiosk)
            pygame.mouse.set_visible(not kiosk)

    def settled(self, seconds: float) -> bool:
        """Returns whether the window has just come to rest after a change."""
        if self._geometry != self._last_geometry:
            self._last_geometry, self._steady_for = self._geometry, 0
        before, self._steady_for = self._steady_for, self._steady_for + seconds
        if at_rest := before < _SETTLING <= self._steady_for:
            self._placement = self.placement
        return at_rest

    def _leave_full_screen(self) -> None:
        self.window.set_windowed()
        # Under X11, SDL forgets that the window was maximised, and where it stood before that.
        if self._placement.maximised and pygame.display.get_driver() == "x11":
            pygame.event.pump()
            rect = self._placement.fitted(displays.usable_areas())
            self.window.restore()
            self.window.size, self.window.position = rect.size, rect.topleft
            self.window.maximize()

    @property
    def _maximised(self) -> bool:
        """Whether the window is maximised. Under X11, SDL wrongly says not after a minimise."""
        return self._reported_maximised or (self._placement.maximised and self._covers_screen(0.9))

    def _covers_screen(self, share: float) -> bool:
        rect = Rect(self.window.position, self.window.size)
        return any(
            area.colliderect(rect) and rect.width >= area.width * share and rect.height >= area.height * share
            for area in displays.usable_areas()
        )

    @property
    def _geometry(self) -> object:
        return (self.window.size, self.window.position, self._reported_maximised)
