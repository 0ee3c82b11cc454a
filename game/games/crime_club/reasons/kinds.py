"""The kinds of reason for a move in Crime Club, each with its sentence."""

from game.coach.reasons import ReasonKind
from game.words.language import N_


class ClubReason(ReasonKind):
    """What the position alone says for a move."""

    SHED_MASK = N_("Discard {cards}: he costs 10 if he falls to you.")
    SHED_COLOUR = N_("Discard {cards}: with no {suit} left, you can throw off when it is led.")
    SHED_HIGH_CROOKS = N_("Discard {cards}: high crooks take costly tricks.")
    SHED_HIGH_CARDS = N_("Discard {cards}: high cards take unwanted tricks.")
    SHED_UNGUARDED = N_("Discard {cards}: you have no low {suit} to duck with.")
    SHED_JUSTICE = N_("Discard {cards}: Justice wins tricks, and you want none.")
    SHED_TOPS = N_("Discard {cards}: they are the highest that you hold of their colours.")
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
    CANNOT_DUCK = N_("You cannot duck here, so use the trick to be rid of {cards}.")
    CLEAN_SO_FAR = N_("There is no crook in this trick so far: be rid of {cards} now.")
    SAFE_LEAD = N_("Lead {cards}: somebody must follow with a higher card.")
    LOW_LEAD = N_("Lead {cards}: most unseen cards of its colour are higher.")
    DETECTIVE_LEAD = N_("Lead {cards}: if everyone follows, the trick costs nothing.")
    HOPE = N_("Be rid of {cards} while a higher card is still out to beat it.")
    TAKE_THE_LEAD = N_("Play {cards}: it takes this trick, and cannot catch you later.")


class ClubCause(ReasonKind):
    """What one move does that another does not. In a discard, `spared` is the card that tells them apart."""

    KEEP_MASK_TO_PLANT = N_(
        "Discard {cards}: the Masked Man is safer in your hand, to throw on another’s trick."
    )
    KEEP_JUSTICE = N_("Discard {cards}: Justice never has to follow, and can be thrown off later.")
    KEEP_GUARD = N_("Discard {cards}: {spared} lets you duck, and so guards your higher {suit}.")
    KEEP_LOWEST = N_("Discard {cards}: keep {spared}, since so low a card seldom takes a trick.")
    KEEP_GUARDED = N_("Discard {cards}: {spared} can stay, as you have a low {suit} to duck with.")
    SHED_BARE = N_("Discard {cards}: unguarded, {spared} may win a trick that others throw crooks on.")
    SHED_BARE_CROOK = N_("Discard {cards}: {spared} is a high crook, with no low card to guard it.")
    SHED_CROOK = N_("Discard {cards}: a trick won in a Crook colour, such as {suit}, always costs.")
    KEEP_LOWER = N_("Discard {cards}, and keep {spared}: the lower card takes fewer tricks.")

    KEEP_MASK = N_("Play {cards}: the Masked Man could win this trick himself, and cost you 10.")
    AVOID_MASK = N_("The Masked Man is in this trick and costs 10: stay low with {cards}.")
    MASK_MAY_FALL = N_("Stay low with {cards}: the Masked Man may be thrown on this trick.")
    LOSE_THE_LEAD = N_("Lead {cards}: it is likelier to be beaten, so that somebody else must lead.")
    STAY_OFF_LEAD = N_("Play {cards}: {spared} could take this trick, and leave you to lead the next.")
    STAY_UNDER = N_("Duck with {cards}: it cannot take this trick, and {spared} can.")
    EASIER_TO_BEAT = N_("Play {cards}: somebody is likelier to beat it, and take this trick off you.")
    CHEAPER_NOW = N_("Play {cards} now, while it is cheap: kept, it could catch a dearer trick.")
    KEEP_LOW = N_("Be rid of {cards}, which could catch you later, and keep {spared} to duck with.")
    SHED_UNGUARDED_CARD = N_(
        "Be rid of {cards}: with no lower {suit} to duck with, it could catch you later."
    )
    HIGHER_FIRST = N_("Neither card can duck, so be rid of {cards}, the higher, and keep {spared}.")
    KEEP_JOKER = N_("Play {cards} first: {spared} never has to follow, and can be thrown off later.")
    SHED_DANGER = N_("Be rid of {cards}: it is likely to cost you more later than {spared} is.")
    CHEAPER_TRICK = N_("Lead {cards}: the trick that it starts is likely to cost you less.")
    CAN_WAIT = N_("Play {cards} first: {spared} can wait, as you have a lower card of its colour.")
    KEEP_EXIT = N_("Play {cards}, and keep {spared}: it is a safe card to lose a later trick with.")


class ClubEffect(ReasonKind):
    """What the playouts say would come of the other move."""

    TAKES_MASK = N_("{other} would raise your risk of taking the Masked Man from {odds} to {other_odds}.")
    MASKS = N_("{other} would raise what the Masked Men cost you from about {mean} to {other_mean}.")
    CROOKS = N_("{other} would land you with about {other_mean} crooks, instead of {mean}.")
    THIS_TRICK = N_(
        "{other} would make this trick cost you about {other_mean} on average, instead of {mean}."
    )
    COLOUR = N_(
        "{other} would let your {suit} cards catch about {other_mean} in penalties, instead of {mean}."
    )
    CLEAN = N_("{other} would cut your chance of escaping all further penalties from {odds} to {other_odds}.")
    TRICKS = N_("{other} would land you with about {other_mean} tricks, instead of {mean}.")
    REVOKE = N_("{other} would be a revoke, which costs {other_mean}.")
