"""Effects and music."""

from game.rules.setup import Game
from game.table.noises import Noise


class Audio:
    def play(self, noise: Noise) -> None:
        """Sound an effect."""

    def music(self, game: Game | None) -> None:
        """Say whose piece is wanted. May be called every frame."""

    def volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1. May be called every frame."""

    def update(self, seconds: float) -> None:
        """Call once in every turn of the loop."""

    def close(self) -> None:
        """Call before pygame quits."""
