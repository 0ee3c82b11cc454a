"""The kinds of reason for a move in The Lost Heir, each with its sentence."""

from game.coach.reasons import ReasonKind
from game.words.language import N_


class HeirReason(ReasonKind):
    """What the position alone says for a move."""

    PARTNER_HOLDS_BID = N_("Pass: your partner holds the bid, and raising would only put up the price.")
    PRICE_REACHES_TARGET = N_("Pass: a price of {figure} would carry the dealer to the target.")
    NO_LONG_CITY = N_("Pass: you have no long city to make trumps ({count} at most).")
    PRICE_GOES_TO_DEALER = N_("Pass: bidding for trumps would let the dealer score at least {figure}.")
    FIGURE_AT_RISK = N_("Pass: if you bid and fell short of {figure}, your side would score nothing.")
    PRICE_STAYS_HOME = N_("Bid {figure}: your partner deals, so your side keeps the price if you make it.")
    BUY_LONG_CITY = N_("Bid {figure} for the choice of trumps: you hold {count} cards of {suit}.")
    PRESS_DEALER = N_("Bid {figure}: if it stands, the dealer must sell, or take on making {figure}.")
    SELL_TO_PARTNER = N_("Accept: if your side makes {figure}, it scores your partner’s price as well.")
    SELL_FOR_TARGET = N_("Accept: the price of {figure} is as much as you need to reach the target.")
    SELL_FOR_PRICE = N_("Accept: you score the price of {figure}, whether the buyer makes it or not.")
    KEEP_LONG_CITY = N_("Refuse, and name trumps yourself: you hold {count} cards of {suit}.")
    KEEP_THE_CHOICE = N_("Refuse: you give up a price of {figure}, but you lead and name trumps.")

    NAME_LONGEST = N_("Lead {cards} to name trumps: no city in your hand is longer.")
    NAME_WITH_MAYOR = N_("Lead {cards}: it names trumps, and nothing can beat it.")
    NAME_TRUMPS = N_("Lead {cards} to make {suit} trumps, of which you hold {count}.")
    HEIR_TO_PARTNER = N_("Your partner has this trick: add the Heir to it for 5.")
    HEIR_ON_PARTNERS_CARD = N_("Your partner has the trick so far: risk the Heir on it for 5.")
    HEIR_BEFORE_PARTNER = N_("Play the Heir: your partner is still to play, and gets a try at the 5.")
    BOY_TO_RIVAL = N_("An opponent will take this trick: add the Wrong Boy, who costs them 3.")
    BOY_ON_RIVALS_CARD = N_("An opponent has the trick so far: add the Wrong Boy, who costs the taker 3.")
    BOY_LEAD = N_("Lead the Wrong Boy: any city card beats him, and he costs his taker 3.")
    LOOSE_LEAD = N_("Lead {cards}: any city card beats it, so you give up the lead and spend nothing.")
    CATCH_HEIR = N_("Play {cards}: it makes sure of this trick, and of the Heir’s 5 points.")
    CHASE_HEIR = N_("The Heir is in this trick, worth 5: go after him with {cards}.")
    DODGE_BOY = N_("The Wrong Boy is in this trick and costs 3: stay out of it with {cards}.")
    DRAW_WITH_MASTER = N_("Lead {cards}: no opponent can beat it, and any who has trumps must play one.")
    DRAW_TRUMPS = N_("Lead {cards} to draw trumps: any opponent who has one must play one.")
    CHEAPEST_WINNER = N_("Play {cards}: it is your cheapest card that makes sure of the trick.")
    SURE_WINNER = N_("Play {cards}: no opponent can take the trick from it.")
    TOP_OF_CITY = N_("Play {cards}: no unseen card of its city is higher, so only a trump beats it.")
    SPARE_TRUMPS = N_("Lead {cards}, and keep your trumps for the tricks to come.")
    TRUMP_BY_CHOICE = N_("Go for this trick with {cards}: you may trump even though you could follow.")
    GO_AHEAD = N_("Play {cards}: it takes the trick from an opponent, unless it is beaten in turn.")
    OVERTAKE = N_("Play {cards} over your partner’s card: the trick stays with your side, on a higher card.")
    LEAVE_TO_PARTNER = N_("Your partner has the trick so far: leave it so, and play {cards}.")
    CANNOT_WIN = N_("Nothing you may play can win this trick, so let {cards} go.")
    HOLD_BACK = N_("Let this trick go with {cards}, and keep your stronger cards for later.")


class HeirCause(ReasonKind):
    """What one card does that another, which is spared, does not."""

    LONGER_TRUMPS = N_(
        "Lead {cards} to name {suit}: {spared} would give you fewer trumps than these {count}."
    )
    HIGHER_TRUMPS = N_("Lead {cards} to name {suit}: {spared} would give you lower trumps.")
    OTHER_TRUMPS = N_("Lead {cards} to name {suit}, and keep {spared} as a side card.")
    HEIR_NOW = N_("Play the Heir now: no later trick is as likely to bring him home.")
    HEIR_IS_LOST = N_("Let the Heir go: keeping him would hardly save him, and would cost you {spared}.")
    KEEP_HEIR = N_("Play {cards}, and keep the Heir for a trick that your side is likelier to win.")
    KEEP_BOY = N_("Play {cards}, and keep the Wrong Boy for a trick that your side is likelier to lose.")
    FIGHT_FOR_HEIR = N_("The Heir is in this trick, worth 5: {cards} is your better try for him.")
    PARTNER_FIGHTS = N_("The Heir is in this trick: play {cards}, and leave your partner to go after him.")
    HEIR_MAY_FALL = N_("Try for this trick with {cards}: the Heir may yet be played to it.")
    AVOID_BOY = N_("The Wrong Boy is in this trick and costs 3: try to lose it with {cards}.")
    BOY_MAY_FALL = N_("Play {cards}: with {spared} you could win a trick that has the Wrong Boy thrown in.")
    LIKELIER_WINNER = N_("Play {cards}: your side is then likelier to win this trick.")
    KEEP_FOR_HEIR = N_("Play {cards}: the Heir is still out, so keep {spared} to catch him with.")
    KEEP_TRUMP = N_("Play {cards}, and save your trump, {spared}, to win a later trick.")
    KEEP_WINNER = N_("Play {cards} and keep {spared}, which is likelier to win a later trick.")
    FREE_HEIR = N_("Play {cards}: you can throw the Heir off only when you can neither follow nor trump.")
    FREE_BOY = N_("Play {cards}: you can throw the Wrong Boy off only when you can neither follow nor trump.")
    SHED_WINNER = N_("Be rid of {cards}: kept, it could win a late trick, and the Wrong Boy with it.")
    GIVE_UP_TRICK = N_("Let this trick go with {cards}, and keep {spared}: the next lead would not help you.")
    TAKE_THE_LEAD = N_("Play {cards}, so that the next lead is likelier to be yours.")
    BETTER_ORDER = N_("Lead {cards} before {spared}: in that order the two cards win more.")
    BOY_CAN_WAIT = N_("Play {cards} first: the Wrong Boy can wait for a later trick.")
    KEEP_BLANK = N_("Play {cards}, and keep your blank for when you want to give up the lead.")


class HeirEffect(ReasonKind):
    """What the playouts say would come of the other move."""

    TAKES_HEIR = N_("{other} would cut your side’s chance of taking the Heir from {odds} to {other_odds}.")
    HEIR_HOME = N_("{other} would cut your chance of bringing the Heir home from {odds} to {other_odds}.")
    TAKES_BOY = N_(
        "{other} would raise your side’s risk of taking the Wrong Boy from {odds} to {other_odds}."
    )
    TRICKS = N_("{other} would win your side about {other_mean} of the remaining tricks, instead of {mean}.")
    OWN_FAILURE = N_(
        "{other} would raise your risk of falling short and scoring nothing from {odds} to {other_odds}."
    )
    RIVAL_FAILURE = N_(
        "{other} would cut the chance that an opponent’s contract fails from {odds} to {other_odds}."
    )
    LESS_PRESSURE = N_(
        "{other} would let the others name trumps cheaply: their risk of failing "
        "drops from {odds} to {other_odds}."
    )
    NAMES_TRUMPS = N_("{other} would cut your side’s chance of naming trumps from {odds} to {other_odds}.")
    TAKEN = N_("{other} would leave your side making about {other_mean} in play, instead of {mean}.")
    OVERPAYS = N_("{other} would only pay the dealer about {mean} more, on average.")
    NOT_WORTH_IT = N_(
        "{other} would hand the dealer about {mean} more on average, and gain you less than that."
    )
    EARNS_LESS = N_("{other} would earn your side about {mean} less from the sale, on average.")
    FORGOES_PRICE = N_("{other} would give up the price, and not win it back in play.")
    SCORE = N_("{other} would cut your side’s score for the round from about {mean} to {other_mean}.")


class HeirOutlook(ReasonKind):
    """A call, with the points that the side is likely to make if this seat names trumps."""

    BID = N_(
        "Bid {figure}: with {suit} as trumps your side should make about {count}, and the dealer "
        "would score {figure}."
    )
    PRESS = N_(
        "Bid {figure} to press the dealer, who would score {figure}; with {suit} as trumps your side "
        "makes only about {count}."
    )
    BID_TO_PARTNER = N_(
        "Bid {figure}: with {suit} as trumps your side should make about {count}, and your partner "
        "would score {figure} as dealer."
    )
    TOO_WEAK = N_(
        "Pass: even with {suit} as trumps your side would make only about {count}, and the dealer "
        "would score {figure}."
    )
    TOO_DEAR = N_(
        "Pass: with {suit} as trumps your side would make about {count}, but the dealer would score "
        "at least {figure}."
    )
    LEAVE_TO_PARTNER = N_(
        "Pass: your partner has the bid. Your {suit} as trumps would make about {count}, but pay the "
        "dealer {figure}."
    )
    LEAVE_TO_DEALER = N_(
        "Pass, and leave it to your partner, who deals. Your {suit} as trumps would make about "
        "{count}, for a price of {figure}."
    )
    SELL = N_(
        "Accept, and score {figure} for certain. Naming {suit} yourself would make about {count}, "
        "with no price."
    )
    SELL_TO_PARTNER = N_(
        "Accept: your side adds the price of {figure} to what it makes. Naming {suit} yourself would "
        "make about {count}, with no price."
    )
    REFUSE = N_("Refuse the price of {figure}: with {suit} as trumps your side should make about {count}.")
