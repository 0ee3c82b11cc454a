"""What the gallery asks of a game: the label of each picture, the game's history and any stories."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.games import Game, load_part
from game.rules.moves import Card, Suit
from game.words.history import HistoryPage
from game.words.language import N_, _
from game.words.names import card_title, game_name
from game.words.pack import BACK, LID, is_face, pack_of

WRAPPINGS = {BACK: N_("The back"), LID: N_("The lid of the box")}


class Label(NamedTuple):
    title: str
    subtitle: str
    shows: str
    play: str
    note: str


class SuitStories(NamedTuple):
    """The stories of a pack whose suits each tell one, with a line to a card."""

    name: str
    title: Callable[[Suit], str]
    line: Callable[[Card], str]


@dataclass(frozen=True, kw_only=True)
class GalleryText:
    heading: Callable[[Card, bool], tuple[str, str]]
    """Gives the title and subtitle of a ranked card, given whether it is a player's own scan."""
    wrappings: Mapping[str, str] = field(default_factory=WRAPPINGS.copy)
    """The titles of the backs and lids."""
    shows: Mapping[str, str]
    in_play: Callable[[Card], str]
    period_note: Callable[[str], str]
    history: Callable[[], tuple[HistoryPage, ...]]
    stories: SuitStories | None = None


def gallery_of(game: Game) -> GalleryText:
    return load_part(game, "gallery", GalleryText)


def history(game: Game) -> tuple[HistoryPage, ...]:
    return gallery_of(game).history()


def label(game: Game, code: str, *, scanned: bool = False) -> Label:
    text, face = gallery_of(game), is_face(code)
    if face and code not in pack_of(game).own_names:
        title, subtitle = text.heading(code, scanned)
    else:
        title, subtitle = card_title(code) if face else _(text.wrappings[code]), game_name(game)
    play = text.in_play(code) if face else ""
    return Label(title, subtitle, _(text.shows[code]), play, text.period_note(code))
