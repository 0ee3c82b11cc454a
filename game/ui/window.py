"""Opens the window. `pygame.init` is avoided: with no audio device, its mixer can block for seconds."""

import os
import sys

import pygame

from game.table.geometry import SMALLEST_WINDOW
from game.ui import lettering, pictures
from game.ui.allocator import return_freed_pictures
from game.ui.shapes import Size
from game.words.language import _
from game.words.system import system_language

_SHARE_OF_SCREEN = 0.84
_MOST_OF_SCREEN = 0.92
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # SDL's defaults suit an action game, and would switch off the screen saver and the desktop's effects.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


class NoDisplayError(Exception):
    """The message is fit to show."""


def open_window(remembered: Size = (0, 0)) -> pygame.Window:
    return_freed_pictures()
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "detective-parlour"
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # Without a GPU, SDL would present each frame through emulated OpenGL, at several times the cost.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
        # Finding no screen, SDL quietly picks a driver that shows nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError(_("there is no display"))
        size = first_size(remembered, pygame.display.get_desktop_sizes()[0])
        window = pygame.Window(_("Detective Parlour"), size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(error) from error
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(pictures.fitted("icon.png", (64, 64)))
    pygame.key.stop_text_input()
    pygame.font.init()
    # A font does not survive `pygame.quit`.
    lettering.font.cache_clear()
    return window


def desktop_language() -> str:
    return system_language(lambda: (each["language"] for each in pygame.system.get_pref_locales()))


def first_size(remembered: Size, desktop: Size) -> Size:
    """The window opens in the middle of the desktop, with room for its title bar and a task bar."""
    across, down = desktop
    usual = min(down * _SHARE_OF_SCREEN, across * 0.94 * 9 / 16)
    width, height = remembered if all(remembered) else (usual * 16 / 9, usual)
    return max(round(min(width, across)), SMALLEST_WINDOW[0]), max(
        round(min(height, down * _MOST_OF_SCREEN)), SMALLEST_WINDOW[1]
    )
