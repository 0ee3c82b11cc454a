"""The kinds of reason for a move in The Lost Heir, each with its sentence."""

from game.coach.reasons import ReasonKind
from game.words.language import N_, ngettext


class HeirReason(ReasonKind):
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
    LOOSE_LEAD = N_("Lead {cards}: it spends no city card, and any city card takes the lead from it.")
    CATCH_HEIR = N_("Play {cards}: it makes sure of this trick, and of the Heir’s 5 points.")
    CHASE_HEIR = N_("The Heir is in this trick, worth 5: go after him with {cards}.")
    DODGE_BOY = N_("The Wrong Boy is in this trick and costs 3: stay out of it with {cards}.")
    DRAW_WITH_MASTER = N_("Lead {cards}: no opponent can beat it, and any who has trumps must play one.")
    DRAW_TRUMPS = N_("Lead {cards} to draw trumps: any opponent who has one must play one.")
    CHEAPEST_WINNER = N_("Play {cards}: it is your cheapest card that makes sure of the trick.")
    SURE_WINNER = N_("Play {cards}: no opponent can take the trick from it.")
    TOP_OF_CITY = N_("Play {cards}: no unseen card of its city is higher, so only a trump beats it.")
    SPARE_TRUMPS = N_("Lead {cards}, and keep your trumps for the tricks to come.")
    TRUMP_BY_CHOICE = N_("Trump with {cards}: you may, even though you could follow.")
    GO_AHEAD = N_("Play {cards}: it takes the trick from an opponent, unless it is beaten in turn.")
    LEAVE_TO_PARTNER = N_("Your partner has the trick so far: leave it so, and play {cards}.")
    CANNOT_WIN = N_("Nothing you may play can win this trick, so let {cards} go.")
    HOLD_BACK = N_("Let this trick go with {cards}, and keep your stronger cards for later.")
    BEATABLE = None  # `pattern` gives this sentence, which has a plural form.

    # These kinds compare a move with a worse one.
    BID_MORE = N_("Bid {figure}: it is harder to outbid than {count}.")
    BID_LESS = N_("Bid only {figure}: it is easier to make than {count}.")
    NAME_WITH_HIGHER = N_("Lead {cards}: it names the same trumps as {spared}, with a higher card.")
    KEEP_HEIR = N_("Play {cards} and keep the Heir, since this trick is not sure to be yours.")
    KEEP_BOY = N_("Play {cards}: the Wrong Boy would cost 3 in a trick that your side is winning.")
    KEEP_STRONGER = N_("Play {cards}: neither card wins here, so keep {spared}, the stronger.")
    HARDER_TO_BEAT = N_("Play {cards}: fewer unseen cards can beat it than can beat {spared}.")

    def pattern(self, count: int) -> str:
        if self is not HeirReason.BEATABLE:
            return super().pattern(count)
        return ngettext(
            "Play {cards}: only {count} unseen card can take the trick from your side.",
            "Play {cards}: your side has the trick, unless one of {count} unseen cards beats it.",
            count,
        )
