"""The window's own state: full screen, minimised, and the size that is worth remembering."""

import pygame
from pygame.event import Event

from game.ui.shapes import Size

_SETTLING = 0.6
"""A size is remembered once it has lasted this long, not at each step of a drag."""


class Frame:
    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.full_screen = self.minimised = False
        self._unattended = False
        self._size = window.size
        self._steady_for = _SETTLING

    def notice(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (
            pygame.WINDOWRESTORED,
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWSHOWN,
            pygame.WINDOWEXPOSED,
        ):
            self.minimised = False

    def entitle(self, title: str) -> None:
        if title != self.window.title:
            self.window.title = title

    def fill_screen(self, wanted: bool, *, unattended: bool) -> None:
        if (wanted or unattended) != self.full_screen:
            self.full_screen = not self.full_screen
            if self.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        if unattended != self._unattended:
            # An exhibition is watched with nobody at the keys, and must not be blanked.
            self._unattended = unattended
            pygame.display.set_allow_screensaver(not unattended)
            pygame.mouse.set_visible(not unattended)

    def resized(self, seconds: float) -> Size | None:
        """The size that the player has just settled on."""
        if self.full_screen:
            return None
        if self.window.size != self._size:
            self._size, self._steady_for = self.window.size, 0
        before, self._steady_for = self._steady_for, self._steady_for + seconds
        return self._size if before < _SETTLING <= self._steady_for else None
