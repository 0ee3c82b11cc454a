"""What people call the cards in the names of their files, without capitals or accents.

Both languages are understood whichever is shown, so these words do not go through gettext. Each text lists
phrases, separated by commas. The words of a phrase may come in any order.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.games import Game, has_part, load_part
from game.rules.moves import Card
from game.words.pack import BACK, LID

BACK_AND_LID = {BACK: "back, reverse, dos, verso", LID: "lid, box, couvercle, boite"}
COUNTERS = (
    "scan, img, image, photo, pic, picture, dsc, page, sheet, copy, version, v, feuille, planche, copie, "
    "numerisation"
)
"""A number after one of these words counts files, and is not a rank."""
FILLERS = "the, of, le, la, de, du, des, card, carte, main, grand, front, face, recto"
"""These words name no card, but may be run together with words that do."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """A game's optional `vocabulary` part. A file named after a ranked card's code needs none."""

    game_names: str = ""
    namesake: Card | None = None
    """The card that the game is named after, which the game's name alone therefore means."""
    identical: frozenset[Card] = frozenset()
    """Cards with the same picture, so that a scan of one may stand for any."""
    suits: Mapping[str, str] = field(default_factory=dict)
    """The phrases for each suit, by a regular expression for its cards' codes."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """The phrases for each title, by a regular expression for the codes of the cards that bear it."""


def vocabulary_of(game: Game) -> Vocabulary:
    return load_part(game, "vocabulary", Vocabulary) if has_part(game, "vocabulary") else Vocabulary()
