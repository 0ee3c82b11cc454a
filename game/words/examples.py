"""The rule book's worked examples. The rules themselves pick out the winning and the playable cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.crime_club import play as club_play
from game.rules.crime_club.setup import CrimeClubSetup
from game.rules.games import RULEBOOKS
from game.rules.lost_heir import play as heir_play
from game.rules.lost_heir.setup import LostHeirSetup
from game.rules.moves import Card, Suit
from game.rules.setup import Game, Setup
from game.words.language import _, number, pgettext, signed
from game.words.names import card_name


@dataclass(frozen=True)
class Specimen:
    card: Card | None
    """None lies face down."""
    label: str = ""
    lit: bool = False
    dimmed: bool = False
    apart: bool = False
    """It begins a new group."""


@dataclass(frozen=True)
class Example:
    text: str
    specimens: tuple[Specimen, ...]

    @property
    def described(self) -> str:
        """For a reader who has no picture."""
        cards = (
            f"{card_name(each.card)} ({each.label})" if each.label else card_name(each.card)
            for each in self.specimens
            if each.card
        )
        return f"{'; '.join(cards)}. {self.text}"


def usual_setup(game: Game) -> Setup:
    return RULEBOOKS[game].setup(4, {})


def examples(game: Game) -> tuple[tuple[Example, ...], ...]:
    """For each chapter."""
    setup = usual_setup(game)
    if isinstance(setup, LostHeirSetup):
        return _lost_heir(setup)
    assert isinstance(setup, CrimeClubSetup)
    return _crime_club(setup)


def _lost_heir(setup: LostHeirSetup) -> tuple[tuple[Example, ...], ...]:
    def trick(text: str, cards: str, trumps: Suit) -> Example:
        return _trick(text, cards.split(), heir_play.best(setup, trumps, cards.split()))

    def choice(text: str, led: Card, cards: str, trumps: Suit) -> Example:
        hand = cards.split()
        barred = [card for card in hand if heir_play.objection(setup, trumps, [led], hand, card)]
        return _choice(text, led, hand, barred)

    def boys(text: str, cards: str) -> Example:
        return Example(
            text, tuple(Specimen(c, signed(setup.worth(c)) if setup.worth(c) else "") for c in cards.split())
        )

    return (
        (
            _row(_("The Mayors of the four cities."), "T7 W7 H7 M7"),
            _row(_("One city, from the Mayor down to the Policeman."), "W7 W6 W5 W4 W3 W2 W1"),
            boys(_("The four loose cards."), "HEIR BOY BLANK1 BLANK2"),
        ),
        (
            _row(
                _(
                    "Worth a bid: lead Toronto and you hold five trumps. Bid 3, and a dealer who accepts "
                    "scores 3."
                ),
                "W7 H2 M4",
                lit="T7 T6 T4 T3 T1",
            ),
            _row(
                _("No long city and no high card: pass or, if you are dealer, accept the price."),
                "T2 W4 W1 H5 H3 M3 M2 BLANK1",
            ),
        ),
        (
            choice(
                _("Montreal is trumps. You may follow Halifax or trump, as you please."),
                "H5",
                "T6 H2 M3 HEIR",
                "M",
            ),
            trick(_("The lowest trump beats the Mayor of the city led."), "H5 H7 M1 H2", "M"),
            trick(
                _("Nobody trumps. Toronto’s Mayor is only thrown off, and cannot win."),
                "W3 T7 W4 BLANK1",
                "M",
            ),
        ),
        (
            boys(_("This trick makes 6: 1 for itself, and 5 for the Heir."), "T7 T2 HEIR T4"),
            boys(_("This trick loses 2: it makes 1, less 3 for the Wrong Boy."), "H6 BOY H1 H3"),
            boys(
                _("This one makes 3. With nothing more, a bid of 3 is made and a bid of 4 scores 0."),
                "M5 HEIR BOY M2",
            ),
        ),
        (
            _row(
                _("With boys in a city, the Heir ranks below Toronto’s Policeman."),
                "T3 T2 T1",
                lit="HEIR",
            ),
            _row(_("Likewise, the Wrong Boy ranks below the Policeman of Halifax."), "H3 H2 H1", lit="BOY"),
        ),
    )


def _crime_club(setup: CrimeClubSetup) -> tuple[tuple[Example, ...], ...]:
    def trick(text: str, cards: str) -> Example:
        return _trick(text, cards.split(), club_play.best(setup, cards.split()))

    def choice(text: str, led: Card, cards: str) -> Example:
        hand = cards.split()
        return _choice(text, led, hand, [card for card in hand if club_play.revoke(setup, [led], hand, card)])

    def costs(text: str, cards: str) -> Example:
        return Example(text, tuple(Specimen(card, number(setup.worth(card))) for card in cards.split()))

    draw = (
        *map(Specimen, ("Y5", "G2", "R7")),
        Specimen("JUSTICE", pgettext("of a player", "Deals"), lit=True),
    )
    hand = (Specimen(card, apart=card == "R6") for card in ("R6", "L2", "Y8", "D4", "P7", "G1"))
    return (
        (
            _row(_("The Detective family, with Justice."), "R8 L8 Y8 JUSTICE"),
            _row(_("The Crook family, with the Masked Man."), "D8 P8 G8 MASK"),
            _row(_("One colour’s story, from high to low."), "R8 R7 R6 R5 R4 R3 R2 R1"),
        ),
        (
            Example(_("The fourth player receives a Joker, and so deals first."), draw),
            Example(
                _("With four players, two Mystery cards are set aside before each is dealt six."),
                (Specimen(None), Specimen(None), *hand),
            ),
        ),
        (
            _row(
                _("Discard the two high crooks, which would take costly tricks."),
                "R2 L3 L1 D2",
                lit="D8 G7",
            ),
            _row(
                _(
                    "Three cards have come. Discard both yellows, and you are free to throw a crook on a "
                    "yellow lead."
                ),
                "R2 L3 L1 D2 P4",
                lit="Y6 Y5",
            ),
        ),
        (
            choice(
                _("You must follow green while you can, even with a Joker in hand."), "G5", "R8 G7 G2 MASK"
            ),
            trick(_("The Masked Man is master of a Crook colour."), "D6 D8 MASK D1"),
            trick(_("On a Detective colour he loses, and falls to the winner."), "Y3 Y6 MASK R8"),
        ),
        (
            costs(_("A harmless trick: Detective cards and Justice cost nothing."), "L7 L4 JUSTICE L2"),
            costs(_("Four crooks cost their taker 8."), "P6 P1 P3 P5"),
            costs(_("A red trick with a crook and the Masked Man thrown on it costs 12."), "R5 G8 MASK R1"),
        ),
    )


def _row(text: str, cards: str, lit: str = "") -> Example:
    """The `lit` cards lie apart, after the others."""
    picked = (Specimen(card, lit=True, apart=not at) for at, card in enumerate(lit.split()))
    return Example(text, (*map(Specimen, cards.split()), *picked))


def _trick(text: str, cards: Sequence[Card], best: int) -> Example:
    labels = {0: _("Led"), best: _("Wins")}
    return Example(
        text, tuple(Specimen(card, labels.get(at, ""), at == best) for at, card in enumerate(cards))
    )


def _choice(text: str, led: Card, hand: Sequence[Card], barred: Sequence[Card]) -> Example:
    held = (
        Specimen(
            card, _("No") if card in barred else _("Yes"), card not in barred, card in barred, apart=not at
        )
        for at, card in enumerate(hand)
    )
    return Example(text, (Specimen(led, _("Led")), *held))
