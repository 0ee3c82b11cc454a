"""What the opponents say. None of it tells anything of the speaker's cards."""

from enum import Enum, auto

from game.words.language import N_


class Occasion(Enum):
    FINDS_THE_HEIR = auto()
    SEES_A_RIVAL_FIND_HIM = auto()
    TAKES_THE_WRONG_BOY = auto()
    HEARS_A_HIGH_BID = auto()
    ACCEPTS = auto()
    REFUSES = auto()
    TAKES_THE_MASKED_MAN = auto()
    SEES_HIM_TAKEN = auto()
    TAKES_A_GANG = auto()
    DEALS = auto()


REMARKS = {
    Occasion.FINDS_THE_HEIR: (
        N_("There you are, my boy!"),
        N_("Somebody wire his mother."),
        N_("I shall claim the reward."),
        N_("Safe and sound, and home for tea."),
        N_("Sound police work, nothing more."),
    ),
    Occasion.SEES_A_RIVAL_FIND_HIM: (
        N_("I was just about to look there."),
        N_("Under our very noses!"),
        N_("Well found, I must admit."),
        N_("The papers will make much of this."),
    ),
    Occasion.TAKES_THE_WRONG_BOY: (
        N_("He looked very like, in that light."),
        N_("Well, he had better stay to supper."),
        N_("This will not appear in my report."),
        N_("Not the heir? Are you quite sure?"),
        N_("Give the lad a bun, at least."),
    ),
    Occasion.HEARS_A_HIGH_BID: (
        N_("Good heavens, what a figure!"),
        N_("Somebody has come into money."),
        N_("Bold, very bold."),
        N_("We shall see about that."),
    ),
    Occasion.ACCEPTS: (
        N_("Sold, and good luck to you."),
        N_("A pleasure to do business."),
        N_("I never argue with ready money."),
        N_("The Police are yours."),
    ),
    Occasion.REFUSES: (
        N_("I think I shall see to this myself."),
        N_("Not for sale, after all."),
        N_("Keep your money."),
    ),
    Occasion.TAKES_THE_MASKED_MAN: (
        N_("I have never seen that man before!"),
        N_("Who let him in?"),
        N_("I should like to ring my solicitor."),
        N_("I can explain everything."),
        N_("I have been framed!"),
    ),
    Occasion.SEES_HIM_TAKEN: (
        N_("What company you keep!"),
        N_("I had my suspicions all along."),
        N_("Unmasked at last."),
        N_("The committee shall hear of this."),
    ),
    Occasion.TAKES_A_GANG: (
        N_("The whole gang, in my drawing room!"),
        N_("Count the spoons, somebody."),
        N_("They told me they were plumbers."),
        N_("This looks worse than it is."),
        N_("I did not invite these people."),
        N_("So much for my alibi."),
    ),
    Occasion.DEALS: (
        N_("A fresh case, everyone."),
        N_("Nothing up my sleeve."),
        N_("Is there any more of that tea?"),
        N_("Somebody put coal on the fire."),
        N_("What a night it is outside."),
    ),
}
