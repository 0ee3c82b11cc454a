"""Which characters may be shown in the name of a pack or a file."""

import re

# Python calls these unprintable: the joiners of Persian and of emoji, the tags that spell a region's flag,
# and any emoji that is newer than its tables.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f\U0001f000-\U0001faff]")


def showable(letter: str) -> bool:
    return letter.isprintable() or bool(_SPELLING.match(letter))


def shown(name: str) -> str:
    """A file's name may hold bytes that are no text, or codes that would drive a terminal."""
    return "".join(letter if showable(letter) else "?" for letter in name)
