"""Who sits at the table. Names are the same in every language."""

from collections.abc import Sequence
from itertools import islice

OPPONENTS = {
    "Col. Ashby": "ashby",
    "Mrs Pell": "pell",
    "M. Fortier": "fortier",
    "Miss Quill": "quill",
    "Dr Rao": "rao",
    "Lady Marsh": "marsh",
    "Mr Okafor": "okafor",
    "Miss Chen": "chen",
    "Capt. Lindqvist": "lindqvist",
    "Mme Duval": "duval",
    "Canon Tibbs": "tibbs",
}
"""Each with the name of their portrait."""

PLAYER_PORTRAITS = ("player-1", "player-2", "player-3", "player-4")
LONGEST_NAME = 16
_LONGEST_SHOWN = 24
"""A record that was written by hand may give longer names than can be typed."""
_JOINERS = "\u200c\u200d"
"""These are not printable, but Persian and Indian names are spelt with them."""


def tidy_name(name: str) -> str:
    """A name that fits a name plate and survives a record, where commas separate the seats."""
    kept = (letter for letter in name if (letter.isprintable() or letter in _JOINERS) and letter != ",")
    return "".join(islice(kept, LONGEST_NAME))


def shortened(name: str, longest: int = _LONGEST_SHOWN) -> str:
    """A name as it is shown and spoken. The record keeps all of it."""
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def surname(name: str) -> str:
    """An opponent's name without the title, where two must fit one line."""
    return name.rsplit(maxsplit=1)[-1] if name in OPPONENTS else name


def portraits_of(names: Sequence[str], seat: int, own: str) -> list[str]:
    """One for each seat. A stranger named in a record borrows the face of someone who is not at the table."""
    guests = [OPPONENTS.get(name) if place != seat else own for place, name in enumerate(names, 1)]
    absent = (portrait for portrait in OPPONENTS.values() if portrait not in guests)
    return [portrait or next(absent) for portrait in guests]
