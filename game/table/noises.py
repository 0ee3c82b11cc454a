"""The table's sound effects. Each value is the prefix of its files in sounds/effects."""

from enum import StrEnum


class Sound(StrEnum):
    """The base of `Noise`, and of each game's own stings."""

    @property
    def big(self) -> bool:
        """Whether the sound is a musical sting, as opposed to a short effect."""
        return not isinstance(self, Noise) or self in (Noise.MYSTERY, Noise.WON, Noise.LOST)

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(f"{self}-{number}" for number in range(1, 3 if self.big else 5))


class Noise(Sound):
    SHUFFLE = "shuffle"
    DEAL = "deal"
    FLIP = "flip"
    PLAY = "play"
    SWEEP = "sweep"
    BID = "bid"
    PASS = "pass"
    REFUSED = "refused"
    """A refused card springs back to the hand."""
    TICK = "tick"
    """The points count up."""
    SCORE = "score"
    """The score sheet is laid down."""

    MYSTERY = "mystery"
    WON = "won"
    LOST = "lost"
