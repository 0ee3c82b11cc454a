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
