"""The system's clipboard, for text."""

import pygame


def read() -> str:
    """Empty if it holds no text, or cannot be reached."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write(text: str) -> bool:
    """Returns whether it could."""
    try:
        # A record's comments may hold a NUL, which would end the text there.
        pygame.scrap.put_text(text.replace("\0", " "))
    except (pygame.error, UnicodeError):
        return False
    return True
