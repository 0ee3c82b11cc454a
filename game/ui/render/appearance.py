"""The player's choices that change how things are drawn."""

from dataclasses import dataclass
from pathlib import Path

from game.decks.folder import Deck
from game.games import Game
from game.system.assets import ART
from game.words.pack import LID, pack_of


@dataclass(frozen=True)
class Appearance:
    box: str = ""
    """The edition whose back and lid are shown, for a game that has one of this name."""
    large_text: bool = False
    contrast: bool = False
    decks: tuple[Deck, ...] = ()
    """The imported ones in use. Our pictures fill their gaps."""

    def deck(self, game: Game) -> Deck | None:
        return next((deck for deck in self.decks if deck.game is game), None)

    def scanned(self, game: Game, code: str) -> Deck | None:
        """The deck that this picture comes from, unless it is ours."""
        deck = self.deck(game)
        return deck if deck and code in deck.codes else None

    def code(self, game: Game, code: str) -> str:
        """The picture that is shown for this one."""
        other = f"{code}-{self.box.upper()}"
        return other if other in pack_of(game).other_boxes and not self.scanned(game, code) else code

    def file(self, game: Game, code: str, *, small: bool = False) -> Path:
        """A lid has no table copy."""
        if deck := self.scanned(game, code):
            return deck.file(code, small=small)
        copy = "table" if small and not code.startswith(LID) else ""
        return ART / "decks" / game / copy / f"{code}.webp"
