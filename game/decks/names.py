"""Which names a deck may have, and which characters of a file's name may be shown."""

import re
import unicodedata

from game.decks.progress import DeckError
from game.words.language import _

LONGEST_NAME = 40
_FORBIDDEN = re.compile(r'[/\\:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
# Python calls these unprintable: the joiners of Persian and of emoji, the tags that spell a region's flag,
# and any emoji that is newer than its tables.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f\U0001f000-\U0001faff]")


def is_printable(letter: str) -> bool:
    return letter.isprintable() or bool(_SPELLING.match(letter))


def shown(name: str) -> str:
    """A file's name with "?" for any bytes that are not text and any terminal control codes."""
    return "".join(letter if is_printable(letter) else "?" for letter in name)


def checked_name(name: str) -> str:
    """The name tidied. Raises `DeckError` unless every system allows it as a folder's name."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name.strip(" \u200c\u200d"):
        raise DeckError(_("A pack needs a name."))
    if len(name) > LONGEST_NAME:
        raise DeckError(_("A pack’s name has at most {count} characters.").format(count=LONGEST_NAME))
    if _FORBIDDEN.search(name):
        raise DeckError(_("A pack’s name cannot hold any of {signs}").format(signs='/ \\ : * ? " < > |'))
    if hidden := next((letter for letter in name if not is_printable(letter)), None):
        text = _("A pack’s name cannot hold the unprintable character {code}.")
        raise DeckError(text.format(code=f"U+{ord(hidden):04X}"))
    if name.startswith(".") or name.endswith("."):
        raise DeckError(_("A pack’s name cannot begin or end with a full stop."))
    if _DEVICE.fullmatch(name):
        raise DeckError(_("Windows keeps the name “{name}” for itself.").format(name=name))
    return name
