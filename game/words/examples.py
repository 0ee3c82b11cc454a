"""The rule book's worked examples. The rules themselves pick out the winning and the playable cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.moves import Card
from game.words.language import _
from game.words.names import card_name


@dataclass(frozen=True)
class ExampleCard:
    card: Card | None
    """The card is None if it lies face down."""
    label: str = ""
    lit: bool = False
    dimmed: bool = False
    apart: bool = False
    """Whether the card begins a new group."""


@dataclass(frozen=True)
class Example:
    text: str
    cards: tuple[ExampleCard, ...]

    @property
    def described(self) -> str:
        """The example in words, for a reader who cannot see the cards."""
        cards = (
            f"{card_name(each.card)} ({each.label})" if each.label else card_name(each.card)
            for each in self.cards
            if each.card
        )
        return f"{'; '.join(cards)}. {self.text}"


def row(text: str, cards: str, lit: str = "") -> Example:
    """Build an example from a row of cards. The `lit` cards lie apart, after the others."""
    picked = (ExampleCard(card, lit=True, apart=not at) for at, card in enumerate(lit.split()))
    return Example(text, (*map(ExampleCard, cards.split()), *picked))


def trick_example(text: str, cards: Sequence[Card], best: int) -> Example:
    labels = {0: _("Led"), best: _("Wins")}
    shown = (ExampleCard(card, labels.get(at, ""), at == best) for at, card in enumerate(cards))
    return Example(text, tuple(shown))


def choice_example(text: str, led: Card, hand: Sequence[Card], barred: Sequence[Card]) -> Example:
    held = (
        ExampleCard(
            card, _("No") if card in barred else _("Yes"), card not in barred, card in barred, apart=not at
        )
        for at, card in enumerate(hand)
    )
    return Example(text, (ExampleCard(led, _("Led")), *held))
