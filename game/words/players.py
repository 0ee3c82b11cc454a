"""The players' names and portraits. Names are the same in every language."""

from collections.abc import Sequence
from itertools import islice

from game.rules.characters import Character

OPPONENTS = {
    "Col. Ashby": Character.ASHBY,
    "Mrs Pell": Character.PELL,
    "M. Fortier": Character.FORTIER,
    "Miss Quill": Character.QUILL,
    "Dr Rao": Character.RAO,
    "Lady Marsh": Character.MARSH,
    "Mr Okafor": Character.OKAFOR,
    "Miss Chen": Character.CHEN,
    "Capt. Lindqvist": Character.LINDQVIST,
    "Mme Duval": Character.DUVAL,
    "Canon Tibbs": Character.TIBBS,
}
"""Maps the name that a record gives each opponent to their character."""
NAMES = {character: name for name, character in OPPONENTS.items()}

PLAYER_PORTRAITS = ("player-1", "player-2", "player-3", "player-4")
LONGEST_NAME = 16
_LONGEST_SHOWN = 24
"""Longer names are shortened when shown. A record written by hand may give names of any length."""
_JOINERS = "\u200c\u200d"
"""These joiners are not printable, but Persian and Indian names are spelt with them."""


def tidy_name(name: str) -> str:
    """Trim a name to fit a name plate and a record, in which commas separate the seats."""
    kept = (letter for letter in name if (letter.isprintable() or letter in _JOINERS) and letter != ",")
    return "".join(islice(kept, LONGEST_NAME))


def shortened(name: str, longest: int = _LONGEST_SHOWN) -> str:
    """Shorten a name for showing and speaking. The record keeps all of it."""
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def surname(name: str) -> str:
    """Return an opponent's name without the title, for when two must fit one line."""
    return name.rsplit(maxsplit=1)[-1] if name in OPPONENTS else name


def portraits_of(names: Sequence[str], seat: int, own: str) -> list[str]:
    """Return each seat's portrait. An unknown name gets the portrait of an absent opponent."""
    guests = [OPPONENTS.get(name) if place != seat else own for place, name in enumerate(names, 1)]
    absent = (portrait for portrait in OPPONENTS.values() if portrait not in guests)
    return [portrait or next(absent) for portrait in guests]
