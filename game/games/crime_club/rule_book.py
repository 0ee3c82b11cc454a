"""The rules in our own words, and a worked example or more for each chapter."""

from game.games.crime_club.rules import RULES, play
from game.games.crime_club.rules.setup import CrimeClubSetup
from game.rules.moves import Card
from game.words.examples import Example, ExampleCard, choice_example, row, trick_example
from game.words.language import _, number, pgettext
from game.words.rule_book import Chapter, RuleBookText


def _chapters() -> tuple[Chapter, ...]:
    return (
        Chapter(
            _("The pack"),
            (
                _("Collect a harmless hand, then avoid taking crooks. Everyone plays alone."),
                _(
                    "Red, light blue and yellow are the Detective family, marked with handcuffs. Dark "
                    "blue, dark purple and green are the Crook family, marked with a revolver. Each family "
                    "has a Joker: Justice, and the Masked Man."
                ),
                _(
                    "Each colour’s eight cards tell a story, from high to low: two people take a car along "
                    "the road and up the path, to the loot or to the arrest. More than six players need "
                    "two packs, and six are best with two."
                ),
            ),
            (_("The numbers 8 to 1 are ours. The table seats two to twelve, and up to five use one pack."),),
        ),
        Chapter(
            _("The deal"),
            (
                _(
                    "Cards go round face up, and whoever first receives a Joker is the first dealer. The "
                    "deal passes left after each round."
                ),
                _(
                    "The top cards of the shuffled pack are set aside unseen. These are the Mystery cards, "
                    "and a Joker may be among them."
                ),
                _(
                    "Everyone is dealt six cards, three at a time, from the dealer’s left. The rest is the "
                    "stock."
                ),
            ),
            (
                _(
                    "The printed table of Mystery cards is lost. We set aside the fewest, from two up, "
                    "that leave everyone equal hands. You may choose another such number, from 0, if the "
                    "hands reach at least seven cards."
                ),
            ),
        ),
        Chapter(
            _("The exchange"),
            (
                _(
                    "Everyone discards two cards face down to the centre, each when ready. Then everyone "
                    "is dealt three more, and discards again."
                ),
                _(
                    "When the stock is gone the dealer deals from the discards. The exchange ends when a "
                    "deal leaves both stock and centre empty: every card but the Mystery cards is then in "
                    "somebody’s hand."
                ),
            ),
            (
                _("The three cards come in a packet, from the dealer’s left."),
                _(
                    "The centre pile is shuffled into a new stock only at the moment when a card is owed "
                    "and the stock is empty, even in the middle of a packet."
                ),
            ),
        ),
        Chapter(
            _("The play"),
            (
                _(
                    "The player on the dealer’s left leads, and there are no trumps. Follow the colour led "
                    "if you can; otherwise play anything. The highest card of that colour wins, and its "
                    "player leads next. Each Joker is master of its own family."
                ),
            ),
            (
                _(
                    "A Joker has no colour: it may be led, or played when you cannot follow, and is never "
                    "forced. It wins a trick led in a colour of its own family, and loses on any other "
                    "lead."
                ),
                _("A Joker that is led wins. The others must play one of its family’s colours if they can."),
                _("Of two identical cards, the first played wins."),
            ),
        ),
        Chapter(
            _("The score"),
            (
                _(
                    "Each Crook-family card in your tricks costs 2 penalty points, and the Masked Man 10. "
                    "Failing to follow when able, a revoke, costs 10."
                ),
                _("Play ends when someone has reached 50 or 100, as agreed, and the lowest total wins."),
            ),
            (
                _("The Masked Man costs 10 in all, so a pack holds 58 points."),
                _(
                    "The table bars revokes, unless you choose to have them penalised. Then any card may "
                    "be played and ranks as usual, and the 10 is added when the round is scored."
                ),
                _(
                    "The target is 50 with one pack and 100 with two, unless you choose another. It is "
                    "checked when a round ends, and equal lowest totals share the win."
                ),
            ),
        ),
    )


def _examples() -> tuple[tuple[Example, ...], ...]:
    setup = CrimeClubSetup.agreed(4, RULES.values(4, {}))

    def trick(text: str, cards: str) -> Example:
        return trick_example(text, cards.split(), play.best(setup, cards.split()))

    def choice(text: str, led: Card, cards: str) -> Example:
        hand = cards.split()
        return choice_example(
            text, led, hand, [card for card in hand if play.revoke(setup, [led], hand, card)]
        )

    def costs(text: str, cards: str) -> Example:
        return Example(text, tuple(ExampleCard(card, number(setup.worth(card))) for card in cards.split()))

    draw = (
        *map(ExampleCard, ("Y5", "G2", "R7")),
        ExampleCard("JUSTICE", pgettext("of a player", "Deals"), lit=True),
    )
    hand = (ExampleCard(card, apart=card == "R6") for card in ("R6", "L2", "Y8", "D4", "P7", "G1"))
    return (
        (
            row(_("The Detective family, with Justice."), "R8 L8 Y8 JUSTICE"),
            row(_("The Crook family, with the Masked Man."), "D8 P8 G8 MASK"),
            row(_("One colour’s story, from high to low."), "R8 R7 R6 R5 R4 R3 R2 R1"),
        ),
        (
            Example(_("The fourth player receives a Joker, and so deals first."), draw),
            Example(
                _("With four players, two Mystery cards are set aside before each is dealt six."),
                (ExampleCard(None), ExampleCard(None), *hand),
            ),
        ),
        (
            row(
                _("Discard the two high crooks, which would take costly tricks."),
                "R2 L3 L1 D2",
                lit="D8 G7",
            ),
            row(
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


RULE_BOOK = RuleBookText(_chapters, _examples)
