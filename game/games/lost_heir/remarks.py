"""What the opponents say at the table."""

from game.games.lost_heir.rules.setup import BOY, HEIR
from game.rules.events import Called, Event, TrickTaken
from game.rules.moves import Accept, Bid, Refuse, Seat
from game.rules.setup import Setup
from game.table.narrator import Occasion
from game.words.language import N_

_HIGH_BID = 8
_FINDS_THE_HEIR = Occasion(
    N_("There you are, my boy!"),
    N_("Somebody wire his mother."),
    N_("I shall claim the reward."),
    N_("Safe and sound, and home for tea."),
    N_("Sound police work, nothing more."),
)
_SEES_A_RIVAL_FIND_HIM = Occasion(
    N_("I was just about to look there."),
    N_("Under our very noses!"),
    N_("Well found, I must admit."),
    N_("The papers will make much of this."),
    by_a_rival=True,
)
_TAKES_THE_WRONG_BOY = Occasion(
    N_("He looked very like, in that light."),
    N_("Well, he had better stay to supper."),
    N_("This will not appear in my report."),
    N_("Not the heir? Are you quite sure?"),
    N_("Give the lad a bun, at least."),
)
_HEARS_A_HIGH_BID = Occasion(
    N_("Good heavens, what a figure!"),
    N_("Somebody likes their cards."),
    N_("Bold, very bold."),
    N_("We shall see about that."),
    by_a_rival=True,
)
_ACCEPTS = Occasion(
    N_("Sold, and good luck to you."),
    N_("A pleasure to do business."),
    N_("I never argue with easy points."),
    N_("The Police are yours."),
    small_talk=True,
)
_REFUSES = Occasion(
    N_("I think I shall see to this myself."),
    N_("Not for sale, after all."),
    N_("A kind offer, but no."),
)


def occasion(_setup: Setup, event: Event, person: Seat) -> Occasion | None:
    match event:
        case TrickTaken(seat, cards) if HEIR in cards:
            return _SEES_A_RIVAL_FIND_HIM if seat == person else _FINDS_THE_HEIR
        case TrickTaken(_, cards) if BOY in cards:
            return _TAKES_THE_WRONG_BOY
        case Called(_, Bid(figure)) if figure >= _HIGH_BID:
            return _HEARS_A_HIGH_BID
        case Called(_, Accept() | Refuse() as answer):
            return _ACCEPTS if isinstance(answer, Accept) else _REFUSES
    return None
