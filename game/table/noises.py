"""What can be heard at the table. Each value begins the names of its files in sounds/effects."""

from enum import StrEnum


class Sound(StrEnum):
    """The base of `Noise`, and of each game's own stings."""

    @property
    def big(self) -> bool:
        """Whether it is a musical sting for a big moment."""
        return not isinstance(self, Noise) or self in (Noise.MYSTERY, Noise.WON, Noise.LOST)

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(f"{self}-{number}" for number in range(1, 3 if self.big else 5))


class Noise(Sound):
    SHUFFLE = "shuffle"
    """One riffle, about half a second."""
    DEAL = "deal"
    """One card."""
    FLIP = "flip"
    PLAY = "play"
    SWEEP = "sweep"
    BID = "bid"
    PASS = "pass"
    REFUSED = "refused"
    """A card springing back."""
    TICK = "tick"
    """Points counting up."""
    SCORE = "score"
    """The sheet laid down."""

    MYSTERY = "mystery"
    WON = "won"
    LOST = "lost"
