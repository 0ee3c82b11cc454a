"""A reason for a move, as one sentence short enough for the table's banner."""

from game.coach.why import Reason, Why
from game.rules.moves import Accept, Bid, Pass, Play, Refuse
from game.words.language import N_, _, all_of, ngettext
from game.words.names import short_name, suit_in_a_sentence

_SENTENCES = {
    Why.ONLY_CARD: N_("Play {cards}: it is the only card you may play."),
    Why.PARTNER_HOLDS_BID: N_("Pass: your partner holds the bid, and raising would only put up the price."),
    Why.PRICE_REACHES_TARGET: N_("Pass: a price of {figure} would carry the dealer to the target."),
    Why.NO_LONG_CITY: N_("Pass: you have no long city to make trumps ({count} at most)."),
    Why.PRICE_GOES_TO_DEALER: N_("Pass: naming trumps would mean paying the dealer at least {figure}."),
    Why.FIGURE_AT_RISK: N_("Pass: if you bid and fell short of {figure}, your side would score nothing."),
    Why.PRICE_STAYS_HOME: N_(
        "Bid {figure}: your partner deals, so your side keeps the price if you make it."
    ),
    Why.BUY_LONG_CITY: N_("Bid {figure} for the choice of trumps: you hold {count} cards of {suit}."),
    Why.PRESS_DEALER: N_("Bid {figure}: if it stands, the dealer must sell, or take on making {figure}."),
    Why.SELL_TO_PARTNER: N_("Accept: if your side makes {figure}, it scores your partner’s price as well."),
    Why.SELL_FOR_TARGET: N_("Accept: the price of {figure} is as much as you need to reach the target."),
    Why.SELL_FOR_PRICE: N_("Accept: you score the price of {figure}, whether the buyer makes it or not."),
    Why.KEEP_LONG_CITY: N_("Refuse, and name trumps yourself: you hold {count} cards of {suit}."),
    Why.KEEP_THE_CHOICE: N_("Refuse: you give up a price of {figure}, but you lead and name trumps."),
    Why.NAME_LONGEST: N_("Lead {cards} to name trumps: no city in your hand is longer."),
    Why.NAME_WITH_MAYOR: N_("Lead {cards}: it names trumps, and nothing can beat it."),
    Why.NAME_TRUMPS: N_("Lead {cards} to make {suit} trumps, of which you hold {count}."),
    Why.HEIR_TO_PARTNER: N_("Your partner has this trick: add the Heir to it for 5."),
    Why.HEIR_ON_PARTNERS_CARD: N_("Your partner has the trick so far: risk the Heir on it for 5."),
    Why.HEIR_BEFORE_PARTNER: N_("Play the Heir: your partner is still to play, and gets a try at the 5."),
    Why.BOY_TO_RIVAL: N_("An opponent will take this trick: add the Wrong Boy, who costs them 3."),
    Why.BOY_ON_RIVALS_CARD: N_("An opponent has the trick so far: add the Wrong Boy, who costs the taker 3."),
    Why.BOY_LEAD: N_("Lead the Wrong Boy: any city card beats him, and he costs his taker 3."),
    Why.LOOSE_LEAD: N_("Lead {cards}: it spends no city card, and any city card takes the lead from it."),
    Why.CATCH_HEIR: N_("Play {cards}: it makes sure of this trick, and of the Heir’s 5 points."),
    Why.CHASE_HEIR: N_("The Heir is in this trick, worth 5: go after him with {cards}."),
    Why.DODGE_BOY: N_("The Wrong Boy is in this trick and costs 3: stay out of it with {cards}."),
    Why.DRAW_WITH_MASTER: N_("Lead {cards}: no opponent can beat it, and any who has trumps must play one."),
    Why.DRAW_TRUMPS: N_("Lead {cards} to draw trumps: any opponent who has one must play one."),
    Why.CHEAPEST_WINNER: N_("Play {cards}: it is your cheapest card that makes sure of the trick."),
    Why.SURE_WINNER: N_("Play {cards}: no opponent can take the trick from it."),
    Why.TOP_OF_CITY: N_("Play {cards}: no unseen card of its city is higher, so only a trump beats it."),
    Why.SPARE_TRUMPS: N_("Lead {cards}, and keep your trumps for the tricks to come."),
    Why.TRUMP_BY_CHOICE: N_("Trump with {cards}: you may, even though you could follow."),
    Why.GO_AHEAD: N_("Play {cards}: it takes the trick from an opponent, unless it is beaten in turn."),
    Why.LEAVE_TO_PARTNER: N_("Your partner has the trick so far: leave it so, and play {cards}."),
    Why.CANNOT_WIN: N_("Nothing you may play can win this trick, so let {cards} go."),
    Why.HOLD_BACK: N_("Let this trick go with {cards}, and keep your stronger cards for later."),
    Why.SHED_MASK: N_("Discard {cards}: he costs 10 if he falls to you."),
    Why.SHED_COLOUR: N_("Discard {cards}, to hold no {suit} at all."),
    Why.SHED_HIGH_CROOKS: N_("Discard {cards}: high crooks take costly tricks."),
    Why.SHED_HIGH_CARDS: N_("Discard {cards}: high cards take unwanted tricks."),
    Why.SHED_UNGUARDED: N_("Discard {cards}: you have no low {suit} to duck with."),
    Why.SHED_JUSTICE: N_("Discard {cards}: Justice wins tricks, and you want none."),
    Why.SHED_TOPS: N_("Discard {cards}: you keep nothing higher in either."),
    Why.SHORTEN: N_("Discard {cards}, to shorten {suit} to {count}."),
    Why.REVOKE: N_("Play {cards} and fail to follow, though the revoke costs 10."),
    Why.PLANT_MASK: N_("Play the Masked Man: he cannot win this trick, and costs its taker 10."),
    Why.PLANT_CROOK: N_("Play {cards}: it cannot win this trick, and costs its taker 2."),
    Why.LAST_OF_COLOUR: N_("Play {cards}, your last of its colour: you need never follow it again."),
    Why.HIGHEST_DUCK: N_("Play {cards}: it is your highest card that still loses this trick."),
    Why.DUCK: N_("Duck with {cards}: it cannot take this trick."),
    Why.THROW_TOP: N_("You cannot be caught here: be rid of {cards}, your highest of its colour."),
    Why.THROW: N_("Be rid of {cards} now, while it cannot take the trick."),
    Why.CLEAN_TRICK: N_("You play last and the trick costs nothing: take it, and be rid of {cards}."),
    Why.CAUGHT_ANYWAY: N_("This trick is yours whichever card you follow with, so be rid of {cards}."),
    Why.PAY_NOW: N_("Take this trick for {figure} now, and {cards} cannot catch you later."),
    Why.LOWEST_HOPE: N_("You cannot duck: play your lowest, {cards}, and hope that it is beaten."),
    Why.CLEAN_SO_FAR: N_("There is no crook in this trick so far: be rid of {cards} now."),
    Why.SAFE_LEAD: N_("Lead {cards}: somebody must follow with a higher card."),
    Why.LOW_LEAD: N_("Lead {cards}: most unseen cards of its colour are higher."),
    Why.DETECTIVE_LEAD: N_("Lead {cards}: if everyone follows, the trick costs nothing."),
    Why.TAKE_THE_LEAD: N_("Play {cards}: it takes this trick, and cannot catch you later."),
    Why.BID_MORE: N_("Bid {figure}: it is harder to outbid than {count}."),
    Why.BID_LESS: N_("Bid only {figure}: it is easier to make than {count}."),
    Why.NAME_WITH_HIGHER: N_("Lead {cards}: it names the same trumps as {spared}, with a higher card."),
    Why.KEEP_HEIR: N_("Play {cards} and keep the Heir, since this trick is not sure to be yours."),
    Why.KEEP_BOY: N_("Play {cards}: the Wrong Boy would cost 3 in a trick that your side is winning."),
    Why.KEEP_STRONGER: N_("Play {cards}: neither card wins here, so keep {spared}, the stronger."),
    Why.HARDER_TO_BEAT: N_("Play {cards}: fewer unseen cards can beat it than can beat {spared}."),
    Why.KEEP_MASK: N_("Play {cards}: the Masked Man could win this trick himself, and cost you 10."),
    Why.KEEP_LOW: N_("Be rid of {cards} while it cannot win, and keep {spared} to duck with."),
    Why.EASIER_TO_BEAT: N_("Play {cards}: more unseen cards can beat it than can beat {spared}."),
}

_SURE_WINS: dict[type, str] = {
    # Translators: {outcome} is "you are then sure to win" or "you are then sure of second place".
    Play: N_("Play {cards}: with right play {outcome}."),
    Bid: N_("Bid {figure}: with right play {outcome}."),
    Pass: N_("Pass: with right play {outcome}."),
    Accept: N_("Accept: with right play {outcome}."),
    Refuse: N_("Refuse: with right play {outcome}."),
}


def sentence(reason: Reason) -> str:
    if reason.why is Why.SURE_WIN:
        pattern = _(_SURE_WINS[type(reason.move)])
    elif reason.why is Why.BEATABLE:
        pattern = ngettext(
            "Play {cards}: only {count} unseen card can take the trick from your side.",
            "Play {cards}: your side has the trick, unless one of {count} unseen cards beats it.",
            reason.count,
        )
    elif reason.why is Why.HOPE_TO_BE_BEATEN:
        pattern = ngettext(
            "Be rid of {cards}, and hope that {count} unseen card beats it.",
            "Be rid of {cards}, and hope that one of {count} unseen cards beats it.",
            reason.count,
        )
    else:
        pattern = _(_SENTENCES[reason.why])
    # A Joker comes last, next to what is said of it.
    cards = sorted(reason.cards, key=lambda card: (card == "MASK", not card[1].isdigit()))
    return pattern.format(
        cards=all_of(list(map(short_name, cards))) if cards else "",
        suit=suit_in_a_sentence(reason.suit) if reason.suit else "",
        figure=reason.figure,
        count=reason.count,
        outcome=_("you are then sure of second place") if reason.count else _("you are then sure to win"),
        spared=short_name(reason.spared) if reason.spared else "",
    )
