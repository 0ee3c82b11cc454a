"""The rules of following, trumping and throwing off. `trumps` is None until the round's first lead."""

from collections.abc import Sequence

from game.games.lost_heir.rules.setup import HeirRefusal, LostHeirSetup
from game.rules.moves import Card, Suit
from game.rules.refusals import Refusal, RefusalKind


def city_led(setup: LostHeirSetup, trick: Sequence[Card]) -> Suit | None:
    """Return the city of the first card that has one."""
    return next(filter(None, map(setup.suit, trick)), None)


def objection(
    setup: LostHeirSetup, trumps: Suit | None, trick: Sequence[Card], hand: Sequence[Card], card: Card
) -> Refusal | None:
    if trumps is None:
        return None if setup.suit(card) else Refusal(HeirRefusal.FIRST_LEAD_NAMES_TRUMPS)
    led = city_led(setup, trick)
    if led is None or setup.suit(card) in (led, trumps):
        return None
    held = {led, trumps} & set(map(setup.suit, hand))
    if not held:
        return None
    if len(held) == 2:
        return Refusal(HeirRefusal.MUST_FOLLOW_OR_TRUMP, led=led, trumps=trumps)
    return Refusal(RefusalKind.MUST_FOLLOW if led in held else HeirRefusal.MUST_TRUMP, led=led, trumps=trumps)


def best(setup: LostHeirSetup, trumps: Suit | None, trick: Sequence[Card]) -> int:
    """Return the index of the winning card, which is the leader's if all are loose."""
    led = city_led(setup, trick)

    def strength(index: int) -> tuple[int, int]:
        city = setup.suit(trick[index])
        if city is None or city not in (led, trumps):
            return (0, 0)
        return (2 if city == trumps else 1, setup.rank(trick[index]))

    return max(range(len(trick)), key=strength)
