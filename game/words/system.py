"""Finds which of our languages the person's system asks for."""

import os
import re
import sys
from collections.abc import Callable, Iterable

from game.words.language import ENGLISH, LANGUAGES

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def _from_windows() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def system_language(from_desktop: Callable[[], Iterable[str]] = _from_windows) -> str:
    """Choose from the environment, as gettext does, and ask the desktop only if that names no language."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return ENGLISH
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    wanted = (re.split("[-_.@]", each)[0].lower() for each in (named.split(":") if named else from_desktop()))
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)
