"""What the player can choose, and what is chosen for them until they do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from game.games import Game
from game.rules.levels import Level
from game.words.company import PLAYER_PORTRAITS

SPEEDS = ("slow", "normal", "fast", "instant")
_SWITCH = (False, True)

CHOICES: Mapping[str, Sequence[object]] = {
    "portrait": PLAYER_PORTRAITS,
    "language": ("system", "en", "fr"),
    "speed": SPEEDS,
    "pause": ("short", "medium", "long", "longest"),
    "auto_play": _SWITCH,
    "sorting": ("high-first", "low-first"),
    "remarks": _SWITCH,
    "back": ("purple", "green"),
    "effects": range(11),
    "music": range(11),
    "muted": _SWITCH,
    "full_screen": _SWITCH,
    "maximised": _SWITCH,
    "large_text": _SWITCH,
    "contrast": _SWITCH,
    "reduced_motion": _SWITCH,
    "speech": _SWITCH,
}
"""Every value of each setting that has only a few."""


@dataclass(frozen=True)
class TableChoice:
    players: int = 4
    level: Level = Level.CASUAL
    options: Mapping[str, str] = field(default_factory=dict)
    """Only those that the player has changed. One that does not fit this table waits for one that it fits."""
    seats: Mapping[str, Level] = field(default_factory=dict)
    """By seat number, the opponents who have a level of their own."""
    deck: str = ""
    """The name of an imported deck to play with."""
    guide_offered: bool = False

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(self.seats.get(str(seat), self.level) for seat in range(1, self.players + 1))


@dataclass(frozen=True)
class Settings:
    name: str = ""
    portrait: str = PLAYER_PORTRAITS[0]
    language: str = "system"
    speed: str = "normal"
    pause: str = "medium"
    auto_play: bool = False
    sorting: str = "high-first"
    remarks: bool = True
    back: str = "purple"
    effects: int = 7
    music: int = 4
    muted: bool = False
    full_screen: bool = False
    large_text: bool = False
    contrast: bool = False
    reduced_motion: bool = False
    speech: bool = False
    width: int = 0
    height: int = 0
    """The window's size as it was left, or 0."""
    left: int | None = None
    top: int | None = None
    maximised: bool = False
    tables: Mapping[Game, TableChoice] = field(default_factory=lambda: dict.fromkeys(Game, TableChoice()))

    def with_table(self, game: Game, choice: TableChoice) -> Self:
        return replace(self, tables={**self.tables, game: choice})
