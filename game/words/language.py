"""Translates through gettext, at each call, so that the language can change while the game runs."""

import gettext
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "fr": "Français"}
"""Each language is named in its own words, so that its speakers can find it."""
CATALOGUES = Path(__file__).with_name("locale")

_translations = gettext.NullTranslations()


def use(language: str) -> None:
    global _translations  # noqa: PLW0603
    _translations = _catalogue(language)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translations.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Mark a constant for extraction; it is passed to `_` when shown."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """Mark a constant for extraction; it is passed to `pgettext` when shown."""
    return message


def in_quotes(text: str) -> str:
    return _("“{text}”").format(text=text)


def number(value: int) -> str:
    """Format a number with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def tenths(value: float, *, signed: bool = False) -> str:
    whole, tenth = f"{abs(value):.1f}".split(".")
    # Translators: a number with one decimal place, such as 4.8.
    digits = _("{whole}.{tenth}").format(whole=whole, tenth=tenth)
    return f"−{digits}" if value < 0 else f"+{digits}" if signed and value else digits


def all_of(items: list[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def one_of(items: list[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def _joined(items: list[str], pattern: str) -> str:
    if len(items) == 1:
        return items[0]
    return pattern.format(others=", ".join(items[:-1]), last=items[-1])
