"""gettext, looked up at each call so that the language can change while the game runs."""

import gettext

_translations = gettext.NullTranslations()


def use(translations: gettext.NullTranslations) -> None:
    global _translations  # noqa: PLW0603
    _translations = translations


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translations.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Mark a constant for extraction; it is passed to `_` when shown."""
    return message


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def all_of(items: list[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def one_of(items: list[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def _joined(items: list[str], pattern: str) -> str:
    if len(items) == 1:
        return items[0]
    return pattern.format(others=", ".join(items[:-1]), last=items[-1])
