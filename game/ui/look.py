"""The player's choices that change how things are drawn."""

from dataclasses import dataclass
from pathlib import Path

from game.assets import ART
from game.rules.setup import Game
from game.words.exhibits import BACK, LID


@dataclass(frozen=True)
class Look:
    green: bool = False
    """Crime Club in its later green box, not the purple one."""
    large_text: bool = False
    contrast: bool = False

    def code(self, game: Game, code: str) -> str:
        """The picture that is shown for this one."""
        return f"{code}-GREEN" if self.green and game is Game.CRIME_CLUB and code in (BACK, LID) else code

    def file(self, game: Game, code: str, *, small: bool = False) -> Path:
        """A lid has no table copy."""
        copy = "table" if small and not code.startswith(LID) else ""
        return ART / "decks" / game / copy / f"{code}.webp"
