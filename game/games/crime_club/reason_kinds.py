"""The kinds of reason for a move in Crime Club, each with its sentence."""

from game.coach.reasons import ReasonKind
from game.words.language import N_, ngettext


class ClubReason(ReasonKind):
    SHED_MASK = N_("Discard {cards}: he costs 10 if he falls to you.")
    SHED_COLOUR = N_("Discard {cards}, to hold no {suit} at all.")
    SHED_HIGH_CROOKS = N_("Discard {cards}: high crooks take costly tricks.")
    SHED_HIGH_CARDS = N_("Discard {cards}: high cards take unwanted tricks.")
    SHED_UNGUARDED = N_("Discard {cards}: you have no low {suit} to duck with.")
    SHED_JUSTICE = N_("Discard {cards}: Justice wins tricks, and you want none.")
    SHED_TOPS = N_("Discard {cards}: you keep nothing higher in either.")
    SHORTEN = N_("Discard {cards}, to shorten {suit} to {count}.")

    REVOKE = N_("Play {cards} and fail to follow, though the revoke costs 10.")
    PLANT_MASK = N_("Play the Masked Man: he cannot win this trick, and costs its taker 10.")
    PLANT_CROOK = N_("Play {cards}: it cannot win this trick, and costs its taker 2.")
    LAST_OF_COLOUR = N_("Play {cards}, your last of its colour: you need never follow it again.")
    HIGHEST_DUCK = N_("Play {cards}: it is your highest card that still loses this trick.")
    DUCK = N_("Duck with {cards}: it cannot take this trick.")
    THROW_TOP = N_("You cannot be caught here: be rid of {cards}, your highest of its colour.")
    THROW = N_("Be rid of {cards} now, while it cannot take the trick.")
    CLEAN_TRICK = N_("You play last and the trick costs nothing: take it, and be rid of {cards}.")
    CAUGHT_ANYWAY = N_("This trick is yours whichever card you follow with, so be rid of {cards}.")
    PAY_NOW = N_("Take this trick for {figure} now, and {cards} cannot catch you later.")
    LOWEST_HOPE = N_("You cannot duck: play your lowest, {cards}, and hope that it is beaten.")
    CLEAN_SO_FAR = N_("There is no crook in this trick so far: be rid of {cards} now.")
    SAFE_LEAD = N_("Lead {cards}: somebody must follow with a higher card.")
    LOW_LEAD = N_("Lead {cards}: most unseen cards of its colour are higher.")
    DETECTIVE_LEAD = N_("Lead {cards}: if everyone follows, the trick costs nothing.")
    TAKE_THE_LEAD = N_("Play {cards}: it takes this trick, and cannot catch you later.")
    HOPE_TO_BE_BEATEN = None  # `pattern` gives this sentence, which has a plural form.

    # These kinds compare a move with a worse one.
    KEEP_MASK = N_("Play {cards}: the Masked Man could win this trick himself, and cost you 10.")
    KEEP_LOW = N_("Be rid of {cards} while it cannot win, and keep {spared} to duck with.")
    EASIER_TO_BEAT = N_("Play {cards}: more unseen cards can beat it than can beat {spared}.")

    def pattern(self, count: int) -> str:
        if self is not ClubReason.HOPE_TO_BE_BEATEN:
            return super().pattern(count)
        return ngettext(
            "Be rid of {cards}, and hope that {count} unseen card beats it.",
            "Be rid of {cards}, and hope that one of {count} unseen cards beats it.",
            count,
        )
