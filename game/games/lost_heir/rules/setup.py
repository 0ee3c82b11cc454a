"""The Lost Heir's pack, tables and options."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from game.games import Game
from game.rules.moves import Card, Suit
from game.rules.setup import TARGETS, Option, Setup

PLAYERS = range(2, 5)
CITIES = ("T", "W", "H", "M")
HEIR, BOY = "HEIR", "BOY"
BLANKS = ("BLANK1", "BLANK2")
OFFICIALS = tuple(f"{city}{rank}" for city in CITIES for rank in range(7, 0, -1))
PACK = (*OFFICIALS, HEIR, BOY, *BLANKS)
WORTH = {HEIR: 5, BOY: -3}
HOME_CITY = {HEIR: "T", BOY: "H", "BLANK1": "W", "BLANK2": "M"}
HIGHEST_BID = {2: 20, 3: 14, 4: 12}
HAND_WITH_STOCK = 8


class HeirRefusal(Enum):
    """The refusals that only this game gives."""

    MUST_BID_OR_PASS = auto()
    MUST_ACCEPT_OR_REFUSE = auto()
    BID_TOO_LOW = auto()
    BID_TOO_HIGH = auto()
    FIRST_LEAD_NAMES_TRUMPS = auto()
    MUST_FOLLOW_OR_TRUMP = auto()
    MUST_TRUMP = auto()


class HeirItem(Enum):
    """The lines of the score sheet."""

    TRICKS = auto()
    HEIR = auto()
    WRONG_BOY = auto()
    PRICE = auto()
    OVER_THE_FIGURE = auto()
    FAILED_CONTRACT = auto()


def options(players: int, chosen: Mapping[str, str]) -> tuple[Option, ...]:
    partners = ("yes", "no") if players == 4 else ("no",)
    return (
        Option("partners", partners, partners[0]),
        Option("target", TARGETS, "40"),
        Option("contract", ("points", "bid"), "points"),
        Option("boys", ("loose", "city"), "loose"),
        Option("stock", ("no", "yes") if players == 2 else ("no",), "no"),
    )


@dataclass(frozen=True, kw_only=True)
class LostHeirSetup(Setup):
    game: ClassVar[Game] = Game.LOST_HEIR
    suits: ClassVar[tuple[Suit, ...]] = CITIES

    partners: bool
    figure_only: bool
    """Whether a contract that is made scores its figure, and not all that the side took."""
    city_boys: bool
    stock: bool

    @classmethod
    def agreed(cls, players: int, values: Mapping[str, str]) -> Self:
        return cls(
            players=players,
            target=int(values["target"]),
            partners=values["partners"] == "yes",
            figure_only=values["contract"] == "bid",
            city_boys=values["boys"] == "city",
            stock=values["stock"] == "yes",
        )

    @property
    def pack(self) -> tuple[Card, ...]:
        return PACK[: -len(BLANKS)] if self.players == 3 else PACK

    @property
    def sides(self) -> range:
        return range(1, 3) if self.partners else self.seats

    @property
    def highest_bid(self) -> int:
        return HIGHEST_BID[self.players]

    @property
    def places(self) -> int:
        """The number of sides that must go out to end the game."""
        return 2 if len(self.sides) == 4 else 1

    def suit(self, card: Card) -> Suit | None:
        if card in HOME_CITY:
            return HOME_CITY[card] if self.city_boys else None
        return card[0]

    def worth(self, card: Card) -> int:
        return WORTH.get(card, 0)
