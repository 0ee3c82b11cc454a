"""Speaks through the player's screen reader."""


class Speech:
    @property
    def available(self) -> bool:
        return False

    def say(self, text: str, *, interrupt: bool) -> None:
        """Speak after what is being said, or in place of it."""

    def close(self) -> None:
        """Stop speaking."""
