"""Why a move is refused, in sentences that suit both a player at the table and a line of a record."""

from game.rules.crime_club.setup import JUSTICE
from game.rules.refusals import Reason, Refusal
from game.words.language import N_, _
from game.words.names import suit_in_a_sentence

_CARDS_LISTED = 8
_SENTENCES = {
    Reason.GAME_OVER: N_("The game is already over."),
    Reason.SHUFFLE_OWED: N_("A shuffle must come next."),
    Reason.NO_SHUFFLE_OWED: N_("No shuffle is due here."),
    Reason.SHUFFLE_LACKS: N_("This shuffle must hold {number} cards, and lacks {cards}."),
    Reason.SHUFFLE_HAS_EXTRA: N_("This shuffle must hold {number} cards, and has too many of {cards}."),
    Reason.NO_SUCH_SEAT: N_("There is no seat {seat} at a table of {number}."),
    Reason.OUT_OF_TURN: N_("It is the turn of seat {seat}."),
    Reason.NOT_HELD: N_("This hand does not hold {cards}."),
    Reason.MUST_BID_OR_PASS: N_("The auction is still open: the move must be a bid or a pass."),
    Reason.MUST_ACCEPT_OR_REFUSE: N_("The bidding has ended: the dealer must accept or refuse."),
    Reason.MUST_DISCARD: N_("The exchange is not over: the move must be a discard of two cards."),
    Reason.MUST_PLAY: N_("The tricks have begun: a card must be played."),
    Reason.BID_TOO_LOW: N_("The bid must be at least {number}."),
    Reason.BID_TOO_HIGH: N_("No bid may be higher than {number}."),
    Reason.ALREADY_DISCARDED: N_("This seat has already discarded in this exchange."),
    Reason.FIRST_LEAD_NAMES_TRUMPS: N_("The first lead names trumps, so it must be a city card."),
    Reason.MUST_FOLLOW: N_("{led} was led, and you must follow it while you can."),
    Reason.MUST_FOLLOW_OR_TRUMP: N_("You must follow {led} or trump with {trumps}."),
    Reason.MUST_TRUMP: N_("You cannot follow {led}, so you must trump with {trumps}."),
    Reason.MUST_FOLLOW_JOKER: N_("The Masked Man was led: you must play dark blue, dark purple or green."),
}


def explain(refusal: Refusal) -> str:
    if refusal.reason is Reason.MUST_FOLLOW_JOKER and refusal.cards == (JUSTICE,):
        return _("Justice was led: you must play red, light blue or yellow.")
    if refusal.reason is Reason.NOT_HELD and refusal.number:
        return _("This hand holds only one {card}.").format(card=refusal.cards[0])
    more = "…" if len(refusal.cards) > _CARDS_LISTED else ""
    return _(_SENTENCES[refusal.reason]).format(
        cards=" ".join(refusal.cards[:_CARDS_LISTED]) + more,
        seat=refusal.seat,
        number=refusal.number,
        led=refusal.led and suit_in_a_sentence(refusal.led),
        trumps=refusal.trumps and suit_in_a_sentence(refusal.trumps),
    )
