"""The game's history pages: the facts, the doubts and their sources."""

from game.games.crime_club.gallery.cast import cast
from game.games.crime_club.pack import GREEN_BACK, GREEN_LID
from game.words.history import HistoryPage, new_work, tribute
from game.words.language import _
from game.words.pack import LID


def history() -> tuple[HistoryPage, ...]:
    collector = "collectingchristie.com/post/crime-club-card-game"
    names = {code.lower(): name for code, name in cast().items()}
    return (
        HistoryPage(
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
        HistoryPage(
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
        HistoryPage(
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
        HistoryPage(_("A tribute"), ("MASK",), ours=tribute()),
    )
