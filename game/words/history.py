"""What is known of each game, what is not, and who says so."""

from dataclasses import dataclass

from game.rules.setup import Game
from game.words.cast import cast
from game.words.exhibits import BACK, GREEN_BACK, GREEN_LID, LID
from game.words.language import _


@dataclass(frozen=True)
class Account:
    title: str
    cards: tuple[str, ...]
    facts: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    ours: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


def new_work() -> str:
    return _("The pictures are new work in the manner of the period, not copies of the original cards.")


def tribute() -> tuple[str, ...]:
    return (
        _("Detective Parlour is an unofficial tribute, unconnected with any publisher or estate."),
        _(
            "POIROT is a registered trade mark of Agatha Christie Ltd, and HarperCollins still uses the "
            "name Collins Crime Club. Some of the cast’s names are still protected; every likeness is "
            "invented."
        ),
        _("A distributor can change the names in art/cast.json and redraw the cards."),
    )


def history(game: Game) -> tuple[Account, ...]:
    return _lost_heir() if game is Game.LOST_HEIR else _crime_club()


def _museum() -> str:
    return _("Elliott Avedon Museum and Archive of Games, University of Waterloo: {address}").format(
        address="healthy.uwaterloo.ca/museum/VirtualExhibits/CardGames/LostHeir"
    )


def _lost_heir() -> tuple[Account, ...]:
    return (
        Account(
            _("A long life"),
            (LID,),
            facts=(
                _(
                    "The Lost Heir dates from 1875. Noyes & Snow, McLoughlin Brothers, Milton Bradley, "
                    "Spear’s, Copp Clark and Somerville all published it, and in French it was L’Héritier "
                    "perdu."
                ),
                _(
                    "British and American versions set their own cities’ police on the trail. The Canadian "
                    "one was reported to be still in print in 2002."
                ),
            ),
            doubts=(
                _(
                    "The game is said to come from a popular novel. We do not know which, nor which cities "
                    "the British pack used."
                ),
            ),
            sources=(
                _("A copy of BoardGameGeek’s entry 5670: {address}").format(
                    address="boardgamedatabase.blogspot.com/2016/02/lost-heir-1893.html"
                ),
                _museum(),
            ),
        ),
        Account(
            _("The Canadian pack"),
            (BACK, "HEIR"),
            facts=(
                _(
                    "Our rules and cities follow a copy made by the Canada Games Company, dated to the "
                    "1920s and given to a museum in 1981."
                ),
                _(
                    "It is in English and French. Its cards measure 9 by 6.5 cm and have geometric backs, "
                    "and the Heir is on the lid. With its 32 cards it is an altered piquet pack."
                ),
            ),
            doubts=(
                _(
                    "We have not seen the pack. We do not know how its officials were drawn, or what their "
                    "French titles were."
                ),
            ),
            sources=(_museum(),),
        ),
        Account(
            _("Its relatives"),
            ("BOY", "HEIR"),
            facts=(
                _(
                    "Québec’s Joffre, of the early 1920s, is a close relative. It too has 32 cards, an "
                    "auction, one card that everybody wants and one that nobody does. Kaiser is of the same "
                    "family."
                ),
            ),
            ours=(
                _(
                    "A house rule gives the two boys a city each, so that they play as their cousins in "
                    "Joffre and Kaiser do."
                ),
            ),
            sources=(
                "grandquebec.com/oubliez-le-boulot/joffre-jeu-cartes",
                "fr.wikipedia.org/wiki/Joffre_(jeu)",
            ),
        ),
        Account(
            _("Our pictures"),
            ("H1", "W4", "T7"),
            ours=(
                new_work(),
                _(
                    "They imitate a tinted engraving: a black line printed on cream stock, with colour laid "
                    "over it slightly out of register. Each was drawn by a program that was written by an "
                    "AI model."
                ),
                _(
                    "The 28 officials are imaginary, and the landmarks behind them are freely drawn. The "
                    "French titles are our own translations."
                ),
            ),
        ),
    )


def _crime_club() -> tuple[Account, ...]:
    collector = "collectingchristie.com/post/crime-club-card-game"
    names = {code.lower(): name for code, name in cast().items()}
    return (
        Account(
            _("A thriller in a box"),
            (GREEN_LID, LID),
            facts=(
                _(
                    "The thriller writer Peter Cheyney devised Crime Club, and Castell Brothers published "
                    "it under the name Pepys."
                ),
                _(
                    "The box had a padded lid lettered in gold. It was purple at first and later green, "
                    "with backs to match. Inside were a booklet of rules and four slips listing the ranks."
                ),
            ),
            doubts=(
                _(
                    "Collectors give the date as 1935. But one of its characters comes from Cheyney’s "
                    "Poison Ivy of 1937, and another collector says about 1938. We say only the 1930s."
                ),
            ),
            sources=(collector, "bingebooks.com/book/poison-ivy", "steve-p.org/cards/Accu.html"),
        ),
        Account(
            _("The cast"),
            ("G7", "Y8", "R8"),
            facts=(
                _(
                    "Twelve cards bore the names of characters. {y8} and {g7} are Cheyney’s own; {r8} and "
                    "{r7} are Agatha Christie’s."
                ).format(**names),
            ),
            doubts=(
                _(
                    "We do not know which character was on which card, so the casting is ours. Nor is it "
                    "certain where the other eight names come from."
                ),
                _("The booklet’s table of Mystery cards is lost to us. Ours is a reconstruction."),
            ),
            sources=(collector,),
        ),
        Account(
            _("Our pictures"),
            (GREEN_BACK, "D6", "JUSTICE"),
            ours=(
                new_work(),
                _(
                    "We have not seen the pack. Ours imitates the airbrushed posters of the 1930s, and each "
                    "card was drawn by a program that was written by an AI model."
                ),
                _(
                    "The titles of the cards are the old ones. The six stories, their landscapes and the "
                    "emblem on the backs are our invention."
                ),
            ),
        ),
        Account(_("A tribute"), ("MASK",), ours=tribute()),
    )
