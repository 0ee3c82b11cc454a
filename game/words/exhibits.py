"""What the gallery holds, and in what order."""

from game.rules.crime_club.setup import JUSTICE, MASK, CrimeClubSetup
from game.rules.lost_heir.setup import BOY, HEIR, LostHeirSetup
from game.rules.setup import Game

BACK, LID = "BACK", "LID"
GREEN_BACK, GREEN_LID = "BACK-GREEN", "LID-GREEN"


def suit_row(suit: str) -> tuple[str, ...]:
    """From the highest card down, which is also the order of a colour's story."""
    return tuple(f"{suit}{rank}" for rank in range(7 if suit in LostHeirSetup.suits else 8, 0, -1))


def suits(game: Game) -> tuple[str, ...]:
    return LostHeirSetup.suits if game is Game.LOST_HEIR else CrimeClubSetup.suits


def extras(game: Game) -> tuple[str, ...]:
    if game is Game.LOST_HEIR:
        return (HEIR, BOY, "BLANK1", "BLANK2", BACK, LID)
    return (JUSTICE, MASK, BACK, LID, GREEN_BACK, GREEN_LID)


def exhibits(game: Game) -> tuple[str, ...]:
    return (*(code for suit in suits(game) for code in suit_row(suit)), *extras(game))


def is_face(code: str) -> bool:
    return not code.startswith((BACK, LID))
