"""Reads and writes text on the system's clipboard."""

import pygame


def read() -> str:
    """Return the clipboard's text, or "" if it holds none or cannot be reached."""
    pygame.set_error("")
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def hides_large_text() -> bool:
    """Whether a large text reads as none: X11 sends one in parts (INCR), which SDL 2 does not collect."""
    return pygame.display.get_driver() == "x11"


def timed_out() -> bool:
    """Whether the last `read` got no answer, as from a program that is still waiting to send those parts."""
    return pygame.get_error() == "Selection timeout"


def write(text: str) -> bool:
    """Put the text on the clipboard, and return whether that worked."""
    try:
        # A record's comments may hold a NUL, which would end the text there.
        pygame.scrap.put_text(text.replace("\0", " "))
    except (pygame.error, UnicodeError):
        return False
    return True
