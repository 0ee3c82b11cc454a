"""What can be heard at the table. Each value begins the names of its files in sounds/effects."""

from enum import StrEnum


class Noise(StrEnum):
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

    HEIR = "heir"
    WRONG_BOY = "wrong_boy"
    MASKED_MAN = "masked_man"
    MYSTERY = "mystery"
    WON = "won"
    LOST = "lost"

    @property
    def big(self) -> bool:
        """Whether it is a big moment's musical sting."""
        return self in _BIG

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(f"{self}-{number}" for number in range(1, 3 if self.big else 5))


_BIG = frozenset({Noise.HEIR, Noise.WRONG_BOY, Noise.MASKED_MAN, Noise.MYSTERY, Noise.WON, Noise.LOST})
