"""The rules in our own words: the one source of the game's rule book and of `docs/rules.md`."""

from dataclasses import dataclass

from game.rules.setup import Game
from game.words.language import _


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: tuple[str, ...] = ()
    """What the old rule sheets say."""
    rulings: tuple[str, ...] = ()
    """What we decided where they are silent, unclear or lost."""
    house_rules: tuple[str, ...] = ()


def chapters(game: Game) -> tuple[Chapter, ...]:
    return _lost_heir() if game is Game.LOST_HEIR else _crime_club()


def _lost_heir() -> tuple[Chapter, ...]:
    return (
        Chapter(
            _("The pack"),
            (
                _(
                    "The police of four cities are looking for a missing boy. Two, three or four play; "
                    "four may be two partnerships, sitting opposite, or each alone."
                ),
                _(
                    "Toronto, Winnipeg, Halifax and Montreal each have a Mayor (7), Chief, Commissioner, "
                    "Detective, Captain, Sergeant and Policeman (1). Four cards are loose, with no city or "
                    "rank: the Lost Heir, the Wrong Boy and two blanks."
                ),
                _(
                    "Three players leave out the blanks. The whole pack is dealt, a card at a time, from "
                    "the dealer’s left."
                ),
            ),
            (
                _("The numbers are ranks, and score nothing."),
                _("Chance picks the first dealer, and the deal passes left after each round."),
            ),
        ),
        Chapter(
            _("The auction"),
            (
                _(
                    "The dealer offers the choice of Police, the right to name trumps, for sale. From the "
                    "dealer’s left, each player raises the bid or passes, until nobody will raise. "
                    "Partners bid separately."
                ),
                _(
                    "A dealer who accepts scores the bid as a price; the bidder leads, and must make that "
                    "figure. A dealer who refuses takes on the same figure, and leads."
                ),
            ),
            (
                _("The dealer does not bid. Having passed, you may still bid later."),
                _("Bids run from 1 up to 20, 14 or 12, with two, three or four players."),
                _(
                    "The auction ends when all the other bidders have passed since the last bid, or on the "
                    "highest possible bid. If nobody bids, the dealer leads with no contract."
                ),
            ),
        ),
        Chapter(
            _("The play"),
            (
                _("The city of the first card led is trumps for the round."),
                _(
                    "You must play either the city led or a trump, as you please: you may trump while able "
                    "to follow, and must trump if you hold trumps but cannot follow. Only with neither may "
                    "you throw off another card."
                ),
                _("The highest trump takes the trick, or else the highest card of the city led."),
            ),
            (
                _("The winner of a trick leads to the next."),
                _(
                    "A loose card may be led to any trick but the first. Anything may be played to it "
                    "until a city card falls, which sets the city led. If every card is loose, the leader "
                    "wins."
                ),
            ),
        ),
        Chapter(
            _("The score"),
            (
                _(
                    "A side makes 1 for each trick, gains 5 for taking the Heir and loses 3 for taking the "
                    "Wrong Boy. Partners pool their points."
                ),
                _("A side that falls short of its contract scores nothing for the round."),
            ),
            (
                _(
                    "A side that reaches its figure scores all that it made or, as an option, only the "
                    "figure. The price never counts toward a figure."
                ),
                _(
                    "A dealer who accepts scores the price on top of the side’s own points, whether or not "
                    "an opposing buyer succeeds."
                ),
                _(
                    "A side that fails scores exactly 0, and so loses the price too when the buyer is the "
                    "dealer’s partner. Other sides may score below zero, and so may totals."
                ),
            ),
        ),
        Chapter(
            _("The game"),
            (
                _(
                    "Game is 40. When four play alone, the first out plays on, and the game ends when a "
                    "second is out."
                ),
            ),
            (
                _(
                    "Totals change only when a round ends. Of those at or past the target, the highest "
                    "takes the next place. If that total is shared, another round is played. A place is "
                    "never lost."
                ),
            ),
            (
                _(
                    "Boys in a city: no card is loose. The Heir is the lowest card of Toronto, the Wrong "
                    "Boy of Halifax, and the blanks of Winnipeg and Montreal."
                ),
                _(
                    "A stock, for two players: eight cards each are dealt. After each trick the winner "
                    "draws a card, and then the other player, while the stock lasts."
                ),
            ),
        ),
    )


def _crime_club() -> tuple[Chapter, ...]:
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
