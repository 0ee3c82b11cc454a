"""What the opponents say at the table."""

from game.games.crime_club.rules.setup import MASK
from game.rules.events import Event, TrickTaken
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.table.narrator import Occasion
from game.words.language import N_

_GANG = 8
"""A trick with this many penalty points is worth a remark."""
_TAKES_THE_MASKED_MAN = Occasion(
    N_("I have never seen that man before!"),
    N_("Who let him in?"),
    N_("I should like to ring my solicitor."),
    N_("I can explain everything."),
    N_("I have been framed!"),
)
_SEES_HIM_TAKEN = Occasion(
    N_("What company you keep!"),
    N_("I had my suspicions all along."),
    N_("Unmasked at last."),
    N_("The committee shall hear of this."),
    by_a_rival=True,
)
_TAKES_A_GANG = Occasion(
    N_("The whole gang, in my drawing room!"),
    N_("Count the spoons, somebody."),
    N_("They told me they were plumbers."),
    N_("This looks worse than it is."),
    N_("I did not invite these people."),
    N_("So much for my alibi."),
)


def occasion(setup: Setup, event: Event, person: Seat) -> Occasion | None:
    if not isinstance(event, TrickTaken):
        return None
    if MASK in event.cards:
        return _SEES_HIM_TAKEN if event.seat == person else _TAKES_THE_MASKED_MAN
    return _TAKES_A_GANG if sum(map(setup.worth, event.cards)) >= _GANG else None
