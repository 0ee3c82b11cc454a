"""The game's history pages: the facts, the doubts and their sources."""

from game.words.history import HistoryPage, new_work
from game.words.language import _
from game.words.pack import BACK, LID


def _museum() -> str:
    return _("Elliott Avedon Museum and Archive of Games, University of Waterloo: {address}").format(
        address="healthy.uwaterloo.ca/museum/VirtualExhibits/CardGames/LostHeir"
    )


def history() -> tuple[HistoryPage, ...]:
    return (
        HistoryPage(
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
        HistoryPage(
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
        HistoryPage(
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
        HistoryPage(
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
