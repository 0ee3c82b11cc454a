"""Crime Club's pack, tables and options."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from game.games import Game
from game.rules.moves import Card, Side, Suit
from game.rules.setup import TARGETS, Option, Setup

PLAYERS = range(2, 13)
DETECTIVES = ("R", "L", "Y")
CROOKS = ("D", "P", "G")
JUSTICE, MASK = "JUSTICE", "MASK"
FAMILY = {JUSTICE: DETECTIVES, MASK: CROOKS}
"""Maps each Joker to the colours that it beats."""
PACK = (*(f"{colour}{rank}" for colour in DETECTIVES + CROOKS for rank in range(8, 0, -1)), JUSTICE, MASK)
FIRST_HAND = 6
PACKET = 3
SHORT_HAND = 12
"""The final hand in a short round, which is that of the usual round for four."""
CROOK_PENALTY, MASK_PENALTY, REVOKE_PENALTY = 2, 10, 10


class ClubRefusal(Enum):
    """The refusals that only this game gives."""

    MUST_DISCARD = auto()
    MUST_FOLLOW_JOKER = auto()


class ClubItem(Enum):
    """The lines of the score sheet."""

    CROOKS = auto()
    MASKED_MAN = auto()
    REVOKES = auto()


def options(players: int, chosen: Mapping[str, str]) -> tuple[Option, ...]:
    packs = ("1",) if players < 6 else ("2", "1") if players == 6 else ("2",)
    count = int(chosen["packs"] if chosen.get("packs") in packs else packs[0])
    cards = count * len(PACK)
    mysteries = range(cards % players, cards - (FIRST_HAND + 1) * players + 1, players)
    return (
        Option("packs", packs, packs[0]),
        Option("target", TARGETS, str(50 * count)),
        Option("mystery", tuple(map(str, mysteries)), str(next(each for each in mysteries if each >= 2))),
        Option("revokes", ("barred", "penalised"), "barred"),
    )


def short_round(players: int) -> dict[str, str]:
    return {"mystery": str(len(PACK) - SHORT_HAND * players)} if players < 4 else {}


@dataclass(frozen=True, kw_only=True)
class CrimeClubSetup(Setup):
    game: ClassVar[Game] = Game.CRIME_CLUB
    suits: ClassVar[tuple[Suit, ...]] = DETECTIVES + CROOKS
    lowest_wins: ClassVar[bool] = True

    packs: int
    mystery: int
    revokes_allowed: bool

    @classmethod
    def agreed(cls, players: int, values: Mapping[str, str]) -> Self:
        return cls(
            players=players,
            target=int(values["target"]),
            packs=int(values["packs"]),
            mystery=int(values["mystery"]),
            revokes_allowed=values["revokes"] == "penalised",
        )

    @property
    def pack(self) -> tuple[Card, ...]:
        return PACK * self.packs

    @property
    def final_hand(self) -> int:
        return (len(PACK) * self.packs - self.mystery) // self.players

    @property
    def exchanges(self) -> int:
        return self.final_hand - FIRST_HAND

    def champions(self, winners: tuple[Side, ...]) -> tuple[Side, ...]:
        return winners

    def suit(self, card: Card) -> Suit | None:
        return None if card in FAMILY else card[0]

    def worth(self, card: Card) -> int:
        if card == MASK:
            return MASK_PENALTY
        return CROOK_PENALTY if self.suit(card) in CROOKS else 0
